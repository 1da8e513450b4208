"""A house rule is one function, one row and its words. Everything else then obeys it."""

import inspect
import textwrap
from pathlib import Path

import pytest

from tutor import daifugo
from tutor.activities.rulebook import sheet_page
from tutor.core.cards import Rank
from tutor.core.moves import phrase
from tutor.core.options import Option
from tutor.core.rules import when_on
from tutor.games.daifugo import effects, rules
from tutor.games.daifugo.kit import KIT
from tutor.teach import questions

SAYS = "An ace may not answer a king."


def king_stops_ace(play, trick, options):
    if trick.top and trick.top.is_set_of(Rank.KING) and play.is_set_of(Rank.ACE):
        return phrase("refusals.king-stops-ace", cards=play.cards)
    return None


@pytest.fixture
def options(monkeypatch):
    name = "king-stops-ace"
    monkeypatch.setattr(rules.refuses, "rows", list(rules.refuses.rows))
    rules.refuses(name, when_on(name))(king_stops_ace)
    monkeypatch.setattr(KIT.options, "rows", (*KIT.options.rows, Option(name)))
    values = {"off": {"label": "No", "says": ""}, "on": {"label": "Yes", "says": SAYS}}
    words = {
        "rules": {"number": "H23", "title": "The king stops the ace", "options": [name]},
        "options": {"label": "Do kings stop aces?", "group": "Following a play", "values": values},
        "refusals": "{cards} may not answer a king.",
    }
    for table, entry in words.items():
        monkeypatch.setitem(KIT.words.table(table), name, entry)
    return KIT.options.read(f"{name}=on")


def test_the_legal_moves_obey_it(options):
    off = daifugo.position(table="K♠", hand="A♥ 2♦")
    on = daifugo.position(table="K♠", hand="A♥ 2♦", options=options.changes)
    assert list(map(str, off.legal_moves())) == ["pass", "A♥", "2♦"]
    assert list(map(str, on.legal_moves())) == ["pass", "2♦"]
    assert str(on.judge("A♥")) == "Refused: A♥ may not answer a king. [king-stops-ace]"


def test_the_quiz_asks_about_it(options):
    asked = [questions.ask(KIT, options, "king-stops-ace", seed) for seed in range(6)]
    refusals = [KIT.game.judge(q.spot.state, q.seat, move) for q in asked for move in q.tries]
    assert "king-stops-ace" in {refusal.rule for refusal in refusals if refusal}


def test_the_sheet_states_it(options):
    assert SAYS in sheet_page(KIT, options)
    assert SAYS not in sheet_page(KIT, KIT.options.choose())


def test_the_walk_through_quotes_the_real_function():
    page = Path(__file__).parents[3] / "docs" / "architecture.md"
    assert textwrap.indent(inspect.getsource(effects.five_skip), "   ") in page.read_text("utf-8")
