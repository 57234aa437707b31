"""Layers of settings, what they come to at each table size, and whether that can be played."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import combinations_with_replacement
from typing import NamedTuple

from attrs import evolve

from pukk_rules.core.errors import NOWHERE, InvalidValue, Place, Problem, expect
from pukk_rules.core.text import Text, joined, spans
from pukk_rules.rulebook.basis import Basis, Setting
from pukk_rules.rulebook.spec import SPECS, Finding, GameSpec
from pukk_rules.rulebook.switches import build_rules, changed

Sizes = tuple[int, ...]
_MOST_TABLES = 4


class Layer(NamedTuple):
    """One key as one file sets it."""

    key: str
    setting: Setting
    sizes: Sizes | None = None  # None is all
    reach: Sizes = ()  # the sizes that its source speaks of, if not all that its file allows

    def at(self, size: int) -> Setting:
        if not self.reach or size in self.reach:
            return self.setting
        basis = Basis.READING if self.setting.basis is Basis.STATED else self.setting.basis
        return evolve(self.setting, basis=basis, source_sizes=self.reach)


class Stack:
    """The layers that a variant inherits, and its own on top. `partial`: a source is part read."""

    def __init__(
        self, game: str, inherited: tuple[Layer, ...], own: tuple[Layer, ...], partial: bool
    ) -> None:
        self.game, self.inherited, self.partial = game, inherited, partial
        given = [layer.setting.value for layer in inherited + own if layer.key == "players"]
        self.sizes: Sizes = given[-1] if given else self.spec.table_sizes  # type: ignore[assignment]
        self.own = tuple(
            layer._replace(reach=layer.reach or self.sizes) if layer.setting.source else layer
            for layer in own
        )
        self.layers = inherited + self.own

    @property
    def spec(self) -> GameSpec:
        return SPECS[self.game]

    def allowed(self, players: int) -> int:
        if players not in self.sizes:
            expect(players, int, "players")
            hint = self.what_would_seat(players)
            key = "problem.table-size.crowd" if hint else "problem.table-size"
            raise InvalidValue(Text(key, given=players, allowed=spans(self.sizes), hint=hint))
        return players

    def what_would_seat(self, players: int) -> Text | None:
        """For more people than these rules allow: a change to the rules, and several tables."""
        if players <= max(self.sizes, default=players):
            return None
        widened, switch = None, self.spec.switches.get("players")
        if switch and players <= switch.most:
            asked = Layer("players", Setting((players,), Basis.HOUSE))
            wider = Stack(self.game, self.layers, (asked,), self.partial)
            widened = (
                None if wider.missing() else self.spec.make_room(wider.rules[players], players)
            )
        tables = _split(players, self.sizes)
        apart = tables and Text("room.tables.or" if widened else "room.tables", sizes=tables)
        return joined("spaces", widened, apart or None) if widened or apart else None

    @cached_property
    def on_top(self) -> dict[int, dict[str, Layer]]:
        """At each size, the layer that has the last word on each key that is set."""
        return {
            size: {
                each.key: each for each in self.layers if each.sizes is None or size in each.sizes
            }
            for size in self.sizes
        }

    def sets_itself(self, key: str, size: int) -> bool:
        return any(layer is self.on_top[size].get(key) for layer in self.own)

    @cached_property
    def settings(self) -> dict[int, dict[str, Setting]]:
        def unsaid(basis: Basis) -> Basis:
            return Basis.UNCHECKED if basis is Basis.SILENT and self.partial else basis

        defaults = {
            key: Setting(switch.default, unsaid(switch.once_fixed or Basis.SILENT))
            for key, switch in self.spec.switches.items()
            if not switch.required
        } | {
            key: Setting(None, unsaid(rule.basis))
            for key, rule in self.spec.fixed.items()
            if rule.basis
        }
        return {
            size: defaults | {key: layer.at(size) for key, layer in layers.items()}
            for size, layers in self.on_top.items()
        }

    @cached_property
    def rules(self) -> dict[int, object]:
        return {
            size: build_rules(self.spec.rules_class, {k: s.value for k, s in settings.items()})
            for size, settings in self.settings.items()
        }

    def behind(self, key: str, size: int) -> Setting:
        """The setting on which a rule's sentence rests.

        That is its own, unless a switch from elsewhere has changed what the sentence says: no
        source states "lay 12 chips" if it was the family that doubled the stake.
        """
        settings, rules, sentence = self.settings[size], self.rules[size], self.spec.sentence
        own = settings.get(key, Setting(None, Basis.SILENT))
        for other, default in self._departures[size] if own.source else ():
            if (setting := settings[other]).source == own.source:
                continue
            if sentence(key, changed(rules, other, default)) != sentence(key, rules):
                return setting
        return own

    @cached_property
    def _departures(self) -> dict[int, list[tuple[str, object]]]:
        """For each size, the switches that are not at their default, with that default."""
        defaults = [(key, s.default) for key, s in self.spec.switches.items() if not s.required]
        return {
            size: [(key, default) for key, default in defaults if settings[key].value != default]
            for size, settings in self.settings.items()
        }

    def missing(self) -> list[str]:
        tables = self.on_top.values() or [{layer.key: layer for layer in self.layers}]
        required = (key for key, switch in self.spec.switches.items() if switch.required)
        return [key for key in required if any(key not in layers for layers in tables)]

    def problems(self, unread: Collection[str] = (), top: Place = NOWHERE) -> list[Problem]:
        """Errors and warnings. None rests on an `unread` key, whose value was wrong."""
        if missing := self.missing():
            unset = [key for key in missing if key not in unread]
            return [Problem(Text("problem.missing-key.rule", key=key), top, key) for key in unset]
        problems = [
            self._problem(finding, sizes[0])
            for finding, sizes in self.findings().items()
            if set(finding.keys).isdisjoint(unread)
        ]
        return problems if unread else problems + list(self._idle_switches())

    def findings(self) -> dict[Finding, list[int]]:
        """What the game's checks find, and at which sizes. What a source says needs no warning."""
        found: dict[Finding, list[int]] = defaultdict(list)
        for size, settings in self.settings.items():
            findings = list(self.spec.check(self.rules[size], size))
            playable = all(finding.severity != "error" for finding in findings)
            for finding in findings:
                behind = (settings[key] for key in finding.keys if key != "players")
                chosen = any(
                    each.basis is Basis.HOUSE or (playable and each.source_sizes) for each in behind
                )
                if chosen or finding.severity == "error":
                    found[finding].append(size)
        return {
            evolve(
                each, text=Text(each.text.key, **dict(each.text.args), sizes=spans(sizes))
            ): sizes
            for each, sizes in found.items()
        }

    def set_here(self, size: int, *keys: str) -> tuple[tuple[Place, Text], ...]:
        """Notes that point to where these keys are set."""
        origins = ((key, self.settings[size][key].origin) for key in keys)
        return tuple((at, Text("note.set-here", key=key)) for key, at in origins if at and at.line)

    def _problem(self, finding: Finding, size: int) -> Problem:
        """Point first at a value that this file sets, and then at the others."""
        first, *others = sorted(finding.keys, key=lambda key: not self.sets_itself(key, size))
        place = self.settings[size][first].origin or NOWHERE
        return Problem(finding.text, place, first, finding.severity, self.set_here(size, *others))

    def _is_required(self, key: str) -> bool:
        return key in self.spec.switches and self.spec.switches[key].required

    def _idle_switches(self) -> Iterator[Problem]:
        for layer in self.own:
            key, setting = layer.key, layer.setting
            sizes = [size for size in self.sizes if self.on_top[size].get(key) is layer]
            causes = [self.spec.idle_because(key, self.rules[size], size) for size in sizes]
            cause = causes[0] if causes and all(causes) else None
            if cause and setting.basis is Basis.HOUSE and not self._is_required(key):
                because = self.spec.sentence(cause, self.rules[sizes[0]])
                text = Text("problem.no-effect", key=key, cause=cause, because=because)
                related = self.set_here(sizes[0], cause)
                yield Problem(text, setting.origin or NOWHERE, key, "warning", related)


def _split(players: int, sizes: Sizes) -> Sizes:
    """As few tables as will seat them, as even as can be."""
    for count in range(2, _MOST_TABLES + 1):
        ways = [way for way in combinations_with_replacement(sizes, count) if sum(way) == players]
        if ways:
            return min(ways, key=lambda way: max(way) - min(way))
    return ()
