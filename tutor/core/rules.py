"""An ordered table of small named rules, from which a table's options pick the active rows."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from tutor.core.options import Options

F = TypeVar("F")
When = Callable[[Options], bool]


class Row(NamedTuple, Generic[F]):
    name: str
    function: F
    when: When


def when_on(*names: str) -> When:
    """Active where any of these options is not `off`."""
    return lambda options: any(options.on(name) for name in names)


class RuleTable(Generic[F]):
    """Rules in the order of their definition. An instance is the decorator that adds a row."""

    def __init__(self) -> None:
        self.rows: list[Row[F]] = []

    def __call__(self, name: str, when: When = lambda options: True) -> Callable[[F], F]:
        def add(function: F) -> F:
            self.rows.append(Row(name, function, when))
            return function

        return add

    def active(self, options: Options) -> tuple[Row[F], ...]:
        return tuple(row for row in self.rows if row.when(options))
