"""Every legal move, found quickly: list what a hand could combine, and let the umpire sift it."""

from functools import cache, lru_cache
from itertools import combinations

from tutor.core import masks
from tutor.core.cards import JOKER, Card, Rank
from tutor.core.errors import Undecided
from tutor.core.masks import NATURALS, OF_SUIT, VAGUE, Mask, cards_of
from tutor.core.moves import PASS, Move
from tutor.games.daifugo import turns
from tutor.games.daifugo.judge import judge
from tutor.games.daifugo.plays import SHORTEST_SEQUENCE, sequence_starts
from tutor.games.daifugo.state import State

_ANY_SIZE = 0
_WIDEST = range(Rank.LOW, Rank.HIGH + 1)
_BANDS = tuple(0xFFF << shift & NATURALS for shift in range(0, 52, 12))
"""Three ranks at a time: few enough holdings to remember each one's sets."""


def moves(state: State, seat: int) -> list[Move]:
    if seat != state.turn and seat not in turns.turn(state):
        return []
    hand = state.hands[seat]
    if hand >= VAGUE or state.debts:
        return _judged_one_by_one(state, seat)
    umpire, trick = state.setup.umpire, state.trick
    top = trick.top
    if top is None:
        return umpire.legal_among(_combinations(hand), trick)
    if umpire.allows:
        candidates = _combinations(hand)
    elif top.sequence:
        candidates = [move for move in _combinations(hand) if len(move.cards) == len(top.cards)]
    else:
        candidates = _sets(hand, len(top.cards))
    return [PASS, *umpire.legal_among(candidates, trick)]


def _combinations(hand: Mask) -> list[Move]:
    found = _sets(hand, _ANY_SIZE)
    jokers = hand >> 52
    for suit in OF_SUIT:
        found += _sequences(hand & suit, jokers)
    return found


def _sets(hand: Mask, size: int) -> list[Move]:
    jokers = hand >> 52
    found: list[Move] = []
    for band in _BANDS:
        if holding := hand & band:
            found += _sets_in(holding, jokers, size)
    if jokers:
        found += _joker_sets(jokers, size)
    return found


@lru_cache(maxsize=1 << 16)
def _sets_in(holding: Mask, jokers: int, size: int) -> tuple[Move, ...]:
    cards = cards_of(holding)
    return tuple(
        _play(naturals, wild)
        for rank in dict.fromkeys(card.rank for card in cards)
        for count in range(1, 5)
        for naturals in combinations([card for card in cards if card.rank == rank], count)
        for wild in range(jokers + 1)
        if size in (_ANY_SIZE, count + wild)
    )


@cache
def _joker_sets(jokers: int, size: int) -> tuple[Move, ...]:
    return tuple(_play((), wild) for wild in range(1, jokers + 1) if size in (_ANY_SIZE, wild))


@lru_cache(maxsize=1 << 15)
def _sequences(holding: Mask, jokers: int) -> tuple[Move, ...]:
    """Those with two natural cards or more: one card with jokers is listed among the sets."""
    found: list[Move] = []

    def extend(naturals: tuple[Card, ...], rest: tuple[Card, ...], gaps: int) -> None:
        if len(naturals) > 1:
            shortest = max(gaps, SHORTEST_SEQUENCE - len(naturals))
            found.extend(_play(naturals, wild) for wild in range(shortest, jokers + 1))
        for index, card in enumerate(rest):
            gap = (card.rank or 0) - (naturals[-1].rank or 0) - 1 if naturals else 0
            if gaps + gap > jokers:
                break
            extend((*naturals, card), rest[index + 1 :], gaps + gap)

    extend((), cards_of(holding), 0)
    return tuple(found)


@lru_cache(maxsize=1 << 15)
def _play(naturals: tuple[Card, ...], jokers: int) -> Move:
    return Move("play", (*naturals, *[JOKER] * jokers))


def _judged_one_by_one(state: State, seat: int) -> list[Move]:
    """For gifts and for hands without suits, which are rare and need no speed."""
    hand = state.hands[seat]
    if masks.is_open(hand):
        raise Undecided.hand(state.setup.seats[seat])
    cards = cards_of(hand)
    if debt := turns.debt_of(state, seat):
        choices = dict.fromkeys(combinations(cards, debt.size))
        candidates = [Move(turns.verb(state), choice) for choice in choices]
    else:
        candidates = [PASS, *_suitless_sets(state, cards)]
    return [move for move in candidates if judge(state, seat, move) is None]


def _suitless_sets(state: State, cards: tuple[Card, ...]) -> list[Move]:
    """The sets of a hand that lacks some suits, unless it might hold a legal sequence too."""
    top = state.trick.top
    jokers = (JOKER,) * cards.count(JOKER)
    ranks = dict.fromkeys(card.rank for card in cards if not card.joker)
    if state.setup.options.on("sequences") and (top is None or top.sequence):
        for wild in range(min(len(jokers), 1) + 1):
            for some in combinations(map(Card, ranks), SHORTEST_SEQUENCE - wild):
                if sequence_starts((*some, *jokers), _WIDEST):
                    raise Undecided.suits()
    groups = [(*(c for c in cards if c.rank == rank), *jokers) for rank in ranks] + [jokers]
    sets = (s for group in groups for n in range(len(group)) for s in combinations(group, n + 1))
    return [Move("play", cards) for cards in dict.fromkeys(sets)]
