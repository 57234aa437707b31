"""The one interface through which shared code knows a game."""

from collections.abc import Callable, Iterable, Mapping
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from attrs import Factory, field, frozen

from pukk_rules.core.text import Text
from pukk_rules.rulebook.basis import Basis
from pukk_rules.rulebook.switches import Declaration, Needs, switches_of


class FixedRule(NamedTuple):
    """A rule that no switch changes. `basis` holds unless a variant's source lists the rule."""

    basis: Basis = Basis.SILENT
    needs: tuple[Needs, ...] = ()
    otherwise: str | None = None  # the rule that settles the same question where this one is idle


@frozen
class Finding:
    """What a check found at one table size, and the keys behind it."""

    text: Text
    keys: tuple[str, ...]
    severity: Literal["error", "warning"] = "error"


@frozen
class GameSpec:
    name: str
    rules_class: type
    fixed: Mapping[str, FixedRule]
    sheet: Mapping[str, tuple[str, ...]]  # every rule, under its heading, in playing order
    record_key: str  # the key under which a record lists its play
    table_sizes: tuple[int, ...] = ()  # for a game without a `players` switch
    check: Callable[[Any, int], Iterable[Finding]] = lambda rules, players: ()
    reword: Callable[[str, Any], Text | None] = lambda key, rules: None
    switches: Mapping[str, Declaration] = field(
        default=Factory(lambda self: switches_of(self.rules_class), takes_self=True)
    )

    @property
    def keys(self) -> list[str]:
        return [key for keys in self.sheet.values() for key in keys]

    def rule(self, key: str) -> Declaration | FixedRule:
        return self.switches.get(key) or self.fixed[key]

    def idle_because(self, key: str, rules: object, players: int) -> str | None:
        """The key that leaves this rule without effect, if one does."""
        needs = self.rule(key).needs
        return next((need.key for need in needs if not need.met(rules, players)), None)

    def topic(self, key: str) -> Text:
        """The question that a switch answers."""
        return Text(f"{self.name}.topic.{key}")

    def sentence(self, key: str, rules: object) -> Text:
        """One rule in words."""
        if special := self.reword(key, rules):
            return special
        if key in self.fixed:
            return Text(f"{self.name}.rule.{key}")
        return self.value_sentence(key, attrgetter(key)(rules))

    def value_sentence(self, key: str, value: object) -> Text:
        if type(value) is int and value:
            return Text(f"{self.name}.rule.{key}", n=value)
        return Text(f"{self.name}.rule.{key}.{str(value).lower()}")


SPECS: dict[
    str, GameSpec
] = {}  # `games.py` fills it. The first is the game of a file that names none.
