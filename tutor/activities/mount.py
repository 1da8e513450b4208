"""An activity's place in a page, drawn beforehand so that reading never waits for the engine."""

import json
from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from tutor.activities import states
from tutor.activities.base import Reader
from tutor.activities.session import Session, walk
from tutor.core.screen import Button, Entry, Picker, Select, Steps
from tutor.views import html


def mount(name: str, args: Mapping[str, str], root: str = "") -> Markup:
    """An activity with its first screen, as a reader with no settings sees it."""
    session = Session(name, args, Reader(seed=1))
    controls = Button | Entry | Picker | Select | Steps
    still = not any(isinstance(block, controls) for block in walk(session.screen.blocks))
    return _markup(name, args, root, session, lazy=still and not session.screen.then)


def _markup(
    name: str,
    args: Mapping[str, str],
    root: str,
    session: Session,
    pictured: str = "",
    **more: Any,
) -> Markup:
    setup = {
        "args": dict(args),
        "state": states.seal(session.state),
        "kept": session.activity.kept,
        "readsLog": session.activity.reads_log,
        **more,
    }
    data = json.dumps(setup, ensure_ascii=False, separators=(",", ":"))
    safe = Markup(data.replace("</s", "<\\/s").replace("</S", "<\\/S").replace("<!", "\\u003c!"))
    first = html.render(session.screen.blocks, root)
    return Markup(html.macros("pages.html").mount(name, root, first, safe, pictured))
