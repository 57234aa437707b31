"""Writing a variant: in full, or as its differences from a parent."""

import textwrap
from collections import defaultdict
from collections.abc import Mapping
from itertools import groupby
from typing import Any

from attrs import asdict

from pukk_rules.core.text import Lang, Text
from pukk_rules.reading.writing import block, inline, scalar
from pukk_rules.rulebook.basis import Setting, Source
from pukk_rules.rulebook.layers import LISTS
from pukk_rules.rulebook.reader import FORMAT
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulebook.switches import spans
from pukk_rules.rulebook.variant import Variant


def dump_variant(variant: Variant) -> str:
    """Text that `parse_variant` reads as an equal variant, every basis and source included."""
    return "".join(f"{line}\n" for line in block(variant_section(variant)))


def variant_section(variant: Variant) -> dict[str, object]:
    """Defaults are left out: they never change, and writing one would make it a house rule."""
    everywhere = {layer.key: layer.setting for layer in variant._layers if layer.sizes is None}
    sized = {layer.key for layer in variant._layers if layer.sizes is not None}
    sizes_by_block: dict[tuple[tuple[str, Setting], ...], list[int]] = defaultdict(list)
    for size in variant.players:
        settings = variant.settings(size).items()
        given = ((key, each) for key, each in settings if key in sized and each.origin)
        if differing := tuple(item for item in given if everywhere.get(item[0]) != item[1]):
            sizes_by_block[differing].append(size)
    blocks = {
        spans(sizes): _switches(variant, dict(differing))
        | ({"source": _sources(dict(differing), ())} if variant.sources else {})
        for differing, sizes in sizes_by_block.items()
    }
    section = {
        "format": FORMAT,
        "game": variant.game,
        "name": variant.name,
        "description": variant.description,
        **_switches(variant, everywhere),
        "with_players": blocks,
        "house_rules": list(variant.house_rules),
        "source": _sources(everywhere, variant.sources),
    }
    return {key: value for key, value in section.items() if value}


def _switches(variant: Variant, settings: Mapping[str, Setting]) -> dict[str, Any]:
    nested: dict[str, Any] = {}
    for key in filter(settings.__contains__, SPECS[variant.game].switches):
        section, _, leaf = key.rpartition(".")
        (nested.setdefault(section, {}) if section else nested)[leaf] = settings[key].value
    return nested


def _sources(settings: Mapping[str, Setting], also: tuple[Source, ...]) -> list[object]:
    cited = dict.fromkeys((*also, *(each.source for each in settings.values() if each.source)))
    return [
        asdict(source, filter=lambda _, value: value is not None and value is not False)
        | {
            name: tuple(sorted(keys))
            for name, basis in LISTS.items()
            if (keys := [k for k, s in settings.items() if (s.source, s.basis) == (source, basis)])
        }
        for source in cited
    ]


def value_text(key: str, value: object) -> str:
    """A value as a person would type it."""
    if key == "players" and isinstance(value, tuple) and "," not in spans(value):
        return spans(value)
    return inline(value)


def starter_text(
    extends: str,
    parent: Variant,
    changes: Mapping[str, object],
    about: Mapping[str, object],
    lang: Lang,
) -> str:
    """`changes` holds switches, and `about` the name, description and house rules."""
    variant, spec = parent.with_rules(changes), SPECS[parent.game]
    rules = variant.rules(variant.players[0])
    lines = [
        *block({key: about[key] for key in ("name", "description") if key in about}),
        *_comment(Text("new.extends"), lang, ""),
        f"extends: {scalar(extends)}",
    ]
    differing = [key for key in spec.switches if key in changes and _differs(parent, variant, key)]
    for section, keys in groupby(differing, lambda key: key.rpartition(".")[0]):
        indent = "  " if section else ""
        lines += [f"{section}:"] if section else []
        for key in keys:
            value = variant.settings(variant.players[0])[key].value
            lines += _comment(spec.sentence(key, rules), lang, indent)
            lines.append(f"{indent}{key.rpartition('.')[2]}: {value_text(key, value)}")
    lines += block({"house_rules": about["house_rules"]} if "house_rules" in about else {})
    return "\n".join(lines) + "\n"


def _differs(parent: Variant, variant: Variant, key: str) -> bool:
    if key == "players":
        return parent.players != variant.players
    inherited = (
        parent._changed({"players": variant.players})
        if "players" in SPECS[parent.game].switches
        else parent
    )
    return any(
        key not in inherited.settings(n)
        or inherited.settings(n)[key].value != variant.settings(n)[key].value
        for n in variant.players
    )


def _comment(text: Text, lang: Lang, indent: str) -> list[str]:
    return [f"{indent}# {line}" for line in textwrap.wrap(text.say(lang), 90)]
