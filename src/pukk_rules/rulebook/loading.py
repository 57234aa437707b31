"""Loading variants by name, path or text, and following `extends`."""

import os
import unicodedata
from functools import cache
from pathlib import Path

from attrs import frozen

from pukk_rules.core.errors import InvalidFile, Problem, errors_among, expect
from pukk_rules.core.folding import did_you_mean
from pukk_rules.core.text import Text
from pukk_rules.reading.disk import VARIANT_BYTES, StrPath, read_text, refusal
from pukk_rules.reading.document import Document, Node
from pukk_rules.reading.parsing import parse
from pukk_rules.rulebook.checks import check_variant
from pukk_rules.rulebook.reader import read_variant
from pukk_rules.rulebook.shipped import FOLDER, is_path, shipped_name, shipped_names
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulebook.variant import Variant, require_game

MOST_PARENTS = 20
Loaded = tuple[Variant, tuple[Problem, ...]]


def load_variant(reference: StrPath) -> Variant:
    """A shipped variant by name, or a file by path. Raises `InvalidFile` with every problem."""
    return load_with_warnings(reference)[0]


def parse_variant(text: str) -> Variant:
    """A variant from its text, which may extend only a shipped variant."""
    return read_with_warnings(text, None, Finder(None))[0]


def validate(variant: StrPath | Variant) -> tuple[Problem, ...]:
    """Every error and warning, in file order. `load_variant` fails only if one is an error."""
    if isinstance(variant, Variant):
        return tuple(check_variant(variant))
    try:
        return load_with_warnings(variant)[1]
    except InvalidFile as error:
        return error.problems


def list_variants(game: str | None = None) -> tuple[str, ...]:
    """The names of the shipped variants, of one game or of both."""
    return tuple(n for n in shipped_names() if game is None or _shipped(n)[0].game == game)


def shipped_variants() -> list[Variant]:
    """Every shipped variant, game by game."""
    return [load_variant(name) for game in SPECS for name in list_variants(game)]


def traditions(game: str) -> list[Variant]:
    """The shipped variants of a game, each before those that extend it."""
    return sorted(map(load_variant, list_variants(game)), key=lambda each: len(each._inherited))


def load_with_warnings(reference: StrPath) -> Loaded:
    if is_path(reference):
        return _load(Path(reference), os.fspath(reference), (), check=True)
    if name := shipped_name(str(reference)):
        return _shipped(name)
    raise refusal(_unknown(str(reference)), None)


def read_with_warnings(
    text: str, file: str | None, finder: "Finder", check: bool = True, label: str | None = None
) -> Loaded:
    document, root = parse(text, file, VARIANT_BYTES)
    variant = read_variant(document, root, finder.find, label or file, check)
    document.raise_errors()
    assert variant, "what cannot be read has been reported"
    return variant, tuple(document.in_order())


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
                return _shipped(name)[0]
            document.report(node, _unknown(typed), key)
            return None
        path = (self.folder or Path()) / typed.replace("\\", "/")
        if self.folder and os.path.lexists(decomposed := unicodedata.normalize("NFD", str(path))):
            path = path if os.path.lexists(path) else Path(decomposed)  # as a Mac names files
        if fault := self._fault(typed, path):
            document.report(node, fault, key)
            return None
        try:
            return _load(path, str(path), self.children, self.check)[0]
        except InvalidFile as error:
            document.add(*errors_among(error.problems))
            return None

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


def _load(path: Path, file: str, children: tuple[str, ...], check: bool) -> Loaded:
    text = read_text(file, VARIANT_BYTES)
    finder = Finder(path.parent, (*children, os.path.realpath(path)))
    return read_with_warnings(text, file, finder, check)


@cache
def _shipped(name: str) -> Loaded:
    text = read_text(FOLDER / f"{name}.yaml", VARIANT_BYTES)
    return read_with_warnings(text, f"variants/{name}.yaml", Finder(None), label=name)


def _unknown(typed: str) -> Text:
    hint = did_you_mean(typed, shipped_names())
    return Text("problem.unknown-variant", name=typed, names=shipped_names(), hint=hint)


def as_variant(variant: Variant | StrPath, game: str | None = None) -> Variant:
    """What a function that takes a variant was given, loaded if need be and of the game wanted."""
    expect(variant, Variant | str | os.PathLike, "variant", "variant")
    found = variant if isinstance(variant, Variant) else load_variant(variant)
    require_game(found, game or found.game)
    return found
