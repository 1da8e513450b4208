"""The score pad: what its controls do."""

from collections.abc import Mapping
from dataclasses import replace

from tutor.activities.base import Activity, Download, Reader
from tutor.activities.score_pad.screen import PadState, screen
from tutor.core.errors import InputError
from tutor.core.parts.pad import DRAFT, Pad
from tutor.core.screen import Action, Screen
from tutor.teach.hosting import scorekeeping
from tutor.teach.hosting.scorekeeping import Scores

MOST_SHELVED = 10


class ScorePad(Activity[PadState]):
    state = PadState
    kept = True

    def start(self, args: Mapping[str, str], reader: Reader) -> PadState:
        return PadState.of(args)

    def update(self, state: PadState, action: Action, reader: Reader) -> PadState:
        state = _drafted(state, action, reader)
        match action.name:
            case "begin":
                return replace(_holding(state, _described(state, action, reader)), draft={})
            case "amend" | "follow":
                return _holding(state, _described(state, action, reader))
            case "new":
                return _shelving(state, None)
            case "unshelve":
                shelf = list(state.shelf)
                scores = shelf.pop(int(action.value))
                return _shelving(replace(state, shelf=tuple(shelf)), scores)
            case "open":
                return _shelving(state, scorekeeping.read(state.kit, action.value))
            case "save" if state.scores:
                text = scorekeeping.write(state.kit, state.scores)
                reader.download = Download(f"{state.game}-scores.json", text)
        return _with_round(state, state.scores, action) if state.scores else state

    def show(self, state: PadState, reader: Reader) -> Screen:
        return screen(state, reader)


def _drafted(state: PadState, action: Action, reader: Reader) -> PadState:
    """Keep whatever has been entered, so that a reload finds it."""
    said = {name: text for name, text in action.inputs.items() if name != "file"}
    field, is_set, text = action.value.partition("=")
    if action.name == DRAFT and is_set and action.value not in said.values():
        said[field] = text
    draft = {**state.draft, **said}
    if draft.get("rules") == (state.scores.rules if state.scores else str(state.options(reader))):
        del draft["rules"]
    return replace(state, draft=draft)


def _described(state: PadState, action: Action, reader: Reader) -> Scores:
    """The pad with the names, rules and length that its fields give."""
    draft, scores = state.draft, state.scores
    if scores and action.name == "follow":
        return replace(scores, rules=str(state.options(reader)))
    asked = draft.get("rules") or (scores.rules if scores else state.rules)
    rules = str(reader.rules(state.kit, asked))
    names = scorekeeping.read_names(draft.get("names", ""))
    length = scorekeeping.read_length(draft.get("length", ""))
    return Scores(rules, names, scores.results if scores else (), length)


def _holding(state: PadState, scores: Scores) -> PadState:
    scorekeeping.added_up(state.kit, scores)
    return replace(state, scores=scores)


def _shelving(state: PadState, scores: Scores | None) -> PadState:
    """Put another pad in front. The one in use is kept, if anything is written on it."""
    used = (state.scores,) if state.scores and state.scores.results else ()
    shelf = (*used, *state.shelf)[:MOST_SHELVED]
    names = {"names": ", ".join(state.scores.names)} if state.scores and not scores else {}
    return PadState(state.game, state.rules, scores, names, None, shelf)


def _with_round(state: PadState, scores: Scores, action: Action) -> PadState:
    pad, results, at = state.kit.part(Pad), list(scores.results), state.correcting
    if action.name == "correct":
        at = int(action.value)
        if not 0 <= at < len(results):
            raise InputError("there is no such line on the pad")
        return replace(state, correcting=at, draft=pad.draft(results[at]))
    if action.name == "enter":
        result = pad.read(scores.match(state.kit, at), state.draft)
        results[slice(len(results), None) if at is None else slice(at, at + 1)] = [result]
    elif action.name == "remove" and at is not None:
        del results[at]
        state = _shelving(state, scores)
    elif action.name != "cancel":
        return state
    state = _holding(state, replace(scores, results=tuple(results)))
    return replace(state, draft={}, correcting=None)


ACTIVITY = ScorePad()
