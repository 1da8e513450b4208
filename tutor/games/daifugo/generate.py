"""Every legal move, found quickly: list what a hand could combine, and let the umpire sift it."""

from functools import cache, lru_cache
from itertools import combinations

from tutor.core import masks
from tutor.core.cards import JOKER, Card, Rank
from tutor.core.errors import Undecided
from tutor.core.masks import NATURALS, OF_SUIT, ONE_JOKER, VAGUE, Mask, cards_of
from tutor.core.moves import PASS, Move
from tutor.games.daifugo import turns
from tutor.games.daifugo.judge import judge
from tutor.games.daifugo.plays import SHORTEST_SEQUENCE, sequence_starts
from tutor.games.daifugo.state import State

_ANY_SIZE = 0
_WIDEST = range(Rank.LOW, Rank.HIGH + 1)
_JOKERS = 15 * ONE_JOKER
_BANDS = tuple(0xFF << shift & NATURALS | _JOKERS for shift in range(0, 52, 8))
"""Two ranks at a time, with the jokers: few enough holdings to remember each one's plays."""
_SUITS = tuple(suit | _JOKERS for suit in OF_SUIT)


def moves(state: State, seat: int) -> tuple[Move, ...]:
    hand = state.hands[seat]
    if seat != state.turn or hand >= VAGUE or state.debts:
        return _judged_one_by_one(state, seat) if seat in turns.turn(state) else ()
    umpire, trick = state.setup.umpire, state.trick
    _, _, sets, sequences = umpire.memories[trick]
    top = trick.top
    found: tuple[Move, ...] = () if top is None else (PASS,)
    anything = top is None or umpire.allows
    for band in _BANDS:
        holding = hand & band
        try:
            found += sets[holding]
        except KeyError:
            size = _ANY_SIZE if top is None or anything else top.size
            found += sets.setdefault(holding, umpire.legal_among(_sets(holding, size), trick))
    if top is None or anything or top.sequence:
        for suit in _SUITS:
            holding = hand & suit
            if holding < ONE_JOKER:  # Then only cards in a run of three matter.
                if not (starts := holding & holding >> 4 & holding >> 8):
                    continue
                holding = starts | starts << 4 | starts << 8
            if holding not in sequences:
                candidates = _sequences(holding & NATURALS, masks.jokers(holding))
                sequences[holding] = umpire.legal_among(candidates, trick)
            found += sequences[holding]
    if hand >= ONE_JOKER:
        if (alone := -masks.jokers(hand)) not in sets:
            sets[alone] = umpire.legal_among(_joker_sets(-alone), trick)
        found += sets[alone]
    return found


@lru_cache(maxsize=1 << 15)
def _sets(holding: Mask, size: int) -> tuple[Move, ...]:
    """Those with a natural card. With two jokers or more, one card may make a sequence too."""
    cards = cards_of(holding & NATURALS)
    return tuple(
        _play(naturals, wild)
        for rank in dict.fromkeys(card.rank for card in cards)
        for count in range(1, 5)
        for naturals in combinations([card for card in cards if card.rank == rank], count)
        for wild in range(masks.jokers(holding) + 1)
        if size in (_ANY_SIZE, count + wild)
    )


@cache
def _joker_sets(jokers: int) -> tuple[Move, ...]:
    return tuple(_play((), wild) for wild in range(1, jokers + 1))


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


def _judged_one_by_one(state: State, seat: int) -> tuple[Move, ...]:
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
    return tuple(move for move in candidates if judge(state, seat, move) is None)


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
