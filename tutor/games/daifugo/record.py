"""Daifugō in a round record: its header keys, its checks, and the state that a header starts."""

from tutor.core import masks
from tutor.core.cards import Card, Suit, undeclared
from tutor.core.errors import HeaderError, InputError, Unanswerable, Undecided
from tutor.core.header import UNKNOWN, Header, Kind, Pile, Shape
from tutor.core.kit import Check, default_seats
from tutor.core.knowledge import Knowledge
from tutor.core.moves import Move
from tutor.core.options import Options
from tutor.games.daifugo import judge, leading, scoring, step
from tutor.games.daifugo.effects import cuts
from tutor.games.daifugo.options import OPTIONS
from tutor.games.daifugo.parts import solver
from tutor.games.daifugo.plays import UNSURE, Trick, suits_in
from tutor.games.daifugo.state import NOBODY, Exits, Setup, State, pack_for
from tutor.games.daifugo.text import WORDS

PLAYERS = range(3, 9)
_ORDER = Shape(Kind.WORD, ("normal", "reversed"))
KEYS = {"previous": Shape(Kind.SEAT_ORDER), "order": _ORDER}


def check_players(seats: tuple[str, ...]) -> None:
    if len(seats) not in PLAYERS:
        message = f"Daifugō takes {PLAYERS[0]} to {PLAYERS[-1]} players, not {len(seats)}"
        raise HeaderError(message, "seats")


def start(header: Header) -> State:
    seats, options = header.seats, header.options
    check_players(seats)
    previous = tuple(header.extra.get("previous", ()))
    if "previous" in header.extra and sorted(previous) != list(range(len(seats))):
        raise HeaderError(f"'previous' must name each of the {len(seats)} seats once", "previous")
    pack = pack_for(options, len(seats))
    header.check_pack(pack)
    hands = tuple(pile.mask for pile in header.hands)
    debts = scoring.tributes(previous, options)
    for seat, hand in enumerate(hands):
        owed = next((debt.size for debt in debts if debt.giver == seat), 0)
        if not masks.is_open(hand) and masks.size(hand) < max(owed, 1):
            why = f"fewer cards than the tribute of {owed}" if hand else "no cards"
            raise HeaderError(f"{seats[seat]} starts with {why}", f"hand {seats[seat]}")
    usual_dealer = previous[-1] if previous else len(seats) - 1
    dealer = usual_dealer if header.dealer is None else header.dealer
    setup = Setup(seats, options, dealer, previous, header.lead)
    trick = Trick(revolution=header.extra.get("order") == "reversed")
    known = Knowledge.of(pack, hands)
    state = State(setup, hands, NOBODY, trick, NOBODY, 0, 0, Exits(), debts, (), known)
    return state if debts else state._replace(turn=leading.first_leader(state))


def snapshot(state: State) -> Header:
    """The last round's places are kept only where they still matter, with the tribute off."""
    if state.trick.top or state.debts or state.turn < 0 or not all(state.hands):
        raise Unanswerable("a round can be restarted only at a lead, before anyone is out")
    setup = state.setup
    options = setup.options
    extra: dict[str, object] = {"order": "reversed"} if state.trick.revolution else {}
    if setup.previous and options.on("capital-fall"):
        options, extra["previous"] = OPTIONS.change(options, {"tribute": "off"}), setup.previous
    hands = tuple(map(Pile.of, state.hands))
    return Header("daifugo", options, setup.seats, hands, None, state.turn, extra)


def facing(table: tuple[Card, ...], hand: Pile, revolution: bool, options: Options) -> State:
    """Three seats, of which the first holds `hand` and answers the last one's lead, if any."""
    maker = 2
    hands = (hand, UNKNOWN, Pile(tuple(map(undeclared, table)), more=True))
    extra = {"order": "reversed"} if revolution else {}
    state = start(Header("daifugo", options, default_seats(3), hands, None, 0, extra))
    if not table:
        return state
    state, move = state._replace(turn=maker), Move("play", table)
    if refusal := judge.judge(state, maker, move):
        raise InputError(f"{move} cannot lie on the table: {WORDS.say(refusal.why)}")
    outcome = state.setup.umpire.outcome(move, state.trick)
    if cuts(outcome.effects):
        raise InputError(f"{move} cannot lie on the table: under these rules it ends the trick")
    after = step.step(state, maker, move)
    return after._replace(turn=0, trick=outcome.trick, maker=maker, debts=())


def _table(state: State) -> tuple[Card, ...]:
    return state.trick.top.spelt_out if state.trick.top else ()


def _lock(state: State) -> frozenset[Suit]:
    if state.trick.lock == UNSURE:
        raise Undecided.suits()
    return frozenset(suits_in(state.trick.lock))


def _titles(state: State) -> dict[int, str]:
    return scoring.titles(scoring.places(state), state.setup.options)


CHECKS = {
    "table": Check(Shape(Kind.CARDS), _table),
    "order": Check(_ORDER, lambda state: "reversed" if state.trick.reversed else "normal"),
    "lock": Check(Shape(Kind.SUITS), _lock),
    "places": Check(Shape(Kind.SEAT_ORDER), scoring.places),
    "titles": Check(Shape(Kind.SEAT_WORDS, scoring.TITLES), _titles),
    "forced": Check(Shape(Kind.WORD, solver.OUTCOMES), solver.forced, of_seat=True),
}
