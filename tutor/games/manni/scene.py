"""The picture of a hand of Manni."""

from tutor.core import masks
from tutor.core.cards import Card
from tutor.core.masks import FACE_DOWN
from tutor.core.scene import Board, Fan, Seat
from tutor.games.manni import exchange, scoring
from tutor.games.manni.phrases import WORDS, suit_name
from tutor.games.manni.state import NOBODY, PLAYERS, State, left_of


def board(state: State) -> Board:
    setup = state.setup
    badges = [WORDS.say(f"badges.{setup.contract.name}")]
    if setup.contract.nullo:
        badges.append(WORDS.say(f"badges.ace-{setup.options['nullo-ace']}"))
    seats = tuple(_seat(state, seat) for seat in range(PLAYERS))
    return Board(seats, *_middle(state), tuple(badges))


def _seat(state: State, seat: int) -> Seat:
    hand = state.hands[seat]
    drawn = 0 if state.gone else state.manni.drawn[seat] % FACE_DOWN
    fan = Fan(
        state.setup.contract.in_order(masks.cards_of(hand)),
        masks.face_down(hand),
        more=bool(hand & masks.MORE) and state.turn != NOBODY,
        marked=masks.cards_of(drawn),
    )
    title = WORDS.say("scene.dealer") if seat == state.setup.dealer else ""
    tally = WORDS.say("scene.tricks", count=state.tricks[seat]) if state.verb == "play" else ""
    return Seat(state.setup.seats[seat], fan, seat == state.turn, _note(state, seat), title, tally)


def _note(state: State, seat: int) -> str:
    if scoring.finished(state):
        return WORDS.say("scene.scores", points=scoring.signed(scoring.points(state)[seat]))
    if seat == state.turn:
        leads = state.verb == "play" and not state.trick
        return WORDS.say("scene.lead" if leads else f"scene.{state.verb}")
    if state.verb == "exchange" and exchange.place(state, seat) < exchange.place(state, state.turn):
        return WORDS.say("scene.exchanged", count=masks.size(state.manni.discards[seat]))
    return ""


def _middle(state: State) -> tuple[tuple[Fan, ...], str]:
    manni, seats = state.manni, state.setup.seats
    if state.verb == "exchange":
        pile = Fan(manni.pile, manni.backs, label=WORDS.say("scene.manni"))
        return (pile,) if manni.left else (), WORDS.say("scene.left", count=manni.left)
    if state.trick:
        caption = WORDS.say("scene.led", suit=suit_name(state.trick[0].suit))
        return (_trick(state, state.trick, state.leader),), caption
    if state.last:
        leader = left_of(state.leader, -state.setup.contract.winning(state.last))
        caption = WORDS.say("scene.taken", seat=seats[state.leader])
        return (_trick(state, state.last, leader),), caption
    return (), WORDS.say("scene.over") if state.turn == NOBODY else ""


def _trick(state: State, cards: tuple[Card, ...], leader: int) -> Fan:
    owners = tuple(state.setup.seats[left_of(leader, place)] for place in range(len(cards)))
    return Fan(cards, marked=(cards[state.setup.contract.winning(cards)],), owners=owners)
