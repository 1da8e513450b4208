"""Rounds in which not every card is known."""

import pytest

from tutor import records


def faults(text):
    return [fault.message for fault in records.check("game: daifugo\n" + text).faults]


HOLD = {
    "a whole hand names the suits of a set": """
        options: suit-lock=on
        seats: A B C
        hand A: 5♠ 5♥ K♦
        hand B: 7♠ 7♥ K♣
        A plays 5-5
        B plays 7-7
        check lock: ♠ ♥""",
    "one of two eights leaves either behind, and no other": """
        seats: A B C
        hand A: 8♠ 8♥ K♦
        A plays 8
        B may not play 8♠ [own-cards]
        B passes
        C passes
        A may play 8♠
        A may play 8♥
        A may not play 8♦ [own-cards]
        A may not play 8♠ 8♥ [own-cards]""",
    "a suitless card may be named once": """
        seats: A B C
        hand A: 8 K
        hand B: 8♦ ...
        A may not play 8♦ [own-cards]
        A plays 8♠
        B may not play 8♠ [own-cards]""",
    "a whole hand decides whether a suitless run has one suit": """
        seats: A B C
        hand A: 4♠ 4♦ 5♥ 6♥ 7♥ 7♣
        A may not play 4-5-6 [sequence-one-suit]
        A plays 5-6-7
        check hand A: 4♠ 4♦ 7♣""",
    "a known higher card refutes a tribute": """
        seats: A B C
        hand C: A♠ ...
        previous: A B C
        C may not give K♠ [tribute-highest]
        C gives Joker
        A gives 3
        C plays 3♦""",
    "plays that cannot share their suits start no lock": """
        options: suit-lock=on
        seats: A B C
        A plays 5♠ 5♥
        B plays 7♦ 7
        check lock: none""",
    "the legal sets of a hand without suits": """
        seats: A B C
        hand B: 3 9 9 Joker
        A plays 5-5
        check legal: pass | 9 9 | 9 Joker""",
    "whoever plays the 3 that leads has shown that they hold it": """
        rules: tycoon
        seats: A B C D
        C plays 3♦ 3♣
        check turn: D""",
    "the dealer's left leads if nobody else can hold that 3": """
        rules: tycoon
        seats: A B C
        hand B: 4♠
        hand C: 5♠
        A plays 4♦""",
    "a suitless 2 is not the top 2 that lies on the table": """
        options: top-two=spades equal-rank=allowed
        seats: A B C
        A plays 2♠
        B may not play 2 [higher]""",
    "the table shows what a joker stands for": """
        seats: A B C
        A plays Joker 9♥ 10♥
        check table: 9♥ 10♥ Joker=J
        check table: 9♥ 10♥ Joker""",
}

UNDECIDED = {
    "options: spade-three=on\nseats: A B C\nA plays Joker\nB may play 3": "say the suits",
    "options: top-two=spades\nseats: A B C\nA plays 2♥\nB may play 2": "say the suits",
    "options: suit-lock=on\nseats: A B C\nA plays 5\nB plays 7\ncheck lock: none": "say the suits",
    "seats: A B C\nhand A: 4 5 6\ncheck legal: 4 | 5 | 6": "say the suits",
    "seats: A B C\nhand A: 4 ...\ncheck legal: 4": "give A's whole hand",
    "seats: A B C\nprevious: A B C\nC gives K♠": "give C's whole hand",
    "options: first-lead=diamond-three\nseats: A B C\nA plays 4": "'lead' line",
}


@pytest.mark.parametrize("text", HOLD.values(), ids=HOLD)
def test_what_counting_decides(text):
    assert faults("\n".join(line.strip() for line in text.splitlines())) == []


@pytest.mark.parametrize(("text", "advice"), UNDECIDED.items())
def test_what_turns_on_something_unstated_names_it(text, advice):
    (fault,) = faults(text)
    assert "undecided" in fault
    assert advice in fault
