"""Daifugō's entry in the catalog."""

from tutor.core.kit import Kit
from tutor.games.daifugo import deal, game, judge, record, scene, scoring
from tutor.games.daifugo.options import OPTIONS
from tutor.games.daifugo.state import State
from tutor.games.daifugo.text import WORDS

KIT: Kit[State] = Kit(
    name="daifugo",
    game=game.Daifugo(),
    options=OPTIONS,
    words=WORDS,
    players=record.PLAYERS,
    usual_players=4,
    refusals=judge.refusal_names,
    keys=record.KEYS,
    checks=record.CHECKS,
    start=record.start,
    deal=deal.deal,
    standing=scoring.standing,
    snapshot=record.snapshot,
    allowed=game.allowed,
    board=scene.board,
    passing=True,
    package=f"{__package__}.parts",
    laid_out=scene.laid_out,
)
