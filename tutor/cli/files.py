"""The files that commands name. `-` is standard input or output."""

import sys
from typing import TYPE_CHECKING

from tutor.core.errors import InputError
from tutor.core.files import read_file, read_stream, write_file

if TYPE_CHECKING:
    from tutor.records import Record


def shown(name: str) -> str:
    """How messages name a file."""
    return "<stdin>" if name == "-" else name


def read_text(name: str) -> str:
    """A file's text, up to the limit, in any encoding that is read. Errors do not name the file."""
    if name != "-":
        return read_file(name)
    return read_stream(sys.stdin.buffer) if sys.stdin else ""


def read_records(
    name: str, rules: str | None = None, option: tuple[str, ...] = ()
) -> "list[Record]":
    """A file's rounds. The flags give the rules of a round that names none."""
    from tutor.records import RecordError, read_all

    try:
        return read_all(read_text(name), default_rules(rules, option))
    except InputError as error:
        fault = RecordError.at(getattr(error, "line", 1), error).fault
        raise InputError(f"{shown(name)}:{fault.line}: {fault.message}") from None


def default_rules(rules: str | None, option: tuple[str, ...]) -> str:
    """`--rules` and `--option`, in the form that the record reader takes."""
    return ",".join([rules or "basic", *option])


def write_text(name: str, text: str) -> None:
    """Write UTF-8, whole or not at all."""
    if name != "-":
        write_file(name, text)
    elif sys.stdout.isatty():
        from tutor.cli.output import echo

        echo(text, nl=False)
    else:
        sys.stdout.flush()
        sys.stdout.buffer.write(text.encode("utf-8", "replace"))
