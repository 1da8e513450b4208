"""`cardtutor open`: anyone's record, in the stepper."""

from pathlib import Path

import click

from tutor.cli.commands.serve import serve, server_options
from tutor.cli.options import rules_options
from tutor.core.errors import InputError, LimitError


@click.command(epilog="Example: cardtutor open last-night.round --round 2")
@click.argument("file")
@click.option(
    "--round",
    "number",
    type=click.IntRange(1),
    metavar="N",
    help="Show only this round of the file.",
)
@server_options
@rules_options
def command(
    file: str,
    number: int | None,
    port: int,
    no_browser: bool,
    rules: str | None,
    option: tuple[str, ...],
) -> None:
    """Step through the rounds of FILE in your browser. A level is opened for you to play.

    --rules and --option apply to a round that names no rules of its own.
    """
    from tutor import records
    from tutor.activities.base import page_link
    from tutor.activities.running.dispatch import MOST_LINK
    from tutor.cli.files import located, read_records, read_text
    from tutor.teach import course

    rounds = read_records(file, rules, option)
    if number and number > len(rounds):
        raise InputError(f"there is no round {number}: {file} holds {len(rounds)}")
    chosen = rounds[number - 1 : number] if number else rounds
    levels = any(map(course.is_level, chosen))
    try:
        if levels:
            course.stage_of(chosen)
    except records.RecordError as error:
        raise InputError(located(file, error.fault)) from None
    # The file's own text, where that will do, so that a fault is named by its line in the file.
    rewritten = number or rules or option or not Path(file).is_file() or file == "-"
    text = records.write(*chosen) if rewritten else read_text(file)
    page = page_link("course.html" if levels else "open.html", {"record": text})
    if len(page) > MOST_LINK:
        way = f" Choose one of its {len(rounds):,} rounds with --round." if len(chosen) > 1 else ""
        raise LimitError(f"{file} is over the limit of {MOST_LINK:,} characters for a link.{way}")
    serve(port, no_browser, page=page)
