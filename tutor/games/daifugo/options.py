"""Every house rule's option, and the presets. A preset's meaning never changes."""

from tutor.core.options import Option, OptionTable

OPTIONS = OptionTable(
    rows=(
        Option("jokers", ("1", "0", "2", "even")),
        Option("deal", ("uneven", "richest-fewest", "set-aside")),
        Option("sequences", ("on", "off")),
        Option("sequence-overlap", ("on", "off")),
        Option("joker-past-ends", ("off", "strong", "both")),
        Option("five-of-a-kind"),
        Option("equal-rank", ("refused", "allowed", "skips")),
        Option("two-clears"),
        Option("two-beats-all"),
        Option("top-two", ("none", "spades", "hearts", "diamonds", "clubs")),
        Option("pass-locks-out"),
        Option("last-player-continues"),
        Option("revolution"),
        Option("sequence-revolution", ("off", "4", "5")),
        Option("eight-cut", ("off", "sets", "any")),
        Option("jack-back", ("off", "sets", "any")),
        Option("spade-three"),
        Option("suit-lock"),
        Option("joker-starts-lock"),
        Option("five-skip"),
        Option("seven-pass"),
        Option("ten-discard"),
        Option("forbidden-finish"),
        Option("capital-fall"),
        Option(
            "first-lead", ("janken", "left-of-dealer", "diamond-three", "club-three", "spade-three")
        ),
        Option("later-lead", ("loser", "winner", "diamond-three")),
        Option("titles", ("short", "full")),
        Option("tribute", ("receive-first", "at-once", "off")),
        Option("reseat"),
        Option("scoring", ("titles", "last-round", "places", "6-4-2-0", "30-20-10-0")),
    ),
    presets={
        "basic": "",
        "tokyopop": """
            jokers=0 sequences=off five-of-a-kind=on two-clears=on first-lead=left-of-dealer
            later-lead=winner titles=full reseat=on scoring=last-round""",
        "uecda": """
            sequence-overlap=off joker-past-ends=both five-of-a-kind=on pass-locks-out=on
            last-player-continues=on revolution=on sequence-revolution=5 eight-cut=any
            spade-three=on suit-lock=on joker-starts-lock=on first-lead=diamond-three
            later-lead=diamond-three titles=full scoring=places""",
        "federation": """
            jokers=2 deal=set-aside joker-past-ends=strong five-of-a-kind=on pass-locks-out=on
            revolution=on eight-cut=sets spade-three=on suit-lock=on forbidden-finish=on
            capital-fall=on titles=full tribute=at-once scoring=6-4-2-0""",
        "tycoon": """
            jokers=2 sequences=off revolution=on eight-cut=sets spade-three=on capital-fall=on
            first-lead=diamond-three titles=full scoring=30-20-10-0""",
        "president": """
            jokers=0 sequences=off first-lead=left-of-dealer later-lead=winner titles=full""",
    },
)
