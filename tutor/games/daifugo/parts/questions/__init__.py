"""Daifugō's questions: the positions that show each rule. `sketches` explains their form."""

from tutor.core.parts.questions import Maker, Questions
from tutor.games.daifugo.parts.questions import misses, rounds
from tutor.games.daifugo.parts.questions.sketches import sketched

_BACK_AFTER_A_PASS = sketched("wa, -, xb, .., yc ? zd | wb", "wab, -, xac, .., ybd ? zac | za")
_MAKERS: dict[str, list[Maker]] = {
    "pack": [rounds.pack],
    "ranks": [
        sketched(
            "Aa ? 2b | Kb", "2a ? Ab | *", "Ka ? Ab | 2c | 3d",
            "Aab ? 2c * | Kd *", "Kab ? 2c * | 3d *", "za ? 2b | 3c",
        )
    ],
    "deal": [rounds.next_dealer, rounds.hand_size],
    "first-lead": [rounds.first_lead],
    "combination": [
        sketched(
            "? xab | xa x+1a", "? xabc | xab yc", "? xa~3 | xa x+1a x+3a",
            "wab ? yac | ya zc", "? xab | xab x+1a", "wabc ? yabd | yab zd",
        )
    ],
    "sequence-one-suit": [
        sketched(
            "? xa~3 | xa~2 x+2b", "wa~3 ? zb~3 | zb z+1c z+2b",
            "? xa~4 | xa~3 x+3b", "? xa * x+2a | xa * x+2b",
        )
    ],
    "sequence-no-wrap": [
        sketched(
            "? Ka~3 | Aa 2a 3a", "? 3a~3 | 2a 3a 4a",
            "wb~3 ? Ka~3 | Aa 2a 3a", "? Qa~4 | Ka~3 3a", "? Aa 2a * | 2a 3a *",
        )
    ],
    "joker-wild": [
        sketched(
            "xab ? ya * | xc *", "yab ? zc * | xc *",
            "xabc ? yab * | ya wb *", "xa~3 ? yb * y+2b | xb * x+2b",
        )
    ],
    "joker-alone": [sketched("2a ? * | 2b", "* ? 2a | Ab", "za ? * | xb", "* ? * | 2b")],
    "joker-reading": [
        sketched(
            "xa~3 ? x+1b~2 * | x+1b~2 *=x", "xa~2 * ? xb~3 | x+1b~3 | x+2b~3",
            "x+1a~2 *=x ? xb~3 | x+1b~3", "xa * * ? yab * | yb~2 *",
        )
    ],
    "must-lead": [sketched("? - | xa", "xa, ... ? - | wb", "xab, yac, ... ? - | wb")],
    "same-count": [
        sketched(
            "xab ? yac | ya", "xa ? yb | ybc", "xab ? yac | yacd",
            "xabc ? yabd | yab", "wab ? 2cd | 2c", "wa~3 ? yb~3 | yb~4",
        )
    ],
    "same-kind": [
        sketched(
            "wabc ? yab * | ya~2 *", "wa~3 ? zb~2 * | zbc *", "wabc ? yabd | ya~3",
            "wa~3 ? zb~3 | zbcd", "wa~4 ? zb~3 * | zbcd *",
        )
    ],
    "higher": [
        sketched(
            "xa ? yb | xb", "ya ? zb | xb", "wa, xb ? yc | xc", "xab ? yc * | xc *",
            "yab ? zc * | xc *", "xa~3 ? x+1b~3 | xb~3", "xa~4 ? x+1b~4 | xb~4",
        )
    ],
    "passing": [
        _BACK_AFTER_A_PASS,
        sketched("xa ? - | wb", "xa, ... ? -", "xab ? - | yac | ya"),
    ],
    "trick-end": [
        sketched("xa, ...", "xa, yb, ...", "wab, -, ybc, ...", "xa, yb!, ...", leads=True),
        sketched("xa, -", "xa, yb, ..", "xa, yb, .., -", "xa, -, yb, .."),
    ],
    "going-out": [sketched("xa!", "xa!, yb!", "wa!, xb!, yc!", "wa, xb!, yc!", may_end=True)],
    "titles": [rounds.title],
    "scoring": [rounds.points],
    "tribute": [rounds.tribute_taker],
    "tribute-count": [rounds.tribute],
    "tribute-highest": [rounds.tribute],
    "later-lead": [rounds.later_lead],
    "revolution": [
        sketched(
            "zabcd, ..., xa ? wb | yb", "zabc, ..., xa ? wb | yb", "zabcd, ..., xab ? wc * | yc *",
            "zabc *, ..., xa ? wb | yb", "zabcd, ..., ya ? 3b | 2b",
            "zabcd, yabcd, ..., wa ? 3b | xb",
        )
    ],
    "eight-cut": [
        sketched("wa, 8b", "wab, 8cd", "wa, zb", "wab, 8c *", "7a~3", "wa, -, 8c"),
    ],
    "spade-three": [
        sketched("* ? 3♠ | 3a | 2b", "xa, * ? 3♠ | 2b", "2a ? 3♠ | *", "xa * ? 3♠ 3a | yab"),
        sketched("*, 3♠", "xa, *, -, 3♠"),
    ],
    "suit-lock": [
        sketched(
            "wa, xa ? ya | yb", "wa, xa, - ? za | yb", "wa, xb ? ya | yc",
            "wab, xab ? yab | yac", "wab, xab ? ya * | yc *", "wab, xab ? yab | ybd",
        )
    ],
    "jack-back": [
        sketched(
            "Ja ? wb | Kb", "Jab ? wc * | Kc *", "xa, Jb ? wc | Ac",
            "Ja, ..., xa ? wb | yb", "Ja, yb ? xc | zc", "9a~3 ? 8b~3 | 9b~3",
        )
    ],
    "forbidden-finish": [rounds.forbidden_finish],
    "capital-fall": [rounds.capital_fall],
    "pass-locks-out": [
        sketched("wa, -, xb, .., yc", "wa, xb, -, yc, .., zd", "wa, -, -, xb, .., yc"),
    ],
    "five-skip": [sketched("5a", "4a, 5b", "5ab", "5a *", "4ab, 5cd", "5abc")],
    "seven-pass": [sketched("7a ?", "7ab ?", "wa, 7b ?", "7a * ?", "7abc ?")],
    "ten-discard": [sketched("Ta ?", "Tab ?", "wa, Tb ?", "Ta * ?", "Tabc ?")],
    "equal-rank": [
        sketched("xa ? xb | wb", "xab ? xcd | xc", "xab ? xc * | wc *"),
        sketched("xa, xb", "xab, xcd"),
    ],
    "two-clears": [sketched("xa, 2b", "xa, Ab", "xab, 2cd", "2a")],
    "two-beats-all": [sketched("xab ? 2c | Ac", "xabc ? 2d | Ad", "xa~3 ? 2b | Ab", "2ab ? 2c")],
    "top-two": [sketched("2a ? 2b | 2c | 2d", "xa, 2a ? 2b | 2c | 2d")],
    "five-of-a-kind": [sketched("? xabcd * | xabcd ya", "wabcd ? yabcd | yabcd *")],
    "sequence-overlap": [
        sketched(
            "xa~3 ? x+3b~3 | x+2b~3", "wa~3 ? w+3b~2 * | w+2b~3", "wa~4 ? w+4b~4 | w+3b~4",
        )
    ],
    "sequence-revolution": [
        sketched(
            "wa~5, ..., yb ? xc | zc", "wa~4, ..., yb ? xc | zc",
            "wa~3, ..., yb ? xc | zc", "wa~4 *, ..., yb ? xc | zc",
        )
    ],
    "joker-past-ends": [sketched("Ka~3 ? Ab 2b * | Kb~3", "Ka~3 ? Ab 2b * | Kb Ab *", "? 2a 3a *")],
    "joker-starts-lock": [
        sketched(
            "wab, xa * ? ycd | yc", "wab, xab ? ya * | yc *",
            "wa~3, w+3a~2 * ? w+7b~3 | w+7b~2", "wa, xa ? * | yb",
        )
    ],
    "last-player-continues": [
        sketched("xa, .. ? yb | wb", "xab, .. ? ycd | yc"),
        sketched("xa, .., -", "xa, .., yb"),
    ],
    "reseat": [rounds.reseat],
    "pass-puts-you-out": [_BACK_AFTER_A_PASS],
    "equal-is-enough": [sketched("xa ? yb | xb", "xab ? yc * | xc *", "xa~3 ? x+1b~3 | xb~3")],
    "ace-is-top": [sketched("Aa ? 2b | Kb", "za ? 2b | 3c", "Aab ? 2cd | 2c")],
}  # fmt: skip

PART = Questions(
    _MAKERS,
    misses.BELIEFS,
    major=dict.fromkeys(("combination", "joker-wild", "same-count", "higher", "trick-end"), 4)
    | dict.fromkeys(("tribute-highest", "tribute-count"), 2),
    minor=("pack", "deal", "turn", "own-cards"),
    breaks=misses.breaks,
    suspects=misses.suspects,
)
