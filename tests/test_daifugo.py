"""The public face, as a programmer meets it."""

import pickle

import pytest

import tutor
from tutor import daifugo


def test_a_refused_move_raises_and_changes_nothing():
    table = daifugo.position(table="8s 8h", hand="9c 9d 3c")
    with pytest.raises(tutor.IllegalMove) as raised:
        table.apply("9c")
    assert raised.value.verdict.rule == "same-count"
    after, events = table.apply("9c 9d")
    assert table.tell(events) == "A plays a pair of 9s."
    assert (table.turn, after.turn) == ("A", "B")
    assert [str(card) for card in after.hand("a")] == ["3♣"]


def test_the_play_on_the_table_has_had_its_effect():
    table = daifugo.position(table="J♠", hand="4♦ K♦", options={"jack-back": "sets"})
    assert [str(move) for move in table.legal_moves()] == ["pass", "4♦"]


def test_an_undecided_verdict_is_neither_legal_nor_refused():
    verdict = daifugo.position(table="Joker", rules="tycoon").judge("3")
    assert (bool(verdict), verdict.legal, verdict.rule) == (False, None, None)


def test_cards_may_be_given_as_cards_or_as_a_list():
    dealt = daifugo.deal(seed=1)
    table = daifugo.position(table=["3s", "3h"], hand=["ten of hearts", "10c", "9d", "..."])
    assert daifugo.position(hand=dealt.hand()).hand() == dealt.hand()
    assert table.judge(table.hand()[1:]).legal
    assert table.judge(table.hand()[0]).rule == "same-count"


def test_a_position_survives_pickling():
    dealt = daifugo.deal(["North", "East", "South"], seed=4, rules="uecda")
    assert pickle.loads(pickle.dumps(dealt)) == dealt


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (lambda: daifugo.deal(9, seed=1), "3 to 8 players, not 9"),
        (lambda: daifugo.deal(["A", "B", "A"], seed=1), "two seats are called"),
        (lambda: daifugo.deal(seed=1, rules="tokiopop"), "tokyopop"),
        (lambda: daifugo.deal(seed=1, options="revolutoin=on"), "revolution"),
        (lambda: daifugo.deal(seed=1).hand("E"), "unknown seat 'E'"),
        (lambda: daifugo.deal(seed=1).judge(8), "not int"),
        (lambda: daifugo.deal(seed=1).judge([8, 8]), "not int"),
        (lambda: daifugo.deal(seed=1).tell(None), "not None"),
        (lambda: daifugo.deal(seed=None), "a seed is a whole number"),
        (lambda: daifugo.deal(4.0, seed=1), "not float"),
        (lambda: daifugo.deal([1, 2, 3], seed=1), "names as text"),
        (lambda: daifugo.deal({"A", "B", "C"}, seed=1), "not set"),
        (lambda: daifugo.position(revolution="off"), "True or False"),
        (lambda: daifugo.position(hand=[]), "no cards"),
        (lambda: daifugo.position(hand=None), "not None"),
        (lambda: daifugo.position(rules=None), "unknown preset 'None'"),
        (lambda: daifugo.position(options=["revolution=on"]), "not list"),
        (lambda: daifugo.position(options={1: 2}), "unknown option '1'"),
        (lambda: tutor.manni.position(contract=None), "a contract is text"),
        (lambda: tutor.records.write("game: daifugo"), "one record"),
        (lambda: tutor.records.read("game: daifugo\nseats: A B C", None), "rules are text"),
        (lambda: daifugo.deal(seed=1).points(), "not over"),
        (lambda: daifugo.position(table="8♠", hand="8♠"), "8♠ is there twice"),
        (lambda: daifugo.position(table="8♠ 9♥"), "cannot lie on the table"),
        (lambda: daifugo.position(table="8♠", rules="tycoon"), "ends the trick"),
        (lambda: daifugo.replay("game: manni\nseats: A B C\ncut: 5♦"), "record of Manni"),
    ],
)
def test_bad_input_gets_a_sentence(call, says):
    with pytest.raises(tutor.TutorError, match=says):
        call()
