"""A moment in a hand of Manni."""

from collections.abc import Callable
from typing import Final, NamedTuple, TypeAlias

from tutor.core.cards import Card
from tutor.core.knowledge import Knowledge
from tutor.core.masks import Mask
from tutor.core.moves import Move, Phrase
from tutor.core.options import Options
from tutor.games.manni.contracts import Contract

PLAYERS: Final = 3
TRICKS: Final = 12
NOBODY: Final = -1
NONE_EACH: Final = (0,) * PLAYERS

Check: TypeAlias = Callable[["State", int, Move, bool], Phrase | None]
"""Takes the state, the seat, its move and whether it is only tried; says why it is refused."""


class Setup(NamedTuple):
    seats: tuple[str, ...]
    options: Options
    dealer: int
    contract: Contract
    cut: Card | None
    scores: tuple[int, ...]
    """The totals before this hand."""
    hand_number: int
    checks: tuple[tuple[str, Check], ...]
    """The rules that can refuse a move, by name and in order."""


class Manni(NamedTuple):
    """The spare pile, and what the exchange did with it."""

    pile: tuple[Card, ...] = ()
    """Top first."""
    backs: int = 0
    """How many unseen cards lie under those."""
    discards: tuple[Mask, ...] = NONE_EACH
    drawn: tuple[Mask, ...] = NONE_EACH

    @property
    def left(self) -> int:
        return len(self.pile) + self.backs


class State(NamedTuple):
    setup: Setup
    hands: tuple[Mask, ...]
    turn: int
    """`NOBODY` once the hand is over."""
    verb: str
    """`exchange`, then `play`."""
    leader: int
    """Who leads, or has led, to the open trick."""
    trick: tuple[Card, ...]
    tricks: tuple[int, ...]
    past: tuple[Card, ...]
    """The cards of every whole trick, in the order of play."""
    gone: Mask
    """Every card played, the open trick's too."""
    voids: tuple[Mask, ...]
    """For each seat, all the cards of the suits that it has shown out of."""
    manni: Manni
    known: Knowledge

    @property
    def last(self) -> tuple[Card, ...]:
        """The last whole trick, which the leader took."""
        return self.past[-PLAYERS:]


def left_of(seat: int, steps: int = 1) -> int:
    return (seat + steps) % PLAYERS
