"""Whole turns: which positions a throw may end in."""

from pukk_rules.engine.kotra.board import Routes, advance, low_points, mask, stacked
from pukk_rules.model.kotra.rules import Rules
from pukk_rules.model.kotra.side import MEN
from pukk_rules.model.kotra.turn import Dice, Step

_NOT_FIRST = mask(range(2, 25))
FOUR_MEN = (Step(1, 7),) * 4
THROWS = tuple((high, low) for high in range(1, 7) for low in range(1, high + 1))


def legal_turns(position: int, dice: Dice, rules: Rules, first: bool) -> Routes:
    """With no turn to play, the one route is the empty one: a pass."""
    start: Routes = {position: ()}
    high, low = dice
    if high == low:
        stages = [start]
        while len(stages) <= 4 and stages[-1]:
            stages.append(advance(stages[-1], high, rules))
        stages.reverse()
    else:
        by_high, by_low = advance(start, high, rules), advance(start, low, rules)
        both = advance(by_low, high, rules) | advance(by_high, low, rules)
        stages = [both, by_high, by_low, start]
    for stage in stages:  # the most steps first, and then the higher die
        if allowed := _allowed(stage, position, rules):
            break
    if first and dice == (6, 6) and rules.start.opening_twelves == "four_men":
        allowed |= {after: route for after, route in stages[0].items() if route == FOUR_MEN}
    return allowed


def can_ever_move(position: int, rules: Rules) -> bool:
    start: Routes = {position: ()}
    for die in range(6, 0, -1):  # nearly always one step shows it, without trying 21 throws
        for after in advance(start, die, rules):
            if not forbidden_stacks(after, position, rules):
                return True
    return any(legal_turns(position, dice, rules, first=False) != start for dice in THROWS)


def forbidden_stacks(after: int, before: int, rules: Rules) -> int:
    """The mask of the points where a turn has added to a stack that may not stand."""
    too_few_out = MEN - (after >> 4 & 15) < rules.points.men_out
    suspects = stacked(after) & (
        _NOT_FIRST if too_few_out else low_points(rules.points.first_point)
    )
    grown = 0
    while suspects:
        point = suspects & -suspects
        suspects ^= point
        if after & 15 * point > before & 15 * point:
            grown |= point
    return grown


def _allowed(routes: Routes, before: int, rules: Rules) -> Routes:
    """Most turns leave no stack where one could be forbidden, and need no closer look."""
    enough_out = MEN - (before >> 4 & 15) >= rules.points.men_out and not before & 15
    doubtful = 0b1110 * (low_points(rules.points.first_point) if enough_out else _NOT_FIRST)
    return {
        after: route
        for after, route in routes.items()
        if not after & doubtful or not forbidden_stacks(after, before, rules)
    }
