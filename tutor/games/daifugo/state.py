"""A moment in a round of Daifugō."""

from dataclasses import dataclass, field
from typing import Final, NamedTuple

from tutor.core.knowledge import Knowledge
from tutor.core.masks import NATURALS, ONE_JOKER, Mask
from tutor.core.options import Options
from tutor.games.daifugo.effects import Effects
from tutor.games.daifugo.plays import Trick
from tutor.games.daifugo.rulings import Umpire, umpire_for

NOBODY: Final = -1
"""In `turn`: the tribute is being paid, or the round is over."""
SOMEBODY: Final = -2
"""In `turn`: the holder of a card leads, and it was not said who that is."""


@dataclass(frozen=True)
class Setup:
    seats: tuple[str, ...]
    options: Options
    dealer: int
    previous: tuple[int, ...] = ()
    """The last round's places, winner first."""
    lead: int | None = None
    """Who plays first, where the header says."""
    umpire: Umpire = field(init=False, compare=False, repr=False)
    passes_hold: bool = field(init=False, compare=False, repr=False)
    last_continues: bool = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "umpire", umpire_for(self.options))
        object.__setattr__(self, "passes_hold", self.options.on("pass-locks-out"))
        object.__setattr__(self, "last_continues", self.options.on("last-player-continues"))

    def __reduce__(self) -> tuple[type["Setup"], tuple[object, ...]]:
        return Setup, (self.seats, self.options, self.dealer, self.previous, self.lead)


class Debt(NamedTuple):
    """Cards that a seat must give or discard before play goes on."""

    rule: str
    giver: int
    taker: int | None
    """`None` for a discard."""
    size: int
    highest: bool = False
    """Whether they must be the giver's highest."""
    then: Effects = ()
    """What the play that caused it has still to do: skip, or cut."""


class Gift(NamedTuple):
    giver: int
    taker: int
    cards: Mask


class Exits(NamedTuple):
    """The seats that are out, each kind in the order in which they went."""

    fair: tuple[int, ...] = ()
    fallen: tuple[int, ...] = ()
    fouls: tuple[int, ...] = ()


class State(NamedTuple):
    setup: Setup
    hands: tuple[Mask, ...]
    turn: int
    trick: Trick
    maker: int
    """Who made the play on top."""
    passed: int
    """One bit for each seat that has passed since then; where passes hold, in this trick."""
    gone: Mask
    """Every card that has been played or discarded."""
    exits: Exits
    debts: tuple[Debt, ...]
    gifts: tuple[Gift, ...]
    known: Knowledge

    @property
    def paying_tribute(self) -> bool:
        return self.turn == NOBODY and bool(self.debts)

    @property
    def over(self) -> bool:
        return self.turn == NOBODY and not self.debts

    def next_holder(self, seat: int) -> int:
        """The first seat after this one that holds cards."""
        seat = (seat + 1) % len(self.hands)
        while not self.hands[seat]:
            seat = (seat + 1) % len(self.hands)
        return seat


def pack_for(options: Options, players: int) -> Mask:
    jokers = -52 % players if options["jokers"] == "even" else int(options["jokers"])
    return NATURALS + jokers * ONE_JOKER


def replaced(hands: tuple[Mask, ...], seat: int, hand: Mask) -> tuple[Mask, ...]:
    return (*hands[:seat], hand, *hands[seat + 1 :])
