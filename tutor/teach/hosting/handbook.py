"""The rules of one table, and nothing else: as a start, a rulebook and a one-page sheet."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from tutor.core.kit import AnyKit
from tutor.core.options import Options
from tutor.core.parts.figures import Figures
from tutor.core.rulebook import RuleRef
from tutor.core.screen import Block, Group, Heading, Note, Text
from tutor.teach import panels
from tutor.teach.hosting import situations

_PARAGRAPH = 200
"""Characters: shorter rules share a paragraph."""


def start(kit: AnyKit, options: Options) -> Iterator[Block]:
    """Enough to play, step by step; then the house rules in force."""
    book = kit.rulebook
    for number, step in enumerate(_words(kit).get("start", ()), 1):
        yield Heading(f"{number}. {step['title']}")
        paragraph = ""
        for rule in step["rules"]:
            says = book.statement(rule, options)
            if paragraph and len(paragraph + says) > _PARAGRAPH:
                yield Text(paragraph)
                paragraph = ""
            paragraph = f"{paragraph} {says}".strip()
            if says and rule in step["pictured"]:
                yield from (Text(paragraph), *_drawn(kit, rule, options))
                paragraph = ""
        if paragraph:
            yield Text(paragraph)
    if house := [ref for ref in _in_force(kit, options) if ref.is_house_rule]:
        yield Heading("Your house rules")
        yield from (_brief(kit, ref, options) for ref in house)


def rulebook(kit: AnyKit, options: Options) -> Iterator[Block]:
    """Every rule in force, with its pictures."""
    for title, refs in _sections(kit, options):
        yield Heading(title)
        for ref in refs:
            pictures = tuple(_drawn(kit, ref.name, options)) or _played(kit, ref.name, options)
            says = Text(kit.rulebook.statement(ref.name, options))
            yield Group((Heading(ref.title, ref.number), says, *pictures))


def sheet(kit: AnyKit, options: Options) -> Iterator[Block]:
    """Every rule in force, with only the pictures that players look up."""
    yield Text(kit.words.say("game.summary"))
    for title, refs in _sections(kit, options):
        yield Heading(title)
        for ref in refs:
            yield _brief(kit, ref, options)
            if ref.name in _words(kit).get("sheet", ()):
                yield from _drawn(kit, ref.name, options)


def title(kit: AnyKit, options: Options) -> str:
    return f"{kit.rulebook.title}: {kit.rulebook.label(options)}"


def _words(kit: AnyKit) -> dict[str, Any]:
    return kit.words.table("guide") if situations.guide(kit).opening else {}


def _in_force(kit: AnyKit, options: Options) -> list[RuleRef]:
    return [kit.rulebook.ref(name) for name in kit.rulebook.in_force(options)]


def _sections(kit: AnyKit, options: Options) -> Iterator[tuple[str, Iterator[RuleRef]]]:
    titles = _words(kit).get("sections", {})

    def section(ref: RuleRef) -> str:
        part = ref.number.partition(".")[0]
        return str(titles.get(part) or titles.get(part[:1], "The rules"))

    return groupby(_in_force(kit, options), section)


def _brief(kit: AnyKit, ref: RuleRef, options: Options) -> Note:
    return Note(f"{ref.title}.", kit.rulebook.statement(ref.name, options))


def _drawn(kit: AnyKit, rule: str, options: Options) -> Iterator[Block]:
    guide = situations.guide(kit)
    if guide.opening:
        yield from kit.part(Figures).of(rule, options)
    if rule in guide.examples:
        text = situations.record_text(kit, guide.examples[rule], options)
        yield from (panels.verdicts if " may " in text else panels.outcome)(text)


def _played(kit: AnyKit, rule: str, options: Options) -> tuple[Block, ...]:
    """The situations of a rule's options, as they come out at this table."""
    own = kit.rulebook.entry(rule).get("options", ())
    shown = []
    for situation in situations.guide(kit).situations(options):
        if situation.option in own:
            result = situations.outcome(kit, situation, options)
            if result != situations.NEVER:
                asked = [Text(situation.question, quiet=True)] if situation.question else []
                blocks = (*asked, *situations.pictures(kit, situation), *situations.told(result))
                shown.append(Group(blocks, "panel"))
    return (Group(tuple(shown[:2]), "columns"),) if shown else ()
