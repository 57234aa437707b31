"""Kotra as the shared machinery sees it."""

from pukk_rules.kotra.rules import Rules
from pukk_rules.rulebook.basis import Basis
from pukk_rules.rulebook.spec import FixedRule, GameSpec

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

SPEC = GameSpec(
    "kotra",
    Rules,
    _FIXED,
    {heading: tuple(keys.split()) for heading, keys in _SHEET.items()},
    record_key="turns",
    table_sizes=(2,),
)
