"""How likely each player is to win in each way: a logistic model of a position's traits."""

from collections.abc import Iterable
from math import exp
from operator import mul
from typing import NamedTuple

from pukk_rules.kotra.analysis.traits import prospects, traits
from pukk_rules.kotra.analysis.weights import WEIGHTS, Weights
from pukk_rules.kotra.engine.turns import Ending, score_of, win_after
from pukk_rules.kotra.rules import Rules

Chances = dict[Ending, float]


class Outlook(NamedTuple):
    """The chances of the player who has just moved, and of the opponent. They add up to 1."""

    mine: Chances
    theirs: Chances

    def points(self, rules: Rules) -> float:
        """What the mover is expected to score, less what the opponent is."""
        return _points(self.mine, rules) - _points(self.theirs, rules)


def outlook(mine: int, theirs: int, rules: Rules, weights: Weights = WEIGHTS) -> Outlook:
    """After my turn, with the opponent to throw."""
    if won := win_after(mine, theirs, rules):
        return Outlook({won: 1.0}, {})
    seen = (1, *traits(mine, theirs, rules), *traits(theirs, mine, rules))
    their_race = weights.their_race if rules.wins.jan else weights.their_race_without_jan
    my_odds = _odds(mine, 1.0, rules, weights)
    their_odds = _odds(theirs, _factor(their_race, seen), rules, weights)
    if rules.wins.jan:
        my_odds[Ending.JAN] = _factor(weights.my_jan, seen)
        their_odds[Ending.JAN] = _factor(weights.their_jan, seen)
    total = sum(my_odds.values()) + sum(their_odds.values())
    return Outlook(
        {ending: odds / total for ending, odds in my_odds.items()},
        {ending: odds / total for ending, odds in their_odds.items()},
    )


def _odds(side: int, race: float, rules: Rules, weights: Weights) -> Chances:
    """Against my bearing off. A pattern is another way for the winner of the race to finish."""
    odds = {Ending.BEARING_OFF: race}
    for ending, prospect in prospects(side):
        if score_of(ending, rules):
            odds[ending] = race * _factor(weights.patterns[ending], prospect)
    return odds


def _factor(weights: Iterable[float], values: Iterable[float]) -> float:
    return exp(sum(map(mul, weights, values)))


def _points(chances: Chances, rules: Rules) -> float:
    return sum([chance * score_of(ending, rules) for ending, chance in chances.items()])
