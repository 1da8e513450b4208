import pytest

from tests.games import toy
from tutor import catalog


@pytest.fixture
def highs(monkeypatch):
    """The toy game, in the catalog for the length of a test."""
    monkeypatch.setattr(catalog, "_added", {})
    catalog.register(toy.KIT)
    return toy.KIT
