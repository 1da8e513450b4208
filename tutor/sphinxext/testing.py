"""Testing the `{round}` blocks of a project's pages. It takes one line in `conftest.py`:

from tutor.sphinxext.testing import pytest_collect_file
"""

from collections.abc import Iterator
from pathlib import Path

import pytest
from sybil import Document, Example, Region, Sybil
from sybil.parsers.myst.lexers import DirectiveLexer as MarkdownLexer
from sybil.parsers.rest.lexers import DirectiveLexer as RestLexer

from tutor import records


def round_parser(document: Document) -> Iterator[Region]:
    """Finds `{round}` blocks for Sybil, in MyST or in reStructuredText."""
    lexer = RestLexer if document.path.endswith(".rst") else MarkdownLexer
    for region in lexer("round")(document):
        region.parsed, region.evaluator = region.lexemes["source"], _replay
        yield region


def _replay(example: Example) -> str:
    text = example.parsed
    faults = records.check(text).faults
    if not faults:
        return ""
    block = example.document.text[example.start : example.end].split("\n")
    first = next((line.strip() for line in text.split("\n") if line.strip()), "")
    found = next(n for n, line in enumerate(block) if line.rstrip().endswith(first))
    before = example.line + found - 1 - text[: text.index(first)].count("\n")
    example.line = before + faults[0].line  # Where pytest says that the failure is.
    return "\n".join(f"{example.path}:{before + fault.line}: {fault.message}" for fault in faults)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix not in (".md", ".rst") or "_build" in file_path.parts:
        return None
    pages = Sybil([round_parser], path=str(file_path.parent), pattern="*")
    collector: pytest.Collector | None = pages.pytest()(file_path, parent)
    return collector
