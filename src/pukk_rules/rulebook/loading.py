"""Loading variants by name, path or text, and following `extends`."""

import os
import unicodedata
from functools import cache
from pathlib import Path

from attrs import frozen

from pukk_rules.core.errors import InvalidFile, errors_among, expect
from pukk_rules.core.folding import did_you_mean
from pukk_rules.core.text import Text, joined
from pukk_rules.reading.disk import VARIANT_BYTES, StrPath, read_text, refusal
from pukk_rules.reading.document import Document, Node
from pukk_rules.reading.parsing import parse
from pukk_rules.rulebook.keys import read_game
from pukk_rules.rulebook.shipped import FOLDER, is_path, shipped_name, shipped_names
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulebook.variant import (
    Variant,
    finished,
    provenance_of,
    read_variant,
    require_game,
    stack_of,
)

MOST_PARENTS = 20


def load_variant(reference: StrPath) -> Variant:
    """A shipped variant by name, or a file by path. Raises `InvalidFile` with every problem."""
    expect(reference, str | os.PathLike, "reference", "variant")
    if is_path(reference):
        return _load(Path(reference), os.fspath(reference), (), check=True)
    if name := shipped_name(str(reference)):
        return _shipped(name)
    raise refusal(_unknown(str(reference)), None)


def parse_variant(text: str) -> Variant:
    """A variant from its text, which may extend only a shipped variant."""
    return read_file(text, None, Finder(None))


def as_variant(variant: Variant | StrPath, game: str | None = None) -> Variant:
    """What a function that takes a variant was given, loaded if need be and of the game wanted."""
    expect(variant, Variant | str | os.PathLike, "variant", "variant")
    found = variant if isinstance(variant, Variant) else load_variant(variant)
    require_game(found, game or found.game)
    return found


def list_variants(game: str | None = None) -> tuple[str, ...]:
    """The names of the shipped variants, of one game or of all."""
    wanted = SPECS if game is None else [read_game(str(game))]
    return tuple(name for name in shipped_names() if _shipped(name).game in wanted)


def traditions(game: str) -> list[Variant]:
    """The shipped variants of a game, oldest first, but each before those that extend it."""
    shipped = map(load_variant, list_variants(game))
    return sorted(
        shipped, key=lambda each: (len(stack_of(each).inherited), each.sources[0].year or 0)
    )


def read_file(
    text: str, file: str | None, finder: "Finder", check: bool = True, label: str | None = None
) -> Variant:
    document, root = parse(text, file, VARIANT_BYTES)
    variant = read_variant(document, root, finder.find, label or file, check)
    path = Path(finder.children[-1]) if finder.children else None
    return finished(document, variant, shipped=label is not None, path=path)


@frozen
class Finder:
    """Finds the variant that a file names. Without a folder, only shipped ones can be named."""

    folder: Path | None
    children: tuple[str, ...] = ()  # the files now being read, which lead here
    check: bool = False

    def find(self, document: Document, node: Node, key: str = "extends") -> Variant | None:
        if (typed := document.one(node, key, str.strip)) is None:
            return None
        if not is_path(typed):
            if name := shipped_name(typed):
                return _shipped(name)
            document.report(node, _unknown(typed), key)
            return None
        path = _as_stored(self.folder, typed) if self.folder else Path()
        if fault := self._fault(typed, path):
            document.report(node, fault, key)
            return None
        try:
            found = _load(path, str(path), self.children, self.check)
        except InvalidFile as error:
            document.add(*errors_among(error.problems))
            return None
        document.add(*provenance_of(found).warnings)
        return found

    def _fault(self, typed: str, path: Path) -> Text | None:
        if self.folder is None:
            return Text("problem.unknown-variant.no-folder", name=typed, names=shipped_names())
        if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on an overlong name)
            if shipped_name(typed.rstrip(".")):  # a phone has added a full stop
                return _unknown(typed)
            return Text("problem.unknown-variant.file", name=typed, names=shipped_names())
        if os.path.realpath(path) in self.children:
            return Text("problem.extends-cycle", name=typed)
        if len(self.children) > MOST_PARENTS:
            return Text("problem.too-deep.extends", most=MOST_PARENTS)
        return None


def _as_stored(folder: Path, typed: str) -> Path:
    """Reading has joined the accents, but any part of a path may be stored as a Mac names it."""
    for part in Path(typed.replace("\\", "/")).parts:
        forms = (folder / part, folder / unicodedata.normalize("NFD", part))
        folder = next(filter(os.path.lexists, forms), forms[0])
    return folder


def _load(path: Path, file: str, children: tuple[str, ...], check: bool) -> Variant:
    text = read_text(file, VARIANT_BYTES)
    return read_file(text, file, Finder(path.parent, (*children, os.path.realpath(path))), check)


@cache
def _shipped(name: str) -> Variant:
    text = read_text(FOLDER / f"{name}.yaml", VARIANT_BYTES)
    return read_file(text, f"variants/{name}.yaml", Finder(None), label=name)


def _unknown(typed: str) -> Text:
    names = shipped_names()
    hint = joined("spaces", did_you_mean(typed, names), Text("hint.shipped", names=names))
    return Text("problem.unknown-variant", name=typed, hint=hint)
