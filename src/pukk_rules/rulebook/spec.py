"""The one interface through which shared code knows a game."""

from collections.abc import Callable, Iterable, Mapping
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from attrs import Factory, field, frozen

from pukk_rules.core.text import Text, in_catalogue
from pukk_rules.rulebook.basis import Basis
from pukk_rules.rulebook.switches import Declaration, Needs, switches_of


class FixedRule(NamedTuple):
    """A rule that no switch changes. `basis` holds unless a variant's source lists the rule.

    With no basis it is a source's remark, which only the variants that cite it have.
    """

    basis: Basis | None = Basis.SILENT
    needs: tuple[Needs, ...] = ()
    otherwise: str | None = None  # the rule that settles the same question where this one is idle
    completes: tuple[str, ...] = ()  # the rules beside which it is given


@frozen
class Finding:
    """What a check found at one table size, and the keys behind it."""

    text: Text
    keys: tuple[str, ...]
    severity: Literal["error", "warning"] = "error"


def _split(keys: Mapping[str, str]) -> Mapping[str, tuple[str, ...]]:
    return {heading: tuple(listed.split()) for heading, listed in keys.items()}


@frozen
class GameSpec:
    name: str
    rules_class: type
    fixed: Mapping[str, FixedRule]
    sheet: Mapping[str, tuple[str, ...]] = field(converter=_split)  # in playing order
    walk: Mapping[str, tuple[str, ...]] = field(converter=_split)  # the few that tell each step
    record_key: str  # the key under which a record lists its play
    table_sizes: tuple[int, ...] = ()  # for a game without a `players` switch
    check: Callable[[Any, int], Iterable[Finding]] = lambda rules, players: ()
    reword: Callable[[str, Any], Text | None] = lambda key, rules: None
    manners: Callable[[Any], Iterable[str]] = lambda rules: ()  # see `worded`
    glossary: Mapping[str, str] = field(factory=dict)  # each term, and the rule that brings it up
    # The rules that may make an exception to each, beyond those that it needs.
    exceptions: Mapping[str, tuple[str, ...]] = field(factory=dict, converter=_split)
    first_switches: tuple[str, ...] = ()  # those of the first release: never add to them
    switches: Mapping[str, Declaration] = field(
        default=Factory(lambda self: switches_of(self.rules_class), takes_self=True)
    )

    @property
    def keys(self) -> list[str]:
        return [key for keys in self.sheet.values() for key in keys]

    @property
    def sections(self) -> list[str]:
        return list(dict.fromkeys(key.partition(".")[0] for key in self.switches if "." in key))

    def rule(self, key: str) -> Declaration | FixedRule:
        return self.switches.get(key) or self.fixed[key]

    def bearing_on(self, keys: Iterable[str]) -> set[str]:
        """These rules, and those that may limit them or leave them without effect."""
        known = [key for key in keys if key in self.switches or key in self.fixed]
        needed = (need.key for key in known for need in self.rule(key).needs)
        return {*known, *needed, *(each for key in known for each in self.exceptions.get(key, ()))}

    def idle_because(self, key: str, rules: object, players: int) -> str | None:
        """The key that leaves this rule without effect, if one does."""
        needs = self.rule(key).needs
        return next((need.key for need in needs if not need.met(rules, players)), None)

    def topic(self, key: str) -> Text:
        """The question that a switch answers, or a fixed rule's label."""
        return Text(f"label.{key}" if key in self.fixed else f"{self.name}.topic.{key}")

    def sentence(self, key: str, rules: object, basis: str = "") -> Text:
        """One rule in the words that suit these rules, and its source."""
        return self.worded(self.meaning(key, rules), rules, basis)

    def meaning(self, key: str, rules: object) -> Text:
        """One rule in its general words, which are equal wherever it comes to the same."""
        if special := self.reword(key, rules):
            return special
        if key in self.fixed:
            return Text(f"{self.name}.rule.{key}")
        return self.value_sentence(key, attrgetter(key)(rules))

    def worded(self, text: Text, rules: object, basis: str = "") -> Text:
        """The catalogue may have a message again as `KEY.BASIS`, or as `KEY.MANNER`."""
        keys = (f"{text.key}.{manner}" for manner in (basis, *self.manners(rules)))
        return Text(next(filter(in_catalogue, keys), text.key), **dict(text.args))

    def value_sentence(self, key: str, value: object) -> Text:
        if type(value) is int and value:
            return Text(f"{self.name}.rule.{key}", n=value)
        return Text(f"{self.name}.rule.{key}.{str(value).lower()}")


# `games.py` fills it. The first is the game of a file that names none.
SPECS: dict[str, GameSpec] = {}
