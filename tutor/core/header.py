"""How a round starts, as data; and the kinds of value that a game's keys and checks take."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

from tutor.core import masks
from tutor.core.cards import Card, by_rank
from tutor.core.errors import HeaderError
from tutor.core.masks import Mask
from tutor.core.options import Options


class Kind(Enum):
    """What a value looks like in a record, and its Python type. Seats are their indexes."""

    WORD = auto()
    """`str`: one of the shape's `words`."""
    NUMBER = auto()
    """`int`."""
    CARD = auto()
    """`Card`."""
    CARDS = auto()
    """`tuple[Card, ...]`; `empty` for none. A check ignores their order."""
    PILE = auto()
    """`Pile`: cards in order, which may end in `...`."""
    SUITS = auto()
    """`frozenset[Suit]`; `none` for none."""
    SEAT_ORDER = auto()
    """`tuple[int, ...]`, in order."""
    SEAT_SET = auto()
    """`frozenset[int]`; `none` for none."""
    SEAT_NUMBERS = auto()
    """`dict[int, int]`: `A=3 B=-1`."""
    SEAT_WORDS = auto()
    """`dict[int, str]`: `A=fugo`, each one of the shape's `words`."""


class Shape(NamedTuple):
    kind: Kind
    words: tuple[str, ...] = ()


class Pile(NamedTuple):
    """Cards as they were stated, and whether further unknown ones follow."""

    cards: tuple[Card, ...] = ()
    more: bool = False

    @property
    def mask(self) -> Mask:
        return masks.mask_of(self.cards) + self.more * masks.MORE

    @classmethod
    def of(cls, mask: Mask) -> "Pile":
        return cls(masks.cards_of(mask), masks.is_open(mask))


UNKNOWN = Pile(more=True)


@dataclass(frozen=True)
class Header:
    """A record's header. `extra` holds the game's own keys, typed as their `Shape` says."""

    game: str
    options: Options
    seats: tuple[str, ...]
    hands: tuple[Pile, ...]
    """One for each seat; `UNKNOWN` where nothing was stated."""
    dealer: int | None = None
    lead: int | None = None
    extra: Mapping[str, Any] = field(default_factory=dict)
    title: str = ""
    source: str = ""

    def __post_init__(self) -> None:
        hands = tuple(Pile(tuple(sorted(h.cards, key=by_rank)), h.more) for h in self.hands)
        object.__setattr__(self, "hands", hands)

    def check_pack(self, pack: Mask, piles: Mapping[str, Pile] | None = None) -> None:
        """Refuse hands, and other piles by their key, that one pack cannot supply."""
        hands = {f"hand {seat}": hand for seat, hand in zip(self.seats, self.hands, strict=True)}
        seen = 0
        for key, pile in (hands | dict(piles or {})).items():
            for card in pile.cards:
                if fault := _fault(card, seen, pack):
                    raise HeaderError(fault, key)
                seen += masks.bit(card)


def _fault(card: Card, seen: Mask, pack: Mask) -> str | None:
    if card.joker or card.rank is None:
        most = masks.jokers(pack)
        if card.rank is not None:
            return f"{card}: a joker is declared when it is played, not in a hand"
        return f"too many jokers: this pack has {most}" if masks.jokers(seen) >= most else None
    rank = masks.of_rank(card.rank)
    if not pack & rank:
        return f"{card} is not in this game's pack"
    if card.suit is not None and seen & masks.bit(card):
        return f"{card} is there twice"
    if (seen & rank).bit_count() + masks.copies(seen, Card(card.rank)) >= (pack & rank).bit_count():
        return f"{card} is one {card.rank!s} more than the pack has"
    return None
