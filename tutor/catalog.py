"""The games that there are. Nothing outside `tutor.games` asks which one it has."""

from importlib import import_module

from tutor.core.kit import AnyKit
from tutor.core.names import pick

_BUILT_IN = ("daifugo", "manni")
_added: dict[str, AnyKit] = {}


def names() -> tuple[str, ...]:
    return (*_BUILT_IN, *_added)


def kit(name: str) -> AnyKit:
    """A game by its name as typed, imported on first use."""
    name = pick("game", name, names())
    if name in _added:
        return _added[name]
    found: AnyKit = import_module(f"tutor.games.{name}.kit").KIT
    return found


def register(new: AnyKit) -> None:
    _added[new.name] = new
