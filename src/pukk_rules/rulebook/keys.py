"""The keys of a variant file, and what to say about one that is not known."""

from collections.abc import Collection, Iterable, Iterator
from typing import Final

from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.spelling import nearest_word, recognise
from pukk_rules.core.text import Text
from pukk_rules.reading.document import Document, Node, Scalar, Section
from pukk_rules.reading.values import mistyped, read_choice, read_number, unknown_among
from pukk_rules.rulebook.spec import SPECS, GameSpec

FORMAT: Final = 1
ABOUT = ("name", "description", "house_rules")
FILE_KEYS = ("format", "game", "extends", *ABOUT, "with_players", "source")


def read_format(document: Document, section: Section) -> None:
    """Stop at once at a newer format, whose keys would only give misleading problems."""

    def known(word: str) -> int:
        if (number := read_number(word, least=1)) > FORMAT:
            raise InvalidValue(Text("problem.newer-format", given=number, known=FORMAT))
        return number

    for key, value in section.pairs():
        if isinstance(key, Scalar) and recognise(key.text, ["format"]):
            document.one(value, "format", known)
            if any(problem.code == "newer-format" for problem in document.problems):
                document.raise_errors()


def read_game(word: str) -> str:
    return read_choice(word, tuple(SPECS))


def listed_keys(
    document: Document, node: Node, name: str, known: Collection[str]
) -> Iterator[tuple[str, Node]]:
    """The rules that a list names, where an item may name several with commas between."""
    for item in document.items(node, name):
        for typed in filter(str.strip, (document.one(item, name, str) or "").split(",")):
            if key := recognise(typed, known):
                yield key, item
            else:
                document.report(item, unknown_among(typed.strip(), known), name)


def unknown_key(typed: str, spec: GameSpec, section: str = "", extra: Iterable[str] = ()) -> Text:
    """The complaint about a key typed in a section of the rules ("" for the top level)."""
    prefix = f"{section}." if section else ""
    leaves = {key: key.rpartition(".")[2] for key in spec.switches}
    last = typed.rpartition(".")[2]
    if recognise(prefix + typed, spec.fixed):
        return Text("problem.unknown-key.fixed", key=typed)
    if leaf := recognise(last, [*leaves.values(), *(FILE_KEYS if section else ())]):
        return _misplaced(typed, tuple(key for key in leaves if leaves[key] == leaf))
    for other in SPECS.values():
        if other is not spec and recognise(prefix + typed, [*other.switches, *other.sections]):
            return Text("problem.unknown-key.game", key=typed, game=other.name)
    here = [key.removeprefix(prefix) for key in spec.switches if key.startswith(prefix)]
    if "." not in typed:
        here = list(dict.fromkeys(key.partition(".")[0] for key in here))
    if not nearest_word(typed, [*here, *extra]) and not mistyped(typed):
        by_leaf = {leaf: key for key, leaf in leaves.items()}
        if close := nearest_word(last, by_leaf):
            return Text("problem.unknown-key.near", key=typed, meant=by_leaf[close])
    return unknown_among(typed, [*here, *extra])


def _misplaced(typed: str, homes: tuple[str, ...]) -> Text:
    sections = tuple(home.partition(".")[0] + ":" for home in homes if "." in home)
    if sections:
        return Text("problem.misplaced-key", key=typed, sections=sections, homes=homes)
    return Text("problem.misplaced-key.top", key=typed)
