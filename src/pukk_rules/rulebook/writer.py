"""Writing a variant: in full, or as its differences from one that it builds on."""

import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from attrs import asdict

from pukk_rules.core.errors import as_lang
from pukk_rules.core.spelling import spell
from pukk_rules.core.text import Lang, Text, spans
from pukk_rules.reading.disk import StrPath
from pukk_rules.reading.writing import Bare, Remarked, block, inline
from pukk_rules.rulebook.basis import Source
from pukk_rules.rulebook.free_text import TIES
from pukk_rules.rulebook.keys import FORMAT
from pukk_rules.rulebook.layers import LISTS
from pukk_rules.rulebook.loading import as_variant
from pukk_rules.rulebook.stack import Layer
from pukk_rules.rulebook.variant import Variant, lineage, provenance_of, stack_of


def dump_variant(variant: Variant | StrPath, *, lang: Lang = "en", full: bool = True) -> str:
    """Text that `parse_variant` reads as an equal variant, every basis and source included.

    Unless `full`, it has only the differences from the nearest shipped variant, each explained.
    """
    variant = as_variant(variant)
    base = None if full else shipped_base(variant)
    return Writer(variant, as_lang(lang), base, remarks=not full).text()


def shipped_base(variant: Variant) -> Variant | None:
    return next((each for each in lineage(variant) if provenance_of(each).shipped), None)


def as_written(value: object, lang: Lang) -> object:
    """A switch's value, with its words in that language."""
    if isinstance(value, Mapping):
        return Bare(inline({as_written(key, lang): number for key, number in value.items()}))
    if isinstance(value, tuple):
        return tuple(as_written(item, lang) for item in value)
    word = str(value).lower() if isinstance(value, bool) else str(value)
    return Bare(spell(word, lang))


def value_text(key: str, value: object, lang: Lang = "en") -> str:
    """A value as a person would type it."""
    if key == "players" and isinstance(value, tuple) and "," not in spans(value):
        return spans(value)
    return inline(as_written(value, lang))


class Writer:
    """Defaults are left out: they never change, and writing one would make it a house rule."""

    def __init__(
        self, variant: Variant, lang: Lang, base: Variant | None = None, remarks: bool = False
    ) -> None:
        self.variant, self.lang, self.base, self.remarks = variant, lang, base, remarks
        self.stack = stack_of(variant)
        self.layers = self.stack.layers[len(stack_of(base).layers) if base else 0 :]

    def text(self, extends: str | None = None) -> str:
        return "".join(f"{line}\n" for line in block(self.section(extends)))

    def section(self, extends: str | None = None) -> dict[str, object]:
        variant, base = self.variant, self.base
        everywhere = {layer.key: layer for layer in self.layers if layer.sizes is None}
        sources = [each for each in variant.sources if not base or each not in base.sources]
        own_rules = self._house_rules(variant)
        about = {
            "format": None if base else FORMAT,
            "game": None if base else Bare(spell(variant.game, self.lang)),
            "name": variant.name,
            "description": variant.description,
            "extends": base and self._remarked(extends or base.label, Text("new.extends")),
        }
        rest = {
            "with_players": dict(self._blocks(everywhere)) or None,
            "house_rules": None if own_rules == self._house_rules(base) else own_rules,
            "source": self._sources(everywhere.values(), sources) or None,
        }
        section = self._spelt(about) | self._switches(everywhere, self.stack.sizes)
        return self._with_notes(section | self._spelt(rest))

    def _blocks(self, everywhere: Mapping[str, Layer]) -> Iterator[tuple[str, object]]:
        sizes_of: dict[tuple[Layer, ...], list[int]] = defaultdict(list)
        sourced = any(layer.setting.source for layer in self.layers)
        own = {id(layer) for layer in self.layers}
        for size, on_top in self.stack.on_top.items():
            layers = (each._replace(sizes=None) for each in on_top.values() if id(each) in own)
            if differing := tuple(each for each in layers if each != everywhere.get(each.key)):
                sizes_of[differing].append(size)
        for differing, sizes in sizes_of.items():
            cited = {"source": self._sources(differing, ()) if sourced else None}
            switches = self._switches({layer.key: layer for layer in differing}, sizes)
            yield spans(sizes), switches | self._spelt(cited)

    def _switches(self, layers: Mapping[str, Layer], sizes: Iterable[int]) -> dict[str, Any]:
        nested: dict[str, Any] = {}
        for key in filter(layers.__contains__, self.stack.spec.switches):
            value = layers[key].setting.value
            written: object = Bare(value_text(key, value, self.lang))
            for size in [n for n in sizes if self.stack.settings[n][key].value == value][:1]:
                sentence = self.stack.spec.sentence(key, self.stack.rules[size])
                written = self._remarked(written, sentence)
            section, _, leaf = spell(key, self.lang).rpartition(".")
            (nested.setdefault(section, {}) if section else nested)[leaf] = written
        return nested

    def _sources(self, layers: Iterable[Layer], also: Iterable[Source]) -> list[object]:
        """A source is listed once for each set of table sizes that it speaks of."""
        cited: dict[Source, dict[tuple[int, ...], list[Layer]]] = {each: {} for each in also}
        for layer in layers:
            if source := layer.setting.source:
                cited.setdefault(source, {}).setdefault(layer.reach, []).append(layer)
        return [
            self._source(source, reach, listed)
            for source, by_reach in cited.items()
            for reach, listed in (by_reach or {self.stack.sizes: []}).items()
        ]

    def _source(self, source: Source, reach: tuple[int, ...], layers: list[Layer]) -> object:
        lists = {
            name: sorted(layer.key for layer in layers if layer.setting.basis is basis)
            for name, basis in LISTS.items()
        } | {"supports": list(source.supports)}
        return self._spelt(
            asdict(source)
            | {"partial": as_written(True, self.lang) if source.partial else None}
            | {"players": None if reach == self.stack.sizes else reach}
            | {name: as_written(tuple(keys), self.lang) or None for name, keys in lists.items()}
        )

    def _house_rules(self, variant: Variant | None) -> list[object]:
        written: list[object] = []
        for rule in provenance_of(variant).house_rules if variant else ():
            ties = {
                k: as_written(keys, self.lang) for k, keys in rule.to_data().items() if k in TIES
            }
            written.append(self._spelt({"text": rule.text, **ties}) if ties else rule.text)
        return written

    def _with_notes(self, section: dict[str, Any]) -> dict[str, Any]:
        for path, note in self.variant.notes.items():
            way, _, name = f".{path}".partition("._")
            home = section
            for step in filter(None, spell(way, self.lang).split(".")):
                home = home.setdefault(step, {})
            home[f"_{name}"] = note
        return section

    def _spelt(self, section: Mapping[str, object]) -> dict[str, Any]:
        return {spell(key, self.lang): each for key, each in section.items() if each is not None}

    def _remarked(self, value: object, remark: Text) -> object:
        return Remarked(value, textwrap.wrap(remark.say(self.lang), 90)) if self.remarks else value
