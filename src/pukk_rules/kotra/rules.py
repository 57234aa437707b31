"""Every switch of kotra, declared once."""

from typing import Literal

from attrs import frozen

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
class Rules:
    """The switches of kotra, named as in a variant file."""

    start: StartRules
    points: PointRules
    entry: EntryRules
    wins: WinRules
