import pytest

from tutor import IllegalMove, TutorError, strategy


def test_a_rule_with_no_opinion_is_worth_nothing_and_sees_no_other_hand():
    seen = []

    def peek(position):
        seen.extend(bool(position.hand(seat)) for seat in position.seats if seat != position.turn)

    assert strategy.worth("manni", peek, deals=3) == strategy.Worth(0, 0)
    assert seen and not any(seen)


def test_a_bad_rule_loses():
    found = strategy.worth("daifugo", lambda at: "pass" if at.judge("pass") else None, deals=10)
    assert found.mean + found.margin < 0
    assert "Your change" in found._repr_html_()


def test_slips_are_explained():
    with pytest.raises(IllegalMove, match="must-lead"):
        strategy.worth("daifugo", lambda at: "pass", deals=2)
    with pytest.raises(TutorError, match="Did you mean 'block'"):
        strategy.worth("daifugo", without="blok")
