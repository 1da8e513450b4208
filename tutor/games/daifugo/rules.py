"""Which plays may be made on a trick. Each rule is one function; their order is the rules'."""

from collections.abc import Callable

from tutor.core.cards import RANKS, Card, Rank, Suit
from tutor.core.errors import Undecided
from tutor.core.moves import Phrase, phrase
from tutor.core.options import Options
from tutor.core.rules import RuleTable, when_on
from tutor.games.daifugo.plays import (
    ALL_SUITS,
    SHORTEST_SEQUENCE,
    UNSURE,
    Play,
    Trick,
    sequence_ranks,
    sequence_starts,
    stated_suits,
    suit_words,
)

refuses_cards = RuleTable[Callable[[tuple[Card, ...], Trick, Options], Phrase | None]]()
"""Why cards that have no reading are refused."""
refuses = RuleTable[Callable[[Play, Trick, Options], Phrase | None]]()
"""Why a reading may not be played."""
allows = RuleTable[Callable[[Play, Trick, Options], bool]]()
"""Exceptions: a play that one of these allows is legal whatever `refuses` says."""


@refuses_cards("sequence-one-suit", when_on("sequences"))
def sequence_one_suit(cards: tuple[Card, ...], trick: Trick, options: Options) -> Phrase | None:
    mixed = len(stated_suits(card for card in cards if not card.joker)) > 1
    if mixed and sequence_starts(cards, sequence_ranks(trick, options)):
        return phrase("refusals.sequence-one-suit", cards=cards)
    return None


@refuses_cards("sequence-no-wrap", when_on("sequences"))
def sequence_no_wrap(cards: tuple[Card, ...], trick: Trick, options: Options) -> Phrase | None:
    ranks = [card.rank for card in cards if card.rank is not None]
    if (
        not SHORTEST_SEQUENCE <= len(cards) <= len(RANKS)
        or all(card.joker for card in cards)
        or len(stated_suits(cards)) > 1
        or len(set(ranks)) < len(ranks)
        or not set(ranks) <= set(RANKS)
    ):
        return None
    if any(all((rank - start) % len(RANKS) < len(cards) for rank in ranks) for start in ranks):
        return phrase("refusals.sequence-no-wrap", cards=cards)
    return None


@refuses_cards("combination")
def combination(cards: tuple[Card, ...], trick: Trick, options: Options) -> Phrase:
    ranks = {card.rank for card in cards if not card.joker}
    if not cards:
        why = "nothing"
    elif any(card.joker and card.rank is not None for card in cards):
        why = "declared" if ranks else "jokers-declared"
    elif len(ranks) == 1:
        why = "too-many"
    elif not options.on("sequences"):
        why = "sets-only"
    else:
        why = "two-cards" if len(cards) == 2 else "neither"
    return phrase(f"refusals.combination.{why}", cards=cards, count=len(cards))


@refuses("same-count")
def same_count(play: Play, trick: Trick, options: Options) -> Phrase | None:
    """Answer a play with as many cards as it has."""
    if trick.top and play.size != trick.top.size:
        return compared("refusals.same-count", play, trick.top)
    return None


@refuses("same-kind")
def same_kind(play: Play, trick: Trick, options: Options) -> Phrase | None:
    if trick.top and play.sequence != trick.top.sequence:
        return compared("refusals.same-kind", play, trick.top)
    return None


@refuses("higher")
def higher(play: Play, trick: Trick, options: Options) -> Phrase | None:
    top = trick.top
    if top is None or trick.strength(play) > trick.strength(top):
        return None
    if top.jokers_only:
        why = "joker-on-joker" if play.jokers_only else "on-joker"
    elif play.low != top.low:
        why = "weaker-reversed" if trick.reversed else "weaker"
        why += "" if options["equal-rank"] == "refused" else "-or-equal"
    elif options["equal-rank"] == "refused":
        why = "equal-reversed" if trick.reversed else "equal"
    elif is_top_two(top, trick, options):
        why = "top-two"
    else:
        return None
    return compared(f"refusals.higher.{why}", play, top)


@refuses("sequence-overlap", lambda options: not options.on("sequence-overlap"))
def sequence_overlap(play: Play, trick: Trick, options: Options) -> Phrase | None:
    top = trick.top
    if top and top.sequence and play.low <= top.high and top.low <= play.high:
        return compared("refusals.sequence-overlap", play, top)
    return None


@refuses("suit-lock", when_on("suit-lock"))
def suit_lock(play: Play, trick: Trick, options: Options) -> Phrase | None:
    if trick.lock in (0, ALL_SUITS) or play.jokers_only:
        return None
    if trick.lock != UNSURE and play.suits & ~trick.lock:
        return phrase("refusals.suit-lock", cards=play.cards, suits=suit_words(trick.lock))
    if trick.lock == UNSURE or play.unsuited:
        raise Undecided.suits()
    return None


@allows("spade-three", when_on("spade-three"))
def spade_three(play: Play, trick: Trick, options: Options) -> bool:
    top = trick.top
    on_joker = top is not None and top.jokers_only and top.size == 1
    return on_joker and play.is_lone(Rank.THREE, Suit.SPADES)


@allows("two-beats-all", when_on("two-beats-all"))
def two_beats_all(play: Play, trick: Trick, options: Options) -> bool:
    below_two = trick.top is not None and trick.top.high < Rank.TWO
    return below_two and not trick.reversed and play.is_lone(Rank.TWO)


@allows("top-two", lambda options: options["top-two"] != "none")
def top_two(play: Play, trick: Trick, options: Options) -> bool:
    top = trick.top
    if top is None or not top.is_lone(Rank.TWO):
        return False
    already_played = not top.unsuited and is_top_two(top, trick, options)
    return not already_played and is_top_two(play, trick, options)


def is_top_two(play: Play, trick: Trick, options: Options) -> bool:
    suit = options["top-two"]
    return suit != "none" and not trick.reversed and play.is_lone(Rank.TWO, Suit[suit.upper()])


def compared(key: str, play: Play, top: Play) -> Phrase:
    """A sentence about a play and the one that it answers."""
    verb = "counts" if play.jokers and not play.jokers_only else "is"
    return phrase(
        key,
        cards=play.cards,
        reading=phrase(f"plays.{verb}", cards=play.cards, play=play.name),
        play=play.name,
        count=play.size,
        top=top.cards,
        top_play=top.name,
        top_size=phrase("sizes", count=top.size),
        shape=top.shape,
    )
