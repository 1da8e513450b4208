"""Manni's questions: what makes them, rule by rule."""

from functools import partial

from tutor.core.questions import Belief, Questions
from tutor.games.manni.questions import dealing, scores, tricks

_WHEN_VOID = partial(tricks.freedom, position=tricks.void)

PART = Questions(
    {
        "players": [dealing.counting],
        "pack": [dealing.counting],
        "ranks": [tricks.trick_winner],
        "contract": [dealing.contract],
        "cut": [dealing.cut],
        "deal": [dealing.whose_job],
        "packets": [dealing.packet],
        "packets-of-four": [dealing.packet],
        "exchange": [dealing.whose_job],
        "exchange-limit": [dealing.exchanging, dealing.allowance],
        "turn": [dealing.whose_job],
        "follow-suit": [*[tricks.following] * 7, *[tricks.freedom] * 2, _WHEN_VOID],
        "trick-winner": [tricks.trick_winner],
        "nullo": [tricks.trick_winner],
        "points": [scores.points],
        "nullo-points": [scores.points, scores.points, scores.best_in_nullo],
        "game-end": [scores.ending],
        "winner": [scores.ending],
        tricks.MUST_TRUMP: [_WHEN_VOID],
        scores.AIMS_AT_FOUR: [scores.best_in_nullo],
    },
    (
        Belief(tricks.MUST_TRUMP, "follow-suit", tricks.must_trump),
        Belief(scores.AIMS_AT_FOUR, "nullo-points"),
    ),
    major={"cut": 4, "exchange-limit": 5, "follow-suit": 50, "trick-winner": 5, "points": 4},
    minor=("players", "pack", "packets", "packets-of-four", "own-cards", "one-card"),
    suspects=lambda state, seat, move: (),
)
