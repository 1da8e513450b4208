"""Deals of Manni that fit what one seat has seen."""

from collections.abc import Iterator
from random import Random

from tutor.core import masks
from tutor.core.cards import PACK
from tutor.core.errors import Undecided
from tutor.core.masks import OF_SUIT, Mask
from tutor.games.manni import exchange
from tutor.games.manni.advice import unseen
from tutor.games.manni.state import State, left_of


def deals(view: State, seat: int, rng: Random) -> Iterator[State]:
    """A seat that exchanged is taken to have thrown the worst of the cards that it saw.

    The cut card was dealt to the dealer, so it is among those that the dealer saw.
    """
    others = (left_of(seat), left_of(seat, 2))
    for other in others:
        if view.hands[other] & masks.MORE:
            raise Undecided.hand(view.setup.seats[other])
    pool = [masks.bit(card) for card in masks.cards_of(unseen(view, seat))]
    use = _uses(view)
    thrown = [0 if exchange.whole_hand(view) else masks.size(d) for d in view.manni.discards]
    sizes = [masks.size(hand) for hand in view.hands]
    cut, dealer = view.setup.cut, view.setup.dealer
    dealers = [card for card in pool if cut and dealer != seat and card == masks.bit(cut)]
    while True:
        rest = sorted(pool, key=lambda _: rng.random())
        hands = list(view.hands)
        first, second = others if rng.random() < 0.5 else others[::-1]
        for other, waiting in ((first, second), (second, None)):
            # Leave enough for the seat that is still to be dealt to.
            wanted = 0 if waiting is None else ~view.voids[waiting]
            spare = sum(1 for card in rest if card & wanted) - (sizes[second] if wanted else 0)
            cards = sorted(rest, key=dealers.__contains__, reverse=other == dealer)
            seen = _draw(cards, sizes[other] + thrown[other], ~view.voids[other], wanted, spare)
            seen.sort(key=lambda card: use[card] + 4 * rng.random(), reverse=True)
            hands[other] = sum(seen[: sizes[other]])
            taken = sum(seen)
            rest = [card for card in rest if not card & taken]
        deal = view._replace(hands=tuple(hands))
        if view.verb == "exchange":
            pile = tuple(PACK[card.bit_length() - 1] for card in rest[: view.manni.left])
            deal = deal._replace(manni=view.manni._replace(pile=pile, backs=0))
        yield deal


def _draw(cards: list[Mask], count: int, allowed: Mask, wanted: Mask, spare: int) -> list[Mask]:
    """The first allowed cards, with no more than `spare` of the wanted ones among them."""
    drawn: list[Mask] = []
    for card in cards:
        if len(drawn) == count:
            break
        if card & allowed and (spare > 0 or not card & wanted):
            drawn.append(card)
            spare -= bool(card & wanted)
    return drawn


def _uses(view: State) -> dict[Mask, float]:
    """Roughly how gladly a player keeps each card."""
    contract = view.setup.contract
    trumps = 0 if contract.trump is None else OF_SUIT[contract.trump]
    sign = -0.5 if contract.nullo else 1
    return {
        masks.bit(card): sign * contract.height[card.rank or 0]
        + 20 * bool(masks.bit(card) & trumps)
        for card in PACK
    }
