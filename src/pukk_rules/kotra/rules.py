"""Every rule of kotra, declared once."""

from typing import Literal

from attrs import frozen

from pukk_rules.core.data import Immutable
from pukk_rules.rulebook.basis import Basis
from pukk_rules.rulebook.spec import GameSpec
from pukk_rules.rulebook.switches import fixed, switch

SILENT, READING = Basis.SILENT, Basis.READING
_STEPS = ("setup", "moving", "points", "entry", "end")
SETUP, MOVING, POINTS, ENTRY, END = _STEPS


@frozen(kw_only=True)
class StartRules:
    first: Literal["lower_die", "higher_die"] = switch(
        "lower_die", at=(SETUP, 20), walk=True, common=True
    )
    opening_twelves: Literal["one_man", "four_men"] = switch(
        "one_man", at=(MOVING, 50), common=True
    )


@frozen(kw_only=True)
class PointRules:
    first_point: int = switch(
        12,
        at=(POINTS, 10),
        completes=("points.men_out",),
        walk=True,
        at_work=("moving",),
        least=2,
        most=24,
    )
    men_out: int = switch(
        5,
        at=(POINTS, 20),
        completes=("points.first_point",),
        walk=True,
        at_work=("moving",),
        most=15,
    )
    wall: Literal["breakable", "unbreakable"] = switch(
        "breakable", at=(POINTS, 30), walk=True, at_work=("moving",), common=True
    )


@frozen(kw_only=True)
class EntryRules:
    hits: bool = switch(True, at=(ENTRY, 20), common=True)


@frozen(kw_only=True)
class WinRules:
    bearing_off: int = switch(2, at=(END, 20), walk=True, least=1)
    jan: int = switch(15, at=(END, 30), walk=True)
    meistari: int = switch(13, at=(END, 40), walk=True)
    stutti_mukur: int = switch(7, at=(END, 50), walk=True)
    langi_mukur: int = switch(5, at=(END, 60), walk=True)
    langi_hryggur: int = switch(3, at=(END, 70), walk=True)


@frozen(kw_only=True)
class Rules(Immutable):
    """The switches of kotra, named as in a variant file."""

    start: StartRules
    points: PointRules
    entry: EntryRules
    wins: WinRules


_FIXED = {
    "start.setup": fixed(SILENT, at=(SETUP, 10), walk=True),
    "turn": fixed(READING, at=(SETUP, 30)),
    "move.steps": fixed(SILENT, at=(MOVING, 10), walk=True, at_work=("moving",)),
    "move.blocked": fixed(SILENT, at=(MOVING, 20), walk=True, at_work=("moving",)),
    "move.hit": fixed(SILENT, at=(MOVING, 30), walk=True, at_work=("moving",)),
    "move.compulsion": fixed(READING, at=(MOVING, 40)),
    "points.passing": fixed(SILENT, at=(POINTS, 25)),
    "entry.first": fixed(READING, at=(ENTRY, 10), walk=True, at_work=("entry",)),
    "end.bearing_off": fixed(READING, at=(END, 10), walk=True),
    "end.draw": fixed(READING, at=(END, 80)),
}

_GLOSSARY = {
    "man": "start.setup",
    "point": "move.steps",
    "making": "points.first_point",
    "doubles": "move.steps",
    "twelves": "start.opening_twelves",
    "kill": "move.hit",
    "wall": "points.wall",
    "breaking": "points.wall",
    "no_move": "move.compulsion",
    "bearing_off": "end.bearing_off",
    "jan": "wins.jan",
    "meistari": "wins.meistari",
    "stutti_mukur": "wins.stutti_mukur",
    "langi_mukur": "wins.langi_mukur",
    "langi_hryggur": "wins.langi_hryggur",
}
_FIRST_SWITCHES = """start.first start.opening_twelves points.first_point points.men_out points.wall
entry.hits wins.bearing_off wins.jan wins.meistari wins.stutti_mukur wins.langi_mukur
wins.langi_hryggur"""

SPEC = GameSpec(
    "kotra",
    Rules,
    _FIXED,
    _STEPS,
    record_key="turns",
    table_sizes=(2,),
    manners=lambda rules: [rules.points.wall],
    glossary=_GLOSSARY,
    first_switches=tuple(_FIRST_SWITCHES.split()),
)
