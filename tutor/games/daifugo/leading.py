"""Who makes a round's first play."""

from tutor.core import masks
from tutor.core.cards import Card, Rank, Suit
from tutor.core.errors import Undecided
from tutor.core.moves import Event
from tutor.games.daifugo.state import SOMEBODY, Setup, State

_THREES = {
    "diamond-three": Card(Rank.THREE, Suit.DIAMONDS),
    "club-three": Card(Rank.THREE, Suit.CLUBS),
    "spade-three": Card(Rank.THREE, Suit.SPADES),
}


def lead_rule(setup: Setup) -> str:
    return "later-lead" if setup.previous else "first-lead"


def first_leader(state: State) -> int:
    """The seat to lead once any tribute is paid. The dealer's left stands in for janken."""
    setup = state.setup
    if setup.lead is not None:
        return setup.lead
    how = setup.options[lead_rule(setup)]
    if how in ("loser", "winner"):
        return setup.previous[-1 if how == "loser" else 0]
    if three := _THREES.get(how):
        for seat, hand in enumerate(state.hands):
            if masks.copies(hand, three):
                return seat
        if _may_hold_a_three(state):
            return SOMEBODY
    return (setup.dealer + 1) % len(setup.seats)


def leads(state: State) -> list[Event]:
    """The event that names the first leader, where that is known."""
    return [] if state.turn < 0 else [Event("leads", state.turn, rule=lead_rule(state.setup))]


def leader_unknown(state: State) -> Undecided:
    seat = state.setup.seats[_may_hold_a_three(state)[0]]
    three = _THREES[state.setup.options[lead_rule(state.setup)]]
    advice = f"add a 'lead' line, or give {seat}'s whole hand with its suits"
    return Undecided(f"undecided: the holder of {three} leads, so {advice}", "hand", seat)


def _may_hold_a_three(state: State) -> list[int]:
    return [
        seat
        for seat, hand in enumerate(state.hands)
        if masks.is_open(hand) or masks.copies(hand, Card(Rank.THREE))
    ]
