"""The rules to read, to compare and to print."""

from typing_extensions import TypedDict

from pukk_rules import (
    Field,
    Lang,
    Rank,
    Rules,
    Text,
    Variant,
    diff,
    explain,
    label,
    list_variants,
    rule_sheet_html,
)
from pukk_rules.core.text import spans
from pukk_rules.web.bridge.stored import variant_of
from pukk_rules.web.bridge.wording import (
    Ruling,
    Step,
    Term,
    rulings_data,
    steps_data,
    term_data,
)


class Kit(TypedDict):
    """The cards and the board that Púkk is played with."""

    ranks: list[str]
    fields: list[str]
    hand_size: int
    buying: bool
    dealer_earns: bool


class Source(TypedDict):
    text: str
    url: str | None
    partial: bool


class Sheet(TypedDict):
    title: str
    tradition: str | None  # the shipped rules that these start from
    description: str | None
    about: str
    walk: str
    own: list[Ruling]
    steps: list[Step]
    details: list[Ruling]
    defaults: list[Ruling]
    glossary: list[Term]
    legend: list[str]
    sources: list[Source]
    kit: Kit | None


class Difference(TypedDict):
    sizes: str | None
    sides: list[Ruling]


class Differences(TypedDict):
    rows: list[Difference]
    house_rules: list[list[str]]
    note: str | None


def sheet(rules: str, players: int, lang: Lang) -> Sheet:
    variant = variant_of(rules)
    found = explain(variant, players=players)
    walked = (ruling for _, step in found.steps for ruling in step)
    listed = {ruling.rule for ruling in (*found.own, *walked, *found.details)}
    rest = (r for _, part in found.sections for r in part if r.applies and r.rule not in listed)
    return {
        "title": label(variant, lang),
        "tradition": _tradition(variant.parent, lang),
        "description": variant.to_data(lang)["description"],
        "about": found.about.say(lang),
        "walk": Text(f"{variant.game}.walk").say(lang),
        "own": rulings_data(found.own, lang),
        "steps": steps_data(found.steps, lang),
        "details": rulings_data(found.details, lang),
        "defaults": rulings_data(rest, lang),
        "glossary": [term_data(term, lang) for term in found.glossary],
        "legend": [line.say(lang) for line in found.legend],
        "sources": [
            {"text": str(source), "url": source.url, "partial": source.partial}
            for source in variant.sources
        ],
        "kit": _kit(variant.rules(players, Rules)) if variant.game == "pukk" else None,
    }


def _tradition(variant: Variant | None, lang: Lang) -> str | None:
    while variant and variant.label not in list_variants():
        variant = variant.parent
    return label(variant, lang) if variant else None


def _kit(rules: Rules) -> Kit:
    return {
        "ranks": [str(rank) for rank in Rank if rank not in rules.deck.remove],
        "fields": [field for field in Field if field in rules.board.fields],
        "hand_size": rules.deal.hand_size,
        "buying": rules.trump.bisefi_buys,
        "dealer_earns": rules.trump.turned_honour == "dealer",
    }


def differences(ours: str, theirs: str, lang: Lang) -> Differences:
    found = diff(variant_of(ours), variant_of(theirs))
    shared = set(found.a.players) & set(found.b.players)
    return {
        "rows": [
            {
                "sizes": None
                if each.key == "players" or set(each.players) == shared
                else spans(each.players),
                "sides": rulings_data((each.a, each.b), lang),
            }
            for each in found.biggest_first
        ],
        "house_rules": [list(side) for side in found.house_rules],
        "note": None if shared else Text("diff.apart").say(lang),
    }


def page(rules: str, players: int, lang: Lang) -> str:
    return rule_sheet_html(variant_of(rules), players=players, lang=lang)
