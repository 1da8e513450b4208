"""The signs and words that people use for cards, in the languages of the glossary."""

from tutor.core.cards import JOKER, SUITS, Card, Rank, Suit

_SUITS = {
    Suit.SPADES: "♠ ♤ s spade spades スペード پیک spaði spaða spadi",
    Suit.HEARTS: "♥ ♡ ❤ h heart hearts ハート دل hjarta",
    Suit.DIAMONDS: "♦ ♢ d diamond diamonds ダイヤ ダイア خشت tígull tígul tigull",
    Suit.CLUBS: "♣ ♧ c club clubs クラブ クローバー گشنیز خاج lauf laufa",
}
_RANKS = {
    Rank.THREE: "3 three",
    Rank.FOUR: "4 four",
    Rank.FIVE: "5 five",
    Rank.SIX: "6 six",
    Rank.SEVEN: "7 seven",
    Rank.EIGHT: "8 eight",
    Rank.NINE: "9 nine",
    Rank.TEN: "10 t ten 🔟",
    Rank.JACK: "j jack knave ジャック سرباز gosi",
    Rank.QUEEN: "q queen クイーン クィーン بیبی drottning",
    Rank.KING: "k king キング شاه rei kóngur kongur",
    Rank.ACE: "a ace エース آس اس ás",
    Rank.TWO: "2 two deuce",
    Rank.LOW: "low",
    Rank.HIGH: "high",
}
_JOKERS = "joker jk jo 🃏 🂿 🃟 ジョーカー جوکر comodín comodin"

# Unicode's block of playing cards: a row of 16 for each suit, with a knight that no pack here has.
_FIRST_GLYPH = ord("🂡")
_GLYPH_ROW = (Rank.ACE, Rank.TWO, *map(Rank, range(3, 12)), None, Rank.QUEEN, Rank.KING)

SUIT_WORDS = {word: suit for suit, words in _SUITS.items() for word in words.split()}
RANK_WORDS = {word: rank for rank, words in _RANKS.items() for word in words.split()}
CARD_WORDS = dict.fromkeys(_JOKERS.split(), JOKER) | {
    chr(_FIRST_GLYPH + 16 * suit + place): Card(rank, suit)
    for suit in SUITS
    for place, rank in enumerate(_GLYPH_ROW)
    if rank
}
LINKS = ("of", "の")
"""What may stand between a rank and its suit."""

NO_CARDS = ("nothing", "empty", "none")

OTHER_NAMES = {
    "pass": ("パス", "پاس", "pasar"),
    "daifugo": ("大富豪", "دای فوگو", "gran millonario", "president", "presidente"),
    "fugo": ("富豪", "فوگو", "millonario", "vice-president", "vicepresidente"),
    "heimin": ("平民", "común", "neutral", "commoner"),
    "hinmin": ("貧民", "هینمین", "indixente", "vice-scum", "vicecu"),
    "daihinmin": ("大貧民", "دای هینمین", "indixente máximo", "scum", "cu"),
    "nullo": ("nóló", "نال"),
    "no-trump": ("no trumps", "nt", "grand", "بدون ترامپ"),
    **{suit.word: tuple(words.split()) for suit, words in _SUITS.items()},
}
"""The glossary's words for the other things that a record names."""
