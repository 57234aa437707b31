"""The one interface through which shared code knows a game."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from operator import attrgetter
from typing import Any, Literal

from attrs import Factory, field, frozen

from pukk_rules.core.text import Text, in_catalogue
from pukk_rules.rulebook.switches import Declaration, FixedRule, Rule, switches_of


@frozen
class Finding:
    """What a check found at one table size, and the keys behind it."""

    text: Text
    keys: tuple[str, ...]
    severity: Literal["error", "warning"] = "error"


@frozen(slots=False)
class GameSpec:
    name: str
    rules_class: type
    fixed: Mapping[str, FixedRule]
    steps: tuple[str, ...]  # of a round, in playing order
    record_key: str  # the key under which a record lists its play
    table_sizes: tuple[int, ...] = ()  # for a game without a `players` switch
    check: Callable[[Any, int], Iterable[Finding]] = lambda rules, players: ()
    reword: Callable[[str, Any], Text | None] = lambda key, rules: None
    amount: Callable[[str, Any, int | None], Text] | None = None  # see `sentence`
    manners: Callable[[Any], Iterable[str]] = lambda rules: ()  # see `worded`
    # How these rules, widened to a larger table, could be played there.
    make_room: Callable[[Any, int], Text | None] = lambda rules, players: None
    glossary: Mapping[str, str] = field(factory=dict)  # each term, and the rule that brings it up
    first_switches: tuple[str, ...] = ()  # those of the first release: never add to them
    switches: Mapping[str, Declaration] = field(
        default=Factory(lambda self: switches_of(self.rules_class), takes_self=True)
    )

    @cached_property
    def keys(self) -> list[str]:
        """Every rule, in playing order."""
        places = {key: self.rule(key).at for key in (*self.switches, *self.fixed)}
        return sorted(places, key=lambda key: (self.steps.index(places[key][0]), places[key]))

    @cached_property
    def sheet(self) -> Mapping[str, tuple[str, ...]]:
        """The rules of each step."""
        return self._listed_under(lambda rule: [rule.step])

    @cached_property
    def walk(self) -> Mapping[str, tuple[str, ...]]:
        """The few rules that tell each step."""
        return self._listed_under(lambda rule: [rule.step] if rule.walk else [])

    @cached_property
    def exceptions(self) -> Mapping[str, tuple[str, ...]]:
        """The rules that may make an exception to each, beyond those that it needs."""
        return self._listed_under(attrgetter("excepts"))

    def at_work(self, phase: str) -> tuple[str, ...]:
        """The rules that explain the choice in a phase, or that decide `judge.CASE`."""
        return tuple(key for key in self.keys if phase in self.rule(key).at_work)

    def _listed_under(self, heads: Callable[[Rule], Iterable[str]]) -> dict[str, tuple[str, ...]]:
        listed: dict[str, tuple[str, ...]] = {}
        for key in self.keys:
            for head in heads(self.rule(key)):
                listed[head] = (*listed.get(head, ()), key)
        return listed

    @property
    def sections(self) -> list[str]:
        return list(dict.fromkeys(key.partition(".")[0] for key in self.switches if "." in key))

    def rule(self, key: str) -> Rule:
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

    def sentence(
        self, key: str, rules: object, basis: str = "", players: int | None = None
    ) -> Text:
        """One rule in the words that suit these rules, and its source.

        One that speaks of stakes is in the catalogue again as `KEY.real`, with their `amount`.
        """
        text = self.worded(self.meaning(key, rules), rules, basis)
        if self.amount and in_catalogue(real := f"{text.key}.real"):
            return Text(real, **dict(text.args), amount=self.amount(key, rules, players))
        return text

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
