"""Highs, a toy third game in one file: beat the card before yours, or pass; first out wins.

It is the test of the design: it gets records, a stepper and a quiz with no change elsewhere.
"""

from typing import NamedTuple

from tutor.core import masks
from tutor.core.cards import PACK, Card
from tutor.core.errors import Unanswerable, Undecided
from tutor.core.header import Header, Kind, Pile, Shape
from tutor.core.kit import Check, Deal, Kit, Standing
from tutor.core.knowledge import lacking
from tutor.core.moves import PASS, Event, Move, Refusal, phrase
from tutor.core.options import Option, Options, OptionTable
from tutor.core.scene import Board, Fan, Seat
from tutor.core.words import Words

REFUSALS = ("turn", "own-cards", "one-card", "climb")
TEXT = {
    "game": {"name": "Highs", "summary": "Beat the card before yours."},
    "rules": {
        "turn": {"number": "T1", "title": "Take turns", "says": "Play goes clockwise."},
        "own-cards": {"number": "T2", "title": "Your cards", "says": "Play what you hold."},
        "one-card": {"number": "T3", "title": "One card", "says": "Lead or play one card."},
        "climb": {"number": "T4", "title": "Climb", "options": ["equal"]},
    },
    "options": {
        "equal": {
            "label": "Is equal enough?",
            "group": "Play",
            "values": {
                "off": {"label": "No", "says": "Play higher, or pass."},
                "on": {"label": "Yes", "says": "Play at least as high, or pass."},
            },
        }
    },
    "presets": {"basic": {"label": "Basic rules", "says": "The only form."}},
    "refusals": {
        "turn": "It is not {seat}'s turn to do that.",
        "own-cards": "{seat} does not hold {cards}.",
        "one-card": "{seat} must play one card.",
        "climb": "{cards} is too low.",
    },
    "allowed": {"any": "Nothing forbids it."},
    "events": {"play": "{seat} plays {cards}.", "pass": "{seat} passes, and the table is cleared."},
}


class Setup(NamedTuple):
    seats: tuple[str, ...]
    options: Options
    dealer: int


class State(NamedTuple):
    setup: Setup
    hands: tuple[int, ...]
    mover: int
    top: tuple[Card, ...] = ()


class Highs:
    def turn(self, state):
        return (state.mover,) if all(state.hands) else ()

    def verb(self, state):
        return "play"

    def moves(self, state, seat):
        tries = [PASS, *(Move("play", (card,)) for card in masks.cards_of(state.hands[seat]))]
        return [move for move in tries if not self.judge(state, seat, move)]

    def judge(self, state, seat, move, *, trying=False):
        name = state.setup.seats[seat]
        if seat not in self.turn(state) or move.verb not in ("play", "pass"):
            rule = "turn"
        elif lacking(state.hands[seat], move.cards):
            if state.hands[seat] >= masks.VAGUE:
                raise Undecided.hand(name)
            rule = "own-cards"
        elif move == PASS and state.top:
            return None
        elif len(move.cards) != 1:
            rule = "one-card"
        elif (
            state.top and move.cards[0].rank + state.setup.options.on("equal") <= state.top[0].rank
        ):
            rule = "climb"
        else:
            return None
        return Refusal(rule, phrase(f"refusals.{rule}", seat=name, cards=move.cards))

    def step(self, state, seat, move, events=None):
        if events is not None:
            events.append(Event(move.verb, seat, move.cards))
        hands = tuple(hand - move.mask * (i == seat) for i, hand in enumerate(state.hands))
        return State(state.setup, hands, (seat + 1) % len(hands), move.cards)

    def view(self, state, seat):
        hands = (hand if i == seat else masks.hidden(hand) for i, hand in enumerate(state.hands))
        return state._replace(hands=tuple(hands))

    def points(self, state):
        if all(state.hands):
            raise Unanswerable("the round is not over yet")
        return tuple(int(not hand) for hand in state.hands)


def start(header):
    header.check_pack(masks.NATURALS)
    setup = Setup(header.seats, header.options, len(header.seats) - 1)
    return State(setup, tuple(hand.mask for hand in header.hands), header.lead or 0)


def deal(options, seats, rng, last):
    cards = rng.sample(PACK, 6 * len(seats))
    hands = tuple(Pile(tuple(cards[seat :: len(seats)])) for seat in range(len(seats)))
    return Deal(Header("highs", options, seats, hands))


def standing(rounds, length):
    totals = {}
    for state in rounds:
        for name, points in zip(state.setup.seats, Highs().points(state), strict=True):
            totals[name] = totals.get(name, 0) + points
    best = tuple(name for name in totals if totals[name] == max(totals.values()))
    return Standing(totals, best if len(rounds) >= length else ())


def snapshot(state):
    if state.top or not all(state.hands):
        raise Unanswerable("a round can be restarted only at a lead")
    hands = tuple(map(Pile.of, state.hands))
    return Header("highs", state.setup.options, state.setup.seats, hands, lead=state.mover)


def board(state):
    seats = (
        Seat(name, Fan.of(state.hands[seat]), seat in Highs().turn(state))
        for seat, name in enumerate(state.setup.seats)
    )
    return Board(tuple(seats), (Fan(state.top),))


KIT = Kit(
    name="highs",
    game=Highs(),
    options=OptionTable((Option("equal"),), {"basic": ""}),
    words=Words(TEXT),
    players=range(3, 5),
    usual_players=3,
    refusals=lambda: REFUSALS,
    keys={},
    checks={"table": Check(Shape(Kind.CARDS), lambda state: state.top)},
    start=start,
    deal=deal,
    standing=standing,
    snapshot=snapshot,
    allowed=lambda state, seat, move: phrase("allowed.any"),
    board=board,
    passing=True,
    one_card=True,
)
