import signal
import subprocess
import sys

from click.testing import CliRunner

from tutor import widgets
from tutor.cli import main
from tutor.cli.commands.lab import copy, stop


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


def test_its_rules_reach_the_widgets_and_the_book(tmp_path, monkeypatch):
    runs = []
    monkeypatch.setenv("CARDTUTOR_DATA", str(tmp_path))
    monkeypatch.setattr("tutor.cli.commands.lab._run", lambda *args: runs.append(args))
    CliRunner().invoke(main, ["lab", "--rules", "tycoon"], catch_exceptions=False)
    ((_, book, settings),) = runs
    assert "--rules=tycoon" in book
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    assert "Tycoon rules" in widgets.quiz("daifugo", seed=1).session.text
    assert "Basic rules" in widgets.quiz("daifugo", seed=1, rules="basic").session.text


def test_a_jupyter_that_hangs_at_exit_is_stopped_all_the_same():
    deaf = "import signal as s, time; s.signal(s.SIGTERM, s.SIG_IGN); print(); time.sleep(60)"
    with subprocess.Popen([sys.executable, "-uc", deaf], stdout=subprocess.PIPE) as child:
        child.stdout.readline()
        stop([child], patience=0.1)
        assert child.returncode == -signal.SIGKILL
