"""The one transition: a state and a legal move give the next state."""

from functools import lru_cache

from tutor.core import masks
from tutor.core.masks import VAGUE, Mask
from tutor.core.moves import Event, Move, Phrase, phrase
from tutor.games.daifugo import leading, scoring, turns
from tutor.games.daifugo.effects import Effects, cuts
from tutor.games.daifugo.plays import UNSURE, Trick, suit_words
from tutor.games.daifugo.rulings import Outcome
from tutor.games.daifugo.state import NOBODY, Debt, Gift, State, replaced

Events = list[Event] | None
_EMPTY_TRICK = (Trick(), Trick(revolution=True))
_PASSES = tuple(Event("pass", seat) for seat in range(8))
_new = tuple.__new__
"""Builds a named tuple in half the time that its constructor takes."""


def step(state: State, seat: int, move: Move, events: Events = None) -> State:
    if move.verb == "pass":
        if events is not None:
            events.append(_PASSES[seat])
        if seat == state.maker:
            return _end_trick(state, events)
        return _turn_after(state, seat, state.passed | 1 << seat, events)
    if move.mask >= VAGUE or state.hands[seat] >= VAGUE or move.whole:
        state, move, _ = turns.settled(state, seat, move)
    if state.debts:
        return _pay(state, seat, move, events)
    return _play(state, seat, move, events)


def _play(state: State, seat: int, move: Move, events: Events) -> State:
    setup, hands, _, trick, _, passed, gone, exits, debts, gifts, known = state
    outcome = setup.umpire.outcome(move, trick)
    play, after, effects, fields = outcome
    left = list(hands)
    left[seat] -= move.mask
    hands = tuple(left)
    if not setup.passes_hold:
        passed = 0
    gone += move.mask
    if events is not None:
        events.append(_new(Event, ("play", seat, play.cards, fields, None, None)))
    turn = (seat + 1) % len(hands)
    if hands[seat] and hands[turn] and not effects and not passed:
        return _new(State, (setup, hands, turn, after, seat, 0, gone, exits, debts, gifts, known))
    state = State(setup, hands, seat, after, seat, passed, gone, exits, debts, gifts, known)
    if events is not None and effects:
        events += _set_off(outcome, seat)
    if not hands[seat]:
        state = _go_out(state, seat, setup.umpire.foul(play, trick), events)
    if effects:
        return _apply_effects(state, outcome, events)
    return state if state.turn == NOBODY else _turn_after(state, seat, passed, events)


def _set_off(outcome: Outcome, seat: int) -> list[Event]:
    """The effects that are told at once. Skips and debts are told when it is known who is hit."""
    trick = outcome.trick
    with_jack = any(effect.kind == "jack-back" for _, effect in outcome.effects)

    def order(kind: str) -> Phrase:
        """Four jacks turn the order twice, and each turn is told as it leaves it."""
        low_wins = trick.revolution if with_jack and kind == "revolution" else trick.reversed
        return phrase("orders.reversed" if low_wins else "orders.normal")

    return [
        Event(
            effect.kind,
            seat,
            outcome.play.cards,
            {"order": order(effect.kind), "suits": suit_words(trick.lock)},
            rule,
        )
        for rule, effect in outcome.effects
        if effect.kind not in ("skip", "give", "discard") and effect.amount != UNSURE
    ]


def _apply_effects(state: State, outcome: Outcome, events: Events) -> State:
    seat = state.maker
    if state.turn == NOBODY:
        cut = cuts(outcome.effects)
        return state._replace(trick=_EMPTY_TRICK[state.trick.revolution]) if cut else state
    hand = state.hands[seat]
    for rule, (kind, amount) in outcome.effects:
        if hand and kind in ("give", "discard"):
            size = amount if hand & masks.MORE else min(amount, masks.size(hand))
            taker = state.next_holder(seat) if kind == "give" else None
            if events is not None:
                to = "" if taker is None else state.setup.seats[taker]
                events.append(Event(f"must-{kind}", seat, (), {"count": size, "taker": to}, rule))
            return state._replace(debts=(Debt(rule, seat, taker, size, then=outcome.effects),))
    return _move_on(state, outcome.effects, events)


def _move_on(state: State, effects: Effects, events: Events) -> State:
    """Pass the turn on from a play: cut the trick, or skip the seats that it skips."""
    if cuts(effects):
        return _end_trick(state, events, cut=True)
    seat = state.maker
    for rule, effect in effects:
        for _ in range(effect.amount if effect.kind == "skip" else 0):
            skipped = _next_to_answer(state, seat, state.passed)
            if skipped != state.maker:
                seat = skipped
                if events is not None:
                    events.append(Event("skip", seat, rule=rule))
    return _turn_after(state, seat, state.passed, events)


def _next_to_answer(state: State, seat: int, passed: int) -> int:
    """The next seat that may answer the play on top; its maker, when the turn has come round."""
    hands, maker = state.hands, state.maker
    while True:
        seat = (seat + 1) % len(hands)
        if seat == maker or (hands[seat] and not passed >> seat & 1):
            return seat


def _turn_after(state: State, seat: int, passed: int, events: Events) -> State:
    setup, hands, _, trick, maker, _, gone, exits, debts, gifts, known = state
    seat = (seat + 1) % len(hands)
    if seat != maker and (not hands[seat] or passed >> seat & 1):
        seat = _next_to_answer(state, seat, passed)
    if seat == maker:
        if not (hands[seat] and setup.last_continues):
            return _end_trick(state, events)
        if events is not None:
            events.append(Event("continues", seat, rule="last-player-continues"))
    return _new(State, (setup, hands, seat, trick, maker, passed, gone, exits, debts, gifts, known))


def _end_trick(state: State, events: Events, cut: bool = False) -> State:
    setup, hands, _, trick, maker, _, gone, exits, debts, gifts, known = state
    leader = maker if hands[maker] else state.next_holder(maker)
    if events is not None:
        kind = "leads" if cut else "trick" if leader == maker else "trick-maker-out"
        events.append(_trick_ended(kind, leader, setup.seats[maker]))
    trick = _EMPTY_TRICK[trick.revolution]
    return _new(State, (setup, hands, leader, trick, NOBODY, 0, gone, exits, debts, gifts, known))


@lru_cache(maxsize=256)
def _trick_ended(kind: str, leader: int, maker: str) -> Event:
    return Event(kind, leader, (), {"maker": maker}, "trick-end")


def _go_out(state: State, seat: int, foul: str | None, events: Events) -> State:
    setup, exits, hands = state.setup, state.exits, state.hands
    told = []
    if foul:
        exits = exits._replace(fouls=(*exits.fouls, seat))
        told.append(Event("foul", seat, rule=foul))
    else:
        exits = exits._replace(fair=(*exits.fair, seat))
        told.append(
            Event("out", seat, (), {"place": scoring.ordinal(len(exits.fair))}, "going-out")
        )
        first = len(exits.fair) == 1 and setup.previous
        if first and setup.options.on("capital-fall") and hands[capital := setup.previous[0]]:
            exits, hands = exits._replace(fallen=(capital,)), replaced(hands, capital, 0)
            told.append(Event("falls", capital, rule="capital-fall"))
    over = len(hands) - hands.count(0) <= 1
    state = state._replace(hands=hands, exits=exits, turn=NOBODY if over else state.turn)
    if events is not None:
        events += told
        if over:
            order = scoring.finishing_order(state)
            events.append(Event("over", None, (), {"first": order[0], "last": order[-1]}, "titles"))
    return state


def _pay(state: State, seat: int, move: Move, events: Events) -> State:
    """Give or discard. A tribute that is paid at once changes hands when the last has chosen."""
    debt = turns.debt_of(state, seat)
    assert debt is not None
    tribute = state.paying_tribute
    at_once = tribute and state.setup.options["tribute"] == "at-once"
    state = state._replace(debts=tuple(other for other in state.debts if other is not debt))
    if debt.taker is None:
        told = Event("discard", seat, move.cards)
        state = _without(state, seat, move.mask)._replace(gone=state.gone + move.mask)
    else:
        taker = {"taker": state.setup.seats[debt.taker]}
        witnesses = (seat,) if at_once else (seat, debt.taker)
        told = Event("choose" if at_once else "give", seat, move.cards, taker, None, witnesses)
        state = state._replace(gifts=(*state.gifts, Gift(seat, debt.taker, move.mask)))
        if not (at_once and state.debts):
            state = _hand_over(state, state.gifts if at_once else state.gifts[-1:])
    if events is not None:
        events.append(told)
    return _after_tribute(state, at_once, events) if tribute else _after_debt(state, debt, events)


def _after_tribute(state: State, at_once: bool, events: Events) -> State:
    if state.debts:
        return state
    state = state._replace(turn=leading.first_leader(state))
    if events is not None:
        events += [Event("swap", rule="tribute")] * at_once + leading.leads(state)
    return state


def _after_debt(state: State, debt: Debt, events: Events) -> State:
    if not state.hands[debt.giver]:
        state = _go_out(state, debt.giver, None, events)
    return state if state.turn == NOBODY else _move_on(state, debt.then, events)


def _hand_over(state: State, gifts: tuple[Gift, ...]) -> State:
    for giver, taker, cards in gifts:
        state = _without(_without(state, giver, cards), taker, -cards)
        state = state._replace(known=state.known.passed_on(giver, taker, cards))
    return state


def _without(state: State, seat: int, cards: Mask) -> State:
    return state._replace(hands=replaced(state.hands, seat, state.hands[seat] - cards))
