"""What the records of all games share: the file, its header and the players' names."""

import os
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path

from attrs import Factory, define, evolve, frozen

from pukk_rules.core.chance import read_seed
from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.folding import fold_key
from pukk_rules.core.names import name_key, new_name, split_names, unknown_player
from pukk_rules.core.text import Text
from pukk_rules.reading.cleaning import unquoted
from pukk_rules.reading.disk import (
    RECORD_BYTES,
    StrPath,
    check_size,
    read_text,
    refusal,
    write_whole,
)
from pukk_rules.reading.document import Document, Entry, Node, Scalar, Section, is_note
from pukk_rules.reading.parsing import parse
from pukk_rules.reading.values import missing_space
from pukk_rules.reading.writing import block
from pukk_rules.rulebook.loading import Finder
from pukk_rules.rulebook.reader import FORMAT, read_format, read_game, read_variant
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulebook.variant import Layer, Variant, require_game
from pukk_rules.rulebook.writer import variant_section


@frozen
class Header:
    variant: Variant
    players: tuple[str, ...]
    seed: int | None


HEADER_KEYS = ("format", "game", "variant", "players", "seed")
_MOST_PLAYERS = 100


@define
class RecordFile:
    """A parsed record, read as far as its variant. `game` says whose reader takes it from here."""

    document: Document
    root: Section
    variant: Variant | None
    game: str
    _names: dict[str, str] = Factory(dict)

    @classmethod
    def load(cls, path: StrPath, under: Variant | None = None) -> "RecordFile":
        text = read_text(path, RECORD_BYTES)
        return cls.parse(text, under, os.fspath(path), Path(path).parent)

    @classmethod
    def parse(
        cls,
        text: str,
        under: Variant | None = None,
        file: str | None = None,
        folder: Path | None = None,
    ) -> "RecordFile":
        document, root = parse(text, file, RECORD_BYTES)
        read_format(document, root)
        top = {fold_key(key.text): value for key, value in root.pairs() if isinstance(key, Scalar)}
        variant = under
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

    def note(self, key: str) -> Node | None:
        """An app's own note at the top of the record."""
        return next((v for k, v in self.root.pairs() if getattr(k, "text", None) == key), None)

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
        return Header(variant, players, seed)

    def welcome(self, typed: str, seated: Iterable[str]) -> str:
        name = new_name(typed, seated)
        self._names[name_key(name)] = name
        return name

    def player(self, typed: str) -> str:
        if name := self._names.get(name_key(typed)):
            return name
        if not self._names:
            return typed  # `players` could not be read, and that has been said once
        if squashed := missing_space(typed):
            raise InvalidValue(squashed)
        raise unknown_player(typed, list(self._names.values())[-_MOST_PLAYERS:])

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
            items = [evolve(node, text=unquoted(name)) for name in split_names(node.text)]
            if len(items) == 1 and " " in node.text:
                self.document.report(node, Text("problem.table-size.commas", name=node.text))
                return None
        names: list[str] = []
        for item in items[:_MOST_PLAYERS]:
            if name := self.document.one(item, "players", lambda typed: self.welcome(typed, names)):
                names.append(name)
        whole = len(names) == len(items[:_MOST_PLAYERS])
        return tuple(names) if whole and (items or not isinstance(node, Scalar)) else None


def _variant(document: Document, node: Node, folder: Path | None) -> Variant | None:
    if not isinstance(node, Section):
        return Finder(folder, check=True).find(document, node, "variant")
    variant = read_variant(document, node, Finder(folder).find, None, check=True)
    # Views hold the variant, so it must not quote a line that may also hold the hands.
    return variant and evolve(variant, own=tuple(map(_unquoted, variant._own)))


def _unquoted(layer: Layer) -> Layer:
    origin = layer.setting.origin
    return evolve(
        layer, setting=evolve(layer.setting, origin=origin and evolve(origin, excerpt=""))
    )


def header_text(header: Header, own: Mapping[str, object]) -> str:
    section = {
        "format": FORMAT,
        "game": header.variant.game,
        "players": header.players,
        "seed": header.seed,
        **{key: value for key, value in own.items() if value},
        "variant": variant_section(header.variant),
    }
    return "".join(f"{line}\n" for line in block(section))


def save_text(text: str, path: StrPath) -> None:
    content = text.encode()
    check_size(len(content), RECORD_BYTES, os.fspath(path))
    write_whole(path, content)
