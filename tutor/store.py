"""Progress in the user's data folder, shared by the terminal and the notebooks.

Each save is one write to the end of the log, so that any number of programs can share it. It
starts on a new line, so that a write which a kill or a full disk has torn harms no other.
"""

import os
from pathlib import Path

from platformdirs import user_data_path

from tutor.activities.base import Reader
from tutor.activities.shared import keeping

_unsaved: dict[Path, list[str]] = {}
"""Lines that could not be written, to be tried again with the next."""

SETTINGS = "CARDTUTOR_SETTINGS"
"""The variable in which `cardtutor lab` hands its rules to the notebooks, as JSON."""


def folder() -> Path:
    """The data folder: `CARDTUTOR_DATA` if that is set."""
    return Path(os.environ.get("CARDTUTOR_DATA") or user_data_path("cardtutor", appauthor=False))


def log_path() -> Path:
    return folder() / "progress.jsonl"


def lines() -> list[str]:
    """The log as it stands, or an `OSError`."""
    try:
        with log_path().open("rb") as log:
            data = log.read(os.fstat(log.fileno()).st_size)
    except (FileNotFoundError, NotADirectoryError):
        return []
    return [line for line in data.decode("utf-8-sig", "replace").splitlines() if line]


def reader() -> Reader:
    """A reader who has the progress kept so far."""
    found = Reader()
    refresh(found)
    return found


def refresh(reader: Reader) -> None:
    """Take in what other programs have recorded. A log that cannot be read stops no quiz."""
    try:
        reader.settings[keeping.SETTING] = "off" if _off_switch().exists() else "on"
        reader.log = [*lines(), *_unsaved.get(log_path(), ())]
    except OSError:
        return


def save(reader: Reader) -> str:
    """Store what the last action recorded. The result is empty, or a warning for the user."""
    waiting = _unsaved.setdefault(log_path(), [])
    waiting += reader.recorded
    try:
        if keeping.SETTING in reader.changed:
            switch(keeping.is_on(reader))
        if reader.recorded:
            append(waiting)
            waiting.clear()
    except OSError as error:
        return (
            f"Your progress could not be saved in {folder()}: {error.strerror}. "
            "What was saved before is safe."
        )
    return ""


def switch(on: bool) -> None:
    """Turn the keeping of progress on or off."""
    if on:
        _off_switch().unlink(missing_ok=True)
    else:
        folder().mkdir(parents=True, exist_ok=True)
        _off_switch().touch()


def append(new: list[str]) -> None:
    """Add lines to the log, or raise an `OSError`."""
    data = "\n".join(["", *new, ""]).encode()
    folder().mkdir(parents=True, exist_ok=True)
    with log_path().open("ab", buffering=0) as log:
        while (written := log.write(data)) < len(data):
            data = data[data.rfind(b"\n", 0, max(written, 1)) :]
        os.fsync(log.fileno())


def _off_switch() -> Path:
    return folder() / "progress-off"
