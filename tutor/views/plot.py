"""Where the lines, ticks and marks of a plot go."""

from itertools import count
from math import ceil, floor
from typing import NamedTuple

from tutor.core.screen import Interval, Plot

LEFT, RIGHT, TOP, BOTTOM = 36, 310, 10, 150


class Chart(NamedTuple):
    lines: dict[str, str]
    """Each line's points, as an SVG polyline takes them."""
    levels: dict[str, float]
    columns: dict[int, float]
    marks: list[float]


def chart(plot: Plot) -> Chart:
    values = [0, *plot.marks, *(value for line in plot.lines.values() for value in line)]
    step = _round_step((max(values) - min(values)) / 5 or 1, all(v == int(v) for v in values))
    low = floor(min(values) / step)
    high = max(ceil(max(values) / step), low + 1)
    last = max([2, *map(len, plot.lines.values())]) - 1

    def x(index: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * index / last, 1)

    def y(value: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (value / step - low) / (high - low), 1)

    return Chart(
        {
            name: " ".join(f"{x(index)},{y(value)}" for index, value in enumerate(line))
            for name, line in plot.lines.items()
        },
        {f"{level * step:g}": y(level * step) for level in range(low, high + 1)},
        {index: x(index) for index in range(0, last + 1, int(_round_step(last / 8, True)))},
        [y(mark) for mark in plot.marks],
    )


def spans(rows: tuple[Interval, ...]) -> list[tuple[float, ...]]:
    """For each row, on one scale from 0 to 100: zero, its low end, its mean and its high end."""
    points = [(0, row.mean - row.margin, row.mean, row.mean + row.margin) for row in rows]
    low, high = min(map(min, points), default=0), max(map(max, points), default=0)
    return [tuple(round(1 + 98 * (x - low) / (high - low or 1), 1) for x in row) for row in points]


def _round_step(least: float, whole: bool) -> float:
    steps = (digit * 10.0**power for power in count(0 if whole else -3) for digit in (1, 2, 5))
    return next(step for step in steps if step >= least)
