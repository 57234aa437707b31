"""Reading the switches of one variant file, with `with_players` and `source`."""

from functools import partial
from typing import NamedTuple

from attrs import evolve

from pukk_rules.core.errors import Problem
from pukk_rules.core.folding import fold_key
from pukk_rules.core.spelling import recognise
from pukk_rules.core.text import Text, spans
from pukk_rules.reading.document import Document, Entry, Listing, Node, Scalar, Section, is_note
from pukk_rules.reading.values import read_bool, read_number
from pukk_rules.rulebook.basis import Basis, Setting, Source, Value
from pukk_rules.rulebook.free_text import free_text
from pukk_rules.rulebook.keys import FILE_KEYS, listed_keys, unknown_key
from pukk_rules.rulebook.spec import GameSpec
from pukk_rules.rulebook.stack import Layer, Sizes, Stack
from pukk_rules.rulebook.values import read_sizes, read_value

LISTS = {"states": Basis.STATED, "implies": Basis.READING, "disputes": Basis.DISPUTED}
_SOURCE_KEYS = ("title", "author", "year", "url", "partial", "players", "supports", *LISTS)


class Credit(NamedTuple):
    """A source's listing of a key."""

    basis: Basis
    source: Source
    reach: Sizes
    node: Node


class LayerReader:
    def __init__(self, document: Document, spec: GameSpec, inherited: tuple[Layer, ...]) -> None:
        self.document, self.spec, self.inherited = document, spec, inherited
        self.layers: list[Layer] = []
        self.sources: list[Source] = []
        self.notes: dict[str, Node] = {}
        self.unread: set[str] = set()  # keys that were meant to be set, but could not be read
        self._blocks: dict[Sizes, Scalar] = {}

    def read(self, rules: list[Entry], source: Entry | None, with_players: Entry | None) -> None:
        credits = self._credits(source.value) if source else {}
        self._add(self._switches(rules, ""), credits, None)
        if with_players:
            self._read_blocks(with_players.value, credits)
        given = {layer.key for layer in self.layers} | self.unread
        for key, credit in credits.items():
            if key not in given and not self._citable(key):
                self.document.report(credit.node, Text("problem.not-set", key=key), key, "warning")

    def check_sizes(self, stack: Stack) -> None:
        for sizes, node in self._blocks.items() if "players" not in self.unread else ():
            if stack.sizes and (extra := set(sizes) - set(stack.sizes)):
                allowed = spans(stack.sizes)
                text = Text("problem.size-not-allowed", given=spans(extra), allowed=allowed)
                keys = {"players"} & stack.spec.switches.keys()
                related = stack.set_here(stack.sizes[0], *keys)
                place = self.document.place(node)
                self.document.add(Problem(text, place, "with_players", related=related))

    def _credits(self, node: Node) -> dict[str, Credit]:
        """For each key, the first source that lists it."""
        document, credits = self.document, dict[str, Credit]()
        for item in document.items(node, "source"):
            given = {k: e.value for k, e in document.entries(item, "source", _SOURCE_KEYS).items()}
            self.sources.append(source := self._source(given))
            sizes = given.get("players")
            reach = (sizes and document.several(sizes, "players", read_sizes)) or ()
            listed: dict[str, Credit] = {}
            for name in filter(LISTS.__contains__, given):
                for key, at in listed_keys(document, given[name], name, self.spec.keys):
                    if key in listed and listed[key].basis is not LISTS[name]:
                        document.report_twice(listed[key].node, at, key)
                    listed[key] = Credit(LISTS[name], source, reach, at)
            credits = listed | credits
        return credits

    def _source(self, given: dict[str, Node]) -> Source:
        document, year, partial = self.document, given.get("year"), given.get("partial")
        title, author, url = (
            free_text(document, given[key], key, self.spec) if key in given else None
            for key in ("title", "author", "url")
        )
        supports = given.get("supports")
        backed = listed_keys(document, supports, "supports", self.spec.keys) if supports else ()
        return Source(
            supports=tuple(key for key, _ in backed),
            title=title,
            author=author,
            url=url,
            year=document.one(year, "year", read_number) if year else None,
            partial=bool(partial and document.one(partial, "partial", read_bool)),
        )

    def _read_blocks(self, node: Node, credits: dict[str, Credit]) -> None:
        taken: dict[tuple[int, str], Scalar] = {}
        for name, block in self.document.pairs(node, "with_players"):
            if self._is_note(Entry(name, block), "with_players"):
                continue
            sizes = self.document.one(name, "with_players", read_sizes)
            entries = list(self.document.pairs(block, name.text))
            sources = [entry for entry in entries if recognise(entry.key.text, ["source"])]
            for again in sources[1:]:
                self.document.report_twice(sources[0].key, again.key, "source")
            rules = [entry for entry in entries if entry not in sources]
            switches = self._switches(rules, "", f"with_players.{spans(sizes or ())}")
            if sizes in self._blocks:
                self.document.report_twice(self._blocks[sizes], name, spans(sizes))
            elif sizes:
                self._blocks[sizes] = name
                for key, entry in switches.items():
                    if first := next((taken[n, key] for n in sizes if (n, key) in taken), None):
                        self.document.report_twice(first, entry.key, key, "overlap")
                    taken |= {(size, key): entry.key for size in sizes}
            cited = self._credits(sources[0].value) if sources else credits
            self._add(switches, cited, sizes or ())

    def _switches(self, entries: list[Entry], section: str, block: str = "") -> dict[str, Entry]:
        """Each switch by its full key, whether it is written in its section or with a dot."""
        found: dict[str, Entry] = {}
        sections: dict[str, Entry] = {}
        known = (*self.spec.switches, *self.spec.sections, *FILE_KEYS)
        for entry in entries:
            if self._is_note(entry, block, section):
                continue
            typed = f"{section}.{entry.key.text}" if section else entry.key.text
            key, inner = recognise(typed, known), {}
            if key is None:
                self._report_unknown(entry, section, typed)
            elif block and key in ("players", *FILE_KEYS):
                self.document.report(entry.key, Text("problem.misplaced-key.block", key=key), key)
            elif key in self.spec.switches:
                inner = {key: entry}
            elif key in sections:
                self.document.report_twice(sections[key].key, entry.key, key)
                self.unread.update(self._within(key))
            else:
                sections[key] = entry
                pairs = list(self.document.pairs(entry.value, key))
                self.unread.update(() if isinstance(entry.value, Section) else self._within(key))
                inner = self._switches(pairs, key, block)
            for each, given in inner.items():
                if found.setdefault(each, given) is not given:
                    self.document.report_twice(found[each].key, given.key, each)
        return found

    def _is_note(self, entry: Entry, *within: str) -> bool:
        """Keep it if it is one, under the way to it, as in `play._why`."""
        if is_note(entry):
            path = ".".join((*filter(None, within), entry.key.text))
            if self.notes.setdefault(path, entry.value) is not entry.value:
                self.document.report_twice(self.notes[path], entry.key, entry.key.text)
        return is_note(entry)

    def _within(self, section: str) -> list[str]:
        return [key for key in self.spec.switches if key.startswith(f"{section}.")]

    def _report_unknown(self, entry: Entry, section: str, typed: str) -> None:
        text = unknown_key(entry.key.text, self.spec, section, () if section else FILE_KEYS)
        self.document.report(entry.key, text, fold_key(typed))
        if meant := dict(text.args).get("meant"):
            for guess in (str(meant), f"{section}.{meant}"):
                self.unread.update((guess, *self._within(guess)))

    def _add(
        self, switches: dict[str, Entry], credits: dict[str, Credit], sizes: Sizes | None
    ) -> None:
        def add(key: str, value: Value, node: Node) -> None:
            basis, source, reach = credits[key][:3] if key in credits else (Basis.HOUSE, None, ())
            setting = Setting(value, basis, source, self.document.place(node))
            self.layers.append(Layer(key, setting, sizes, reach))

        for key, entry in switches.items():
            read = partial(read_value, self.spec.switches[key])
            if (value := self.document.several(self._listed(entry.value, key), key, read)) is None:
                self.unread.add(key)
            else:
                add(key, value, entry.key)
        for key, credit in credits.items():
            # To cite a rule that was once fixed is to cite its default, unless that is changed.
            default = self.spec.switches[key].default if key in self.spec.switches else None
            earlier = (each for each in (*self.inherited, *self.layers) if each.key == key)
            if self._citable(key) and all(layer.setting.value == default for layer in earlier):
                add(key, default, credit.node)

    def _citable(self, key: str) -> bool:
        """Whether a source may list it though the file does not set it."""
        return key in self.spec.fixed or bool(self.spec.switches[key].once_fixed)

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
