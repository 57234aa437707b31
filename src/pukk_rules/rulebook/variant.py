"""A variant, and reading one from its nodes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar, cast, overload

from attrs import evolve, field, frozen

from pukk_rules.core.data import Immutable, plain
from pukk_rules.core.errors import InvalidValue, Problem, expect
from pukk_rules.core.spelling import recognise
from pukk_rules.core.text import Lang, Text, in_catalogue, joined, short, spans
from pukk_rules.reading.data import Data, data_of, node_of
from pukk_rules.reading.document import Document, Entry, Node, Section
from pukk_rules.rulebook.basis import Setting, Source
from pukk_rules.rulebook.free_text import WrittenRule, free_text, read_house_rules
from pukk_rules.rulebook.keys import FILE_KEYS, read_format, read_game
from pukk_rules.rulebook.layers import LayerReader
from pukk_rules.rulebook.spec import SPECS, GameSpec
from pukk_rules.rulebook.stack import Stack

if TYPE_CHECKING:
    from pukk_rules.games import AnyRules

_Rules = TypeVar("_Rules")


class Provenance(NamedTuple):
    """How a variant was come by."""

    shipped: bool = False
    path: Path | None = None
    warnings: tuple[Problem, ...] = ()
    house_rules: tuple[WrittenRule, ...] = ()


@frozen(kw_only=True, eq=False, repr=False)
class Variant(Immutable):
    """One way of playing. Variants are equal if they say the same, wherever they were read."""

    game: str
    label: str  # what to call it in a sentence: its shipped name, its file or its `name`
    name: str | None = None
    description: str | None = None
    house_rules: tuple[str, ...] = ()
    sources: tuple[Source, ...] = ()
    notes: Mapping[str, Data] = field(factory=dict)  # an app's own keys, which start with `_`
    parent: Variant | None = None  # the variant that it extends
    _stack: Stack
    _provenance: Provenance

    @property
    def players(self) -> tuple[int, ...]:
        """The table sizes allowed."""
        return self._stack.sizes

    @property
    def warnings(self) -> tuple[Problem, ...]:
        """What was doubtful in its file, or in those that it extends."""
        return self._provenance.warnings

    @property
    def replaced(self) -> dict[str, tuple[str, ...]]:
        """For each rule that house rules replace, their texts."""
        own = self._provenance.house_rules
        return {
            key: tuple(dict.fromkeys(each.text for each in own if key in each.replaces))
            for rule in own
            for key in rule.replaces
        }

    @overload
    def rules(self, players: int) -> AnyRules: ...

    @overload
    def rules(self, players: int, kind: type[_Rules]) -> _Rules: ...

    def rules(self, players: int, kind: type = object) -> object:
        """The switches' values for a table size, as `Rules` of this variant's game.

        Give a game's `Rules` as `kind` to have them typed, and another game's variant refused.
        """
        for spec in SPECS.values():
            if spec.rules_class is kind and spec.name != self.game:
                raise InvalidValue(other_game(self, spec.name))
        return self._stack.rules[self._stack.allowed(players)]

    def settings(self, players: int) -> dict[str, Setting]:
        """Every switch and fixed rule for a table size, each with its basis."""
        return dict(self._stack.settings[self._stack.allowed(players)])

    def with_rules(
        self,
        changes: Mapping[str, object],
        *,
        name: str | None = None,
        description: str | None = None,
        house_rules: Iterable[str | Mapping[str, object]] | None = None,
    ) -> Variant:
        """A variant that extends this one, with whatever its file could say and the same checks.

        Keys are dotted or nested, and `with_players` holds those for some table sizes only. A house
        rule is its text, or a mapping with `text`, `about` and `replaces`. A text that this variant
        has already keeps its `about` and `replaces`.
        """
        expect(changes, Mapping, "changes")
        about = {"name": name, "description": description, "house_rules": house_rules}
        child = derive(self, {**changes, **{k: v for k, v in about.items() if v is not None}})
        return evolve(child, notes={**self.notes, **child.notes})

    def to_data(self, lang: Lang = "en") -> dict[str, Any]:
        """JSON data, as `list --json` prints it. `rules` has each switch, by table size."""
        switches = self._stack.spec.switches
        rules = {
            size: {key: settings[key].value for key in switches}
            for size, settings in self._stack.settings.items()
        }
        about = {"name": self.label, "game": self.game, "players": self.players}
        return dict(
            plain(about | {"description": translated(self, "description"), "rules": rules}, lang)
        )

    def _content(self) -> tuple[object, ...]:
        return self.game, self.name, self.description, self.house_rules, self.players

    def _ties(self) -> tuple[object, ...]:
        own = self._provenance.house_rules
        return self.replaced, [None if rule.about is None else {*rule.about} for rule in own]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Variant):
            return NotImplemented
        mine, theirs = ((v._content(), v._ties(), v._stack.settings) for v in (self, other))
        return mine == theirs

    def __hash__(self) -> int:
        return hash(self._content())

    def __repr__(self) -> str:
        return f"<Variant {self.label!r} of {self.game}, for {spans(self.players)} players>"


def stack_of(variant: Variant) -> Stack:
    return variant._stack


def provenance_of(variant: Variant) -> Provenance:
    return variant._provenance


def translated(variant: Variant, part: str) -> Text | str | None:
    """The `name` or `description`. A family's is shown as it is, and a shipped one's translated."""
    key, text = f"tradition.{variant.label}.{part}", getattr(variant, part)
    return Text(key) if in_catalogue(key) and str(Text(key)) == text else text


@short.register
def title_of(variant: Variant) -> Text:
    return joined("spaces", translated(variant, "name") or variant.label)


def lineage(variant: Variant | None) -> Iterator[Variant]:
    """The variant, its parent, and so on."""
    while variant:
        yield variant
        variant = variant.parent


def require_game(variant: Variant, game: str) -> None:
    if variant.game != game:
        raise InvalidValue(other_game(variant, game))


def other_game(variant: Variant, game: str) -> Text:
    """The complaint that a variant is not of the game wanted."""
    given, wanted = Text(f"game.{variant.game}"), Text(f"game.{game}")
    return Text("problem.other-game", variant=variant.label, given=given, wanted=wanted)


def derive(parent: Variant, changes: Mapping[str, object], check: bool = True) -> Variant:
    """Read data as a file that extends `parent`. Unchecked, the result need not be playable."""
    data = {"extends": parent.label, **changes}
    if "house_rules" in data:
        data["house_rules"] = list(_whole_again(data["house_rules"], parent))
    document, root = Document(None, []), node_of(data)
    assert isinstance(root, Section)
    return finished(document, read_variant(document, root, lambda *_: parent, None, check))


def _whole_again(given: object, parent: Variant) -> Iterator[object]:
    """The house rules that are given, with the parent's ties on those that are only its texts."""
    unused = list(parent._provenance.house_rules)
    is_list = isinstance(given, Iterable) and not isinstance(given, str | bytes | Mapping)
    for rule in cast("Iterable[object]", given) if is_list else [given]:
        at = next((at for at, each in enumerate(unused) if each.text == rule), None)
        yield rule if at is None else unused.pop(at).to_data()


def finished(document: Document, variant: Variant | None, **how: Any) -> Variant:
    """The variant with its file's warnings, or `InvalidFile` with every problem."""
    document.raise_errors()
    assert variant, "what cannot be read has been reported"
    provenance = variant._provenance._replace(warnings=tuple(document.in_order()), **how)
    return evolve(variant, provenance=provenance)


def read_variant(
    document: Document,
    section: Section,
    find_parent: Callable[[Document, Node], Variant | None],
    label: str | None,
    check: bool,
) -> Variant | None:
    """The variant, as far as it can be read. A parent is not checked: its child may mend it."""
    read_format(document, section)
    own, rules = dict[str, Entry](), list[Entry]()
    for entry in document.pairs(section, None):
        if not (key := recognise(entry.key.text, FILE_KEYS)):
            rules.append(entry)
        elif own.setdefault(key, entry) is not entry:
            document.report_twice(own[key].key, entry.key, key)
    of_a_record = {recognise(entry.key.text, ("variant", "players")) for entry in rules}
    if "extends" not in own and {"variant", "players"} <= of_a_record:
        document.report(section, Text("problem.other-kind.record"))
        return None
    parent = find_parent(document, own["extends"].value) if "extends" in own else None
    spec = _spec(document, own, parent, rules)
    reader = LayerReader(document, spec, parent._stack.layers if parent else ())
    reader.read(rules, own.get("source"), own.get("with_players"))
    name, description = (
        free_text(document, own[key].value, key, spec) if key in own else None
        for key in ("name", "description")
    )
    house_rules = parent._provenance.house_rules if parent else ()
    if "house_rules" in own:
        house_rules = read_house_rules(document, own["house_rules"].value, spec)
    if "extends" in own and (parent is None or parent.game != spec.name):
        return None
    sources = tuple(dict.fromkeys((*reader.sources, *(parent.sources if parent else ()))))
    partial = any(source.partial and not source.supports for source in sources)
    stack = Stack(spec.name, reader.inherited, tuple(reader.layers), partial)
    reader.check_sizes(stack)
    if check or stack.missing():
        document.add(*stack.problems(reader.unread, document.place(section)))
    if stack.missing():
        return None
    return Variant(
        game=spec.name,
        label=label or name or "variant",
        name=name,
        description=description,
        house_rules=tuple(rule.text for rule in house_rules),
        sources=sources,
        notes={path: data_of(node) for path, node in reader.notes.items()},
        parent=parent,
        stack=stack,
        provenance=Provenance(house_rules=house_rules),
    )


def _spec(
    document: Document, own: dict[str, Entry], parent: Variant | None, rules: list[Entry]
) -> GameSpec:
    game = document.one(own["game"].value, "game", read_game) if "game" in own else None
    if parent and game and game != parent.game:
        document.report(own["extends"].value, other_game(parent, game), "extends")
    if game or parent or not own.keys() & {"game", "extends"}:
        return SPECS[game or (parent.game if parent else next(iter(SPECS)))]
    # The game could not be read. Take the likeliest, so that its keys are not called unknown.
    typed = [entry.key.text.partition(".")[0] for entry in rules]
    return max(
        SPECS.values(), key=lambda spec: sum(bool(recognise(t, spec.sections)) for t in typed)
    )
