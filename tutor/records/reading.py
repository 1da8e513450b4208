"""Records, from text or from a file's bytes."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from io import StringIO

from tutor.core.errors import InputError, LimitError, TutorError
from tutor.core.files import decode
from tutor.core.names import fold
from tutor.core.reading import line_too_long
from tutor.records.headers import KEYS, LESSON_KEYS, Entry, read_header
from tutor.records.lines import Line, sections
from tutor.records.model import (
    CLOSING,
    MOST_STATEMENTS,
    Fault,
    Record,
    RecordError,
    Statement,
    round_too_long,
)
from tutor.records.statements import Grammar, quoted

_MOST_HEADER_LINES = 100
_MOST_WARNINGS = 100
_COLON = re.compile("[:：﹕︓]")


def read(source: str | bytes, rules: str = "") -> Record:
    """The one round in a text. `rules`, such as `tokyopop jokers=1`, serves if it names none."""
    first, *others = read_all(source, rules)
    if others:
        error = InputError(f"one round is needed here, and this text holds {len(others) + 1}")
        raise RecordError.at(min(others[0].lines.values()), error)
    return first


def read_all(source: str | bytes, rules: str = "") -> list[Record]:
    """Every round in a text. The first line that cannot be read raises a `RecordError`."""
    records = []
    for result in rounds(source, rules):
        if isinstance(result, RecordError):
            raise result
        records.append(result)
    return records


def rounds(source: str | bytes, rules: str = "") -> Iterator[Record | RecordError]:
    """Each round in turn, or else why it cannot be read. There is always at least one."""
    try:
        if not isinstance(source, str | bytes):
            raise InputError(f"a record is text or bytes, not {type(source).__name__}")
        text = decode(source)
    except InputError as error:
        yield RecordError.at(getattr(error, "line", 1), error)
        return
    remarks = _Buffer()
    last: Record | RecordError | None = None
    for lines in sections(text):
        if result := _Round(rules, remarks).read(lines):
            if last:
                yield last
            last = result
    if isinstance(last, Record):
        last = _closed(last, remarks.take())
    yield last or RecordError.at(1, InputError("there is no round here: the file is empty"))


def _closed(record: Record, remarks: str) -> Record:
    if not remarks:
        return record
    closing = "\n".join(filter(None, [record.remarks.get(CLOSING), remarks]))
    return replace(record, remarks={**record.remarks, CLOSING: closing})


class _Buffer:
    """Lines that wait for the header key or statement that they belong to."""

    def __init__(self) -> None:
        self._text: StringIO | None = None

    def add(self, line: str) -> None:
        self._text = self._text or StringIO()
        self._text.write(line + "\n")

    def take(self) -> str:
        text, self._text = self._text, None
        return text.getvalue()[:-1] if text else ""


class _Round:
    """Reads the lines between two dividers."""

    def __init__(self, rules: str, remarks: _Buffer) -> None:
        self.rules, self.remarks = rules, remarks
        self.entries: list[Entry] = []
        self.statements: list[Statement] = []
        self.warnings: list[Fault] = []
        self.commentary = _Buffer()
        self.indent = 0

    def read(self, lines: Iterable[Line]) -> Record | RecordError | None:
        try:
            return self._read(self._without_remarks(lines))
        except RecordError as error:
            self.remarks.take()
            return error

    def _read(self, lines: Iterator[Line]) -> Record | None:
        line = next(lines, None)
        if line is None:
            return None
        first = line.number
        while line and self._header_line(line):
            line = next(lines, None)
        record = read_header(self.entries, first, self.rules)
        grammar = Grammar(record)
        while line:
            self._body_line(line, grammar, record)
            line = next(lines, None)
        self._attach_commentary()
        record = replace(record, statements=tuple(self.statements), warnings=tuple(self.warnings))
        record = _closed(record, self.remarks.take())
        _ = record.start  # A header that cannot be is refused now.
        return record

    def _without_remarks(self, lines: Iterable[Line]) -> Iterator[Line]:
        for line in lines:
            if line.too_long:
                raise RecordError.at(line.number, line_too_long())
            if line.is_remark:
                self.remarks.add(line.typed)
            else:
                yield line

    def _header_line(self, line: Line) -> bool:
        key, colon, _ = line.text.partition(":")
        first = key.partition(" ")[0].casefold()
        if not colon and first in ("game", "hand", "seats"):
            example = "hand SEAT" if first == "hand" else first
            error = InputError(f"a colon is missing: write '{example}: VALUE'")
            raise RecordError.at(line.number, error, quoted(line.typed))
        if not colon or first == "check":
            return False
        if len(self.entries) == _MOST_HEADER_LINES:
            read_header(self.entries, line.number, self.rules)
            limit = LimitError(f"too long: the limit is {_MOST_HEADER_LINES} lines a header")
            raise RecordError.at(line.number, limit)
        value = _COLON.split(line.typed, maxsplit=1)[-1].strip().replace("\u00a0", " ")
        self.entries.append(Entry(line.number, key.strip(), value, self.remarks.take()))
        return True

    def _body_line(self, line: Line, grammar: Grammar, record: Record) -> None:
        if self.statements and line.indent > self.indent and not grammar.reads(line.text):
            self._comment(line, grammar, record)
            return
        try:
            statement = grammar.read(line.text)
        except TutorError as error:
            raise _blame(line, error, record) from None
        if len(self.statements) == MOST_STATEMENTS:
            raise RecordError.at(line.number, round_too_long())
        self._attach_commentary()
        self.indent = line.indent
        self.statements.append(
            replace(statement, remarks=self.remarks.take(), line=line.number, typed=line.typed)
        )

    def _comment(self, line: Line, grammar: Grammar, record: Record) -> None:
        self.commentary.add(line.typed)
        if line.ends_like_a_sentence or len(self.warnings) == _MOST_WARNINGS:
            return
        if (
            grammar.opens(line.text)
            or grammar.nearly_reads(line.text)
            or _is_header_line(line, record)
        ):
            message = (
                f"warning: {quoted(line.typed)}this is taken as commentary, though it opens like "
                "a statement. Mend it, or end it with a full stop."
            )
            self.warnings.append(Fault(line.number, message, 0))

    def _attach_commentary(self) -> None:
        if commentary := self.commentary.take():
            self.statements[-1] = replace(self.statements[-1], commentary=commentary)


def _is_header_line(line: Line, record: Record) -> bool:
    key = fold(line.text.partition(":")[0])
    known = (*KEYS, *LESSON_KEYS, *record.kit.keys)
    return ":" in line.text and (key in known or key.startswith("hand-"))


def _blame(line: Line, error: TutorError, record: Record) -> RecordError:
    """The error for a line that is no statement, with a guess at what it was meant to be."""
    first = fold(line.text.partition(" ")[0])
    if _is_header_line(line, record):
        error = InputError("header lines come before the first statement, and '---' ends a round")
    elif first in (*KEYS, *record.kit.keys) and first not in map(fold, record.header.seats):
        error = InputError(f"a colon is missing: write '{first}: VALUE'")
    elif line.ends_like_a_sentence:
        error = InputError(f"{str(error).rstrip('.')} (commentary is indented under a statement)")
    return RecordError.at(line.number, error, quoted(line.typed))
