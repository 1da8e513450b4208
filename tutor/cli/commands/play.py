"""`cardtutor play`."""

import secrets
import time
from pathlib import Path
from shlex import quote
from typing import TYPE_CHECKING

import click

from tutor.cli.options import chosen, rules_options
from tutor.cli.output import describe, echo
from tutor.core.errors import InputError
from tutor.core.files import write_file

if TYPE_CHECKING:
    from tutor.activities.running.session import Session
    from tutor.teach.coach.match import Match


@click.command(epilog="Example: cardtutor play daifugo --players 5 --bots strong")
@click.argument("game")
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@click.option("--bots", metavar="BOT", help="Your opponents: random, novice (the usual) or strong.")
@click.option("--players", metavar="N", help="How many play, with you.")
@click.option("--rounds", metavar="N", help="The length of a match of Daifugō: 3 if not given.")
@click.option("--seed", metavar="N", help="Deals the same cards again.")
@rules_options
def command(
    game: str, file: Path | None, rules: str | None, option: tuple[str, ...], **asked: str | None
) -> None:
    """Play a match against bots, with hints, undo and a review.

    The match is saved after every move: in FILE, or else in your data folder. A FILE that is
    there already is resumed.
    """
    from tutor import catalog
    from tutor.activities.base import LOCAL_BOOK, Reader
    from tutor.activities.running.session import Session, fresh_seed
    from tutor.cli import terminal
    from tutor.cli.cores import check_target
    from tutor.cli.files import read_text

    kit = catalog.kit(game)
    given = {name: value for name, value in asked.items() if value is not None}
    args = {"game": kit.name, "rules": str(chosen(kit, rules, option))}
    reader = Reader(book_url=LOCAL_BOOK)
    check_target(str(file) if file else None)
    if file and file.exists():
        if given or rules or option:
            raise InputError(f"{file} is a match with its own settings: leave out the flags")
        try:
            session = Session("table", args | {"record": read_text(str(file))}, reader, live=True)
        except InputError as error:
            raise InputError(f"{file}: {error}") from None
    else:
        session = Session("table", {"seed": str(fresh_seed())} | args | given, reader, live=True)
    keeper = _Keeper(session, file)
    terminal.run(session, keeper.save)
    if keeper.saved:
        echo(
            f"The match is saved. To go on:\n  cardtutor play {kit.name} {quote(str(keeper.path))}"
        )


class _Keeper:
    """Keeps one match in one file. Another match gets another, so that none is written over."""

    def __init__(self, session: "Session", path: Path | None) -> None:
        self._begin(session.state.match, path)

    def _begin(self, match: "Match", path: Path | None = None) -> None:
        from tutor import store

        name = f"{match.kit.name}-{time.strftime('%Y%m%d-%H%M')}-{secrets.token_hex(2)}.round"
        self.path = path or store.folder() / "matches" / name
        self.deal = _first_deal(match)
        self.saved = match.text if self.path.exists() else ""
        self.warned = False

    def save(self, session: "Session") -> None:
        match = session.state.match
        if _first_deal(match) != self.deal:
            self._begin(match)
        try:
            if match.text != self.saved:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                write_file(self.path, match.text)
                self.saved = match.text
        except OSError as error:
            if not self.warned:
                echo(f"The match could not be saved. {describe(error)}", err=True, fg="yellow")
            self.warned = True


def _first_deal(match: "Match") -> str:
    return match.rounds[0].partition("\n\n")[0].strip()
