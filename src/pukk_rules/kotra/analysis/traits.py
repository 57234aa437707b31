"""What matters in a position, as numbers."""

from functools import lru_cache
from itertools import accumulate, product
from math import sqrt
from typing import NamedTuple

from pukk_rules.kotra.engine.board import enemies, mask, occupied, pack, stacked, terrain
from pukk_rules.kotra.engine.turns import WINNING_SIDES, Ending, room_to_enter
from pukk_rules.kotra.notation import BAR, MEN, OFF, across
from pukk_rules.kotra.rules import Rules

_BAR, _EACH_PLACE = mask([BAR]), mask(range(OFF))
_ENTRY, _FIRST_HALF, _THEIR_ENTRY = mask(range(1, 7)), mask(range(1, 13)), mask(range(13, 19))
_HOME = 4 * 19
_PATTERNS = {end: side for side, end in WINNING_SIDES.items() if end is not Ending.BEARING_OFF}
# For each distance, a bit for each of the 36 throws that can cover it if nothing is in the way.
THROWS_COVERING = {
    distance: sum(
        1 << throw
        for throw, (a, b) in enumerate(product(range(1, 7), repeat=2))
        if distance in ({a, 2 * a, 3 * a, 4 * a} if a == b else {a, b, a + b})
    )
    for distance in range(1, 13)
}


class Traits(NamedTuple):
    """One side's standing. Its first half is the bar and the points up to 12."""

    pips: float  # left to go, in tens
    pips_root: float  # since a lead counts for more near the end
    men_off: float
    dead: float
    at_start: float
    in_first_half: float
    own_entry: float  # of its points 1 to 6, those where its men stand in the way of the dead
    near_jan: float
    free_dice: float  # the faces that move a man to a point without its fellows
    # These five count for more, the more men the enemy has in its first half.
    blocks: float  # made points, each by the share of the enemy's men that have yet to pass it
    entry_closed: float  # made points among the enemy's 1 to 6
    entry_closed_squared: float
    pairs: float  # made points side by side
    hunters: float  # the root of the men on 12 to 18, who have most of the enemy's way ahead
    reserves: float  # men short of home, by how near the enemy is to jan
    # What its next throw may kill.
    kill: float  # the chance of it
    kill_pips: float  # what that is likely to cost the enemy
    kill_late: float  # the same, over the root of the pips left in the game
    targets: float  # the men within reach of one die
    jan_threat: float


def traits(side: int, enemy: int, rules: Rules) -> Traits:
    position = pack(side, enemy)
    landing, entering, _ = terrain(position, rules)
    dead, own, made = side & 15, occupied(side), stacked(side)
    movers, open_ = (_BAR, entering & ~own) if dead else (own, landing & ~own)
    kill, kill_pips, targets = _threats(own, dead, landing & enemies(position))
    pips, short_of_home = _pips(side), men_up_to(side, 18)
    closed, jan = (made & _THEIR_ENTRY).bit_count(), _near_jan(enemy)
    contact = sqrt(men_up_to(enemy, 12) / MEN)
    from_12 = made >> 4 * 12  # so numbered as the enemy does, from its bar
    return Traits(
        pips=pips / 10,
        pips_root=sqrt(pips),
        men_off=side >> 4 * OFF,
        dead=dead,
        at_start=side >> 4 & 15,
        in_first_half=men_up_to(side, 12),
        own_entry=(own & _ENTRY).bit_count(),
        near_jan=_near_jan(side),
        free_dice=sum([movers << 4 * die & open_ > 0 for die in range(1, 7)])
        if short_of_home
        else 6,
        blocks=_total(_running_count(enemy) & 15 * from_12) / MEN,
        entry_closed=closed * contact,
        entry_closed_squared=closed * closed * contact,
        pairs=(from_12 & from_12 >> 4).bit_count() * contact,
        hunters=sqrt(short_of_home - men_up_to(side, 11)) * contact,
        reserves=short_of_home * jan,
        kill=kill,
        kill_pips=kill_pips,
        kill_late=kill_pips / sqrt(pips + _pips(enemy)),
        targets=targets,
        jan_threat=kill * jan,
    )


def _threats(own: int, dead: int, prey: int) -> tuple[float, float, int]:
    """Roughly the chance of a kill, the pips at stake, and the men within reach of one die."""
    hunters = (own if dead < 2 else 0) | (_BAR if dead else 0)
    killing = pips = targets = 0
    for distance in range(1, 13 if dead < 2 else 7):
        if killed := hunters << 4 * distance & prey:
            throws, dearest = THROWS_COVERING[distance], killed & _FIRST_HALF or killed
            # A throw that could already kill may not manage both, and counts half.
            halves = throws.bit_count() + (throws & ~killing).bit_count()
            pips += halves * across(dearest.bit_length() // 4)
            killing |= throws
            targets |= killed if distance < 7 else 0
    return killing.bit_count() / 36, pips / 72, targets.bit_count()


def _near_jan(side: int) -> float:
    return 1 / (1 + max(room_to_enter(side), 0))


def _running_count(side: int) -> int:
    """At each place, the men on it or behind it. No count passes 15, so none carries over."""
    return side * _EACH_PLACE & 15 * _EACH_PLACE


def men_up_to(side: int, place: int) -> int:
    return side * _EACH_PLACE >> 4 * place & 15


@lru_cache(maxsize=256)
def _pips(side: int) -> int:
    return _total(_running_count(side))


def _total(places: int) -> int:
    return sum([(places >> bit & _EACH_PLACE).bit_count() << bit for bit in range(4)])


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
    pips, early = _pips(side), sqrt(men_up_to(side, 18))
    return tuple(
        (ending, Prospect(1, sqrt(max(pips - spare, 0)), missing, gaps, early))
        for ending, spare, missing, gaps in _open_patterns(side >> _HOME)
    )


@lru_cache(maxsize=1024)
def _open_patterns(home: int) -> tuple[tuple[Ending, int, float, int], ...]:
    """Each with the pips that it leaves, and the `missing` and `gaps` of its prospect."""
    found = []
    for ending, pattern in _PATTERNS.items():
        wanting = [(pattern >> _HOME + at & 15) - (home >> at & 15) for at in range(24, -4, -4)]
        if min(accumulate(wanting)) >= 0:
            lacks = [men for men in wanting if men > 0]
            found.append((ending, _pips(pattern), sqrt(sum(lacks)), len(lacks)))
    return tuple(found)
