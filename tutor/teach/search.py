"""Search without seeing the cards: play each move out, on deals that fit a seat's view."""

from collections.abc import Sequence
from functools import cache, partial
from random import Random
from statistics import fmean
from typing import Any

from tutor.core.kit import AnyKit
from tutor.core.moves import Move
from tutor.teach.novice import Novice

_MOST_DEALS = 200
"""In one heat. Near the end a playout is so short that the budget would buy more than it needs."""


class Playouts:
    """Moves' results on the same deals, with novices playing on. `work` counts the moves made."""

    def __init__(self, kit: AnyKit, view: Any, seat: int, rng: Random) -> None:
        self.novice = Novice(kit)
        self.game, self.seat, self.rng = kit.game, seat, rng
        self.deals = self.novice.part.deals(view, seat, rng)
        self.worth = cache(partial(self.novice.part.worth, view))
        self.results: dict[Move, list[int]] = {}
        self.work = 0

    def run(self, moves: Sequence[Move], work: int, most: int = _MOST_DEALS) -> None:
        """Try all these moves on one new deal after another, for about this much work."""
        until = self.work + work
        columns = [(move, self.results.setdefault(move, [])) for move in moves]
        for _ in range(most):
            deal = next(self.deals)
            for move, results in columns:
                results.append(self._play_out(self.game.step(deal, self.seat, move)))
            if self.work >= until:
                break

    def mean(self, move: Move) -> float:
        return fmean(map(self.worth, self.results[move]))

    def best(self, moves: Sequence[Move], budget: int) -> Move:
        """Run heats, and drop the worse half of the moves after each. Ties go to the earlier."""
        heats = (len(moves) - 1).bit_length()
        for heat in range(heats):
            self.run(moves, (budget - self.work) // (heats - heat))
            moves = sorted(moves, key=self.mean, reverse=True)[: (len(moves) + 1) // 2]
        return moves[0]

    def _play_out(self, state: Any) -> int:
        turn, step, novice, rng = self.game.turn, self.game.step, self.novice, self.rng
        result_of, seat, work = novice.part.result, self.seat, 1
        while (result := result_of(state, seat)) is None:
            mover = turn(state)[0]
            state = step(state, mover, novice(state, mover, rng))
            work += 1
        self.work += work
        return result


def shortlist(kit: AnyKit, view: Any, seat: int, rng: Random) -> list[Move]:
    """The moves worth searching, the novice's first."""
    novice = Novice(kit)
    return list(dict.fromkeys([novice(view, seat, rng), *novice.part.candidates(view, seat)]))
