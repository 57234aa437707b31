"""Declaring a rule once, a switch as an attrs field, and finding the declarations again."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import Enum
from functools import cached_property
from typing import (
    Any,
    Literal,
    NamedTuple,
    NewType,
    Required,
    TypedDict,
    TypeVar,
    Unpack,
    get_args,
    get_origin,
)

import attrs

from pukk_rules.core.data import Immutable
from pukk_rules.reading.values import LARGEST_NUMBER
from pukk_rules.rulebook.basis import Basis

Kind = Literal["yes_no", "choice", "number", "sizes", "numbers", "list", "amounts"]
TableSizes = NewType("TableSizes", tuple[int, ...])
_Key = TypeVar("_Key")
_Rules = TypeVar("_Rules")


class Amounts(Immutable, Mapping[_Key, int]):
    """The value of a switch that is declared as a `Mapping`. Unlike a dict, it can be hashed."""

    def __init__(self, amounts: Iterable[tuple[_Key, int]] = ()) -> None:
        self._amounts = dict(amounts)

    def __getitem__(self, key: _Key) -> int:
        return self._amounts[key]

    def __iter__(self) -> Iterator[_Key]:
        return iter(self._amounts)

    def __len__(self) -> int:
        return len(self._amounts)

    def __hash__(self) -> int:
        return hash(frozenset(self.items()))

    def __repr__(self) -> str:
        return repr(self._amounts)


class Needs(NamedTuple):
    """When a rule has any effect, given the rules and the table size, and which key decides."""

    key: str
    met: Callable[[Any, int], object]


class About(TypedDict, total=False):
    """What is declared with every rule, whether it is a switch or fixed.

    `at`: the step of a round that it belongs to, and a number that orders it within the step.
    `walk`: it is one of the few rules that tell a newcomer how the step goes.
    `excepts`: the rules that are no longer the whole truth once this one is changed.
    `completes`: the rules that are only half of the truth without this one.
    `otherwise`: the rule that settles the same question where this one has no effect.
    `at_work`: the phases whose choices it explains, and as `judge.CASE` the verdicts it decides.
    """

    at: Required[tuple[str, int]]
    walk: bool
    excepts: tuple[str, ...]
    completes: tuple[str, ...]
    otherwise: str
    at_work: tuple[str, ...]


@attrs.frozen(kw_only=True, slots=False)
class Rule:
    needs: tuple[Needs, ...]
    at: tuple[str, int]
    walk: bool = False
    excepts: tuple[str, ...] = ()
    completes: tuple[str, ...] = ()
    otherwise: str | None = None
    at_work: tuple[str, ...] = ()

    @property
    def step(self) -> str:
        return self.at[0]


@attrs.frozen(kw_only=True, slots=False)
class FixedRule(Rule):
    basis: Basis | None


@attrs.frozen(kw_only=True, slots=False)
class Declaration(Rule):
    key: str
    type: Any
    default: Any
    least: int
    most: int
    common: bool
    quiet: bool
    once_fixed: Basis | None

    @property
    def required(self) -> bool:
        return self.default is attrs.NOTHING

    @cached_property
    def kind(self) -> Kind:
        origin: object = get_origin(self.type)
        if origin is tuple:
            return "numbers" if get_args(self.type)[0] is int else "list"
        kinds: dict[object, Kind] = {
            bool: "yes_no",
            TableSizes: "sizes",
            Literal: "choice",
            Mapping: "amounts",
        }
        return kinds.get(origin or self.type, "number")

    @cached_property
    def choices(self) -> tuple[Any, ...]:
        """Its few values, a number's words, or what a list or the amounts may name."""
        return (True, False) if self.type is bool else _named_in(self.type)

    @property
    def few_values(self) -> tuple[Any, ...]:
        """Every value that it can have, if they are few."""
        return self.choices if self.kind in ("yes_no", "choice") else ()


def _named_in(kind: object) -> tuple[object, ...]:
    if isinstance(kind, type) and issubclass(kind, Enum):
        return tuple(kind)
    if isinstance(kind, str):
        return (kind,)
    return tuple(name for part in get_args(kind) for name in _named_in(part))


def switch(
    default: object = attrs.NOTHING,
    *needs: Needs,
    least: int = 0,
    most: int = LARGEST_NUMBER,
    common: bool = False,
    quiet: bool = False,
    once_fixed: Basis | None = None,
    **about: Unpack[About],
) -> Any:
    """Declare a switch. Without a default it is required. The limits bound a number or a sum.

    `common`: families differ on it, so forms and summaries take it first.
    `quiet`: its default goes without saying, and is left off the sheet.
    `once_fixed`: it was a fixed rule with this basis, and a source may cite it without setting it.
    """
    limits = {"least": least, "most": most, "needs": needs}
    marks = {"common": common, "quiet": quiet, "once_fixed": once_fixed}
    return attrs.field(default=default, metadata={**limits, **marks, **about})


def fixed(basis: Basis | None, *needs: Needs, **about: Unpack[About]) -> FixedRule:
    """Declare a rule that no switch changes. `basis` holds unless a variant's source lists it.

    With no basis it is a source's remark, which only the variants that cite it have.
    """
    return FixedRule(basis=basis, needs=needs, **about)


def switches_of(rules_class: type, prefix: str = "") -> dict[str, Declaration]:
    found: dict[str, Declaration] = {}
    for field in attrs.fields(rules_class):
        key = prefix + field.name
        if field.metadata:
            found[key] = Declaration(
                key=key, type=field.type, default=field.default, **field.metadata
            )
        else:
            found |= switches_of(field.type, f"{key}.")
    return found


def changed(rules: Any, key: str, value: object) -> Any:
    """The rules with one switch set, whether or not they can then be played."""
    name, _, rest = key.partition(".")
    return attrs.evolve(
        rules, **{name: changed(getattr(rules, name), rest, value) if rest else value}
    )


def build_rules(rules_class: type[_Rules], values: Mapping[str, Any], prefix: str = "") -> _Rules:
    return rules_class(
        **{
            field.name: values[prefix + field.name]
            if field.metadata
            else build_rules(field.type, values, f"{prefix}{field.name}.")
            for field in attrs.fields(rules_class)  # type: ignore[arg-type]
        }
    )
