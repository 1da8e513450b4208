import pytest

from tutor import records
from tutor.activities.base import Reader
from tutor.activities.running.session import Session, walk
from tutor.core.screen import Button

POSITION = "hand A: 8s 5h Kd\nhand B: 9d 3c 2s\nhand C: 7s 4s\nlead: A"


def sandbox(text=POSITION):
    return Session("sandbox", {"game": "daifugo", "text": text}, Reader())


@pytest.mark.parametrize("game", ["daifugo", "manni"])
def test_a_deal_can_be_played_out_and_saved_as_a_true_record(game):
    session = Session("sandbox", {"game": game, "seed": "3", "players": "3"})
    while moves := [b for b in walk(session.screen.blocks) if isinstance(b, Button) and b.value]:
        session.act("move", moves[-1].value)
    session.press("Save the record")
    record = records.read(session.reader.download.text)
    assert not record.kit.game.turn(records.final_state(record))


def test_a_refusal_costs_nothing_and_a_move_can_be_undone():
    session = sandbox()
    first = session.screen
    session.press("Play", cards="5♥")
    assert session.press("Play", cards="3♣").announce.startswith("Refused.")
    assert session.press("Undo") == first


def test_it_follows_a_change_of_rules_and_drops_no_move_until_the_next():
    session = sandbox()
    session.press("Play", cards="8♠")
    session.press("Play", cards="9♦")
    reader = Reader({"rules.daifugo": "basic eight-cut=any"})
    changed = Session("sandbox", reader=reader, state=session.state)
    assert "Move 2 is not allowed" in changed.screen.announce
    assert changed.state.moves == ("8♠", "9♦")


def test_a_faulty_position_names_the_line_as_typed_and_keeps_the_text():
    session = sandbox()
    typed = POSITION.replace("9d", "8s")
    assert "line 2" in session.press("Set it up", position=typed).announce
    assert session.inputs["position"] == typed


@pytest.mark.parametrize("game", ["daifugo", "manni"])
def test_the_position_offered_for_editing_is_the_one_dealt(game):
    session = Session("sandbox", {"game": game, "seed": "3"})
    board = session.screen.blocks[1]
    assert session.press("Set it up").blocks[1] == board
