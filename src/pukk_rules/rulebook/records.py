"""What the records of all games share: the file, its header and the players' names."""

import json
import os
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple, TypeVar

from attrs import Factory, define, evolve, frozen

from pukk_rules.core.chance import read_seed
from pukk_rules.core.errors import InvalidValue, as_lang, expect
from pukk_rules.core.names import (
    LONGEST_NAME,
    as_seen,
    caseless,
    name_key,
    new_name,
    split_names,
    unknown_player,
)
from pukk_rules.core.spelling import recognise, spell
from pukk_rules.core.text import Lang, Text
from pukk_rules.reading.data import Data, data_of, node_of, notes_of
from pukk_rules.reading.dialect import unquoted
from pukk_rules.reading.disk import (
    RECORD_BYTES,
    StrPath,
    check_size,
    read_text,
    refusal,
    write_whole,
)
from pukk_rules.reading.document import Document, Entry, Listing, Node, Scalar, Section, is_note
from pukk_rules.reading.parsing import parse
from pukk_rules.reading.values import mistyped
from pukk_rules.reading.writing import Bare, block, inline
from pukk_rules.rulebook.keys import FORMAT, read_format, read_game
from pukk_rules.rulebook.loading import Finder, as_variant
from pukk_rules.rulebook.saving import spare
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulebook.variant import Variant, read_variant, require_game
from pukk_rules.rulebook.writer import Writer


class Notes(NamedTuple):
    """An app's own keys: those at the top, and those before or in each entry, by its position."""

    top: Mapping[str, Data] = {}
    before: Mapping[int, tuple[Mapping[str, Data], ...]] = {}
    within: Mapping[int, Mapping[str, Data]] = {}

    def changed(self, notes: Mapping[str, object]) -> "Notes":
        expect(notes, Mapping, "notes")
        for key in notes:
            if not str(key).startswith("_"):
                raise InvalidValue(Text("problem.usage.note", key=key))
        given = {str(key): data_of(node_of(value, 1)) for key, value in notes.items()}
        return self._replace(
            top={k: v for k, v in {**self.top, **given}.items() if given.get(k, 0) is not None}
        )


@frozen
class Header:
    variant: Variant
    players: tuple[str, ...]
    seed: int | None
    notes: Notes


HEADER_KEYS = ("format", "game", "variant", "players", "seed")
_MOST_PLAYERS = 100
_Game = TypeVar("_Game")


@define
class RecordFile:
    """A parsed record, read as far as its variant. `game` says whose reader takes it from here."""

    document: Document
    root: Section
    variant: Variant | None
    game: str
    _names: dict[str, str] = Factory(dict)  # each as it is kept, by how the file writes it
    _written: dict[str, str] = Factory(dict)  # how the file writes each, by its `name_key`

    @classmethod
    def load(cls, path: StrPath, under: Variant | StrPath | None = None) -> "RecordFile":
        text = read_text(path, RECORD_BYTES)
        return cls.parse(text, under, os.fspath(path), Path(path).parent)

    @classmethod
    def parse(
        cls,
        text: str,
        under: Variant | StrPath | None = None,
        file: str | None = None,
        folder: Path | None = None,
    ) -> "RecordFile":
        document, root = parse(text, file, RECORD_BYTES)
        read_format(document, root)
        known = (*HEADER_KEYS, "extends", "deck", *(each.record_key for each in SPECS.values()))
        top = {recognise(k.text, known): v for k, v in root.pairs() if isinstance(k, Scalar)}
        variant = None if under is None else as_variant(under)
        if variant is None and "variant" in top:
            variant = _variant(document, top["variant"], folder)
        elif variant is None and top.keys() & {"extends", "deck"}:
            raise refusal(Text("problem.other-kind.variant"), file, root.line + 1)
        elif variant is None:
            document.report(root, Text("problem.missing-key", key="variant"), "variant")
        game = document.one(top["game"], "game", read_game) if "game" in top else None
        if game is None and (under or not variant):  # `under` may be of the wrong game
            game = next((each for each in SPECS if SPECS[each].record_key in top), None)
        return cls(
            document, root, variant, game or (variant.game if variant else next(iter(SPECS)))
        )

    def require(self, game: str) -> None:
        if self.game != game:
            given, wanted = Text(f"game.{self.game}"), Text(f"game.{game}")
            raise refusal(
                Text("problem.other-game.record", given=given, wanted=wanted), self.document.file, 1
            )

    def _notes(self, top: Mapping[str, Entry], key: str) -> Notes:
        listed = top[key].value if key in top else None
        before, within, at = dict[int, tuple[Mapping[str, Data], ...]](), {}, 0
        for item in listed.items if isinstance(listed, Listing) else ():
            if not isinstance(item, Section):
                at += 1
            elif all(isinstance(name, Scalar) and name.text[:1] == "_" for name in item.items[::2]):
                before[at] = (*before.get(at, ()), notes_of(item))
            else:
                within[at], at = notes_of(item), at + 1
        apart = [top[name].value for name in (key, "variant") if name in top]
        return Notes(notes_of(self.root, apart), before, {n: v for n, v in within.items() if v})

    def entries(self, own_keys: Collection[str]) -> dict[str, Entry]:
        return self.document.entries(self.root, None, (*HEADER_KEYS, *own_keys), notes=True)

    def header(self, entries: Mapping[str, Entry], game: str) -> Header | None:
        document, variant = self.document, self.variant
        seed = document.one(entries["seed"].value, "seed", read_seed) if "seed" in entries else None
        if "players" not in entries:
            document.report(self.root, Text("problem.missing-key", key="players"), "players")
            return None
        players = self._players(entries["players"].value)
        if variant is None or players is None:
            return None
        key = "variant"
        try:
            require_game(variant, game)
            key = "players"
            variant.rules(len(players))
        except InvalidValue as error:
            document.report(entries[key].value if key in entries else self.root, error.text, key)
            return None
        return Header(variant, players, seed, self._notes(entries, SPECS[game].record_key))

    def newcomer(self, node: Node, key: str, seated: Iterable[str] = ()) -> str | None:
        """The name of someone who sits down, and who may be named from here on."""
        if name := self.document.one(node, key, lambda typed: self._admit(typed, seated)):
            self.document.warn_if_cut(node, key)
            if isinstance(node, Scalar) and _may_be_several(node, name):
                self.document.report(
                    node, Text("problem.bad-name.several", name=name), key, "warning"
                )
        return name

    def _admit(self, typed: str, seated: Iterable[str]) -> str:
        """Saves of the first release may tell two people apart by an invisible letter alone.

        The second is then numbered, as is a name that is no name once such letters are gone.
        """
        written, seen = caseless(typed), as_seen(typed).strip()
        spoilt = written != caseless(seen) and seen[:1] in ("", "_")
        stem = seen.lstrip("_ ")[: LONGEST_NAME - 4]
        numbered = (f"{stem} {number}".strip() for number in count(2))
        names = numbered if spoilt else chain([seen], numbered)
        free = (each for each in names if self._written.get(name_key(each), written) == written)
        name = new_name(next(free), seated)
        self._names[written], self._written[name_key(name)] = name, written
        return name

    def player(self, typed: str) -> str:
        for written in (caseless(typed), self._written.get(name_key(typed))):
            if written in self._names:
                return self._names[written]
        with suppress(ValueError, KeyError):  # the first release quoted some names twice
            return self._names[caseless(json.loads(typed if typed[:1] == '"' else ""))]
        if not self._names:
            return typed  # `players` could not be read, and that has been said once
        if squashed := mistyped(typed):
            raise InvalidValue(squashed)
        raise unknown_player(typed, list(self._names.values())[-_MOST_PLAYERS:])

    def players(self, typed: str) -> list[str]:
        """One name, or several as in `Anna og Björn`."""
        names = [typed] if caseless(typed) in self._names else split_names(typed)
        return list(map(self.player, names))

    def by_player(self, node: Node, key: str) -> Iterator[tuple[str, Entry]]:
        """A section whose keys are players, each once."""
        seen: dict[str, Entry] = {}
        for entry in self.document.pairs(node, key):
            if not is_note(entry) and (name := self.document.one(entry.key, key, self.player)):
                if seen.setdefault(name, entry) is entry:
                    yield name, entry
                else:
                    self.document.report_twice(seen[name].key, entry.key, name)

    def _players(self, node: Node) -> tuple[str, ...] | None:
        items = self.document.items(node, "players")
        if isinstance(node, Scalar) and items:
            each = evolve(node, end_line=node.line)  # the list may go on, and no name does
            items = [evolve(each, text=unquoted(name)) for name in split_names(node.text)]
            if len(items) == 1 and " " in node.text:
                self.document.report(node, Text("problem.table-size.commas", name=node.text))
                return None
        names: list[str] = []
        for item in items[:_MOST_PLAYERS]:
            if name := self.newcomer(item, "players", names):
                names.append(name)
        whole = len(names) == len(items[:_MOST_PLAYERS])
        return tuple(names) if whole and (items or not isinstance(node, Scalar)) else None


def _may_be_several(node: Scalar, name: str) -> bool:
    return not node.style and (len(split_names(name)) > 1 or node.end_line > node.line)


def _variant(document: Document, node: Node, folder: Path | None) -> Variant | None:
    if not isinstance(node, Section):
        return Finder(folder, check=True).find(document, node, "variant")
    # Views hold the variant, so it must not quote a line that may also hold the hands.
    document.quoting = False
    variant = read_variant(document, node, Finder(folder).find, None, check=True)
    document.quoting = True
    document.problems = list(map(document.quoted, document.problems))
    return variant


def record_text(
    header: Header, own: Mapping[str, object], entries: Iterable[str], lang: Lang
) -> str:
    """A record around its game's `own` keys, and entries that are each an item of a list."""
    variant, notes = header.variant, header.notes
    about = {"format": FORMAT, "game": Bare(spell(variant.game, as_lang(lang)))}
    about |= {"players": header.players, "seed": header.seed}
    about |= {key: value for key, value in own.items() if value}
    about |= {"variant": Writer(variant, lang).section()}
    lines = block({**notes.top, **{spell(key, lang): value for key, value in about.items()}})
    items: list[str] = []
    for at, entry in enumerate((*entries, "")):
        items += map(item_text, notes.before.get(at, ()))
        items.append(_noted(entry, notes.within[at]) if entry and at in notes.within else entry)
    key, listed = spell(SPECS[variant.game].record_key, lang), "".join(items)
    return "\n".join((*lines, f"{key}:\n{listed}" if listed else f"{key}: []\n"))


def _noted(entry: str, notes: Mapping[str, Data]) -> str:
    if entry.startswith("  - {"):
        return f"  - {inline(notes)[:-1]}, {entry[5:]}"
    whole = entry if ":" in entry else f"{entry.rstrip()}: true\n"  # a bare word can have none
    return item_text(notes) + whole.replace("-", " ", 1)


def item_text(entry: Mapping[str, object]) -> str:
    return "  - " + ("\n    ".join(block(entry)) or "{}") + "\n"


def save_text(
    text: str, path: StrPath, consent: Callable[[bytes], object] = len, like: StrPath | None = None
) -> None:
    """Write a record, which never takes the place of a variant."""

    def check(old: bytes) -> None:
        spare(old, path, ["variant"])
        consent(old)

    content = text.encode()
    check_size(len(content), RECORD_BYTES, str(path))
    write_whole(path, content, check, like)


def as_game(game: _Game, kind: type[_Game], name: str) -> _Game:
    """Refuse what is no game, or is a game of the other kind."""
    if isinstance(variant := getattr(game, "variant", None), Variant):
        require_game(variant, name)
    expect(game, kind, "game")
    return game
