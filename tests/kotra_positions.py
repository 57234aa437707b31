from helpers import NAMES, variant
from pukk_rules import kotra
from pukk_rules.kotra.engine.game import State


def at(mine, theirs, turns=2, **changes):
    """Anna is to throw in this position."""
    game = kotra.new_game(variant("kotra", **changes), NAMES[:2], first="Anna")
    sides = (int(kotra.Side.parse(side)) for side in (mine, theirs))
    return kotra.Game(game._opening, State(turns, *sides, ()), None)


def thrown(mine, theirs, dice, **changes):
    """Her view once she has."""
    return at(mine, theirs, **changes).roll(dice).view("Anna")
