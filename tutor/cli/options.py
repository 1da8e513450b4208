"""The flags that every command shares."""

from collections.abc import Callable
from typing import TypeVar

import click

from tutor.core.kit import AnyKit
from tutor.core.options import BASIC, Options

F = TypeVar("F", bound=Callable[..., object])


def rules_options(function: F) -> F:
    """Add `--rules` and `--option`, which reach the command as `rules` and `option`."""
    option = click.option(
        "--option", multiple=True, metavar="NAME=VALUE", help="Change one rule. May be repeated."
    )
    rules = click.option("--rules", metavar="PRESET", help="The preset to play by: basic if none.")
    return rules(option(function))


def chosen(kit: AnyKit, rules: str | None, option: tuple[str, ...]) -> Options:
    return kit.options.choose(rules or BASIC, ",".join(option))


def paper_options(count: str) -> Callable[[F], F]:
    """Add the flags that set a quiz, which reach the command as text. `count` is its help."""
    flags = (
        ("--count", "N", count),
        ("--seed", "N", "The same seed gives the same questions."),
        ("--drill", "RULE", "Ask about one rule only, or several with commas between."),
        ("--level", "1|2|3", "The difficulty. If not given, it rises or suits you."),
    )

    def add(function: F) -> F:
        for flag, metavar, says in reversed(flags):
            function = click.option(flag, metavar=metavar, help=says)(function)
        return function

    return add
