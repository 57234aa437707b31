"""Reading the switches of one variant file, with `with_players` and `source`."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from attrs import Factory, define, evolve

from pukk_rules.core.errors import Problem
from pukk_rules.core.folding import fold_key
from pukk_rules.core.text import Text
from pukk_rules.reading.document import Document, Entry, Listing, Node, Scalar, Section
from pukk_rules.reading.values import read_bool, read_number, unknown_among
from pukk_rules.rulebook.basis import Basis, Setting, Source
from pukk_rules.rulebook.free_text import free_text
from pukk_rules.rulebook.keys import FILE_KEYS, unknown_key
from pukk_rules.rulebook.spec import GameSpec
from pukk_rules.rulebook.switches import spans
from pukk_rules.rulebook.values import read_sizes, read_value
from pukk_rules.rulebook.variant import Layer, Variant

LISTS = {"states": Basis.STATED, "implies": Basis.READING, "disputes": Basis.DISPUTED}
_KEYS = ("title", "author", "year", "url", "partial", *LISTS)


class Credit(NamedTuple):
    basis: Basis
    source: Source
    node: Node


def read_sources(
    document: Document, node: Node, spec: GameSpec
) -> tuple[list[Source], dict[str, Credit]]:
    """The sources, and for each key the first source that lists it."""
    sources: list[Source] = []
    credits: dict[str, Credit] = {}
    for item in document.items(node, "source"):
        entries = document.entries(item, "source", _KEYS)
        sources.append(source := _source(document, entries, spec))
        listed: dict[str, Credit] = {}
        for name in filter(LISTS.__contains__, entries):
            for key, at in _listed_keys(document, entries[name].value, name, spec.keys):
                if key in listed:
                    document.report_twice(listed[key].node, at, key)
                listed[key] = Credit(LISTS[name], source, at)
        credits = listed | credits
    return sources, credits


def _source(document: Document, entries: dict[str, Entry], spec: GameSpec) -> Source:
    def text(key: str) -> str | None:
        return free_text(document, entries[key].value, key, spec) if key in entries else None

    year, partial = entries.get("year"), entries.get("partial")
    return Source(
        title=text("title"),
        author=text("author"),
        url=text("url"),
        year=document.one(year.value, "year", read_number) if year else None,
        partial=bool(partial and document.one(partial.value, "partial", read_bool)),
    )


def _listed_keys(
    document: Document, node: Node, name: str, known: Collection[str]
) -> list[tuple[str, Node]]:
    found: list[tuple[str, Node]] = []
    for item in document.items(node, name):
        if (text := document.one(item, name, str)) and isinstance(item, Scalar):
            for typed in filter(str.strip, text.split(",")):
                if (key := fold_key(typed)) in known:
                    found.append((key, item))
                else:
                    document.report(item, unknown_among(typed.strip(), known), name)
    return found


@define
class LayerReader:
    document: Document
    spec: GameSpec
    inherited: tuple[Layer, ...]
    layers: list[Layer] = Factory(list)
    sources: list[Source] = Factory(list)
    unread: set[str] = Factory(set)  # keys that were meant to be set, but could not be read
    _blocks: dict[tuple[int, ...], Scalar] = Factory(dict)

    def read(self, rules: list[Entry], source: Entry | None, with_players: Entry | None) -> None:
        credits = self._credits(source)
        self._add(self._switches(rules, ""), credits, None)
        if with_players:
            self._read_blocks(with_players.value, credits)
        given = {layer.key for layer in self.layers} | self.unread
        for key, credit in credits.items():
            if (
                key in self.spec.switches
                and key not in given
                and not self.spec.switches[key].once_fixed
            ):
                self.document.report(credit.node, Text("problem.not-set", key=key), key, "warning")

    def check_sizes(self, variant: Variant) -> None:
        if variant.players and "players" not in self.unread:
            for sizes, node in self._blocks.items():
                if extra := set(sizes) - set(variant.players):
                    self._report_size(variant, node, spans(extra))

    def _report_size(self, variant: Variant, node: Node, given: str) -> None:
        text = Text("problem.size-not-allowed", given=given, allowed=spans(variant.players))
        players = variant.settings(variant.players[0]).get("players")
        origin = players.origin if players else None
        related = ((origin, Text("note.set-here", key="players")),) if origin else ()
        self.document.add(Problem(text, self.document.place(node), "with_players", related=related))

    def _credits(self, source: Entry | None) -> dict[str, Credit]:
        if source is None:
            return {}
        sources, credits = read_sources(self.document, source.value, self.spec)
        self.sources += sources
        return credits

    def _read_blocks(self, node: Node, credits: dict[str, Credit]) -> None:
        taken: dict[tuple[int, str], Scalar] = {}
        for name, block in self.document.pairs(node, "with_players"):
            sizes = self.document.one(name, "with_players", read_sizes)
            entries = list(self.document.pairs(block, name.text))
            sources = [entry for entry in entries if fold_key(entry.key.text) == "source"]
            for again in sources[1:]:
                self.document.report_twice(sources[0].key, again.key, "source")
            switches = self._switches([e for e in entries if e not in sources], "", in_block=True)
            if sizes in self._blocks:
                self.document.report_twice(self._blocks[sizes], name, spans(sizes))
            elif sizes:
                self._blocks[sizes] = name
                for key, entry in switches.items():
                    if first := next((taken[n, key] for n in sizes if (n, key) in taken), None):
                        self.document.report_twice(first, entry.key, key, "overlap")
                    taken |= {(size, key): entry.key for size in sizes}
            self._add(switches, self._credits(sources[0]) if sources else credits, sizes or ())

    def _switches(
        self, entries: list[Entry], section: str, in_block: bool = False
    ) -> dict[str, Entry]:
        """Each switch by its full key, whether it is written in its section or with a dot."""
        found: dict[str, Entry] = {}
        sections: dict[str, Entry] = {}
        for entry in entries:
            key = f"{section}.{fold_key(entry.key.text)}".removeprefix(".")
            inner: dict[str, Entry] = {}
            if in_block and key in ("players", *FILE_KEYS):
                self.document.report(entry.key, Text("problem.misplaced-key.block", key=key), key)
            elif key in self.spec.switches:
                inner = {key: entry}
            elif key in sections:
                self.document.report_twice(sections[key].key, entry.key, key)
                self.unread.update(self._within(key))
            elif self._within(key):
                sections[key] = entry
                pairs = list(self.document.pairs(entry.value, key))
                self.unread.update(() if pairs else self._within(key))
                inner = self._switches(pairs, key)
            else:
                self._report_unknown(entry, section, key)
            for each, given in inner.items():
                if found.setdefault(each, given) is not given:
                    self.document.report_twice(found[each].key, given.key, each)
        return found

    def _within(self, section: str) -> list[str]:
        return [key for key in self.spec.switches if key.startswith(f"{section}.")]

    def _report_unknown(self, entry: Entry, section: str, key: str) -> None:
        text = unknown_key(entry.key.text, self.spec, section, () if section else FILE_KEYS)
        if section and key.rpartition(".")[2] in FILE_KEYS:
            text = Text("problem.misplaced-key.top", key=entry.key.text)
        self.document.report(entry.key, text, key)
        if meant := dict(text.args).get("meant"):
            for guess in (str(meant), f"{section}.{meant}"):
                self.unread.update((guess, *self._within(guess)))

    def _add(
        self, switches: dict[str, Entry], credits: dict[str, Credit], sizes: tuple[int, ...] | None
    ) -> None:
        for key, entry in switches.items():
            read = partial(read_value, self.spec.switches[key])
            if (value := self.document.several(self._listed(entry.value, key), key, read)) is None:
                self.unread.add(key)
                continue
            basis, source = credits[key][:2] if key in credits else (Basis.HOUSE, None)
            setting = Setting(value, basis, source, self.document.place(entry.key))
            self.layers.append(Layer(key, setting, sizes))
        for key, credit in credits.items():
            switch, place = self.spec.switches.get(key), self.document.place(credit.node)
            default = switch and switch.default
            # Citing a rule that was once fixed is citing its default, unless that has been changed.
            earlier = [each for each in (*self.inherited, *self.layers) if each.key == key]
            unchanged = all(layer.setting.value == default for layer in earlier)
            if (not switch or switch.once_fixed) and unchanged and key not in switches:
                self.layers.append(Layer(key, Setting(default, *credit[:2], place), sizes))

    def _listed(self, node: Node, key: str) -> Node:
        """Amounts are read as a list, with `ace: 2` for an item."""
        if self.spec.switches[key].kind != "amounts" or not isinstance(node, Section):
            return node
        items: list[Node] = [
            evolve(name, text=f"{name.text}: {number}")
            for name, value in self.document.pairs(node, key)
            if (number := self.document.one(value, key, str))
        ]
        return Listing(node.line, node.column, items)
