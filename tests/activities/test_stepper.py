import pytest

from tutor.activities.base import Reader
from tutor.activities.running.session import Session
from tutor.core.errors import InputError

ROUND = """game: daifugo
title: Pairs
hand A: 4♠ 4♥ 9♦
hand B: 3♣ A♠ Joker
hand C: 7♠ 7♦ 7♥
lead: A

A plays 4♠ 4♥
  Only pairs can follow.
ask B
B passes
C may not play 7♠ 7♦ 7♥ [same-count]
C plays 7♠ 7♦
check turn: A
  It is A again.
"""


def at(step, record=ROUND, reader=None, **args):
    return Session("stepper", {"record": record, "step": str(step), **args}, reader)


def words(session):
    return " ".join(session.text.split())


def test_a_step_is_told_with_its_commentary():
    assert at(1).screen.announce == "A plays a pair of 4s. Only pairs can follow."
    assert at("last").screen.announce.endswith("It is A again.")


def test_a_may_not_is_a_tried_move_with_its_verdict():
    assert "Refused: C may not play 7♠ 7♥ 7♦." in words(at(4))
    assert "[same-count]" in words(at(4))


def test_an_ask_has_its_answer_and_hides_the_move_that_follows():
    assert "B may pass or play A♠ Joker." in words(at(2))
    assert "B passes" not in at(2).screen.blocks[1].labels
    assert "B passes" in at(3).screen.blocks[1].labels


def test_a_seats_view_holds_no_other_hand():
    seen = words(at(0, view="b"))
    assert "A♠" in seen
    assert "4♠" not in seen
    assert "7♠" not in seen


def test_a_try_is_judged_and_shown_and_the_reader_can_return():
    session = at(1)
    before = session.screen
    assert session.press("Try these cards", cards="A♠").announce.startswith("Refused.")
    assert session.press("Try these cards", cards="A♠ Joker").announce.startswith("Allowed.")
    assert "On the table: A♠ Joker" in words(session)
    assert session.press("Return to the example") == before


@pytest.mark.parametrize(("typed", "said"), [("", "Choose some cards"), ("8x", "8x")])
def test_a_try_that_cannot_be_read_stays_at_the_step_that_the_page_shows(typed, said):
    session = at(0)
    assert said in session.press("Try these cards", step="3", typed=typed).announce
    assert session.state.step == 3


def test_it_says_when_its_rules_are_not_the_readers():
    assert "keeps its own rules" in words(at(0, reader=Reader({"rules.daifugo": "tokyopop"})))
    assert "keeps its own rules" not in words(at(0, reader=Reader({"rules.daifugo": "basic"})))


@pytest.mark.parametrize(("slip", "last"), [("C plays 7♠", 5), ("C palys 7♠ 7♦", 4)])
def test_a_faulty_record_is_shown_up_to_its_fault(slip, last):
    session = at("last", ROUND.replace("C plays 7♠ 7♦", slip))
    assert session.state.step == last
    assert "A fault in line 13." in words(session)


def test_one_unreadable_round_does_not_hide_the_others():
    session = at(0, f"{ROUND}---\ngame: poker\n---\n{ROUND.replace('Pairs', 'Third')}")
    session.act("round", "2")
    assert "poker" in str(session.error)
    assert session.act("round", "3").blocks[1].text == "Third"


def test_a_step_that_is_not_there_is_refused():
    with pytest.raises(InputError, match="from 0 to 5"):
        at(6)


def test_a_pasted_record_opens_and_a_bad_one_loses_nothing():
    session = Session("open")
    session.press("Open it", record=ROUND)
    session.press("Open it", record="gaem: manni")
    assert "line 1" in str(session.error)
    assert session.state.text == ROUND


def test_only_the_asked_seats_cards_are_offered_as_the_answer():
    assert "Your answer" in words(at(2, view="B"))
    assert "Your answer" not in words(at(2, view="C"))
