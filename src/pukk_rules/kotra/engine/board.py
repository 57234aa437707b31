"""A whole position in one int, as the mover sees it, and every single step from it.

The mover's side fills the low 26 places of four bits. The enemy's lies above it, renumbered to the
mover's points. A *mask* has the lowest bit of each place that it names.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from pukk_rules.kotra.notation import BAR, MEN, OFF, POINTS, Step
from pukk_rules.kotra.rules import Rules

Routes = dict[int, tuple[Step, ...]]  # positions, each with one way to reach it


def mask(places: Iterable[int]) -> int:
    return sum(1 << 4 * place for place in places)


_ENEMY = 4 * (OFF + 1)
_SIDE = (1 << _ENEMY) - 1
_ALL = mask(POINTS)
_NEAR, _FAR, _ENDS = (15 * mask(half) for half in (range(1, 13), range(13, 25), (BAR, OFF)))
_NOT_HOME = 15 * mask(range(BAR, 19))
_BAR, _OFF = mask([BAR]), mask([OFF])
_FROM = [mask(range(start, OFF)) for start in range(OFF)]
ALL_OFF = MEN * _OFF


def pack(mine: int, theirs: int) -> int:
    return mine | _renumbered(theirs) << _ENEMY


def unpack(position: int) -> tuple[int, int]:
    return position & _SIDE, _renumbered(position >> _ENEMY)


def _renumbered(side: int) -> int:
    return (side & _NEAR) << 48 | (side & _FAR) >> 48 | side & _ENDS


def occupied(side: int) -> int:
    side |= side >> 2
    return (side | side >> 1) & _ALL


def stacked(side: int) -> int:
    return (side >> 1 | side >> 2 | side >> 3) & _ALL


@lru_cache(maxsize=32)
def low_points(first_point: int) -> int:
    """Where a player's men make no point, however many they are."""
    return mask(range(2, first_point))


class Terrain(NamedTuple):
    """What the enemy's men leave open, as masks."""

    landing: int
    entering: int
    enemies: int
    breach: int  # the points of a wall that may be broken


def terrain(position: int, rules: Rules) -> Terrain:
    points = rules.points
    return _terrain(position >> _ENEMY, points.first_point, points.wall, rules.entry.hits)


@lru_cache(maxsize=256)
def _terrain(enemy: int, first_point: int, wall: str, hits: bool) -> Terrain:
    enemies = occupied(enemy)
    made = stacked(enemy) & ~_renumbered(low_points(first_point))
    pairs = made & made >> 4
    sixes = pairs & pairs >> 8 & pairs >> 16
    breach = 0
    if sixes and wall == "breakable":
        for shift in range(0, 24, 4):
            breach |= sixes << shift
    landing = _ALL ^ made | breach
    return Terrain(landing, landing if hits else _ALL ^ enemies | breach, enemies, breach)


def has_plain_step(position: int, rules: Rules) -> bool:
    """Whether some die takes a man to a point without its fellows, which no rule forbids."""
    landing, entering, _, _ = terrain(position, rules)
    mine = occupied(position)
    starts, open_ = (_BAR, entering) if position & 15 else (mine, landing)
    within_two = starts << 4 | starts << 8
    return bool((within_two | within_two << 8 | within_two << 16) & open_ & ~mine)


def _step(start: int, die: int) -> tuple[int, int, tuple[Step]]:
    end = min(start + die, OFF)
    return mask([end]) - mask([start]), mask([end]), (Step(start, end),)


# By die and the mask of the start: the change to the position, the mask of the end, the step.
_STEPS = {die: {mask([start]): _step(start, die) for start in range(OFF)} for die in range(1, 7)}


def advance(routes: Routes, die: int, rules: Rules, rear_first: bool = False) -> Routes:
    """Every position one step further on. One with all men off is complete, and is kept.

    `rear_first` leaves out steps that start behind the step before.
    """
    reached: Routes = {}
    steps_from, reach, known_enemy = _STEPS[die], 4 * die, -1
    landing = entering = enemies = 0
    switches = rules.points.first_point, rules.points.wall, rules.entry.hits
    for position, route in routes.items():
        if (enemy := position >> _ENEMY) != known_enemy:
            known_enemy, (landing, entering, enemies, _) = enemy, _terrain(enemy, *switches)
        mine = position | position >> 2  # `occupied`, spelt out in the hottest loop
        mine = (mine | mine >> 1) & _ALL
        if position & 15:
            starts = (entering & ~mine) >> reach & _BAR
        elif position & _NOT_HOME:
            starts = mine & landing >> reach
        elif mine:
            rearmost = mine & -mine
            starts = mine & (landing | _OFF) >> reach | (
                rearmost if rearmost << reach > _OFF else 0
            )
        else:
            starts, reached[position] = 0, route
        if rear_first and route:
            starts &= _FROM[route[-1][0]]
        while starts:
            start = starts & -starts
            starts ^= start
            change, end, step = steps_from[start]
            after = position + change
            if end & enemies:
                killed = enemy // end & 15
                after += (killed - killed * end) << _ENEMY
            if after not in reached:
                reached[after] = route + step
    return reached
