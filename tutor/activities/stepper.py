"""The stepper: a record move by move, from any seat, with another move to try at any step."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from tutor.activities.base import Activity, Reader
from tutor.activities.running.session import complaint
from tutor.activities.shared import moments, trying
from tutor.activities.shared.moments import Story
from tutor.core.errors import InputError, TutorError, shorten
from tutor.core.moves import Event
from tutor.core.names import whole_number
from tutor.core.position import verdict_on
from tutor.core.reading import read_move
from tutor.core.scene import Board, Fan
from tutor.core.screen import (
    Action,
    Block,
    Button,
    Choice,
    Group,
    Heading,
    Note,
    Screen,
    Select,
    Steps,
    Text,
    in_words,
    row,
)
from tutor.core.words import capital, listed
from tutor.records import May, Record
from tutor.records.seats import Seats

OTHER_RULES = "This example keeps its own rules, which differ from the ones you chose."


@dataclass(frozen=True)
class Place:
    """Where a reader is in a file of records."""

    text: str
    round: int = 0
    step: int = 0
    view: str = ""
    """A seat's name, or nothing for all hands."""
    tried: str = ""
    slip: str = ""
    """Why a try could not be read. Raising it would take the page back to the state's old step."""
    unfolded: bool = False
    """Whether the cards to try are shown without being asked for."""

    @property
    def story(self) -> Story:
        return moments.story(self.text, self.round)

    @property
    def viewer(self) -> int | None:
        return Seats(self.story.record.header.seats).index(self.view) if self.view else None

    @property
    def trier(self) -> int | None:
        """Whose cards can be tried: those of the seat in view, or else of the one to move."""
        moment = self.story.moments[self.step]
        movers = self.story.record.kit.game.turn(moment.state)
        seats = (self.viewer, moment.asked, *movers)
        return next(seat for seat in seats if seat is not None) if movers else None

    def at(self, step: str, view: str) -> "Place":
        last = len(self.story.moments) - 1
        number = last if step == "last" else _number("step", step, 0, last)
        place = replace(self, step=number, view=view, tried="", slip="")
        viewer = place.viewer
        return replace(place, view="" if viewer is None else self.story.record.header.seats[viewer])

    def in_round(self, number: str) -> "Place":
        index = _number("round", number, 1, len(moments.read(self.text))) - 1
        return Place(self.text, index, unfolded=self.unfolded)


class Stepper(Activity[Place]):
    state = Place

    def start(self, args: Mapping[str, str], reader: Reader) -> Place:
        place = Place(args.get("record") or args.get("text", ""), unfolded="unfolded" in args)
        place = place.in_round(args.get("round", "1"))
        return place.at(args.get("step", "0"), args.get("view", ""))

    def update(self, state: Place, action: Action, reader: Reader) -> Place:
        if action.name == "round":
            return state.in_round(action.value)
        # A page steps without the engine, so its controls say where the reader is.
        given = {"step": str(state.step), "view": state.view, **action.inputs}
        if action.name in ("step", "view"):
            given[action.name] = action.value
        place = state.at(given["step"], given["view"])
        if action.name != "try":
            return place
        try:
            now = place.story.moments[place.step].state
            return replace(place, tried=str(trying.move_of(action, place.story.record.kit, now)))
        except InputError as error:
            return replace(place, slip=complaint(error).text)

    def show(self, state: Place, reader: Reader) -> Screen:
        record = state.story.record
        kit = record.kit
        differs = reader.has_chosen(kit) and reader.rules(kit) != record.header.options
        board, verdict = _outcome(state)
        notes = tuple(state.story.notes(state.step, state.viewer))
        blocks = (
            *_rounds(state),
            _heading(record),
            *([Text(OTHER_RULES, quiet=True)] if differs else []),
            Steps(_labels(state), state.step, board, _views(state)),
            *notes,
            *_unseen_try(state),
            *_try(state, verdict),
            *_answer(state),
        )
        spoken = [verdict] if verdict else notes
        return Screen(blocks, in_words(*spoken))


def pictured(start: Place) -> tuple[Block, ...]:
    """A round as a list of pictured steps, for where nothing can be tapped."""

    def picture(place: Place) -> Group:
        story, step = place.story, place.step
        answers = (replace(fold, layout="stack", label="The answer") for fold in _answer(place))
        words: list[Block] = [*story.notes(step, None), *_unseen_try(place), *answers]
        return Group((story.board(step, None), *words), label=f"Step {step}")

    steps = (replace(start, step=step) for step in range(len(start.story.moments)))
    return _heading(start.story.record), Group(tuple(map(picture, steps)), "columns")


def _heading(record: Record) -> Heading:
    rulebook = record.kit.rulebook
    return Heading(
        record.header.title, f"{rulebook.title} · {rulebook.label(record.header.options)}"
    )


def _unseen_try(place: Place) -> Iterator[Fan]:
    """The cards of a `may`, where the picture of the hand does not hold them."""
    step = place.story.moments[place.step].step
    if step and isinstance(said := step.statement, May):
        held = place.story.board(place.step, place.viewer).seats[said.seat].hand.cards
        if any(card not in held for card in said.move.cards):
            yield Fan(step.record.kit.laid_out(step.before, said.move))


def _answer(place: Place) -> Iterator[Group]:
    """At an `ask`, all that the seat may do."""
    moment = place.story.moments[place.step]
    if moment.asked is not None:
        moves, more = trying.some_moves(place.story.record.kit, moment.state, moment.asked)
        ways = [trying.doing(move) for move in moves]
        if more:
            ways.append(f"make one of {more} other moves")
        name = moment.state.setup.seats[moment.asked]
        yield Group((Text(f"{name} may {listed(ways, 'or')}."),), "fold", "Show the answer")


def _outcome(place: Place) -> tuple[Board, Note | None]:
    """The picture, and the verdict on the reader's own try."""
    story, seat = place.story, place.trier
    kit, now = story.record.kit, story.moments[place.step].state
    board = story.board(place.step, place.viewer)
    if place.slip:
        return board, Note("Nothing was tried.", place.slip, "warn")
    if not place.tried or seat is None:
        return board, None
    move = read_move(place.tried)
    verdict = verdict_on(kit, now, seat, move)
    if not verdict:
        return board.marking(seat, move.cards), verdict.note
    events: list[Event] = []
    try:
        after = kit.game.step(now, seat, move, events)
    except TutorError:
        return board.marking(seat, move.cards), verdict.note
    words = " ".join([verdict.reason, *trying.told(kit, now, events, place.viewer)])
    return story.picture(after, place.viewer), replace(verdict.note, text=words)


def _try(place: Place, verdict: Note | None) -> Iterator[Group]:
    kit, moment, seat = place.story.record.kit, place.story.moments[place.step], place.trier
    if seat is None:
        return
    now, asked = moment.state, moment.asked == seat
    tried = read_move(place.tried) if place.tried else None
    buttons = [Button("Try these cards", "try", primary=True)]
    if trying.has_passing(kit, now):
        buttons.append(Button("Try passing", "try", "pass"))
    blocks: list[Block] = [*trying.fields(kit, now, seat, tried), row(*buttons)]
    if verdict:
        blocks += [verdict, Button("Return to the example", "step", str(place.step))]
    label = "Your answer" if asked else "Try another move"
    yield Group(tuple(blocks), "fold", label, open=asked or place.unfolded)


def _labels(place: Place) -> tuple[str, ...]:
    """The list of steps, which does not give away the answer to a question still to come."""
    labels, asking = list(_all_labels(place.text, place.round, place.viewer)), False
    for at, moment in enumerate(place.story.moments[place.step :], place.step):
        moved = bool(moment.step and moment.step.events)
        if asking and moved:
            labels[at] = "The move that was made"
        asking = moment.asked is not None or (asking and not moved)
    return tuple(labels)


@lru_cache(maxsize=16)
def _all_labels(text: str, number: int, viewer: int | None) -> tuple[str, ...]:
    story = moments.story(text, number)
    return tuple(
        story.label(at, viewer) + (" (a fault)" if moment.faults else "")
        for at, moment in enumerate(story.moments)
    )


def _views(place: Place) -> Select:
    seats = (Choice(seat, f"{seat}’s view") for seat in place.story.record.header.seats)
    choices = (Choice("", "All hands"), *seats)
    return Select("view", "Whose cards to show", choices, place.view, action="view")


def _rounds(place: Place) -> Iterator[Block]:
    """The other rounds of the file, and a warning of a fault further on."""
    found = moments.read(place.text)
    if len(found) > 1:
        titles = (r.header.title if isinstance(r, Record) else "(has a fault)" for r in found)
        choices = (Choice(str(n), f"{n} {title}".strip()) for n, title in enumerate(titles, 1))
        label = f"Round, of {len(found)}"
        yield Select("round", label, tuple(choices), str(place.round + 1), action="round")
    for at, moment in enumerate(place.story.moments):
        if moment.faults:
            yield Note(
                f"This round has a fault at step {at}.", capital(str(moment.faults[0])), "warn"
            )
            return


def _number(what: str, typed: str, least: int, most: int) -> int:
    if (number := whole_number(typed, least, most)) is None:
        raise InputError(f"there is no {what} '{shorten(typed)}': they run from {least} to {most}")
    return number


ACTIVITY = Stepper()
