"""Putting typed ranks and suits together into cards, and refusing what has two readings.

Text is cut into chunks at spaces and separators, and each chunk into ranks, suits and whole cards.
A rank and a suit in one chunk bind first; what is left over may then bind across a space.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TypeAlias

from tutor.core.cards import JOKER, SUITS, Card, Rank, Suit, by_rank, written
from tutor.core.errors import InputError, shorten
from tutor.core.reading.vocabulary import CARD_WORDS, LINKS, RANK_WORDS, SUIT_WORDS

Atom: TypeAlias = Rank | Suit | Card

MORE = "..."
_ATOMS: dict[str, Atom] = {**RANK_WORDS, **SUIT_WORDS, **CARD_WORDS}
_LONGEST_FIRST = sorted([*_ATOMS, *LINKS], key=len, reverse=True)
_ATOM = re.compile(r"\d+|" + "|".join(map(re.escape, _LONGEST_FIRST)) + "|.")
_GAP = r"\s\-‐-―−"
_DASH_OR_SEPARATOR = r"\-‐-―−,;+・·、،؛/&"
# The long-vowel mark is what a Japanese keyboard gives for a hyphen.
_LONG_VOWEL_AS_DASH = re.compile(r"(?<![ァ-ヺ])ー")
_LINK = re.compile(rf"(?<![{_GAP}])[{_GAP}]*(?:(?<![a-z])of(?![a-z])|の)[{_GAP}]*", re.IGNORECASE)
_TWO_WORD_QUEEN = re.compile(r"(?<!بی)بی بی(?!بی)")
_VOID = re.compile(r"(?<![^.\s])[-–—](?=\.(?!\.\.$))|(?<=\.)[-–—](?!\S)")
_TOKEN = re.compile(rf"[=]|[{_DASH_OR_SEPARATOR}]|[^\s={_DASH_OR_SEPARATOR}]+")
_SEPARATOR = re.compile(rf"[{_DASH_OR_SEPARATOR}]|and|the", re.IGNORECASE)
_HOLDING = re.compile(r"(?:10|[2-9tjqka])*")
_A_SET = re.compile(r"pair|trip|set|([2-9])\1+$", re.IGNORECASE)
_LETTERS = str.maketrans({"ي": "ی", "ى": "ی", "ك": "ک", "\u20e3": None})
_BEYOND = (Rank.LOW, Rank.HIGH)


def spell(text: str) -> tuple[tuple[Card, ...], bool]:
    """The cards in some plain text, and whether it ends in `...`."""
    text = _TWO_WORD_QUEEN.sub("بیبی", " ".join(text.translate(_LETTERS).split()))
    text = _LINK.sub("の", _LONG_VOWEL_AS_DASH.sub("-", _VOID.sub("", text)))
    tokens = _TOKEN.findall(text)
    while tokens and _SEPARATOR.fullmatch(tokens[-1]):
        tokens.pop()
    more = bool(tokens) and tokens[-1].endswith(MORE)
    if more:
        last = tokens.pop().removesuffix(MORE)
        _refuse_spades_or_more(last, alone=not tokens)
        tokens += filter(None, [last])
    return tuple(_declare(list(_items(tokens)), text)), more


def _refuse_spades_or_more(chunk: str, alone: bool) -> None:
    ranks = _holding(chunk)
    if ranks and (alone or len(ranks) > 1):
        spades = written(Card(rank, Suit.SPADES) for rank in ranks)
        raise _ambiguous(chunk + MORE, spades, f"{written(map(Card, ranks))} {MORE}")


def _items(tokens: Sequence[str]) -> Iterator[Card | None]:
    """The cards, with `None` for each `=`."""
    loose: list[tuple[str, Atom]] = []
    for token in (*tokens, ","):
        atoms: Sequence[Atom | None]
        if token == "=":
            atoms = [None]
        elif _SEPARATOR.fullmatch(token):
            atoms = []
        else:
            atoms = _bridge_hand(token, len(tokens) == 1) if "." in token else _chunk(token)
        if len(atoms) == 1 and isinstance(atoms[0], Rank | Suit):
            loose.append((token, atoms[0]))
            continue
        if loose:
            yield from _pair([atom for _, atom in loose], " ".join(word for word, _ in loose))
            loose = []
        yield from (atom for atom in atoms if not isinstance(atom, Rank | Suit))


def _chunk(chunk: str) -> Sequence[Atom]:
    """A lone rank or suit, or else the whole cards that are written without a gap."""
    words = [_ascii_number(word) for word in _ATOM.findall(chunk.casefold())]
    if words[0] in LINKS or words[-1] in LINKS:
        raise _unknown(chunk)
    atoms = [_ATOMS.get(word) for word in words if word not in LINKS]
    known = [atom for atom in atoms if atom is not None]
    if len(known) < len(atoms):
        raise _unknown(chunk)
    if len(known) == 1:
        return known
    if len(words) == 2 and words[1] == "s" and len(words[0]) > 2 and isinstance(known[0], Rank):
        rank = known[0]
        raise _ambiguous(chunk, f"{rank!s}♠", f"{rank!s} {rank!s}")
    cards: list[Card] = []
    for whole, run in groupby(known, lambda atom: isinstance(atom, Card)):
        parts = list(run)
        cards += [p for p in parts if isinstance(p, Card)] if whole else _pair(parts, chunk)
    if any(card.suit is None and not card.joker for card in cards):
        raise _unknown(chunk, f"If you mean {shorten(written(cards))}, put spaces between them.")
    return cards


def _pair(atoms: Sequence[Atom], typed: str) -> list[Card]:
    """Give each suit to a rank beside it, if there is just one way to do so."""
    forwards, backwards = _pair_early(atoms), _pair_early(atoms[::-1])
    if forwards is None or backwards is None:
        raise _unknown(typed, "Each suit needs a rank beside it.")
    if sorted(forwards, key=by_rank) != sorted(backwards, key=by_rank):
        raise _ambiguous(typed, written(forwards), written(reversed(backwards)))
    return forwards


def _pair_early(atoms: Sequence[Atom]) -> list[Card] | None:
    """The reading in which a suit takes the rank before it whenever that is free."""
    cards: list[Card] = []
    waiting: Suit | None = None
    for atom in atoms:
        if isinstance(atom, Rank):
            cards.append(Card(atom, waiting))
            waiting = None
        elif waiting is not None or not isinstance(atom, Suit):
            return None
        elif cards and cards[-1].suit is None:
            cards[-1] = Card(cards[-1].rank, atom)
        else:
            waiting = atom
    return cards if waiting is None else None


def _declare(items: list[Card | None], typed: str) -> Iterator[Card]:
    """Join each `Joker`, `=` and card into a declared joker."""
    items.reverse()
    while items:
        card = items.pop()
        if card == JOKER and len(items) > 1 and items[-1] is None:
            items.pop()
            stands_for = items.pop()
            card = stands_for._replace(joker=True) if stands_for and stands_for.rank else None
        if card is None:
            raise _unknown(typed, "Only a joker is declared, as in Joker=J or Joker=8♥.")
        if card.rank in _BEYOND and not card.joker:
            raise _unknown(str(card), f"Only a joker can be that: Joker={card}.")
        yield card


def _bridge_hand(chunk: str, alone: bool) -> list[Card]:
    if chunk.startswith(MORE) and (chunk == MORE or not alone):
        raise InputError("'...' stands for further unknown cards, so it comes last")
    holdings = [_holding(part) for part in chunk.split(".")]
    if len(holdings) != len(SUITS) or None in holdings:
        raise _unknown(chunk, "A full stop belongs only in a bridge hand, such as AK.T9..32.")
    return [Card(r, suit) for suit, ranks in zip(SUITS, holdings, strict=True) for r in ranks or ()]


def _holding(text: str) -> list[Rank] | None:
    """The ranks of one suit of a bridge hand."""
    text = "".join(map(_ascii_number, text.casefold()))
    if not _HOLDING.fullmatch(text):
        return None
    return [RANK_WORDS[sign] for sign in text.replace("10", "t")]


def _ascii_number(word: str) -> str:
    return "".join(str(int(digit)) for digit in word) if word.isdecimal() else word


def _ambiguous(typed: str, one: str, other: str) -> InputError:
    return InputError(
        f"{_quoted(typed)} is ambiguous: it can be read as '{shorten(one)}' "
        f"or as '{shorten(other)}'. Write the one that you mean."
    )


def _unknown(typed: str, advice: str = "") -> InputError:
    return InputError(f"unknown card {_quoted(typed)}. {advice or _advice(typed)}")


def _advice(typed: str) -> str:
    from difflib import get_close_matches

    if _A_SET.match(typed):
        return "Name each card of a set, as in 8 8 or 8s 8h."
    words = [word for word in _ATOMS if len(word) > 2]
    for word in shorten(typed).casefold().split("の"):
        if word not in _ATOMS and (near := get_close_matches(word, words, n=1, cutoff=0.7)):
            return f"Did you mean '{near[0]}'?"
    return "A card is a rank (2 to 10, J, Q, K, A) with its suit, such as 10♥ or 10h, or Joker."


def _quoted(typed: str) -> str:
    return (
        f"'{shorten(typed.replace('の', ' of ') if typed.replace('の', '').isascii() else typed)}'"
    )
