"""What `serve`, `open` and `build` share: the book to build, and its default rules."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from tutor import catalog
from tutor.cli.options import F, chosen
from tutor.cli.output import echo
from tutor.core.names import pick

if TYPE_CHECKING:
    from tutor.web.book import Built

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


def book_option(function: F) -> F:
    words = "Use your own Sphinx project in this folder, not the rulebook."
    return click.option("--book", type=FOLDER, metavar="FOLDER", help=words)(function)


def built(source: Path | None) -> "Built":
    """Build the book if it has changed, with a progress bar, and pass on Sphinx's warnings."""
    from rich.console import Console
    from rich.progress import Progress

    from tutor.sphinxext.sources import BOOK
    from tutor.web import book

    bar = Progress(console=Console(stderr=True), transient=True)
    task = bar.add_task("Building the book")

    def advance(done: int, total: int) -> None:
        if not bar.live.is_started and not bar.console.is_terminal:
            echo("Building the book, which takes a little while once.", err=True)
        bar.start()
        bar.update(task, completed=done, total=total)

    try:
        edition = book.build(source or BOOK, progress=advance)
    finally:
        if bar.live.is_started:
            bar.stop()
    echo(edition.warnings, err=True, nl=False)
    return edition


def default_rules(rules: str | None, option: tuple[str, ...]) -> dict[str, str]:
    """The settings that `--rules` and `--option` stand for. Each goes to the game that has it."""
    kits = [catalog.kit(name) for name in catalog.names()]
    if rules:
        rules = pick("preset", rules, dict.fromkeys(p for kit in kits for p in kit.options.presets))
    owned: dict[str, list[str]] = {kit.name: [] for kit in kits}
    known = {kit.name: [row.name for row in kit.options.rows] for kit in kits}
    for item in option:
        name = pick("option", item.partition("=")[0], [n for each in known.values() for n in each])
        games = [game for game in known if name in known[game]]
        if len(games) > 1 and rules:
            games = [game for game in games if rules in catalog.kit(game).options.presets] or games
        for game in games:
            owned[game].append(item)
    settings = {}
    for kit in kits:
        preset = rules if rules in kit.options.presets else None
        if preset or owned[kit.name]:
            settings[f"rules.{kit.name}"] = str(chosen(kit, preset, tuple(owned[kit.name])))
    return settings
