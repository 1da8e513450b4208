"""Daifugō in a round record: its header keys, its checks, and the state that a header starts."""

from tutor.core import masks
from tutor.core.cards import JOKER, Card, Suit
from tutor.core.errors import HeaderError, Unanswerable, Undecided
from tutor.core.header import Header, Kind, Pile, Shape
from tutor.core.kit import Check
from tutor.core.knowledge import Knowledge
from tutor.games.daifugo import leading, scoring
from tutor.games.daifugo.options import OPTIONS
from tutor.games.daifugo.plays import UNSURE, Trick, suits_in
from tutor.games.daifugo.state import NOBODY, Exits, Setup, State, pack_for

PLAYERS = range(3, 9)
_ORDER = Shape(Kind.WORD, ("normal", "reversed"))
KEYS = {"previous": Shape(Kind.SEAT_ORDER), "order": _ORDER}


def check_players(seats: tuple[str, ...]) -> None:
    if len(seats) not in PLAYERS:
        raise HeaderError(f"Daifugō takes 3 to 8 players, not {len(seats)}", "seats")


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


def _table(state: State) -> tuple[Card, ...]:
    cards = state.trick.top.cards if state.trick.top else ()
    return tuple(JOKER if card.joker else card for card in cards)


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
}
