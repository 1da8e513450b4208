"""The rules that can refuse a move, in the order in which they are tried."""

from tutor.core import masks
from tutor.core.cards import Card
from tutor.core.errors import Undecided
from tutor.core.knowledge import Claim, claim
from tutor.core.masks import MORE, NATURALS, OF_SUIT, VAGUE, Mask
from tutor.core.moves import Move, Phrase, phrase
from tutor.core.rules import RuleTable
from tutor.games.manni import exchange
from tutor.games.manni.phrases import suit_name
from tutor.games.manni.state import NOBODY, Check, State

refuses: RuleTable[Check] = RuleTable()


@refuses("turn")
def turn(state: State, seat: int, move: Move, trying: bool) -> Phrase | None:
    """Move in your turn, with the kind of move that is due."""
    if seat == state.turn and move.verb == state.verb:
        return None
    if state.turn == NOBODY:
        return phrase("refusals.turn.over")
    seats = state.setup.seats
    if move.verb != state.verb:
        fault = "pass" if move.verb == "pass" else "kind"
        return phrase(f"refusals.turn.{state.verb}-{fault}", mover=seats[state.turn])
    return phrase(f"refusals.turn.{state.verb}", mover=seats[state.turn], seat=seats[seat])


@refuses("own-cards")
def own_cards(state: State, seat: int, move: Move, trying: bool) -> Phrase | None:
    """Use only cards that you hold."""
    hand = state.hands[seat]
    if hand < VAGUE and not move.mask & ~hand:
        return None
    card = claimed(state, seat, move)
    if isinstance(card, Claim):
        return None
    name = state.setup.seats[seat]
    if card.joker or not state.known.pack & masks.of_rank(card.rank or 0):
        return phrase("refusals.own-cards.pack", card=card)
    if card.suit is not None and move.cards.count(card) > 1:
        return phrase("refusals.own-cards.twice", card=card)
    if masks.bit(card) & state.gone:
        return phrase("refusals.own-cards.gone", card=card)
    if masks.bit(card) & state.voids[seat]:
        return phrase("refusals.own-cards.void", seat=name, card=card, suit=suit_name(card.suit))
    return phrase("refusals.own-cards.missing", seat=name, card=card)


@refuses("exchange-limit")
def exchange_limit(state: State, seat: int, move: Move, trying: bool) -> Phrase | None:
    """Exchange no more than your seat may, and no more than the Manni holds."""
    if move.verb != "exchange":
        return None
    hand, most, name = state.hands[seat], exchange.limit(state, seat), state.setup.seats[seat]
    size = exchange.hand_size(hand)
    count = size if move.whole else len(move.cards)
    if exchange.whole_hand(state) and count not in (0, size):
        return phrase("refusals.exchange-limit.whole", seat=name, count=count)
    if count <= most:
        return None
    if move.whole and hand & MORE and masks.size(hand) <= most:
        raise Undecided.hand(name)
    if most == state.manni.left:
        return phrase("refusals.exchange-limit.left", seat=name, tried=count, count=most)
    place = phrase(f"places.{exchange.place(state, seat)}")
    return phrase("refusals.exchange-limit.seat", seat=name, place=place, tried=count, most=most)


@refuses("one-card")
def one_card(state: State, seat: int, move: Move, trying: bool) -> Phrase | None:
    """Play exactly one card to a trick."""
    if len(move.cards) == 1 or move.verb != "play":
        return None
    if move.whole:
        raise Undecided.hand(state.setup.seats[seat])
    return phrase("refusals.one-card", cards=move.cards, count=len(move.cards))


@refuses("follow-suit")
def follow_suit(state: State, seat: int, move: Move, trying: bool) -> Phrase | None:
    """Play a card of the suit led if you hold one."""
    if move.verb != "play":
        return None
    if move.mask >= VAGUE:
        raise Undecided.suits()
    if not state.trick:
        return None
    led = state.trick[0]
    suit, hand = OF_SUIT[led.suit or 0], state.hands[seat]
    if move.mask & suit:
        return None
    if hand & suit:
        held = state.setup.contract.in_order(masks.cards_of(hand & suit))
        return phrase(
            "refusals.follow-suit",
            seat=state.setup.seats[seat],
            suit=suit_name(led.suit),
            held=held,
            count=len(held),
            cards=move.cards,
        )
    if trying and hand >= VAGUE and _might_hold(state, seat, move) & suit:
        raise undecided(state, seat)
    return None


def spelt_out(state: State, seat: int, move: Move) -> Move:
    """A move written with `all`, with its cards named if they are enough to judge it by."""
    hand = state.hands[seat]
    if masks.is_open(hand) and (move.verb != "play" or len(masks.cards_of(hand)) < 2):
        return move
    return Move(move.verb, masks.cards_of(hand))


def claimed(state: State, seat: int, move: Move) -> Claim | Card:
    """The seat's hand with the move's cards stated in it, or the first that it cannot hold."""
    return claim(state.known, seat, state.hands[seat], move.cards, NATURALS - state.voids[seat])


def undecided(state: State, seat: int) -> Undecided:
    """What must be added to know this seat's incomplete hand."""
    if masks.is_open(state.hands[seat]):
        return Undecided.hand(state.setup.seats[seat])
    return Undecided.suits()


def _might_hold(state: State, seat: int, move: Move) -> Mask:
    """The cards that the unstated rest of a hand could be."""
    found = claimed(state, seat, move)
    known, hand = found[:2] if isinstance(found, Claim) else (state.known, state.hands[seat])
    cards = 0
    for card in masks.cards_of(known.pack & ~state.voids[seat]):
        placed = known.seen & ~known.loose[seat] & masks.bit(card)
        room = masks.is_open(hand) and known.spare(card) > 0
        if not placed and (room or masks.copies(hand, Card(card.rank))):
            cards |= masks.bit(card)
    return cards


def allowed(state: State, seat: int, move: Move) -> Phrase:
    """Why a legal move is legal."""
    name = state.setup.seats[seat]
    move = spelt_out(state, seat, move) if move.whole else move
    if move.verb == "exchange":
        if not move.cards and not move.whole:
            return phrase("allowed.keep", seat=name)
        if exchange.whole_hand(state):
            return phrase("allowed.whole", seat=name)
        count = exchange.hand_size(state.hands[seat]) if move.whole else len(move.cards)
        return phrase("allowed.exchange", seat=name, count=count, most=exchange.limit(state, seat))
    card = move.cards[0]
    if not state.trick:
        return phrase("allowed.lead", seat=name, card=card)
    led = state.trick[0].suit
    kind = "follow" if card.suit == led else "other"
    if kind == "other" and card.suit == state.setup.contract.trump:
        kind = "trump"
    return phrase(f"allowed.{kind}", seat=name, card=card, suit=suit_name(led))
