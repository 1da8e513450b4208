"""The files that commands name. `-` is standard input or output."""

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

from tutor.cli.output import echo
from tutor.core.errors import InputError
from tutor.core.files import read_file, read_stream, write_file
from tutor.core.options import BASIC

if TYPE_CHECKING:
    from tutor.records import Fault, Record


def shown(name: str) -> str:
    """How messages name a file."""
    return "<stdin>" if name == "-" else name


def located(name: str, fault: "Fault") -> str:
    """A fault as editors can jump to it: `lesson.round:7: …`."""
    place = f"{shown(name)}:{fault.line}" if fault.line else shown(name)
    return f"{place}: {fault.message}"


def read_text(name: str) -> str:
    """A file's text, up to the limit, in any encoding that is read. Errors do not name the file."""
    if name != "-":
        return read_file(name)
    return read_stream(sys.stdin.buffer)


def read_records(
    name: str, rules: str | None = None, option: tuple[str, ...] = ()
) -> "list[Record]":
    """A file's rounds. The flags give the rules of a round that names none."""
    return list(each_record(name, rules, option))


def each_record(name: str, rules: str | None, option: tuple[str, ...]) -> "Iterator[Record]":
    from tutor.records.model import RecordError
    from tutor.records.reading import rounds

    try:
        for result in rounds(read_text(name), default_rules(rules, option)):
            if isinstance(result, RecordError):
                raise result
            yield result
    except InputError as error:
        fault = RecordError.at(getattr(error, "line", 1), error).fault
        raise InputError(located(name, fault)) from None


def default_rules(rules: str | None, option: tuple[str, ...]) -> str:
    """`--rules` and `--option`, in the form that the record reader takes."""
    return ",".join([rules or BASIC, *option])


def write_text(name: str, text: str) -> None:
    """Write UTF-8, whole or not at all."""
    if name != "-":
        write_file(name, text)
    elif sys.stdout.isatty():
        echo(text, nl=False)
    else:
        sys.stdout.flush()
        sys.stdout.buffer.write(text.encode("utf-8", "replace"))
