"""Daifugō, for programs and notebooks.

>>> from tutor import daifugo
>>> table = daifugo.position(table="8♠ 8♥", hand="8♦ 9♣ Joker")
>>> print(table.judge("8♦ Joker"))
Refused: 8♦ Joker counts as a pair of 8s, the same as 8♠ 8♥. You need a higher pair. [higher]
>>> [str(move) for move in table.legal_moves()]
['pass', '9♣ Joker']
"""

from collections.abc import Sequence

from tutor import face
from tutor.core.header import UNKNOWN
from tutor.core.reading import read_cards, read_pile
from tutor.face import Changes, Position
from tutor.games.daifugo import record
from tutor.games.daifugo.kit import KIT

__all__ = ["deal", "position", "replay"]


def position(
    *,
    hand: str = "",
    table: str = "",
    revolution: bool = False,
    rules: str = "basic",
    options: Changes = "",
) -> Position:
    """Seat A holds `hand`, and must lead or else answer `table`, which C has just played.

    `revolution` is whether one was in force before that play. The other hands are unknown.
    """
    chosen = KIT.options.choose(rules, options)
    held = read_pile(hand) if hand else UNKNOWN
    return Position(KIT, record.facing(read_cards(table), held, revolution, chosen))


def deal(
    players: int | Sequence[str] = 4, *, seed: int, rules: str = "basic", options: Changes = ""
) -> Position:
    """A first round, dealt to so many players or to these seats. One seed gives one deal."""
    return face.dealt(KIT, players, seed, rules, options)


def replay(text: str) -> Position:
    """The position at the end of a round record."""
    return face.replayed(KIT, text)
