"""The game's words, and cards, suits and contracts as parts of sentences."""

from pathlib import Path

from tutor.core.cards import Card, Suit
from tutor.core.moves import Phrase, phrase
from tutor.core.words import Words

WORDS = Words(Path(__file__).with_name("text"))


def suit_name(suit: Suit | None) -> Phrase:
    """`hearts`."""
    assert suit is not None
    return phrase(f"suits.{suit.word}")


def card_name(card: Card) -> Phrase:
    """`the king of hearts`."""
    return phrase("cards.card", rank=phrase(f"ranks.{card.rank!s}"), suit=suit_name(card.suit))


def contract_name(name: str) -> Phrase:
    """`hearts are trumps`, `Nullo`."""
    return phrase(f"contracts.{name}")
