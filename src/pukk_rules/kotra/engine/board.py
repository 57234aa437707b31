"""A whole position in one int, as the mover sees it, and every single step from it.

The mover's side fills the low 26 places of four bits. The enemy's lies above it, renumbered to the
mover's points. A *mask* has the lowest bit of each place that it names.
"""

from collections.abc import Iterable
from functools import lru_cache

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


def enemies(position: int) -> int:
    return occupied(position >> _ENEMY)


def occupied(side: int) -> int:
    side |= side >> 2
    return (side | side >> 1) & _ALL


def stacked(side: int) -> int:
    return (side >> 1 | side >> 2 | side >> 3) & _ALL


@lru_cache(maxsize=32)
def low_points(first_point: int) -> int:
    """Where a player's men make no point, however many they are."""
    return mask(range(2, first_point))


# What the enemy's men leave open, as masks: to land on, to enter on, and in a wall to be broken.
Terrain = tuple[int, int, int]


def terrain(position: int, rules: Rules) -> Terrain:
    enemy = position >> _ENEMY
    made = stacked(enemy) & _enemy_makes(rules.points.first_point)
    pairs = made & made >> 4
    sixes = pairs & pairs >> 8 & pairs >> 16
    breach = 0
    if sixes and rules.points.wall == "breakable":
        for shift in range(0, 24, 4):
            breach |= sixes << shift
    landing = _ALL ^ made | breach
    return landing, landing if rules.entry.hits else _ALL ^ enemies(position) | breach, breach


@lru_cache(maxsize=32)
def _enemy_makes(first_point: int) -> int:
    return _ALL ^ _renumbered(low_points(first_point))


def has_plain_step(position: int) -> bool:
    """Whether some die takes a man to an empty point, which no rule forbids."""
    starts = _BAR if position & 15 else occupied(position)
    within_two = starts << 4 | starts << 8
    empty = _ALL ^ occupied(position | position >> _ENEMY)
    return bool((within_two | within_two << 8 | within_two << 16) & empty)


def _step(start: int, die: int) -> tuple[int, int, tuple[Step]]:
    end = min(start + die, OFF)
    prey = 15 * mask([end]) << _ENEMY if end < OFF else 0
    return mask([end]) - mask([start]), prey, (Step(start, end),)


# By die and the mask of the start: the change to the position, the bits of the men that it would
# kill, and the step.
_STEPS = {die: {mask([start]): _step(start, die) for start in range(OFF)} for die in range(1, 7)}


def advance(
    routes: Routes,
    die: int,
    rules: Rules,
    ground: Terrain | None = None,
    apart: int = 0,
    rear_first: bool = False,
) -> Routes:
    """Every position one step further on. One with all men off is complete, and is kept.

    The other arguments only save work. `ground` is the terrain, if all the positions share one.
    Steps that leave men together on a point of the mask `apart` may be left out, and with
    `rear_first` those that start behind the step before are.
    """
    reached: Routes = {}
    steps_from, reach, together = _STEPS[die], 4 * die, 0b1110 * apart
    for position, route in routes.items():
        landing, entering, _ = ground or terrain(position, rules)
        mine = occupied(position)
        if position & 15:
            starts = (entering & ~mine) >> reach & _BAR
        elif position & _NOT_HOME:
            starts = mine & (landing & ~(mine & apart)) >> reach
        elif mine:
            rearmost = mine & -mine
            starts = mine & (landing | _OFF) >> reach | (
                rearmost if rearmost << reach > _OFF else 0
            )
        else:
            starts, reached[position] = 0, route
        if stacks := position & together:
            starts &= stacked(stacks)
        if rear_first and route:
            starts &= _FROM[route[-1][0]]
        while starts:
            start = starts & -starts
            starts ^= start
            change, prey, step = steps_from[start]
            after = position + change
            if killed := position & prey:
                after += (killed >> 4 * step[0].end) - killed  # to the enemy's bar
            reached.setdefault(after, route + step)
    return reached
