"""Players that need no person."""

from random import Random
from typing import Protocol

from pukk_rules.kotra.analysis.advice import strong_bot
from pukk_rules.kotra.analysis.traits import THROWS_COVERING
from pukk_rules.kotra.engine.turns import room_to_enter, score_of, win_after
from pukk_rules.kotra.engine.view import Result, View
from pukk_rules.kotra.notation import BAR, OFF, POINTS, Side, Turn, across
from pukk_rules.kotra.rules import Rules

# Weights, in pips.
_WIN = 1000
_DEATH = 8
_MADE_POINT = 3
_JAN_DANGER = 40
_THROWS_REACHING = {distance: throws.bit_count() for distance, throws in THROWS_COVERING.items()}


class Bot(Protocol):
    """A function that chooses one of `view.legal_actions()`, taking any chance from `rng`."""

    def __call__(self, view: View, rng: Random, /) -> Turn: ...


def random_bot(view: View, rng: Random) -> Turn:
    """Any legal turn, each as likely as the next."""
    return rng.choice(view.legal_actions())


def sensible_bot(view: View, rng: Random) -> Turn:
    """Looks one turn ahead: wins if it can, kills, makes points, and leaves few men exposed."""
    return max(view.results, key=lambda result: _worth(result, view.rules)).move


BOTS: dict[str, Bot] = {"sensible": sensible_bot, "random": random_bot, "strong": strong_bot}


def _worth(result: Result, rules: Rules) -> float:
    mine, theirs = result.mine, result.theirs
    if won := win_after(int(mine), int(theirs), rules):
        return _WIN * score_of(won, rules)
    made = sum(mine[point] > 1 for point in range(rules.points.first_point, OFF))
    jan = _jan_danger(theirs) - _jan_danger(mine) if rules.wins.jan else 0
    return _progress(mine) - _progress(theirs) + _MADE_POINT * made + jan - _exposure(mine, theirs)


def _progress(side: Side) -> int:
    return sum(side[place] * place for place in range(OFF + 1)) + _DEATH * (side[OFF] - side[BAR])


def _jan_danger(side: Side) -> float:
    return _JAN_DANGER / (1 + max(room_to_enter(int(side)), 0))


def _exposure(mine: Side, theirs: Side) -> float:
    """Roughly the pips that my lone men stand to lose in the next throw."""
    hunters = [place for place in range(BAR, OFF) if theirs[place]]
    return sum(
        min(36, sum(_THROWS_REACHING.get(across(point) - hunter, 0) for hunter in hunters))
        * (point + _DEATH)
        / 36
        for point in POINTS
        if mine[point] == 1
    )
