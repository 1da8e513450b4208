"""The progress log: one line of JSON for each thing done, only ever added to.

A line stands alone and carries its own version, so two logs merge by taking the union of their
lines, and a torn line costs only itself.
"""

import json
from collections.abc import Iterable
from typing import Final, NamedTuple

from tutor.core.errors import InputError, LimitError
from tutor.core.files import decode

VERSION: Final = 1
LONGEST_LINE: Final = 10_000
MOST_IMPORTED: Final = 100_000
_YEAR_9000: Final = 221_845_392_000


class Entry(NamedTuple):
    """Something that the learner did."""

    kind: str
    """`answer` to a question on the rule `name`; or the course's `level`, `stage`, `exam` …"""
    game: str
    name: str
    right: bool = True
    level: int = 0
    note: str = ""
    """Of an answer: the belief that it showed. Of an exam's `sitting`: the rule asked."""
    at: float = 0.0
    """Seconds since 1970."""
    id: str = ""
    """Tells apart two entries that are otherwise the same."""

    @property
    def line(self) -> str:
        fields = self._asdict() | {"at": round(float(self.at), 3)}
        usual = self._field_defaults | {"right": None}
        stated = {key: value for key, value in fields.items() if value != usual.get(key)}
        return json.dumps({"v": VERSION, **stated}, separators=(",", ":"))


class NewerFormat(InputError):
    """A line that a later cardtutor wrote."""


class Merge(NamedTuple):
    """What a file adds to a log."""

    new: list[Entry]
    known: int
    damaged: tuple[int, ...]
    """The numbers of the lines that could not be read."""

    def __str__(self) -> str:
        told = f"Added {entries(len(self.new))}; {self.known:,} already here."
        if not self.damaged:
            return told
        more = f" and {len(self.damaged) - 1:,} more" if len(self.damaged) > 1 else ""
        return f"{told} Left out as damaged: line {self.damaged[0]}{more}."


def entries(count: int) -> str:
    return "1 entry" if count == 1 else f"{count:,} entries"


def read(lines: Iterable[str]) -> list[Entry]:
    """A log's entries, oldest first and each once. What cannot be read is passed over."""
    found = set()
    for line in lines:
        try:
            found.add(_entry(line))
        except ValueError:
            continue
    return sorted(found, key=lambda entry: (entry.at, entry))


def export(lines: Iterable[str]) -> str:
    """A log as a file's text. Lines of a newer format go along untouched."""
    lines = list(lines)
    newer = dict.fromkeys(line for line in lines if _is_newer(line))
    return "".join(f"{line}\n" for line in (*(entry.line for entry in read(lines)), *newer))


def merge(lines: Iterable[str], data: bytes | str) -> Merge:
    """The entries of an exported file that a log lacks."""
    text = decode(data)
    if text.count("\n") > 2 * MOST_IMPORTED or text.count("{") > MOST_IMPORTED:
        raise LimitError(f"too large: the limit is {MOST_IMPORTED:,} entries an import")
    found: dict[Entry, None] = {}
    damaged = []
    for number, line in enumerate(text.split("\n"), 1):
        if not (line := line.replace("\ufeff", "").strip()):
            continue
        try:
            found[_entry(line)] = None
        except NewerFormat as error:
            raise NewerFormat(f"line {number}: {error}") from None
        except ValueError:
            damaged.append(number)
    if damaged and not found:
        raise InputError(f"line {damaged[0]}: this is not a file of exported progress")
    held = set(read(lines))
    new = [entry for entry in found if entry not in held]
    return Merge(new, len(found) - len(new), tuple(damaged))


def _is_newer(line: str) -> bool:
    try:
        _entry(line)
    except ValueError as error:
        return isinstance(error, NewerFormat)
    return False


def _entry(line: str) -> Entry:
    """A line's entry, or a `ValueError`."""
    if len(line) > LONGEST_LINE or line.count("[") + line.count("{") > 50:
        raise ValueError("too long")
    match json.loads(line):
        case {"v": int(version)} if version > VERSION:
            raise NewerFormat(
                f"this is progress format {version}, and this cardtutor reads only format "
                f"{VERSION}: update cardtutor"
            )
        case {"v": 1, "kind": kind, "game": game, "name": name, "right": right, **rest}:
            usual = list(Entry._field_defaults.items())[1:]
            entry = Entry._make((kind, game, name, right, *(rest.get(*field) for field in usual)))
            kinds = (str, str, str, bool, int, str, int | float, str)
            if all(map(isinstance, entry, kinds)) and 0 <= entry.at < _YEAR_9000:
                return entry._replace(at=round(float(entry.at), 3))
    raise ValueError("no entry")
