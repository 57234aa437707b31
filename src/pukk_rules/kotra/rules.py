"""Every rule of kotra, declared once."""

from typing import Literal

from attrs import frozen

from pukk_rules.core.data import Immutable
from pukk_rules.rulebook.basis import Basis
from pukk_rules.rulebook.spec import FixedRule, GameSpec
from pukk_rules.rulebook.switches import switch


@frozen(kw_only=True)
class StartRules:
    first: Literal["lower_die", "higher_die"] = switch("lower_die", common=True)
    opening_twelves: Literal["one_man", "four_men"] = switch("one_man", common=True)


@frozen(kw_only=True)
class PointRules:
    first_point: int = switch(12, least=2, most=24)
    men_out: int = switch(5, most=15)
    wall: Literal["breakable", "unbreakable"] = switch("breakable", common=True)


@frozen(kw_only=True)
class EntryRules:
    hits: bool = switch(True, common=True)


@frozen(kw_only=True)
class WinRules:
    bearing_off: int = switch(2, least=1)
    jan: int = switch(15)
    meistari: int = switch(13)
    stutti_mukur: int = switch(7)
    langi_mukur: int = switch(5)
    langi_hryggur: int = switch(3)


@frozen(kw_only=True)
class Rules(Immutable):
    """The switches of kotra, named as in a variant file."""

    start: StartRules
    points: PointRules
    entry: EntryRules
    wins: WinRules


_FIXED = {
    "turn": FixedRule(Basis.READING),
    "start.setup": FixedRule(),
    "move.steps": FixedRule(),
    "move.blocked": FixedRule(),
    "move.hit": FixedRule(),
    "move.compulsion": FixedRule(Basis.READING),
    "entry.first": FixedRule(Basis.READING),
    "end.bearing_off": FixedRule(Basis.READING),
    "end.draw": FixedRule(Basis.READING),
}

_SHEET = {
    "setup": "start.setup start.first turn",
    "moving": "move.steps move.blocked move.hit move.compulsion start.opening_twelves",
    "points": "points.first_point points.men_out points.wall",
    "entry": "entry.first entry.hits",
    "end": "end.bearing_off wins.bearing_off wins.jan wins.meistari wins.stutti_mukur "
    "wins.langi_mukur wins.langi_hryggur end.draw",
}

_WALK = {
    "setup": "start.setup start.first",
    "moving": "move.steps move.blocked move.hit",
    "points": "points.first_point points.men_out points.wall",
    "entry": "entry.first",
    "end": "end.bearing_off wins.bearing_off wins.jan",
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
    _SHEET,
    _WALK,
    record_key="turns",
    table_sizes=(2,),
    glossary=_GLOSSARY,
    first_switches=tuple(_FIRST_SWITCHES.split()),
)
