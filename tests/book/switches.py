"""How to switch each rule off. A rule that has a row loses it; the others are bent by hand."""

import pkgutil
from dataclasses import replace
from importlib import import_module

from tutor import catalog
from tutor.core.cards import Rank
from tutor.core.moves import phrase
from tutor.core.rules import Row, RuleTable
from tutor.games.daifugo import judge, plays, rulings
from tutor.games.manni import contracts, deal, exchange, scoring


def rows(game):
    """Each row of the game's rule tables, with its table."""
    package = import_module(f"tutor.games.{game}")
    modules = [
        import_module(f"{package.__name__}.{module.name}")
        for module in pkgutil.iter_modules(package.__path__)
    ]
    values = (value for module in modules for value in vars(module).values())
    tables = dict.fromkeys(value for value in values if isinstance(value, RuleTable))
    names = catalog.kit(game).rulebook.names
    return [(table, row) for table in tables for row in table.rows if row.name in names]


def wrap(patch, owner, name, change):
    """Make a function give `change(its own result, *its arguments)`."""
    original = getattr(owner, name)
    patch.setattr(owner, name, lambda *args: change(original(*args), *args))


def add_row(patch, table, name, function):
    patch.setattr(table, "rows", [*table.rows, Row(name, function, lambda options: True)])


def the_2_is_lowest(patch):
    wrap(patch, plays.Trick, "strength", lambda high, _, play: high * (play.low != Rank.TWO))


def a_joker_stands_for_nothing(patch):
    wrap(
        patch, rulings, "readings", lambda found, *_: [p for p in found if p.jokers in (0, p.size)]
    )


def a_lone_joker_is_weak(patch):
    wrap(patch, plays.Trick, "strength", lambda high, _, play: high * (not play.jokers_only))


def the_weakest_reading_counts(patch):
    wrap(patch, rulings, "readings", lambda found, *_: found[::-1])


def you_must_beat_a_play_if_you_can(patch):
    def refuse(state, seat, move):
        game = catalog.kit("daifugo").game
        if move.verb == "pass" and len(game.moves(state, seat)) > 1:
            return phrase("refusals.must-lead", seat=state.setup.seats[seat])
        return None

    add_row(patch, judge.refuses_move, "passing", refuse)


def the_table_is_never_cleared(patch):
    def keep(after, before, *_):
        return after._replace(trick=after.trick if after.trick.top else before.trick)

    wrap(patch, catalog.kit("daifugo").game, "step", keep)


def the_last_out_wins(patch):
    def backwards(after, *_):
        return after._replace(exits=after.exits._replace(fair=after.exits.fair[::-1]))

    wrap(patch, catalog.kit("daifugo").game, "step", backwards)


def the_hands_are_short(patch):
    wrap(patch, deal, "pattern", lambda packets, _: packets[:-1])


def the_ace_is_low(patch):
    def lowest(contract, *_):
        return contract._replace(ladder=(contract.ladder[-1], *contract.ladder[:-1]))

    wrap(patch, contracts.Contract, "of", lowest)


def every_cut_is_no_trump(patch):
    patch.setattr(contracts, "of_cut", lambda card: contracts.NO_TRUMP)


def the_deal_stays(patch):
    def same_dealer(dealt, options, seats, rng, last):
        return dealt._replace(header=replace(dealt.header, dealer=len(seats) - 1))

    kit = catalog.kit("manni")
    patch.setitem(vars(kit), "deal", lambda *args: same_dealer(deal.deal(*args), *args))


def the_packets_come_in_another_order(patch):
    wrap(patch, deal, "pattern", lambda packets, _: packets[::-1])


def you_draw_from_the_bottom(patch):
    swap = exchange.swap

    def upside_down(state, *rest):
        return swap(state._replace(manni=state.manni._replace(pile=state.manni.pile[::-1])), *rest)

    patch.setattr(exchange, "swap", upside_down)


def nothing_is_trumps(patch):
    wrap(patch, contracts.Contract, "of", lambda contract, *_: contract._replace(trump=None))


def nullo_scores_as_usual(patch):
    worth = scoring.worth
    patch.setattr(scoring, "worth", lambda tricks, nullo, options: worth(tricks, False, options))


BENDS = {
    "daifugo": {
        "ranks": the_2_is_lowest,
        "joker-wild": a_joker_stands_for_nothing,
        "joker-alone": a_lone_joker_is_weak,
        "joker-reading": the_weakest_reading_counts,
        "passing": you_must_beat_a_play_if_you_can,
        "trick-end": the_table_is_never_cleared,
        "going-out": the_last_out_wins,
    },
    "manni": {
        "players": the_hands_are_short,
        "ranks": the_ace_is_low,
        "cut": every_cut_is_no_trump,
        "deal": the_deal_stays,
        "packets": the_packets_come_in_another_order,
        "packets-of-four": the_packets_come_in_another_order,
        "exchange": you_draw_from_the_bottom,
        "trick-winner": nothing_is_trumps,
        "nullo-points": nullo_scores_as_usual,
    },
}
"""For the rules that have neither a row nor an option."""
