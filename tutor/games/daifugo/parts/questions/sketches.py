"""Positions from sketches: a few plays are written out, and the rest of the deal is random.

A sketch is a round's first moves, with commas between. After a `?` come the moves that the next
seat might try, with `|` between; without one, the question is who plays next.

    w x y z    ranks, rising from w to z; or a rank itself, such as 8, T or A; `x+1` is the next
    a b c d    the suits, in any order; or a suit itself, such as ♠
    xab        a card of each of these suits         xa~3   three in a row, upwards
    *          a joker                               *=J    a declared one
    -          a pass                                xa!    the seat's last cards
    ..         passes, until it is the first seat's turn
    ...        passes, until the trick ends

The engine judges everything, so a sketch that the options make illegal is simply passed over.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Final

from tutor.core import masks
from tutor.core.cards import JOKER, RANKS, SUITS, Card, Rank, Suit
from tutor.core.header import UNKNOWN, Header, Pile
from tutor.core.kit import default_seats
from tutor.core.knowledge import lacking
from tutor.core.moves import PASS, Move
from tutor.core.parts.questions import Draw, Maker, Spot, Trial, Turn
from tutor.games.daifugo import turns
from tutor.games.daifugo.deal import hand_sizes
from tutor.games.daifugo.state import pack_for

_TOKEN: Final = re.compile(r"(.)(?:\+(\d))?([abcd♠]+)(?:~(\d))?")
_RANKS: Final = dict(zip("3456789TJQKA2", RANKS, strict=True))
_HAND_BY_LEVEL: Final = {1: 5, 2: 9, 3: 18}
_PLAYERS: Final = (4, 4, 4, 3, 5)
_PART_OF: Final = {"joker-starts-lock": "suit-lock", "top-two": "two-clears"}
"""A house rule that has to be set off to show another."""


def sketched(*sketches: str, leads: bool = False, may_end: bool = False) -> Maker:
    """A maker of one of these sketches. Level 1 keeps to the first half of them."""

    def make(draw: Draw) -> Trial | Turn | None:
        easy = sketches[: (len(sketches) + 1) // 2]
        sketch = draw.rng.choice(easy if draw.level == 1 else sketches)
        if (staged := stage(draw, sketch)) is None:
            return None
        spot, tries = staged
        if "?" not in sketch:
            return Turn(spot, len(spot.history), leads, may_end)
        seat = spot.movers[0]
        tries = tries or gifts(spot, seat, draw.rng)
        on_show = len(spot.history) == 1 and not spot.state.debts
        return Trial(spot, tries, seat, 0 if on_show else len(spot.history), badges=draw.level == 1)

    return make


def stage(draw: Draw, sketch: str) -> tuple[Spot, tuple[Move, ...]] | None:
    """The position at the end of a sketch, and its tries; `None` if these cards cannot make it."""
    story, _, asked = sketch.partition("?")
    cast = _Cast(draw.rng)
    seats = default_seats(draw.rng.choice(_PLAYERS))
    lead = draw.rng.randrange(len(seats))
    header = Header("daifugo", draw.options, seats, (UNKNOWN,) * len(seats), lead=lead)
    rehearsal, out = Spot.start(draw.kit, header), set()
    try:
        tries = tuple(cast.move(text) for text in asked.split("|") if text.strip())
        for step in filter(None, map(str.strip, story.split(","))):
            out |= {rehearsal.movers[0]} if step.endswith("!") else set()
            rehearsal = _take(rehearsal, step, cast)
        hands = _hands(draw, rehearsal, tries, out)
        spot = Spot.start(draw.kit, replace(header, hands=hands))
        for made in rehearsal.history:
            if made.seat in spot.movers or made.move != PASS:
                spot = _judged(spot, made.move)
    except ValueError:
        return None
    return None if _sidetracked(draw, spot) else (spot, tries)


def gifts(spot: Spot, seat: int, rng: Random) -> tuple[Move, ...]:
    """What a seat in debt might hand over: enough, one more, one fewer, or with one changed."""
    debt, verb = turns.debt_of(spot.state, seat), turns.verb(spot.state)
    if debt is None:
        return ()
    hand = masks.cards_of(spot.state.hands[seat])
    cards = hand[::-1] if debt.highest else tuple(rng.sample(hand, len(hand)))
    due = debt.size
    counted = [cards[:size] for size in (due, due + 1, due - 1) if size]
    changed = [(*cards[: due - 1], card) for card in cards[due : due + 3]] * debt.highest
    return tuple(dict.fromkeys(Move(verb, gift) for gift in (*counted, *changed)))


class _Cast:
    """One choice of ranks and suits for a sketch's letters."""

    def __init__(self, rng: Random) -> None:
        self.ranks = dict(zip("wxyz", sorted(rng.sample(RANKS[:-1], 4)), strict=True)) | _RANKS
        self.suits = dict(zip("abcd", rng.sample(SUITS, 4), strict=True)) | {"♠": Suit.SPADES}

    def move(self, text: str) -> Move:
        """A `ValueError` if a rank runs off the ladder."""
        if text.strip() == "-":
            return PASS
        return Move("play", tuple(card for token in text.split() for card in self._cards(token)))

    def _cards(self, token: str) -> Iterator[Card]:
        if token.startswith("*"):
            yield Card(self._rank(token[2], token[4:]), joker=True) if token[1:] else JOKER
            return
        found = _TOKEN.fullmatch(token)
        assert found, token
        letter, above, suits, length = found.groups("")
        for step in range(int(length or 1)):
            rank = self._rank(letter, str(int(above or 0) + step))
            yield from (Card(rank, self.suits[suit]) for suit in suits)

    def _rank(self, letter: str, above: str) -> Rank:
        return RANKS[RANKS.index(Rank(self.ranks[letter] + int(above or 0)))]


def _take(spot: Spot, step: str, cast: _Cast) -> Spot:
    if not step.startswith(".."):
        return _judged(spot, cast.move(step.rstrip("!")))
    while spot.state.trick.top and (step == "..." or spot.state.turn != spot.header.lead):
        spot = _judged(spot, PASS)
    return spot


def _judged(spot: Spot, move: Move) -> Spot:
    if not spot.movers or spot.kit.game.judge(spot.state, spot.movers[0], move):
        raise ValueError(f"{move} is refused")
    return spot.after(move)


def _hands(draw: Draw, rehearsal: Spot, tries: tuple[Move, ...], out: set[int]) -> tuple[Pile, ...]:
    """Hands that hold what each seat played or may try, filled up from the rest of the pack."""
    players = len(rehearsal.header.seats)
    held: list[list[Card]] = [[] for _ in range(players)]
    for move in tries:
        cards = held[rehearsal.movers[0]]
        cards += lacking(masks.mask_of(cards), masks.cards_of(move.mask))
    for made in rehearsal.history:
        held[made.seat] += masks.cards_of(made.move.mask)
    rest = list(masks.cards_of(pack_for(draw.options, players)))
    for card in (card for cards in held for card in cards):
        rest.remove(card)
    draw.rng.shuffle(rest)
    most = _HAND_BY_LEVEL[1 if out else draw.level]
    for seat, dealt in enumerate(hand_sizes(players, players - 1, (), draw.options)):
        if seat not in out:
            size = min(dealt, max(most + draw.rng.randint(-1, 1), len(held[seat]) + 2))
            if size <= len(held[seat]):
                raise ValueError("more cards than a hand holds")
            held[seat] += [rest.pop() for _ in range(size - len(held[seat]))]
    return tuple(Pile(tuple(cards)) for cards in held)


def _sidetracked(draw: Draw, spot: Spot) -> bool:
    """Whether the cards happened to set off a house rule that the question is not about."""
    book, own = draw.kit.rulebook, (draw.rule, _PART_OF.get(draw.rule))
    events = (event for made in spot.history for event in made.events)
    rules = {event.rule for event in events if event.rule and event.kind != "continues"}
    return any(rule not in own and book.ref(rule).is_house_rule for rule in rules)
