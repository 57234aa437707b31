"""Whole turns: which positions a throw may end in, and whether that ends the game."""

from enum import StrEnum

from pukk_rules.kotra.engine.board import (
    ALL_OFF,
    Routes,
    advance,
    has_plain_step,
    low_points,
    mask,
    occupied,
    pack,
    stacked,
    terrain,
)
from pukk_rules.kotra.notation import MEN, Dice, Step
from pukk_rules.kotra.rules import Rules

_NOT_FIRST = mask(range(2, 25))
FOUR_MEN = (Step(1, 7),) * 4
THROWS = tuple((high, low) for high in range(1, 7) for low in range(1, high + 1))


def legal_turns(position: int, dice: Dice, rules: Rules, first: bool) -> Routes:
    """With no turn to play, the one route is the empty one: a pass."""
    start: Routes = {position: ()}
    high, low = dice
    # Unless a wall can be broken, no step changes the terrain, and equal steps commute.
    _, _, breach = now = terrain(position, rules)
    ground = None if breach else now
    four_men = first and dice == (6, 6) and rules.start.opening_twelves == "four_men"
    # The last step need not try what is sure to be dropped below.
    apart = 0 if four_men else low_points(rules.points.first_point) & ~stacked(position)
    if high == low:
        stages = [start]
        for kept_apart in (0, 0, 0, apart):
            stages.insert(0, advance(stages[0], high, rules, ground, kept_apart, bool(ground)))
    else:
        by_high, by_low = advance(start, high, rules, ground), advance(start, low, rules, ground)
        both = advance(by_low, high, rules, ground, apart)
        both |= advance(by_high, low, rules, ground, apart)
        stages = [both, by_high, by_low, start]
    excepted = {end: way for end, way in stages[0].items() if way == FOUR_MEN} if four_men else {}
    for stage in stages:  # the most steps first, and then the higher die
        _drop_forbidden(stage, position, rules)
        if stage:
            break
    stage |= excepted
    return stage


def _can_ever_move(position: int, rules: Rules) -> bool:
    return any(legal_turns(position, dice, rules, first=False) != {position: ()} for dice in THROWS)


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


def _drop_forbidden(routes: Routes, before: int, rules: Rules) -> None:
    """Few turns leave men together where that could be wrong, and one mask clears the rest."""
    at_start = before >> 4 & 15 or 1  # a dead man may enter on point 1 only while it is empty
    too_few_out = MEN - at_start < rules.points.men_out
    suspects = 0b1110 * (_NOT_FIRST if too_few_out else low_points(rules.points.first_point))
    for end in [end for end in routes if end & suspects]:
        if forbidden_stacks(end, before, rules):
            del routes[end]


class Ending(StrEnum):
    """How a game ended. Each but the draw has its score under `wins`."""

    JAN = "jan"
    MEISTARI = "meistari"
    STUTTI_MUKUR = "stutti_mukur"
    LANGI_MUKUR = "langi_mukur"
    LANGI_HRYGGUR = "langi_hryggur"
    BEARING_OFF = "bearing_off"
    DRAW = "draw"


_ENTRY_POINTS = mask(range(1, 7))
WINNING_SIDES = {
    15 * mask([24]): Ending.MEISTARI,
    5 * mask(range(22, 25)): Ending.STUTTI_MUKUR,
    3 * mask(range(20, 25)): Ending.LANGI_MUKUR,
    3 * mask(range(19, 24)): Ending.LANGI_HRYGGUR,
    ALL_OFF: Ending.BEARING_OFF,
}


def score_of(ending: Ending, rules: Rules) -> int:
    return 0 if ending is Ending.DRAW else int(getattr(rules.wins, ending))


def room_to_enter(side: int) -> int:
    """How many more dead men a side can have before it is jan."""
    return (_ENTRY_POINTS & ~occupied(side)).bit_count() - (side & 15)


def win_after(mine: int, theirs: int, rules: Rules) -> Ending | None:
    """How the player who has just moved has won, if they have."""
    if rules.wins.jan and room_to_enter(theirs) < 0:
        return Ending.JAN
    ending = WINNING_SIDES.get(mine)
    return ending if ending and score_of(ending, rules) else None


def ending_after(mine: int, theirs: int, rules: Rules) -> Ending | None:
    if won := win_after(mine, theirs, rules):
        return won
    ours = pack(mine, theirs)
    if has_plain_step(ours) or has_plain_step(other := pack(theirs, mine)):
        return None
    return None if _can_ever_move(ours, rules) or _can_ever_move(other, rules) else Ending.DRAW
