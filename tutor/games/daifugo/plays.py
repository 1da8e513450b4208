"""What some cards can be read as: a set or a sequence. And the trick that they are played to."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final, NamedTuple

from tutor.core.cards import SUITS, Card, Rank, Suit, laid_out
from tutor.core.errors import Undecided
from tutor.core.moves import Phrase, phrase
from tutor.core.options import Options

JOKERS_ONLY: Final = Rank.HIGH + 1
"""The rank of a play that holds nothing but jokers."""
SHORTEST_SEQUENCE: Final = 3
ALL_SUITS: Final = 0b1111
UNSURE: Final = -1
"""A lock that a play without suits may have started."""


class Play(NamedTuple):
    """One reading of some cards. A single is a set of one."""

    cards: tuple[Card, ...]
    sequence: bool
    low: int
    """A set's rank, or the rank at which a sequence starts."""
    jokers: int
    suits: int
    """The suits that were stated or declared, one bit each."""
    unsuited: bool
    """Whether a suit that matters was left out."""

    @property
    def size(self) -> int:
        return len(self.cards)

    @property
    def high(self) -> int:
        return self.low + self.size - 1 if self.sequence else self.low

    @property
    def jokers_only(self) -> bool:
        return self.low == JOKERS_ONLY

    def is_set_of(self, rank: Rank) -> bool:
        return not self.sequence and self.low == rank

    def covers(self, rank: Rank) -> bool:
        return self.low <= rank <= self.high

    def naturals(self, rank: Rank) -> int:
        return sum(card.rank == rank and not card.joker for card in self.cards)

    def is_lone(self, rank: Rank, suit: Suit | None = None) -> bool:
        if self.size > 1 or self.low != rank:
            return False
        if suit is not None and self.unsuited:
            raise Undecided.suits()
        return suit is None or self.suits == 1 << suit

    @property
    def spelt_out(self) -> tuple[Card, ...]:
        """The cards, with each joker declared as the rank that it stands for."""
        if self.jokers_only:
            return self.cards
        stated = {card.rank for card in self.cards}
        gaps = (rank for rank in range(self.low, self.high + 1) if rank not in stated)
        return tuple(
            card if card.rank else card._replace(rank=Rank(next(gaps, self.low)))
            for card in self.cards
        )

    @property
    def shape(self) -> Phrase:
        """`pair`, `sequence`."""
        return phrase("shapes.sequence" if self.sequence else f"shapes.{min(self.size, 5)}")

    @property
    def name(self) -> Phrase:
        """`a pair of 8s`, `the sequence 9-10-J of hearts`."""
        if self.jokers_only:
            return phrase("plays.jokers", count=self.size, number=phrase(f"numbers.{self.size}"))
        if not self.sequence and self.size > 1:
            ranks = phrase(f"ranks.{Rank(self.low)!s}.many")
            key = "plays.pair" if self.size == 2 else "plays.set"
            return phrase(key, ranks=ranks, number=phrase(f"numbers.{self.size}"))
        suit = suit_words(self.suits)
        if self.sequence:
            run = "-".join(str(Rank(rank)) for rank in range(self.low, self.high + 1))
            key = "plays.suitless-sequence" if self.unsuited else "plays.sequence"
            return phrase(key, run=run, suit=suit)
        if self.unsuited:
            return phrase(f"ranks.{Rank(self.low)!s}.a")
        return phrase("plays.single", rank=phrase(f"ranks.{Rank(self.low)!s}.name"), suit=suit)


class Trick(NamedTuple):
    """All that decides whether a play may follow."""

    top: Play | None = None
    lock: int = 0
    """The locked suits, one bit each; or `UNSURE`."""
    revolution: bool = False
    jack_back: bool = False

    @property
    def reversed(self) -> bool:
        return self.revolution != self.jack_back

    def strength(self, play: Play) -> int:
        """Compares plays of one size and kind, in the order in force."""
        return -play.low if self.reversed and not play.jokers_only else play.low


def suits_in(bits: int) -> tuple[Suit, ...]:
    return tuple(suit for suit in SUITS if bits >> suit & 1)


def suit_words(bits: int) -> tuple[Phrase, ...]:
    return tuple(phrase(f"suits.{suit.word}") for suit in suits_in(bits))


def readings(cards: tuple[Card, ...], trick: Trick, options: Options) -> list[Play]:
    """Every way to read the cards: a set before a sequence, and the strongest sequence first."""
    found = list(_as_set(cards, options))
    if options.on("sequences") and len(stated_suits(cards)) <= 1:
        suits = _bits(stated_suits(cards))
        jokers = sum(card.joker for card in cards)
        found += [
            Play(laid_out(cards, low) if jokers else cards, True, low, jokers, suits, not suits)
            for low in sequence_starts(cards, sequence_ranks(trick, options), trick.reversed)
        ]
    return found


def stated_suits(cards: Iterable[Card]) -> set[Suit]:
    return {card.suit for card in cards if card.suit is not None}


def sequence_ranks(trick: Trick, options: Options) -> range:
    """The ranks that a sequence may cover, with any step beyond the ends that a joker may take."""
    past = options["joker-past-ends"]
    under = past == "both" or (past == "strong" and trick.reversed)
    over = past == "both" or (past == "strong" and not trick.reversed)
    return range(Rank.THREE - under, Rank.TWO + over + 1)


def sequence_starts(cards: Sequence[Card], ranks: range, low_first: bool = False) -> range:
    """Where a sequence of these cards could start, whatever their suits."""
    stated = [card.rank for card in cards if card.rank is not None]
    if (
        len(cards) < SHORTEST_SEQUENCE
        or all(card.joker for card in cards)
        or len(set(stated)) < len(stated)
    ):
        return range(0)
    lowest = max(max(stated) - len(cards) + 1, ranks.start)
    highest = min(min(stated), ranks.stop - len(cards))
    return range(lowest, highest + 1) if low_first else range(highest, lowest - 1, -1)


def _as_set(cards: tuple[Card, ...], options: Options) -> Iterator[Play]:
    naturals = [card for card in cards if not card.joker]
    ranks = {card.rank for card in cards if card.rank is not None}
    suits = [card.suit for card in cards if card.suit is not None]
    jokers = len(cards) - len(naturals)
    if not naturals:
        if cards and not ranks:
            yield Play(cards, False, JOKERS_ONLY, jokers, 0, False)
        return
    fits = options.on("five-of-a-kind") if len(cards) > 4 else len(set(suits)) == len(suits)
    if fits and len(ranks) == 1:
        whole = len(naturals) == len(SUITS)
        unsuited = not whole and any(card.suit is None for card in naturals)
        yield Play(
            cards, False, ranks.pop(), jokers, ALL_SUITS if whole else _bits(suits), unsuited
        )


def _bits(suits: Iterable[Suit]) -> int:
    return sum({1 << suit for suit in suits})
