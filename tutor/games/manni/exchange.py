"""The exchange: how many cards a seat may change, its choices, and the change itself."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import Final, overload

from tutor.core import masks
from tutor.core.cards import Card
from tutor.core.masks import FACE_DOWN, MORE, VAGUE, Mask
from tutor.core.moves import NO_FIELDS, Event, Move
from tutor.games.manni.state import PLAYERS, TRICKS, Manni, State, left_of

ALLOWANCES: Final = (7, 5, TRICKS)
"""The most that each seat may exchange, from the dealer's left."""


def whole_hand(state: State) -> bool:
    return state.setup.options["exchange"] == "whole-hand"


def place(state: State, seat: int) -> int:
    """0 for the dealer's left, 1 for the dealer's right, 2 for the dealer."""
    return (seat - state.setup.dealer - 1) % PLAYERS


def limit(state: State, seat: int) -> int:
    """The most cards that a seat may exchange now."""
    return min(TRICKS if whole_hand(state) else ALLOWANCES[place(state, seat)], state.manni.left)


def hand_size(hand: Mask) -> int:
    """A hand that ends in `...` is a full one: nothing has been played yet."""
    return TRICKS if hand & MORE else masks.size(hand)


class Choices(Sequence[Move]):
    """Every way to exchange some of these cards, fewest first.

    There can be thousands, so each is made only when it is asked for.
    """

    def __init__(self, cards: tuple[Card, ...], counts: Sequence[int]) -> None:
        self._cards = cards
        self._picks = _picks(len(cards), counts)

    def __len__(self) -> int:
        return len(self._picks)

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        if isinstance(index, slice):
            return [self[one] for one in range(len(self))[index]]
        return Move("exchange", tuple(map(self._cards.__getitem__, self._picks[index])))


@lru_cache(maxsize=32)
def _picks(size: int, counts: Sequence[int]) -> tuple[bytes, ...]:
    """The places in a hand of the cards of each choice."""
    return tuple(bytes(pick) for count in counts for pick in combinations(range(size), count))


def choices(state: State, seat: int) -> Choices:
    cards = masks.cards_of(state.hands[seat])
    most = min(limit(state, seat), len(cards))
    return Choices(cards, range(0, most + 1, len(cards) if whole_hand(state) else 1))


def swap(state: State, seat: int, move: Move, events: list[Event] | None) -> State:
    """Discard cards that are stated in the hand, or all of it, and draw as many."""
    hand, manni = state.hands[seat], state.manni
    count = hand_size(hand) if move.whole else len(move.cards)
    stated = hand % FACE_DOWN if move.whole else move.mask
    discards = stated + (count - masks.size(stated)) * FACE_DOWN
    top = manni.pile[:count]
    drawn = masks.mask_of(top) + (count - len(top)) * FACE_DOWN
    kept = 0 if count == hand_size(hand) else hand - stated
    hand = kept + (drawn % FACE_DOWN if kept & MORE else drawn)
    done = seat == state.setup.dealer or (count > 0 and whole_hand(state))
    if events is not None:
        events += _events(seat, count, discards, drawn)
    setup, hands, _, _, leader, trick, tricks, past, gone, voids, _, known = state
    if known.loose[seat] or drawn >= VAGUE:
        loose = (known.loose[seat] if kept else 0) + drawn % FACE_DOWN - drawn % VAGUE
        known = known._replace(loose=_with(known.loose, seat, loose))
    manni = Manni(
        manni.pile[count:],
        manni.backs - (count - len(top)),
        _with(manni.discards, seat, discards),
        _with(manni.drawn, seat, drawn),
    )
    turn, verb = (leader, "play") if done else (left_of(seat), "exchange")
    hands = _with(hands, seat, hand)
    return State(setup, hands, turn, verb, leader, trick, tricks, past, gone, voids, manni, known)


def _events(seat: int, count: int, discards: Mask, drawn: Mask) -> list[Event]:
    if not count:
        return [Event("keep", seat)]
    if masks.is_open(discards):
        return [Event("exchange-unseen", seat, fields={"count": count})]
    witnesses = (seat,)
    events = [Event("exchange", seat, masks.cards_of(discards), NO_FIELDS, None, witnesses)]
    if not masks.is_open(drawn):
        events.append(Event("draw", seat, masks.cards_of(drawn), NO_FIELDS, "exchange", witnesses))
    return events


def _with(each: tuple[Mask, ...], seat: int, mask: Mask) -> tuple[Mask, ...]:
    return (*each[:seat], mask, *each[seat + 1 :])
