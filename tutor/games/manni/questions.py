"""Manni's questions: the cut, the deal, the exchange, tricks and scores."""

from collections.abc import Callable
from dataclasses import replace

from tutor.core import masks
from tutor.core.cards import Card, Rank
from tutor.core.header import Pile
from tutor.core.masks import OF_SUIT
from tutor.core.moves import Field, Move, phrase
from tutor.core.questions import Belief, Draw, Question, Questions, Spot, Trial, among
from tutor.core.scene import Board, Fan, Strip, Token
from tutor.core.words import capital
from tutor.games.manni import contracts, deal, exchange, scoring
from tutor.games.manni.game import GAME
from tutor.games.manni.phrases import WORDS, card_name, contract_name, suit_name
from tutor.games.manni.state import PLAYERS, TRICKS, State, left_of

_HAND_BY_LEVEL = {1: range(3, 6), 2: range(5, 10), 3: range(7, 13)}
_MUST_TRUMP = "must-trump"
_AIMS_AT_FOUR = "nullo-aims-at-four"


def say(key: str, **fields: Field) -> str:
    return WORDS.say(f"questions.{key}", **fields)


def counting(draw: Draw) -> Question:
    """How many players, tricks or cards?"""
    spot = _dealt(draw)
    counts = {
        "players": {"players": PLAYERS, "tricks": TRICKS},
        "pack": {"pack": contracts.pack(draw.options).bit_count(), "manni": spot.state.manni.left},
    }[draw.rule]
    key = draw.rng.choice(list(counts))
    answers = draw.numbers(counts[key], (counts[key] + 4, counts[key] - 4))
    return Question(draw.rule, spot, say(f"count.{key}"), answers)


def packet(draw: Draw) -> Question:
    pattern = deal.pattern(draw.options)[0]
    to, cards = draw.rng.choice(pattern)
    prompt = say("packet.manni" if to == deal.MANNI else "packet.player")
    return Question(draw.rule, _dealt(draw), prompt, draw.numbers(cards, (3, 4)))


def whose_job(draw: Draw) -> Question:
    """Who cuts, who deals next, who exchanges when, who leads first?"""
    spot = _dealt(draw)
    dealer = spot.state.setup.dealer
    jobs = {
        "contract": {"cuts": left_of(dealer, -1)},
        "deal": {"deals": left_of(dealer)},
        "exchange": {f"exchanges-{n}": left_of(dealer, n) for n in range(1, PLAYERS + 1)},
        "turn": {"leads": spot.state.leader},
    }[draw.rule]
    key = draw.rng.choice(list(jobs))
    prompt = say(f"job.{key}", dealer=spot.header.seats[dealer])
    answers = among(spot.header.seats, jobs[key])
    return Question(draw.rule, spot, prompt, answers, pictures=(spot.bare_board(),))


def contract(draw: Draw) -> Question:
    if draw.options["contract"] == "cut":
        return whose_job(draw)
    spot = _dealt(draw)
    names = [_contract_label(name) for name in contracts.TRUMPS]
    answers = among(names, list(contracts.TRUMPS).index(spot.state.setup.contract.name))
    prompt = say("rotation", number=spot.state.setup.hand_number)
    return Question(draw.rule, spot, prompt, answers, checks=("contract",))


def cut(draw: Draw) -> Question | None:
    spot = _dealt(draw)
    card, name = spot.state.setup.cut, spot.state.setup.contract.name
    edge = card.rank in (Rank.FIVE, Rank.SIX, Rank.NINE, Rank.TEN, Rank.ACE, Rank.TWO)
    if draw.level == 3 and not edge:
        return None
    meanings = (contracts.NULLO, card.suit.word, contracts.NO_TRUMP)
    answers = among([_contract_label(one) for one in meanings], meanings.index(name))
    prompt = say("cut", card=card_name(card))
    return Question(
        draw.rule, spot, prompt, answers, pictures=(Fan((card,)),), checks=("contract",)
    )


def exchanging(draw: Draw) -> Trial | None:
    """A seat's turn to exchange, with the most that it may and one card too many."""
    spot = _dealt(draw)
    for _ in range(draw.rng.randrange(PLAYERS)):
        most = 0 if exchange.whole_hand(spot.state) else exchange.limit(spot.state, spot.state.turn)
        spot = spot.after(_swap(draw, spot, draw.rng.randint(most // 3, most)))
    most = exchange.limit(spot.state, spot.state.turn)
    counts = (most, draw.rng.randrange(1, most) if most == TRICKS else most + 1)
    tries = tuple(_swap(draw, spot, count) for count in counts)
    if not GAME.judge(spot.state, spot.state.turn, tries[1]):
        return None
    return Trial(spot, tries, spot.state.turn)


def allowance(draw: Draw) -> Question | None:
    trial = exchanging(draw)
    if trial is None:
        return None
    spot, tries, seat = trial[:3]
    most, name = exchange.limit(spot.state, seat), spot.header.seats[seat]
    if exchange.whole_hand(spot.state):
        others = (say("allowance.up-to", count=count) for count in exchange.ALLOWANCES)
        answers = draw.choices(say("allowance.whole"), others)
    else:
        left = min(spot.state.manni.left, TRICKS)
        answers = draw.numbers(most, (left, *draw.rng.sample(exchange.ALLOWANCES, PLAYERS)))
    prompt = say("allowance.ask", seat=name)
    pictures = (spot.board(seat),)
    return Question(draw.rule, spot, prompt, answers, "", "", pictures, "one", seat, tries[::-1])


def following(draw: Draw) -> Trial | None:
    """A seat that holds the suit led, and something else."""
    return _answering(draw, _dealt(draw), lambda held, hand, trumps: 0 < held < hand)


def void(draw: Draw) -> Trial | None:
    """A seat that cannot follow, and holds a trump and something else."""
    dealt = _dealt(draw, lambda name: name in contracts.TRUMPS)
    return _answering(draw, dealt, lambda held, hand, trumps: not held and 0 < trumps < hand)


def trick_winner(draw: Draw) -> Question | None:
    nullo = draw.rule == "nullo"
    spot = _dealt(draw, lambda name: (name == contracts.NULLO) == nullo)
    ends = [one for one in spot.walk(draw.rng) if one.history and _trick_over(one.state)]
    telling = [one for one in ends if _is_telling(draw, one.state)]
    if not telling:
        return None
    spot = draw.rng.choice(telling)
    board, seats = spot.board(0), spot.header.seats
    trick = replace(board.middle[0], marked=())
    caption = say("trick.led", seat=trick.owners[0], suit=suit_name(trick.cards[0].suit))
    badges = board.badges if draw.level == 1 else board.badges[:1]
    picture = Board(spot.bare_board().seats, (trick,), caption, badges)
    winner = next(event for event in spot.history[-1].events if event.rule == "trick-winner")
    why = f"{spot.tell([winner])} {draw.kit.rulebook.statement(draw.rule, draw.options)}"
    answers = among(seats, spot.state.leader)
    prompt = say("trick.ask")
    return Question(draw.rule, spot, prompt, answers, why, pictures=(picture,), checks=("tricks",))


def points(draw: Draw) -> Question:
    spot = _scored(draw)
    seat, nullo = draw.rng.randrange(PLAYERS), spot.state.setup.contract.nullo
    tricks, worth = spot.state.tricks[seat], scoring.points(spot.state)[seat]
    slips = (-worth, tricks, *draw.rng.sample([worth + step for step in (-2, -1, 1, 2)], 4))
    answers = draw.choices(scoring.signed(worth), map(scoring.signed, slips))
    prompt = say("points.ask", seat=spot.header.seats[seat])
    fields: dict[str, Field] = {"count": tricks, "points": scoring.signed(worth)}
    told = WORDS.say("events.score", seat=spot.header.seats[seat], **fields)
    why = f"{told} {draw.kit.rulebook.statement(draw.rule, draw.options)}"
    if nullo and draw.options["scoring"] == "overtricks":
        why += f" {draw.kit.rulebook.setting('scoring', 'overtricks').says}"
    pictures = (_tricks(spot),)
    return Question(draw.rule, spot, prompt, answers, why, pictures=pictures, checks=("points",))


def best_in_nullo(draw: Draw) -> Question | None:
    spot = _scored(draw)
    tricks, worth = spot.state.tricks, scoring.points(spot.state)
    if scoring.PAR not in tricks or len(set(tricks)) < PLAYERS:
        return None
    answers = tuple(
        answer._replace(belief=_AIMS_AT_FOUR * (count == scoring.PAR))
        for answer, count in zip(
            among(spot.header.seats, worth.index(max(worth))), tricks, strict=True
        )
    )
    pictures = (_tricks(spot),)
    return Question(
        draw.rule, spot, say("points.best"), answers, pictures=pictures, checks=("points",)
    )


def ending(draw: Draw) -> Question | None:
    """Is the game over, and who has won?"""
    spot = _scored(draw, totals=True)
    seats, totals = spot.header.seats, scoring.totals(spot.state)
    winners = scoring.winners(spot.state)
    tokens = (Token(name, scoring.signed(total)) for name, total in zip(seats, totals, strict=True))
    picture = Strip(tuple(tokens), say("end.totals", number=spot.state.setup.hand_number))
    if draw.rule == "game-end":
        prompt, answers = say("end.ask"), among((say("yes"), say("no")), 0 if winners else 1)
    elif not winners and totals.count(max(totals)) == 1:
        return None
    else:
        ranked = sorted(range(PLAYERS), key=lambda seat: -totals[seat])
        right, *wrong = (
            say("end.winners", seats=tuple(seats[s] for s in sorted(some)), count=len(some))
            for some in (winners, ranked[:1], ranked[-1:], ranked[:2], (), ranked[1:2])
        )
        prompt, answers = say("end.who"), draw.choices(right, wrong)
    rules = dict.fromkeys(("game-end", draw.rule))
    why = " ".join(draw.kit.rulebook.statement(rule, draw.options) for rule in rules)
    checks = ("scores", "winner")
    return Question(draw.rule, spot, prompt, answers, why, pictures=(picture,), checks=checks)


def _dealt(draw: Draw, wanted: Callable[[str], bool] = bool) -> Spot:
    """A deal by any seat, under a contract that is wanted."""
    while True:
        header, turned = draw.deal().header, draw.rng.randrange(PLAYERS)
        hands = tuple(header.hands[left_of(seat, -turned)] for seat in range(PLAYERS))
        extra = dict(header.extra)
        if draw.options["contract"] == "rotating":
            extra["hand-number"] = draw.rng.randint(1, 2 * len(contracts.ROTATION))
        dealer = left_of(header.dealer or 0, turned)
        spot = Spot.start(draw.kit, replace(header, hands=hands, dealer=dealer, extra=extra))
        if wanted(spot.state.setup.contract.name):
            return spot


def _swap(draw: Draw, spot: Spot, count: int) -> Move:
    hand = masks.cards_of(spot.state.hands[spot.state.turn])
    return Move("exchange", tuple(draw.rng.sample(hand, count)))


def _answering(draw: Draw, dealt: Spot, wanted: Callable[[int, int, int], bool]) -> Trial | None:
    """A seat to follow a lead, chosen by the masks of the suit led, its hand and its trumps."""
    found = []
    for spot in dealt.walk(draw.rng):
        state = spot.state
        hand = state.hands[state.turn]
        if state.trick and masks.size(hand) in _HAND_BY_LEVEL[draw.level]:
            led = OF_SUIT[state.trick[0].suit]
            found += [spot] * wanted(hand & led, hand, hand & _trumps(state))
    if not found:
        return None
    spot = draw.rng.choice(found)
    cards = masks.cards_of(spot.state.hands[spot.state.turn])
    tries = tuple(Move("play", (card,)) for card in draw.rng.sample(cards, min(len(cards), 6)))
    return Trial(spot, tries, spot.state.turn)


def _trumps(state: State) -> int:
    trump = state.setup.contract.trump
    return 0 if trump is None else OF_SUIT[trump]


def _trick_over(state: State) -> bool:
    return bool(state.last) and not state.trick


def _is_telling(draw: Draw, state: State) -> bool:
    """Whether a trick turns on the rule. From level 2, the highest card does not always take it."""
    trick: tuple[Card, ...] = state.last
    one_suit = len({card.suit for card in trick}) == 1
    if draw.rule == "trick-winner":
        return not one_suit or (draw.level == 1 and draw.rng.random() < 0.2)
    ends = any(card.rank in (Rank.ACE, Rank.TWO) for card in trick)
    return ends and (one_suit or draw.level == 3)


def _scored(draw: Draw, totals: bool = False) -> Spot:
    """A hand's end, which is its tricks alone; with `totals`, late in a game."""
    nullo = draw.rule == "nullo-points"
    spot = _dealt(draw, lambda name: totals or (name == contracts.NULLO) == nullo)
    first = draw.rng.randint(0, 6)
    second = draw.rng.choice((scoring.PAR, draw.rng.randint(2, 6)))
    tricks = draw.rng.sample((first, second, TRICKS - first - second), PLAYERS)
    extra = {key: value for key, value in spot.header.extra.items() if key != "manni"}
    extra |= {"tricks": dict(enumerate(tricks)), **(_late(draw) if totals else {})}
    return Spot.start(draw.kit, replace(spot.header, hands=(Pile(),) * PLAYERS, extra=extra))


def _late(draw: Draw) -> dict[str, object]:
    """Totals and a hand's number, from a game that is nearly over."""
    rng, end = draw.rng, draw.options["end"]
    if draw.options["scoring"] == "overtricks":
        scores = [rng.randint(8, 9), rng.randint(5, 9), rng.randint(0, 7)]
    else:
        top, sign = rng.randint(8, 9), rng.choice((1, 1, -1))
        second = rng.randint(-6, -2)
        scores = [sign * top, sign * second, -sign * (top + second)]
    rng.shuffle(scores)
    number = max(int(end) - rng.randrange(2), 1) if end.isdecimal() else rng.randint(7, 12)
    return {"scores": dict(enumerate(scores)) if number > 3 else {}, "hand-number": number}


def _tricks(spot: Spot) -> Strip:
    taken = zip(spot.header.seats, spot.state.tricks, strict=True)
    tokens = tuple(Token(name, WORDS.say("scene.tricks", count=count)) for name, count in taken)
    return Strip(tokens, say("points.hand", contract=contract_name(spot.state.setup.contract.name)))


def _contract_label(name: str) -> str:
    if name in contracts.TRUMPS:
        return capital(WORDS.say(contract_name(name)))
    return capital(WORDS.say(phrase(f"badges.{name}")))


def _must_trump(spot: Spot, seat: int, move: Move) -> bool:
    state = spot.state
    if not state.trick or GAME.judge(state, seat, move):
        return False
    trumps, led = _trumps(state), OF_SUIT[state.trick[0].suit]
    return bool(state.hands[seat] & trumps) and not move.mask & (trumps | led)


PART = Questions(
    {
        "players": [counting],
        "pack": [counting],
        "ranks": [trick_winner],
        "contract": [contract],
        "cut": [cut],
        "deal": [whose_job],
        "packets": [packet],
        "packets-of-four": [packet],
        "exchange": [whose_job],
        "exchange-limit": [exchanging, allowance],
        "turn": [whose_job],
        "follow-suit": [following, following, following, void],
        "trick-winner": [trick_winner],
        "nullo": [trick_winner],
        "points": [points],
        "nullo-points": [points, points, best_in_nullo],
        "game-end": [ending],
        "winner": [ending],
        _MUST_TRUMP: [void],
        _AIMS_AT_FOUR: [best_in_nullo],
    },
    (Belief(_MUST_TRUMP, "follow-suit", _must_trump), Belief(_AIMS_AT_FOUR, "nullo-points")),
    minor=("players", "pack", "packets", "packets-of-four", "own-cards", "one-card"),
    suspects=lambda state, seat, move: (),
)
