"""`cardtutor rule`."""

from textwrap import fill
from typing import TYPE_CHECKING

import click

from tutor import catalog
from tutor.cli.options import chosen, rules_options
from tutor.cli.output import echo
from tutor.core.errors import InputError
from tutor.core.names import fold, pick
from tutor.core.options import BASIC

if TYPE_CHECKING:
    from tutor.core.kit import AnyKit
    from tutor.core.options import Options


@click.command("rule", epilog="Example: cardtutor rule can I play again after a pass")
@click.argument("words", nargs=-1, required=True)
@rules_options
def command(words: tuple[str, ...], rules: str | None, option: tuple[str, ...]) -> None:
    """Print the rule that best matches a name, a number or a few words.

    Start with daifugo or manni to search one game.
    """
    from tutor.teach.hosting import lookup

    first, *rest = " ".join(words).split() or [""]
    one = fold(first) in catalog.names() and rest
    kits = [catalog.kit(name) for name in ([first] if one else catalog.names())]
    choices = _choices(kits, rules, option)
    for count, (kit, rule) in enumerate(lookup.best([*choices], " ".join(rest if one else words))):
        if count:
            echo()
        _print(kit, rule, choices[kit], kit.switched_on(choices[kit], rule))


def _choices(
    kits: "list[AnyKit]", rules: str | None, option: tuple[str, ...]
) -> "dict[AnyKit, Options]":
    """The games to which the flags apply."""
    preset = pick("preset", rules or BASIC, (name for kit in kits for name in kit.options.presets))
    kits = [kit for kit in kits if preset in kit.options.presets]
    choices, errors = {}, []
    for kit in kits:
        try:
            choices[kit] = chosen(kit, preset, option)
        except InputError as error:
            errors.append(error)
    if not choices:
        raise min(errors, key=lambda error: str(error).startswith("unknown option"))
    return choices


def _print(kit: "AnyKit", rule: str, options: "Options", holding: "Options") -> None:
    from shutil import get_terminal_size

    book, width = kit.rulebook, min(get_terminal_size().columns, 80)
    ref, native = book.ref(rule), book.entry(rule).get("native")
    title = f"{book.title} {ref.heading}{f' ({native})' if native else ''} [{rule}]"
    echo(fill(title, width, break_on_hyphens=False), bold=True)
    echo(fill(book.statement(rule, holding), width))
    standing = f"({book.label(options)})"
    if flags := [f"--option {k}={v}" for k, v in holding.items() if options[k] != v]:
        standing = f"Not in force under {book.label(options)}. It takes {' '.join(flags)}"
    echo(fill(standing, width, break_on_hyphens=False))
