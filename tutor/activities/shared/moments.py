"""A record as the moments that a reader steps through, each in words."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from tutor import records
from tutor.activities.shared import trying
from tutor.core.errors import InputError
from tutor.core.files import decode
from tutor.core.scene import Board
from tutor.core.screen import Note
from tutor.core.words import listed
from tutor.records import Ask, Check, Does, Fault, May, Record, RecordError, Step
from tutor.records.reading import rounds


class Moment(NamedTuple):
    state: Any
    step: Step | None = None
    """What led here; nothing at the start."""
    commentary: str = ""
    faults: tuple[Fault, ...] = ()

    @property
    def asked(self) -> int | None:
        """The seat that the reader is asked about here."""
        said = self.step and self.step.statement
        return said.seat if isinstance(said, Ask) and not self.faults else None


class Story(NamedTuple):
    record: Record
    moments: tuple[Moment, ...]

    def board(self, at: int, viewer: int | None) -> Board:
        state, step, *_ = self.moments[at]
        board = self.picture(state, viewer)
        if step and isinstance(step.statement, May):
            return board.marking(step.statement.seat, step.statement.move.cards)
        return board

    def picture(self, state: Any, viewer: int | None) -> Board:
        kit = self.record.kit
        seen = state if viewer is None else kit.game.view(state, viewer)
        return replace(kit.board(seen), bottom=viewer or 0)

    def label(self, at: int, viewer: int | None) -> str:
        """A moment in a few words."""
        state, step, *_ = self.moments[at]
        if step is None:
            return "The start"
        said = step.statement
        if isinstance(said, Check):
            return step.text
        name = state.setup.seats[said.seat]
        if isinstance(said, Ask):
            return f"What may {name} do?"
        if not step.events:
            return f"{name} tries to {trying.doing(said.move)}"
        return trying.told(self.record.kit, state, step.events[:1], viewer)[0].removesuffix(".")

    def notes(self, at: int, viewer: int | None) -> Iterator[Note]:
        """What happened, the author's commentary, and any fault."""
        kit, (state, step, commentary, faults) = self.record.kit, self.moments[at]
        label = self.label(at, viewer)
        if step is None:
            yield Note(f"{label}.", commentary or self._opening(state))
        elif isinstance(step.statement, Ask):
            yield Note(label, commentary or "Choose a move, and try it.", "ask")
        elif isinstance(step.statement, May) and (verdict := step.verdict) is not None:
            said, may = step.statement, {True: "may", False: "may not", None: "tries to"}
            move = f"{state.setup.seats[said.seat]} {may[verdict.legal]} {trying.doing(said.move)}"
            lead = f"{verdict.word}: {move}."
            yield replace(verdict.note, lead=lead, text=commentary or verdict.reason)
        else:
            sequel = trying.told(kit, state, step.events[1:], viewer)
            yield Note(f"{label}.", _joined(*sequel, commentary))
        for fault in faults:
            yield Note(f"A fault in line {fault.line}.", fault.message, "warn")

    def _opening(self, state: Any) -> str:
        game = self.record.kit.game
        names = [state.setup.seats[seat] for seat in game.turn(state)]
        if not names:
            return "Nothing is left to play."
        return f"{listed(names)} {'is' if len(names) == 1 else 'are'} to {game.verb(state)}."


@lru_cache(maxsize=4)
def read(text: str) -> tuple[Record | RecordError, ...]:
    return tuple(rounds(text))


@lru_cache(maxsize=16)
def story(text: str, number: int) -> Story:
    """One round of a file, as far as it can be read and played."""
    found, unread = _readable(text, number)
    moments = [Moment(found.start)]
    for step in records.replay(found):
        said, faults = step.statement, (step.fault,) if step.fault else ()
        commentary = " ".join(said.commentary.split())
        if isinstance(said, Check):
            moments[-1] = _adding(moments[-1], commentary, faults)
        else:
            moments.append(Moment(step.after, step, commentary, faults))
        if faults and isinstance(said, Does):
            unread = None
    if unread:
        moments[-1] = _adding(moments[-1], "", (unread,))
    return Story(found, tuple(moments))


def _readable(text: str, number: int) -> tuple[Record, Fault | None]:
    """A round, or else its statements before the first that cannot be read."""
    found = read(text)[number]
    if isinstance(found, Record):
        return found, None
    before = "\n".join(decode(text).split("\n")[: max(found.fault.line - 1, 0)])
    for part in list(rounds(before))[number:]:
        if isinstance(part, Record) and part.statements:
            return part, found.fault
    raise InputError(str(found))


def _adding(moment: Moment, commentary: str, faults: tuple[Fault, ...]) -> Moment:
    words = _joined(moment.commentary, commentary)
    return moment._replace(commentary=words, faults=moment.faults + faults)


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
