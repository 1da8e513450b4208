"""Finding the rule that a name, a number or a few words mean."""

import re
from difflib import get_close_matches
from math import log
from typing import NamedTuple

from tutor.core.errors import InputError, LimitError, shorten
from tutor.core.kit import AnyKit
from tutor.core.names import fold

MOST_CHARACTERS = 200
_NAMED, _IN_TITLE, _IN_KEYWORDS, _IN_TEXT = 10_000.0, 3.0, 2.0, 1.0
_NEARLY = 0.85
_SMALL = re.compile(
    "an?|and|are|at|be|by|can|doe?|for|i|if|in|it|may|my|of|on|or|rule|the|to|what|when|with|your?"
)


class Found(NamedTuple):
    kit: AnyKit
    rule: str


def best(kits: list[AnyKit], words: str) -> list[Found]:
    """The best match; one for each game, where the games come close."""
    if len(words) > MOST_CHARACTERS:
        raise LimitError(f"the limit is {MOST_CHARACTERS} characters a search")
    found = [Found(kit, rule) for kit in kits for rule in kit.rulebook.names]
    indexes = [_index(each) for each in found]
    known = sorted({word for index in indexes for word in index})
    asked = [w if w in known else _nearest(w, known) for w in _words(words)]
    rarity = {w: log(1 + len(found) / sum(w in each for each in indexes)) for w in asked if w}
    scores = [
        _NAMED * _names(each, words) + sum(index.get(w, 0) * rare for w, rare in rarity.items())
        for each, index in zip(found, indexes, strict=True)
    ]
    top = max(scores)
    if not top:
        titles = {str(kit.rulebook.entry(rule)["title"]).casefold() for kit, rule in found}
        near = get_close_matches(words.casefold(), sorted(titles), n=1)
        advice = f"Did you mean '{near[0]}'?" if near else "Try other words, such as 'pass'."
        raise InputError(f"no rule matches '{shorten(words)}'. {advice}")
    floor = _NAMED * (top // _NAMED) or top * _NEARLY
    ranked = sorted(zip(scores, found, strict=True), key=lambda pair: -pair[0])
    of_game = {each.kit: each for score, each in reversed(ranked) if score >= floor}
    return list(reversed(of_game.values()))


def _names(found: Found, words: str) -> int:
    """2 if the words are the rule's name, number or title; 1 if they name one of its options."""
    entry = found.kit.rulebook.entry(found.rule)
    names = (found.rule, entry["number"], entry["title"], entry.get("native", found.rule))
    typed = fold(words.strip("[] "))
    return 2 if typed in map(fold, names) else typed in entry.get("options", ())


def _index(found: Found) -> dict[str, float]:
    kit, rule = found
    entry = kit.rulebook.entry(rule)
    settings = [kit.words.table("options")[name] for name in entry.get("options", ())]
    text = [entry.get("says", ""), *entry.get("when", {}).values()]
    text += [" ".join(value.values()) for each in settings for value in each["values"].values()]
    keywords = [str(entry.get("keywords", "")), *(setting["label"] for setting in settings)]
    title = [rule, entry["title"], entry.get("native", "")]
    weighted = ((text, _IN_TEXT), (keywords, _IN_KEYWORDS), (title, _IN_TITLE))
    return {word: weight for texts, weight in weighted for word in _words(" ".join(texts))}


def _words(text: str) -> list[str]:
    stems = (re.sub(r"(?<=[^s])s$", "", word) for word in re.findall(r"\w+", fold(text)))
    return [stem for stem in stems if not _SMALL.fullmatch(stem)]


def _nearest(word: str, known: list[str]) -> str:
    return next(iter(get_close_matches(word, known, n=1, cutoff=0.8)), "")
