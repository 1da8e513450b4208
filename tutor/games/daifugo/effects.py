"""What a legal play sets off. Each effect is judged in the order that held before the play."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from tutor.core.cards import Rank, Suit
from tutor.core.options import Options
from tutor.core.rules import RuleTable, when_on
from tutor.games.daifugo import rules
from tutor.games.daifugo.plays import UNSURE, Play, Trick


class Effect(NamedTuple):
    kind: Literal["cut", "revolution", "jack-back", "lock", "skip", "give", "discard"]
    amount: int = 1
    """How many seats or cards; for a lock, its suits."""


Effects = tuple[tuple[str, Effect], ...]
"""Each with the name of its rule."""
CUT = Effect("cut")
triggers = RuleTable[Callable[[Play, Trick, Options], Effect | None]]()
fouls = RuleTable[Callable[[Play, Trick, Options], bool]]()
"""Plays with which nobody may go out."""


def cuts(effects: Effects) -> bool:
    return any(effect == CUT for _, effect in effects)


@triggers("revolution", when_on("revolution"))
def revolution(play: Play, trick: Trick, options: Options) -> Effect | None:
    return Effect("revolution") if not play.sequence and play.size >= 4 else None


@triggers("sequence-revolution", when_on("sequence-revolution"))
def sequence_revolution(play: Play, trick: Trick, options: Options) -> Effect | None:
    long_enough = play.sequence and play.size >= int(options["sequence-revolution"])
    return Effect("revolution") if long_enough else None


@triggers("jack-back", when_on("jack-back"))
def jack_back(play: Play, trick: Trick, options: Options) -> Effect | None:
    fresh = not trick.jack_back and _holds(play, Rank.JACK, options["jack-back"])
    return Effect("jack-back") if fresh else None


@triggers("suit-lock", when_on("suit-lock"))
def suit_lock(play: Play, trick: Trick, options: Options) -> Effect | None:
    top = trick.top
    if trick.lock or top is None or (play.size, play.sequence) != (top.size, top.sequence):
        return None
    if not (_can_lock(play, options) and _can_lock(top, options)):
        return None
    if play.unsuited or top.unsuited:
        room = 1 if play.sequence else play.size
        return Effect("lock", UNSURE) if (play.suits | top.suits).bit_count() <= room else None
    return Effect("lock", play.suits) if play.suits == top.suits else None


@triggers("eight-cut", when_on("eight-cut"))
def eight_cut(play: Play, trick: Trick, options: Options) -> Effect | None:
    return CUT if _holds(play, Rank.EIGHT, options["eight-cut"]) else None


@triggers("two-clears", when_on("two-clears"))
def two_clears(play: Play, trick: Trick, options: Options) -> Effect | None:
    if trick.reversed or not play.is_set_of(Rank.TWO):
        return None
    can_be_topped = play.size == 1 and options["top-two"] != "none"
    return None if can_be_topped and not rules.is_top_two(play, trick, options) else CUT


@triggers("spade-three", when_on("spade-three"))
def spade_three(play: Play, trick: Trick, options: Options) -> Effect | None:
    return CUT if rules.spade_three(play, trick, options) else None


@triggers("equal-rank", lambda options: options["equal-rank"] == "skips")
def equal_rank(play: Play, trick: Trick, options: Options) -> Effect | None:
    equal = trick.top is not None and play.low == trick.top.low
    return Effect("skip") if equal and not rules.top_two(play, trick, options) else None


@triggers("five-skip", when_on("five-skip"))
def five_skip(play: Play, trick: Trick, options: Options) -> Effect | None:
    return Effect("skip", play.naturals(Rank.FIVE)) if play.is_set_of(Rank.FIVE) else None


@triggers("seven-pass", when_on("seven-pass"))
def seven_pass(play: Play, trick: Trick, options: Options) -> Effect | None:
    return Effect("give", play.naturals(Rank.SEVEN)) if play.is_set_of(Rank.SEVEN) else None


@triggers("ten-discard", when_on("ten-discard"))
def ten_discard(play: Play, trick: Trick, options: Options) -> Effect | None:
    return Effect("discard", play.naturals(Rank.TEN)) if play.is_set_of(Rank.TEN) else None


@fouls("forbidden-finish", when_on("forbidden-finish"))
def forbidden_finish(play: Play, trick: Trick, options: Options) -> bool:
    return bool(
        play.jokers
        or play.naturals(Rank.THREE if trick.revolution else Rank.TWO)
        or _holds(play, Rank.EIGHT, options["eight-cut"])
        or (options.on("spade-three") and play.is_lone(Rank.THREE, Suit.SPADES))
    )


def _holds(play: Play, rank: Rank, scope: str) -> bool:
    """Whether a play counts as this rank, for an option whose values are off, sets and any."""
    return play.covers(rank) and (scope == "any" or (scope == "sets" and not play.sequence))


def _can_lock(play: Play, options: Options) -> bool:
    if not play.jokers:
        return True
    declared = all(card.suit is not None for card in play.cards if card.joker)
    return options.on("joker-starts-lock") and (play.sequence or declared)
