"""What matters in a position, as numbers."""

from functools import lru_cache
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from pukk_rules.kotra.engine.board import mask, occupied, pack, stacked, terrain
from pukk_rules.kotra.engine.turns import WINNING_SIDES, Ending, room_to_enter
from pukk_rules.kotra.notation import BAR, OFF, across
from pukk_rules.kotra.rules import Rules

_FIRST_HALF, _THEIR_ENTRY = mask(range(BAR, 13)), mask(range(13, 19))
_HOME = 4 * 19
_EACH_PLACE = mask(range(OFF + 1))
_PATTERNS = {end: side for side, end in WINNING_SIDES.items() if end is not Ending.BEARING_OFF}


class Traits(NamedTuple):
    """One side's standing. Its first half is the bar and the points up to 12."""

    pips: float  # the root of those left to go, since a lead counts for more near the end
    men_off: float
    dead: float
    at_start: float
    in_first_half: float
    near_jan: float
    entry_closed: float  # of the enemy's points 1 to 6, squared
    points_made: float
    free_dice: float  # the faces that move a man to a point without its fellows
    killing_dice: float  # the faces that kill
    pips_to_kill: float  # the most that each face can cost the enemy, on average
    long_shots: float  # the distances from 7 to 11 that kill
    targets: float  # the enemy men that a single die can kill
    jan_threat: float
    grip: float  # closed entry points, times the enemy's men that have yet to pass them
    reserves: float  # men that have yet to pass the enemy's entry, times how near it is to jan


def traits(side: int, enemy: int, rules: Rules) -> Traits:
    pips, in_first_half, before_home = _counts(side)
    landing, entering, enemies, _ = terrain(pack(side, enemy), rules)
    dead, own, made = side & 15, occupied(side), stacked(side)
    movers = 1 if dead else own
    open_ = (entering if dead else landing) & ~own
    hunters, prey = own | movers if dead < 2 else movers, landing & enemies
    free_dice = killing_dice = pips_to_kill = long_shots = targets = 0
    for reach in range(4, 28, 4):
        free_dice += movers << reach & open_ > 0
        if killed := hunters << reach & prey:
            killing_dice += 1
            pips_to_kill += across((killed & _FIRST_HALF or killed).bit_length() // 4)
            targets |= killed
    if prey and dead < 2:
        long_shots = sum(hunters << reach & prey > 0 for reach in range(28, 48, 4))
    closed, enemy_near_jan = (made & _THEIR_ENTRY).bit_count(), _near_jan(enemy)
    return Traits(
        sqrt(pips),
        side >> 4 * OFF,
        dead,
        side >> 4 & 15,
        in_first_half,
        _near_jan(side),
        closed * closed,
        (made >> 4 * rules.points.first_point).bit_count(),
        free_dice if before_home else 6,
        killing_dice,
        pips_to_kill / 6,
        long_shots,
        targets.bit_count(),
        killing_dice * enemy_near_jan,
        closed * sqrt(_counts(enemy)[1]),
        before_home * enemy_near_jan,
    )


def _near_jan(side: int) -> float:
    return 1 / (1 + max(room_to_enter(side), 0))


@lru_cache(maxsize=1024)
def _counts(side: int) -> tuple[int, int, int]:
    """The pips left to go, the men in the first half, and the men short of home."""
    # No count passes 15, so this product holds at each place the men on it or behind it.
    behind = side * _EACH_PLACE
    pips = sum(bytes.fromhex("0" + "0".join(f"{behind % 16**OFF:x}")))
    return pips, behind >> 4 * 12 & 15, behind >> 4 * 18 & 15


class Prospect(NamedTuple):
    """How a side stands towards one of the patterns that win."""

    base: float
    pips: float  # the root of those left to go
    missing: float  # the root of the men not yet in place
    gaps: float  # the pattern's points that are not yet full
    early: float  # the root of the men short of home, who leave the dice a choice


@lru_cache(maxsize=1024)
def prospects(side: int) -> tuple[tuple[Ending, Prospect], ...]:
    """The patterns that no man has gone past."""
    pips, _, before_home = _counts(side)
    return tuple(
        (ending, Prospect(1, sqrt(max(pips - spare, 0)), missing, gaps, sqrt(before_home)))
        for ending, spare, missing, gaps in _open_patterns(side >> _HOME)
    )


@lru_cache(maxsize=1024)
def _open_patterns(home: int) -> tuple[tuple[Ending, int, float, int], ...]:
    found = []
    for ending, pattern in _PATTERNS.items():
        wanting = [(pattern >> _HOME + at & 15) - (home >> at & 15) for at in range(24, -4, -4)]
        if min(accumulate(wanting)) >= 0:
            lacks = [men for men in wanting if men > 0]
            found.append((ending, _counts(pattern)[0], sqrt(sum(lacks)), len(lacks)))
    return tuple(found)
