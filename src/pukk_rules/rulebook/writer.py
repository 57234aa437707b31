"""Writing a variant out in full, with no parent."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from attrs import asdict

from pukk_rules.reading.writing import block
from pukk_rules.rulebook.basis import Setting, Source
from pukk_rules.rulebook.reader import FORMAT
from pukk_rules.rulebook.sources import LISTS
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
    for key in filter(settings.__contains__, variant._spec.switches):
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
