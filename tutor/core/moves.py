"""Moves, and what the engine says about them: refusals and events. All of it is data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from tutor.core.cards import Card, by_rank, laid_out, written
from tutor.core.masks import ONE_JOKER, Mask, cards_of, mask_of

VERBS = {
    "play": "plays",
    "pass": "passes",
    "give": "gives",
    "discard": "discards",
    "exchange": "exchanges",
}
"""Each kind of move, and its verb in a record."""


@dataclass(frozen=True, slots=True)
class Move:
    """Something that a seat may try. The cards take one order, however they were typed."""

    verb: str
    cards: tuple[Card, ...] = ()
    to: int | None = None
    """The seat that a gift was said to go to."""
    whole: bool = False
    """The move was written with `all`: its cards are whatever the seat holds."""
    mask: Mask = field(init=False, compare=False)
    declared: bool = field(init=False, compare=False)
    """Whether a joker in it was declared."""

    def __post_init__(self) -> None:
        mask = mask_of(self.cards)
        natural = mask < ONE_JOKER
        cards = cards_of(mask) if natural else tuple(sorted(self.cards, key=by_rank))
        if self.verb == "play" and len(cards) > 2:
            cards = laid_out(cards)
        declared = not natural and any(card.joker and card.rank is not None for card in cards)
        object.__setattr__(self, "cards", cards)
        object.__setattr__(self, "mask", mask)
        object.__setattr__(self, "declared", declared)

    def __str__(self) -> str:
        if self.verb == "pass":
            return "pass"
        cards = "all" if self.whole else written(self.cards) or "nothing"
        return cards if self.verb == "play" else f"{self.verb} {cards}"

    def __repr__(self) -> str:
        return f"<Move {self}>"


PASS = Move("pass")

Field: TypeAlias = "str | int | Card | Phrase | tuple[Card, ...] | tuple[str | Phrase, ...]"
NO_FIELDS: Mapping[str, Field] = MappingProxyType({})


class Phrase(NamedTuple):
    """A sentence, or part of one, not yet put into words: a key in `text/` and its fields."""

    key: str
    fields: Mapping[str, Field] = NO_FIELDS


def phrase(key: str, /, **fields: Field) -> Phrase:
    return Phrase(key, fields)


class Refusal(NamedTuple):
    """The first rule that a move breaks, and why, in terms of its cards."""

    rule: str
    why: Phrase


class Event(NamedTuple):
    """Something that happened in a move. Its sentence is `events.<kind>` in the game's text.

    The sentence gets `seat`, `cards`, `count` and `fields`. A seat outside `witnesses` reads
    `events.<kind>-unseen`, which is not given the cards.
    """

    kind: str
    seat: int | None = None
    cards: tuple[Card, ...] = ()
    fields: Mapping[str, Field] = NO_FIELDS
    rule: str | None = None
    """The rule that set it off, where it is more than the move itself."""
    witnesses: tuple[int, ...] | None = None
    """The seats that see the cards; `None` for all."""


class Made(NamedTuple):
    """A legal move, the states on either side of it, and what happened."""

    before: Any
    seat: int
    move: Move
    events: tuple[Event, ...]
    after: Any
