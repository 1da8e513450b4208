from tutor.cli.commands.lab import copy


def test_a_new_edition_replaces_only_what_the_user_has_not_touched(tmp_path):
    source, mine = tmp_path / "source", tmp_path / "mine"
    source.mkdir()

    def edition(words):
        for name in "abc":
            (source / f"{name}.ipynb").write_text(f"{name} {words}")
        return copy(source, mine)

    edition("first")
    (mine / "a.ipynb").write_text("my edits")
    assert edition("first") == []
    (mine / "c.ipynb").unlink()
    assert edition("second") == ["a.ipynb"]
    held = [(mine / f"{name}.ipynb").read_text() for name in "abc"]
    assert held == ["my edits", "b second", "c second"]
