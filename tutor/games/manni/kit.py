"""Manni's entry in the catalog."""

from tutor.core.kit import Kit
from tutor.games.manni import deal, record, rules, scene, scoring
from tutor.games.manni.game import GAME
from tutor.games.manni.options import OPTIONS
from tutor.games.manni.phrases import WORDS
from tutor.games.manni.state import PLAYERS, State

KIT: Kit[State] = Kit(
    name="manni",
    game=GAME,
    options=OPTIONS,
    words=WORDS,
    players=range(PLAYERS, PLAYERS + 1),
    usual_players=PLAYERS,
    refusals=lambda: tuple(row.name for row in rules.refuses.rows),
    keys=record.KEYS,
    checks=record.CHECKS,
    start=record.start,
    deal=deal.deal,
    standing=scoring.standing,
    snapshot=record.snapshot,
    allowed=rules.allowed,
    board=scene.board,
    one_card=True,
    package=f"{__package__}.parts",
)
