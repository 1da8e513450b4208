"""The score pad: its state, and what it shows."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from tutor.activities.base import Reader
from tutor.activities.shared.choice import Ruled, presets
from tutor.core.parts.pad import DRAFT, Line, Pad
from tutor.core.screen import (
    Block,
    Button,
    Choice,
    Entry,
    Group,
    Heading,
    Note,
    Plot,
    Screen,
    Select,
    Table,
    Text,
    row,
)
from tutor.core.words import capital, listed
from tutor.teach.hosting import scorekeeping
from tutor.teach.hosting.scorekeeping import Scores


@dataclass(frozen=True)
class PadState(Ruled):
    scores: Scores | None = None
    draft: Mapping[str, str] = field(default_factory=dict)
    correcting: int | None = None
    shelf: tuple[Scores, ...] = ()
    """Earlier pads, the latest first."""

    @property
    def unit(self) -> str:
        return self.kit.words.say("pad.round")


def screen(state: PadState, reader: Reader) -> Screen:
    kit, scores = state.kit, state.scores
    if scores is None:
        begin = Button("Start the pad", "begin", primary=True)
        fields = _particulars(state, Scores(str(state.options(reader)), ()), reader)
        return Screen((Heading("A new pad"), *fields, begin, *_others(state)))
    lines = scorekeeping.added_up(kit, scores)
    ending = tuple(_ending(state, lines))
    amend = (*_particulars(state, scores, reader), row(Button("Keep these", "amend")))
    blocks = (
        *ending,
        *(_entry(state, scores) if state.correcting is not None or not ending else ()),
        *_standing(state, scores, lines),
        *_other_rules(state, scores, reader),
        Group(amend, "fold", "Change the names or the rules"),
        row(Button("Save to a file", "save"), Button("New pad", "new")),
        *_others(state),
    )
    totals = listed([f"{n} {t}" for n, t in zip(scores.names, _totals(scores, lines), strict=True)])
    return Screen(blocks, f"{''.join(note.lead for note in ending)} Totals: {totals}.".strip())


def _particulars(state: PadState, scores: Scores, reader: Reader) -> Iterator[Block]:
    kit, draft = state.kit, state.draft
    names = draft.get("names", ", ".join(scores.names))
    yield Entry(
        "names", kit.words.say("pad.names"), names, hint="Put commas between them.", action=DRAFT
    )
    choices = {choice.value: choice for choice in presets(kit)}
    for rules in (str(state.options(reader)), scores.rules):
        choices.setdefault(rules, Choice(rules, kit.rulebook.label(kit.options.read(rules))))
    rules = draft["rules"] if draft.get("rules") in choices else scores.rules
    yield Select("rules", "The rules", tuple(choices.values()), rules, action=DRAFT)
    if kit.part(Pad).agreed:
        length = draft.get("length", str(scores.length or ""))
        hint = "Leave it empty to play on for as long as you like."
        yield Entry("length", f"How many {state.unit}s?", length, "number", hint, action=DRAFT)


def _ending(state: PadState, lines: list[Line]) -> Iterator[Note]:
    for number, line in enumerate(lines, 1):
        if line.winners:
            verb = "wins" if len(line.winners) == 1 else "share the win"
            later = f" The later {state.unit}s do not change that." if number < len(lines) else ""
            over = f"The game is over after {state.unit} {number}.{later}"
            yield Note(f"{listed(line.winners)} {verb}.", over, "good")
            return


def _entry(state: PadState, scores: Scores) -> Iterator[Block]:
    kit, pad, at = state.kit, state.kit.part(Pad), state.correcting
    match, unit = scores.match(kit, at), state.unit
    title = f"{unit} {len(match.results) + 1}"
    if scores.length:
        title += f" of {scores.length}"
    label = kit.rulebook.label(match.options)
    yield Heading(capital(title if at is None else f"correcting {title}"), label)
    yield from pad.coming(match)
    yield from pad.form(match, state.draft)
    if at is None:
        yield row(Button(f"Add this {unit}", "enter", primary=True))
    else:
        keep = Button("Keep the correction", "enter", primary=True)
        yield row(keep, Button("Cancel", "cancel"), Button(f"Remove this {unit}", "remove"))


def _totals(scores: Scores, lines: list[Line]) -> list[str]:
    totals = lines[-1].totals if lines else (0,) * len(scores.names)
    return [str(total).replace("-", "−") for total in totals]


def _standing(state: PadState, scores: Scores, lines: list[Line]) -> Iterator[Block]:
    if not lines:
        return
    kit, names, options = state.kit, scores.names, scores.match(state.kit).options
    marks, head = kit.part(Pad).marks(options), capital(state.unit)
    scored = bool(marks) or any(any(line.totals) for line in lines)
    caption, totals = f"The score: {kit.rulebook.label(options)}", _totals(scores, lines)
    rows = tuple(
        (
            Button(str(n + 1), "correct", str(n), current=n == state.correcting, note=line.about),
            *([line.story] if line.story else line.cells),
        )
        for n, line in reversed(list(enumerate(lines)))
    )
    if (last := lines[-1]).story:
        ranked = sorted(range(len(names)), key=lambda n: -last.totals[n])
        players = tuple((names[n], last.cells[n], *[totals[n]] * scored) for n in ranked)
        yield Table(("Player", "Now", *["Total"] * scored), players, caption)
        yield Table((head, "How it ended"), rows, f"The {state.unit}s")
    else:
        yield Table((head, *names), (("Total", *totals), *rows), caption)
    yield Text(f"{kit.words.say('pad.key')} Tap its number to correct it.", quiet=True)
    if scored:
        series = {name: (0, *(line.totals[n] for line in lines)) for n, name in enumerate(names)}
        yield Plot("The totals", series, state.unit, marks)


def _other_rules(state: PadState, scores: Scores, reader: Reader) -> Iterator[Block]:
    mine = state.options(reader)
    if reader.has_chosen(state.kit) and str(mine) != scores.rules:
        yours = Text(
            f"This pad keeps its own rules. Yours: {state.kit.rulebook.label(mine)}.", True
        )
        yield row(yours, Button("Score by my rules", "follow"))


def _others(state: PadState) -> Iterator[Block]:
    earlier = [
        Button(listed(each.names), "unshelve", str(n), note=f"to {state.unit} {len(each.results)}")
        for n, each in enumerate(state.shelf)
    ]
    if earlier:
        yield Group(tuple(earlier), "fold", "Go back to an earlier pad", state.scores is None)
    yield Group(
        (Entry("file", "The file", kind="file", action="open"),), "fold", "Open a saved pad"
    )
