"""Stock ipywidgets in a box around the board."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import IPython.display
import ipywidgets as stock
from traitlets import Int, TraitError, Unicode, link, observe, validate

from tutor import catalog, face
from tutor.activities.base import LOCAL_BOOK
from tutor.activities.running import dispatch
from tutor.activities.running.session import Session, complaint
from tutor.activities.stepper import Place
from tutor.core.errors import TutorError
from tutor.core.screen import Action, Block, Button, Group
from tutor.teach import questions
from tutor.teach.learner.papers import Order
from tutor.views import page, text
from tutor.widgets.board import Board
from tutor.widgets.desk import Desk

_STILL = (
    "<style>body:has(.{live}) .{live}-still {{ display: none }}</style>"
    '<div class="{live}-still"><p>This is a picture. Run the cell to use it.</p>{picture}</div>'
)


class Pictures:
    """Blocks as an output that needs no kernel."""

    def __init__(self, blocks: Sequence[Block]) -> None:
        self._blocks = blocks

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        picture = page.notebook_html(self._blocks, LOCAL_BOOK)
        return {"text/html": picture, "text/plain": text.render(self._blocks)}


class ActivityBox(stock.VBox):  # type: ignore[misc]
    """Any activity. `session` has its state and its screen."""

    def __init__(self, name: str, args: Mapping[str, str], keep: bool = True) -> None:
        self._desk = Desk(name, args, keep)
        self._replies = 0
        self.board = Board(self._answer)
        super().__init__([self.board])
        self.add_class("ct-widget")
        self._show()

    @property
    def session(self) -> Session:
        return self._desk.session

    def act(self, name: str, value: str = "", **inputs: str) -> None:
        """Send an action, as a control does."""
        self._answer(Action(name, value, self.session.inputs | self.board.inputs | inputs), "")

    def _answer(self, action: Action, ticket: str) -> None:
        """A ticket that starts with a reply's number is that reply's `then`: one view sends it."""
        follows = ticket.partition(":")[0]
        try:
            if follows in ("", str(self._replies)):
                self._desk.act(action)
        finally:
            self._show(ticket)

    def _drawn(self) -> Sequence[Block]:
        return self.session.screen.blocks

    def _show(self, ticket: str = "") -> None:
        self._replies += 1
        if not self.session.error:
            self.board.inputs = {}
        warnings = [complaint(TutorError(self._desk.warning))] if self._desk.warning else []
        reply = dispatch.reply(self.session, [*warnings, *self._drawn()])
        self.board.reply = {
            **{key: reply[key] for key in ("html", "announce", "then", "download", "failed")},
            "number": self._replies,
            "ticket": ticket,
            "pack": self.session.reader.settings.get("pack", ""),
        }

    def _ipython_display_(self) -> None:
        """The widget, then a picture that shows only where the widget does not.

        They are two outputs because Jupyter, on a widget whose kernel has gone, prints an error
        and ignores the rest of that output.
        """
        live = f"ct-live-{self.model_id}"
        self.add_class(live)
        picture = Pictures(self.session.screen.blocks)._repr_mimebundle_()
        still = _STILL.format(live=live, picture=picture["text/html"])
        show: Callable[..., None] = IPython.display.publish_display_data
        show({**self._repr_mimebundle_(), "text/plain": "Run this cell to use it."})
        show({**picture, "text/html": still})


class StepperBox(ActivityBox):
    """A record, step by step. The traits `step` and `view` can be set, observed and linked."""

    step = Int(0)
    view = Unicode("")
    """A seat's name, or nothing for all hands."""

    def __init__(self, args: Mapping[str, str]) -> None:
        self._following = False
        self.slider = stock.IntSlider(description="Step", style={"description_width": "initial"})
        self.seats = stock.Dropdown(description="Show", style={"description_width": "initial"})
        self.seats.layout.width = "11em"
        self.first, self.back, self.next, self.last = buttons = [
            _button(label, primary=label == "Next") for label in ("First", "Back", "Next", "Last")
        ]
        super().__init__("stepper", {"unfolded": "on", **args})
        for button in buttons:
            button.on_click(self._go)
        link((self, "step"), (self.slider, "value"))
        self.seats.observe(
            lambda change: self._following or self.set_trait("view", change.new), "value"
        )
        self.children = [_row([*buttons, self.slider, self.seats]), self.board]
        self.add_class("ct-stock-steps")

    @property
    def position(self) -> face.Position:
        """The position shown, to judge and apply moves in Python."""
        story = self._place.story
        return face.Position(story.record.kit, story.moments[self.step].state)

    @property
    def _place(self) -> Place:
        place: Place = self.session.state
        return place

    @validate("step")
    def _within_the_round(self, proposal: Any) -> int:
        return int(min(max(proposal.value, 0), len(self._place.story.moments) - 1))

    @validate("view")
    def _a_seat(self, proposal: Any) -> str:
        try:
            return self._place.at("0", proposal.value).view
        except TutorError as error:
            raise TraitError(str(error)) from None

    @observe("step", "view")
    def _moved(self, change: Any) -> None:
        if not self._following:
            self.act(change.name, str(change.new))

    def _go(self, button: stock.Button) -> None:
        by = {self.first: -self.step, self.back: -1, self.next: 1, self.last: self.slider.max}
        self.step += by[button]

    def _show(self, ticket: str = "") -> None:
        super()._show(ticket)
        place = self._place
        views = [("all hands", ""), *((f"{s}’s view", s) for s in place.story.record.header.seats)]
        self._following = True
        try:
            self.step, self.view = place.step, place.view
            self.slider.max = len(place.story.moments) - 1
            if list(self.seats.options) != views:
                self.seats.options = views
            self.seats.value = place.view
        finally:
            self._following = False


class QuizBox(ActivityBox):
    """The quiz, with stock controls for the rule to practise, the difficulty and the answer."""

    def __init__(self, args: Mapping[str, str]) -> None:
        self._args = {"menu": "off", **args}
        self._lifted: tuple[Button, ...] = ()
        self.buttons = _row([])
        super().__init__("quiz", self._args, keep=False)
        kit = catalog.kit(args["game"])
        topics = questions.topics(kit, self.session.reader.rules(kit, args.get("rules", "")))
        rules = [(kit.rulebook.ref(topic).title, topic) for topic in topics]
        asked = args.get("drill", "")
        own = [(asked, asked)] if asked and asked not in topics else []
        self.drill = stock.Dropdown(
            options=[("every rule", ""), *own, *rules], value=asked, description="Practise"
        )
        level = Order.read(args).level or 0
        self.level = stock.IntSlider(level, 0, 3, description="Difficulty", continuous_update=False)
        self.level.tooltip = "From 1 to 3, or 0 to suit you"
        for control in (self.drill, self.level):
            control.observe(self._restart, "value")
        self.children = [_row([self.drill, self.level]), self.board, self.buttons]

    def _restart(self, change: Any) -> None:
        chosen = {"drill": self.drill.value, "level": str(self.level.value or "")}
        self._desk = Desk("quiz", {**self._args, **chosen}, keep=False)
        self._show()

    def _drawn(self) -> Sequence[Block]:
        return [block for block in self.session.screen.blocks if not _main_buttons(block)]

    def _show(self, ticket: str = "") -> None:
        super()._show(ticket)
        self._lifted = tuple(
            b for block in self.session.screen.blocks for b in _main_buttons(block)
        )
        while len(self.buttons.children) < len(self._lifted):
            self.buttons.children += (_button(""),)
            self.buttons.children[-1].on_click(self._press)
        # The same few buttons are relabelled, so that focus stays on them.
        for index, button in enumerate(self.buttons.children):
            button.layout.display = None if index < len(self._lifted) else "none"
            for block in self._lifted[index : index + 1]:
                button.description, button.disabled = block.label, block.disabled
                button.button_style = "primary" if block.primary else ""

    def _press(self, button: stock.Button) -> None:
        index = self.buttons.children.index(button)
        for block in self._lifted[index : index + 1]:
            self.act(block.action, block.value)


def _main_buttons(block: Block) -> list[Button]:
    """A row of buttons, if a few words are all that they show."""
    inside = block.blocks if isinstance(block, Group) and block.layout == "row" else ()
    plain = [
        each
        for each in inside
        if isinstance(each, Button) and each.tone == "plain" and not (each.note or each.disabled)
    ]
    return plain if len(plain) == len(inside) else []


def _button(label: str, primary: bool = False) -> stock.Button:
    layout = stock.Layout(width="auto", min_width="64px", height="44px")
    return stock.Button(description=label, button_style="primary" * primary, layout=layout)


def _row(children: Sequence[stock.Widget]) -> stock.HBox:
    return stock.HBox(children, layout=stock.Layout(flex_flow="row wrap", align_items="center"))
