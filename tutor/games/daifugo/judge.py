"""The one function that judges a move, and the rules that concern the seat more than the cards."""

from collections.abc import Callable

from tutor.core import masks
from tutor.core.cards import JOKER, RANKS, Card
from tutor.core.errors import Undecided
from tutor.core.masks import NATURALS, VAGUE, Mask
from tutor.core.moves import Field, Move, Phrase, Refusal, phrase
from tutor.core.rules import RuleTable
from tutor.games.daifugo import leading, rules, turns
from tutor.games.daifugo.plays import JOKERS_ONLY
from tutor.games.daifugo.state import Debt, State

refuses_move = RuleTable[Callable[[State, int, Move], Phrase | None]]()
"""Tried first, on any move."""
refuses_gift = RuleTable[Callable[[State, Debt, Move], Phrase | None]]()
"""Tried on cards that are given or discarded."""


def judge(state: State, seat: int, move: Move, *, trying: bool = False) -> Refusal | None:
    for row in refuses_move.rows:
        if why := row.function(state, seat, move):
            return Refusal(row.name, why)
    if move.verb == "pass":
        return None
    if move.mask >= VAGUE or state.hands[seat] >= VAGUE or move.whole:
        state, move, _ = turns.settled(state, seat, move)
    if move.verb == "play":
        return state.setup.umpire.refusal(move, state.trick)
    if debt := turns.debt_of(state, seat):
        for gift_row in refuses_gift.rows:
            if why := gift_row.function(state, debt, move):
                return Refusal(gift_row.name, why)
    return None


def refusal_names() -> tuple[str, ...]:
    tables = (refuses_move, rules.refuses_cards, rules.refuses, refuses_gift)
    return tuple(row.name for table in tables for row in table.rows)


@refuses_move("turn")
def turn(state: State, seat: int, move: Move) -> Phrase | None:
    if seat == state.turn and not state.debts and move.verb in ("play", "pass"):
        return None
    if leading.shows_the_lead(state, move):
        return None
    names = state.setup.seats
    movers, debt = turns.turn(state), turns.debt_of(state, seat)
    fields: dict[str, Field] = {"seat": names[seat], "movers": tuple(names[m] for m in movers)}
    if not movers:
        return phrase("refusals.turn.over")
    if seat not in movers:
        if state.paying_tribute:
            why = "receive-first" if debt else "tribute"
        else:
            why = "passed" if state.setup.passes_hold and state.passed >> seat & 1 else "other"
        return phrase(f"refusals.turn.{why}", **fields)
    if debt is None:
        return phrase("refusals.turn.play", **fields)
    if move.verb != turns.verb(state):
        return phrase(f"refusals.turn.{turns.verb(state)}", count=debt.size, **fields)
    if debt.taker is not None and move.to not in (None, debt.taker):
        return phrase("refusals.turn.taker", taker=names[debt.taker], **fields)
    return None


@refuses_move("own-cards")
def own_cards(state: State, seat: int, move: Move) -> Phrase | None:
    hand, mask = state.hands[seat], move.mask
    if hand | mask < VAGUE and not mask & ~hand & NATURALS and mask >> 52 <= hand >> 52:
        return None
    missing = turns.settled(state, seat, move).missing
    if not missing:
        return None
    why = _why_missing(state, hand, missing[0], move)
    return phrase(f"refusals.own-cards.{why}", seat=state.setup.seats[seat], cards=missing)


def _why_missing(state: State, hand: Mask, card: Card, move: Move) -> str:
    named = card.suit is not None
    if card.joker and not masks.jokers(state.known.pack):
        return "no-jokers"
    if named and move.cards.count(card) > 1:
        return "twice"
    if masks.is_open(hand):
        return "elsewhere" if named else "pack"
    alike = any(held.rank == card.rank for held in masks.cards_of(hand))
    return "not-enough" if alike and not named else "hand"


@refuses_move("must-lead")
def must_lead(state: State, seat: int, move: Move) -> Phrase | None:
    if move.verb == "pass" and state.trick.top is None:
        return phrase("refusals.must-lead", seat=state.setup.seats[seat])
    return None


def _count_rule(name: str) -> Callable[[State, Debt, Move], Phrase | None]:
    def wrong_count(state: State, debt: Debt, move: Move) -> Phrase | None:
        if debt.rule != name or len(move.cards) == debt.size:
            return None
        return phrase(
            f"refusals.{name}",
            seat=state.setup.seats[debt.giver],
            due=phrase("sizes", count=debt.size),
            offered=phrase("sizes", count=len(move.cards)),
        )

    return wrong_count


refuses_gift("tribute-count")(_count_rule("tribute-count"))


@refuses_gift("tribute-highest")
def tribute_highest(state: State, debt: Debt, move: Move) -> Phrase | None:
    if not debt.highest or not move.cards:
        return None
    hand, seat = state.hands[debt.giver], state.setup.seats[debt.giver]
    lowest = min(move.cards, key=_worth)
    kept = masks.cards_of(hand - move.mask)
    if kept and _worth(kept[-1]) > _worth(lowest):
        return phrase("refusals.tribute-highest", seat=seat, kept=kept[-1], given=lowest)
    better = (card for card in (*map(Card, RANKS), JOKER) if _worth(card) > _worth(lowest))
    if masks.is_open(hand) and any(state.known.spare(card) > 0 for card in better):
        raise Undecided.hand(seat)
    return None


refuses_gift("seven-pass")(_count_rule("seven-pass"))
refuses_gift("ten-discard")(_count_rule("ten-discard"))


def _worth(card: Card) -> int:
    return JOKERS_ONLY if card.joker or card.rank is None else card.rank
