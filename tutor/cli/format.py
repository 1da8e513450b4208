"""`cardtutor format`."""

import click

from tutor.cli.files import read_records, shown, write_text
from tutor.cli.options import rules_options
from tutor.cli.output import describe, echo
from tutor.core.errors import InputError
from tutor.records import read_all, write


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
    records = read_records(name, rules, option)
    for record in records:
        for warning in record.warnings:
            echo(f"{shown(name)}:{warning.line}: {warning.message}", err=True)
    text = write(*records)
    try:
        read_all(text.encode())
    except InputError as error:
        raise InputError(f"{shown(name)} is left as it is. In the written form, {error}") from None
    write_text(name, text)
    if name != "-":
        echo(f"Wrote {name}.")
