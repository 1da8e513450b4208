"""Cards and moves, read from text."""

from tutor.core.cards import JOKER, PACK, RANKS, Card, Rank
from tutor.core.errors import InputError
from tutor.core.header import Pile
from tutor.core.moves import PASS, VERBS, Move

_NATURALS = (*PACK, *(Card(rank) for rank in RANKS))
_DECLARED = (*_NATURALS, Card(Rank.LOW), Card(Rank.HIGH))
_WRITTEN = {
    str(card): card for card in (*_NATURALS, JOKER, *(c._replace(joker=True) for c in _DECLARED))
}


def read_pile(text: str) -> Pile:
    """Cards that may end in `...`."""
    words = text.split()
    for word in words:
        if word not in _WRITTEN and word != "...":
            raise InputError(f"unknown card '{word}'")
    return Pile(tuple(_WRITTEN[word] for word in words if word != "..."), "..." in words)


def read_cards(text: str) -> tuple[Card, ...]:
    """Cards, in the order typed."""
    return read_pile(text).cards


def read_move(text: str, verb: str = "play") -> Move:
    """A move without its seat: `pass`, `give 2♠`, or bare cards for a move of the kind `verb`."""
    first, _, rest = text.strip().partition(" ")
    if first == "pass":
        return PASS
    if first in VERBS:
        verb, text = first, rest
    if text in ("all", "nothing"):
        return Move(verb, whole=text == "all")
    return Move(verb, read_cards(text))
