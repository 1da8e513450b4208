"""A state of Daifugō as a picture."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.core import masks
from tutor.core.cards import Card
from tutor.core.moves import Move
from tutor.core.scene import Board, Fan, Seat
from tutor.games.daifugo import scoring, turns
from tutor.games.daifugo.plays import readings, suit_words
from tutor.games.daifugo.state import SOMEBODY, State
from tutor.games.daifugo.text import WORDS

say = WORDS.say


def board(state: State) -> Board:
    top = state.trick.top
    seats = tuple(_seat(state, seat) for seat in range(len(state.hands)))
    return Board(seats, (Fan(top.cards),) if top else (), _caption(state), tuple(_badges(state)))


def laid_out(state: State, move: Move) -> tuple[Card, ...]:
    """A play with each joker where it would stand in answer to the table."""
    top = state.trick.top
    plays = readings(move.cards, state.trick, state.setup.options) if move.verb == "play" else []
    answers = [play for play in plays if top is None or play.sequence == top.sequence]
    return answers[0].cards if answers else move.cards


def _seat(state: State, seat: int) -> Seat:
    options = state.setup.options
    to_move = state.turn != SOMEBODY and seat in turns.turn(state)
    order = scoring.places(state) if state.over else state.setup.previous
    title = say(scoring.title_name(scoring.titles(order, options)[seat], options)) if order else ""
    scored = state.over and options["scoring"] != "last-round"
    tally = say("scene.points", count=scoring.points(state)[seat]) if scored else ""
    note = say(f"scene.to-{turns.verb(state)}") if to_move else _note(state, seat)
    return Seat(state.setup.seats[seat], _hand(state, seat), to_move, note, title, tally)


def _hand(state: State, seat: int) -> Fan:
    """Until the first play, the cards that came as tribute are marked."""
    hand = state.hands[seat]
    received = [gift.cards for gift in state.gifts if gift.taker == seat and not state.gone]
    fresh = [card for cards in received for card in masks.cards_of(cards)]
    return replace(Fan.of(hand), marked=tuple(card for card in fresh if masks.copies(hand, card)))


def _note(state: State, seat: int) -> str:
    fair, fallen, fouls = state.exits
    if seat in fair:
        return say("scene.out", place=scoring.ordinal(fair.index(seat) + 1))
    if seat in fallen or seat in fouls:
        return say("scene.fallen" if seat in fallen else "scene.foul")
    if state.over:
        return ""
    if seat == state.maker:
        return say("scene.played")
    return say("scene.passed") if state.passed >> seat & 1 else ""


def _caption(state: State) -> str:
    if state.over or state.paying_tribute:
        return say("scene.over" if state.over else "scene.tribute")
    top = state.trick.top
    return say("scene.to-beat", play=top.name) if top else say("scene.empty")


def _badges(state: State) -> Iterator[str]:
    trick = state.trick
    if trick.revolution or trick.jack_back:
        both = trick.revolution and trick.jack_back
        yield say(
            f"scene.{'cancelled' if both else 'revolution' if trick.revolution else 'jack-back'}"
        )
    if trick.lock > 0:
        yield say("scene.lock", suits=suit_words(trick.lock))
