"""One table's active rules, applied to cards on a trick. Each ruling is worked out once."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from tutor.core.cards import JOKER, Card
from tutor.core.masks import VAGUE, Mask
from tutor.core.moves import Field, Move, Refusal
from tutor.core.options import Options
from tutor.games.daifugo import effects, rules
from tutor.games.daifugo.effects import Effects
from tutor.games.daifugo.plays import Play, Trick, readings

_TABLES = (rules.refuses_cards, rules.refuses, rules.allows, effects.triggers, effects.fouls)
_MOST_TRICKS_REMEMBERED = 4000
_BY_RANK = {"same-count", "same-kind", "higher", "sequence-overlap"}


class Ruling(NamedTuple):
    """A refusal; or else the reading that counts."""

    refusal: Refusal | None = None
    play: Play | None = None
    exception: str | None = None
    """The rule that allows a play which would otherwise be refused."""


class Outcome(NamedTuple):
    """What a legal play does to its trick."""

    play: Play
    trick: Trick
    effects: Effects
    fields: Mapping[str, Field]
    """For the sentence that tells of the play."""


class Memory(NamedTuple):
    """What has been worked out about one trick."""

    legal: dict[Mask, bool]
    outcomes: dict[Mask, Outcome]
    sets: dict[Mask, tuple[Move, ...]]
    """The legal sets within part of a hand; under -n, those of up to n jokers alone."""
    sequences: dict[Mask, tuple[Move, ...]]


class _Memories(dict[Trick, Memory]):
    """Where no rule looks at the cards on top, only at their rank, like tricks share a memory."""

    def __init__(self, by_rank: bool) -> None:
        self._by_rank = by_rank

    def __missing__(self, trick: Trick) -> Memory:
        if len(self) >= _MOST_TRICKS_REMEMBERED:
            self.clear()
        key, top = trick, trick.top
        if top and self._by_rank:
            key = trick._replace(top=Play((JOKER,) * top.size, top.sequence, top.low, -1, 0, False))
        return self.setdefault(trick, self.setdefault(key, Memory({}, {}, {}, {})))


class Umpire:
    """The rows that some options pick, and a memory of what they have said."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self.refuses_cards = rules.refuses_cards.active(options)
        self.refuses = rules.refuses.active(options)
        self.allows = rules.allows.active(options)
        self.triggers = effects.triggers.active(options)
        self.fouls = effects.fouls.active(options)
        rows = {row.name for row in self.refuses}
        self.memories = _Memories(rows <= _BY_RANK and not self.allows and not self.triggers)

    def rule_on(self, cards: tuple[Card, ...], trick: Trick) -> Ruling:
        """Judge cards as a play. Of several readings, the one that gets furthest counts."""
        furthest, refusal = -1, None
        for play in readings(cards, trick, self.options):
            exception = next(
                (row.name for row in self.allows if row.function(play, trick, self.options)), None
            )
            if exception:
                return Ruling(None, play, exception)
            for index, row in enumerate(self.refuses):
                if why := row.function(play, trick, self.options):
                    if index > furthest:
                        furthest, refusal = index, Refusal(row.name, why)
                    break
            else:
                return Ruling(None, play)
        return Ruling(refusal or self._misshapen(cards, trick))

    def refusal(self, move: Move, trick: Trick) -> Refusal | None:
        if not move.declared and move.mask in self.memories[trick].outcomes:
            return None
        return self.rule_on(move.cards, trick).refusal

    def legal_among(self, moves: tuple[Move, ...], trick: Trick) -> tuple[Move, ...]:
        """Those of some plays, none with a declared joker, that may be made."""
        legal = self.memories[trick].legal
        for move in moves:
            if move.mask not in legal:
                legal[move.mask] = self.rule_on(move.cards, trick).refusal is None
        return tuple([move for move in moves if legal[move.mask]])

    def outcome(self, move: Move, trick: Trick) -> Outcome:
        if move.declared or move.mask >= VAGUE:
            return self._work_out(move, trick)
        outcomes = self.memories[trick].outcomes
        if move.mask not in outcomes:
            outcomes[move.mask] = self._work_out(move, trick)
        return outcomes[move.mask]

    def foul(self, play: Play, trick: Trick) -> str | None:
        """The rule, if any, that forbids going out with this play."""
        return next((r.name for r in self.fouls if r.function(play, trick, self.options)), None)

    def _misshapen(self, cards: tuple[Card, ...], trick: Trick) -> Refusal | None:
        for row in self.refuses_cards:
            if why := row.function(cards, trick, self.options):
                return Refusal(row.name, why)
        return None

    def _work_out(self, move: Move, trick: Trick) -> Outcome:
        play = self.rule_on(move.cards, trick).play
        if play is None:
            raise ValueError(f"{move} was not judged before it was played")
        set_off = tuple(
            (row.name, effect)
            for row in self.triggers
            if (effect := row.function(play, trick, self.options))
        )
        amounts = {effect.kind: effect.amount for _, effect in set_off}
        after = Trick(
            play,
            amounts.get("lock", trick.lock),
            trick.revolution != ("revolution" in amounts),
            trick.jack_back or "jack-back" in amounts,
        )
        return Outcome(play, after, set_off, {"play": play.name})


def umpire_for(options: Options) -> Umpire:
    """The umpire that all tables with these options share, for as long as the rows are the same."""
    return _shared(options, tuple(tuple(table.rows) for table in _TABLES))


@lru_cache(maxsize=8)
def _shared(options: Options, rows: object) -> Umpire:
    return Umpire(options)
