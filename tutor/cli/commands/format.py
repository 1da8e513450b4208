"""`cardtutor format`."""

import click

from tutor.cli.files import each_record, located, shown, write_text
from tutor.cli.options import rules_options
from tutor.cli.output import describe, echo
from tutor.core.errors import InputError, LimitError
from tutor.core.files import decode
from tutor.records.writing import DIVIDER, write


@click.command("format", epilog="Example: cardtutor format lesson.round")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@rules_options
def command(files: tuple[str, ...], rules: str | None, option: tuple[str, ...]) -> None:
    """Rewrite round records in the written form.

    Remarks and commentary are kept. A file that cannot be read is left as it is. A FILE of -
    reads standard input and writes standard output. --rules and --option are written into a
    round that names no rules.
    """
    failed = False
    for name in files:
        try:
            _format(name, rules, option)
        except BrokenPipeError:
            raise
        except (InputError, OSError) as error:
            echo(describe(error), err=True)
            failed = True
    raise SystemExit(2 if failed else 0)


def _format(name: str, rules: str | None, option: tuple[str, ...]) -> None:
    texts = []
    try:
        for record in each_record(name, rules, option):
            for warning in record.warnings:
                echo(located(name, warning), err=True)
            texts.append(write(record))
        text = decode(DIVIDER.join(texts).encode())  # It must be small enough to be read again.
    except LimitError as error:
        raise InputError(f"{shown(name)}: its written form would be {error}") from None
    write_text(name, text)
    if name != "-":
        echo(f"Wrote {name}.")
