"""Reading one variant from its nodes."""

from collections.abc import Callable
from typing import Final

from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.folding import fold_key
from pukk_rules.core.text import Text
from pukk_rules.reading.document import Document, Entry, Node, Scalar, Section
from pukk_rules.reading.values import read_choice, read_number
from pukk_rules.rulebook.checks import check_variant, missing_keys
from pukk_rules.rulebook.free_text import free_text, read_house_rules
from pukk_rules.rulebook.keys import FILE_KEYS
from pukk_rules.rulebook.layers import LayerReader
from pukk_rules.rulebook.spec import SPECS, GameSpec
from pukk_rules.rulebook.variant import Variant, other_game

FORMAT: Final = 1

FindParent = Callable[[Document, Node], Variant | None]


def read_format(document: Document, section: Section) -> None:
    """Stop at once at a newer format, whose keys would only give misleading problems."""

    def known(word: str) -> int:
        if (number := read_number(word, least=1)) > FORMAT:
            raise InvalidValue(Text("problem.newer-format", given=number, known=FORMAT))
        return number

    for key, value in section.pairs():
        if isinstance(key, Scalar) and fold_key(key.text) == "format":
            document.one(value, "format", known)
            if any(problem.code == "newer-format" for problem in document.problems):
                document.raise_errors()


def read_game(word: str) -> str:
    return read_choice(word, tuple(SPECS))


def read_variant(
    document: Document, section: Section, find_parent: FindParent, label: str | None, check: bool
) -> Variant | None:
    """The variant, as far as it can be read. A parent is not checked: its child may mend it."""
    read_format(document, section)
    own: dict[str, Entry] = {}
    rules = []
    for entry in document.pairs(section, None):
        if (key := fold_key(entry.key.text)) not in FILE_KEYS:
            rules.append(entry)
        elif own.setdefault(key, entry) is not entry:
            document.report_twice(own[key].key, entry.key, key)
    if "extends" not in own and {"variant", "players"} <= {fold_key(e.key.text) for e in rules}:
        document.report(section, Text("problem.other-kind.record"))
        return None
    parent = find_parent(document, own["extends"].value) if "extends" in own else None
    spec = _spec(document, own, parent, rules)
    reader = LayerReader(document, spec, parent._layers if parent else ())
    reader.read(rules, own.get("source"), own.get("with_players"))
    name, description = (
        free_text(document, own[key].value, key, spec) if key in own else None
        for key in ("name", "description")
    )
    house_rules = parent.house_rules if parent else ()
    if "house_rules" in own:
        house_rules = read_house_rules(document, own["house_rules"].value, spec)
    if "extends" in own and (parent is None or parent.game != spec.name):
        return None
    variant = Variant(
        game=spec.name,
        label=label or name or "variant",
        name=name,
        description=description,
        house_rules=house_rules,
        sources=tuple(dict.fromkeys((*reader.sources, *(parent.sources if parent else ())))),
        inherited=parent._layers if parent else (),
        own=tuple(reader.layers),
    )
    reader.check_sizes(variant)
    incomplete = missing_keys(variant)
    if check or incomplete:
        document.add(*check_variant(variant, reader.unread, document.place(section)))
    return None if incomplete else variant


def _spec(
    document: Document, own: dict[str, Entry], parent: Variant | None, rules: list[Entry]
) -> GameSpec:
    game = document.one(own["game"].value, "game", read_game) if "game" in own else None
    if parent and game and game != parent.game:
        document.report(own["extends"].value, other_game(parent, game), "extends")
    if game or parent or not own.keys() & {"game", "extends"}:
        return SPECS[game or (parent.game if parent else next(iter(SPECS)))]
    # The game could not be read. Take the likeliest, so that its keys are not called unknown.
    typed = {fold_key(entry.key.text).partition(".")[0] for entry in rules}
    return max(SPECS.values(), key=lambda spec: len(typed & _sections(spec)))


def _sections(spec: GameSpec) -> set[str]:
    return {key.partition(".")[0] for key in spec.switches}
