"""Manni as a `Game`: whose turn it is, the legal moves, the judge and the transition."""

from collections.abc import Sequence
from functools import cache
from typing import Final

from tutor.core import masks
from tutor.core.cards import PACK, Card, Suit
from tutor.core.knowledge import Claim, Knowledge
from tutor.core.masks import OF_SUIT, VAGUE, Mask
from tutor.core.moves import Event, Move, Refusal
from tutor.games.manni import exchange, rules, scoring
from tutor.games.manni.phrases import card_name, suit_name
from tutor.games.manni.state import NOBODY, PLAYERS, TRICKS, Manni, State

PLAYS: Final = {masks.bit(card): Move("play", (card,)) for card in PACK}
"""The play of each card, by its mask."""

_MOVERS: Final = ((0,), (1,), (2,), ())
_SPADES, _HEARTS, _DIAMONDS, _CLUBS = OF_SUIT
_new_state = tuple.__new__


@cache
def _plays(holding: Mask) -> tuple[Move, ...]:
    """The plays of the cards held in one suit."""
    return tuple(PLAYS[masks.bit(card)] for card in masks.cards_of(holding))


@cache
def _played(kind: str, seat: int, mask: Mask) -> Event:
    (card,) = PLAYS[mask].cards
    rule = "trick-winner" if kind.startswith("take") else None
    return Event(kind, seat, (card,), {"card": card_name(card), "suit": suit_name(card.suit)}, rule)


class ManniGame:
    def turn(self, state: State, /) -> tuple[int, ...]:
        return _MOVERS[state.turn]

    def verb(self, state: State, /) -> str:
        return state.verb

    def moves(self, state: State, seat: int, /) -> Sequence[Move]:
        if seat != state.turn:
            return ()
        hand = state.hands[seat]
        if hand >= VAGUE:
            raise rules.undecided(state, seat)
        if trick := state.trick:
            if following := hand & OF_SUIT[trick[0].suit or 0]:
                return _plays(following)
        elif state.verb == "exchange":
            return exchange.choices(state, seat)
        return (
            _plays(hand & _SPADES)
            + _plays(hand & _HEARTS)
            + _plays(hand & _DIAMONDS)
            + _plays(hand & _CLUBS)
        )

    def judge(
        self, state: State, seat: int, move: Move, /, *, trying: bool = False
    ) -> Refusal | None:
        if move.whole:
            move = rules.spelt_out(state, seat, move)
        for name, check in state.setup.checks:
            if why := check(state, seat, move, trying):
                return Refusal(name, why)
        return None

    def step(
        self, state: State, seat: int, move: Move, events: list[Event] | None = None, /
    ) -> State:
        if move.whole or state.hands[seat] >= VAGUE or move.mask >= VAGUE:
            state, move = _stated(state, seat, move)
        setup, hands, _, verb, leader, trick, tricks, past, gone, voids, manni, known = state
        if verb == "exchange":
            return exchange.swap(state, seat, move, events)
        card = move.mask
        if events is not None:
            events.append(_played("play", seat, card))
        if trick and not card & (led := OF_SUIT[trick[0].suit or 0]) and not voids[seat] & led:
            voids = (*voids[:seat], voids[seat] | led, *voids[seat + 1 :])
        a, b, c = hands
        hands = (
            (a - card, b, c) if seat == 0 else (a, b - card, c) if seat == 1 else (a, b, c - card)
        )
        trick += move.cards
        if len(trick) < PLAYERS:
            turn = (seat + 1) % PLAYERS
        else:
            place = setup.contract.winning(trick)
            turn = leader = (leader + place) % PLAYERS
            a, b, c = tricks
            tricks = (a + (turn == 0), b + (turn == 1), c + (turn == 2))
            past, trick = past + trick, ()
            if a + b + c + 1 == TRICKS or 0 in hands:
                turn = NOBODY
        gone |= card
        after = (setup, hands, turn, verb, leader, trick, tricks, past, gone, voids, manni, known)
        state = _new_state(State, after)
        if events is not None and not trick:
            events.append(_taken(leader, past[place - PLAYERS], past[-PLAYERS].suit))
            if turn == NOBODY and scoring.finished(state):
                _tell_score(state, events)
        return state

    def view(self, state: State, seat: int, /) -> State:
        def own(each: tuple[Mask, ...]) -> tuple[Mask, ...]:
            return tuple(m if i == seat else masks.hidden(m) for i, m in enumerate(each))

        hands, manni = own(state.hands), state.manni
        return state._replace(
            hands=hands,
            manni=Manni((), manni.left, own(manni.discards), own(manni.drawn)),
            known=Knowledge.of(state.known.pack, hands, state.gone + manni.discards[seat]),
        )

    def points(self, state: State, /) -> tuple[int, ...]:
        return scoring.points(state)


def _stated(state: State, seat: int, move: Move) -> tuple[State, Move]:
    """The same state and move, with the move's cards named and stated in the hand."""
    if move.whole:
        return state, rules.spelt_out(state, seat, move)
    found = rules.claimed(state, seat, move)
    if not isinstance(found, Claim):
        return state, move
    hands = (*state.hands[:seat], found.hand, *state.hands[seat + 1 :])
    return state._replace(hands=hands, known=found.known), Move(move.verb, found.cards)


@cache
def _taken(seat: int, card: Card, led: Suit | None) -> Event:
    return _played("take" if card.suit == led else "take-by-trump", seat, masks.bit(card))


@cache
def _scored(seat: int, tricks: int, points: int, rule: str) -> Event:
    return Event("score", seat, (), {"count": tricks, "points": scoring.signed(points)}, rule)


def _tell_score(state: State, events: list[Event]) -> None:
    seats, rule = state.setup.seats, scoring.rule(state)
    for seat, points in enumerate(scoring.points(state)):
        events.append(_scored(seat, state.tricks[seat], points, rule))
    if winners := scoring.winners(state):
        names = tuple(seats[seat] for seat in winners)
        events.append(Event("win", fields={"names": names, "count": len(names)}, rule="winner"))


GAME: Final = ManniGame()
