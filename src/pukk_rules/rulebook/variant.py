"""A variant: layers of settings, resolved for each table size."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import TypeVar, overload

from attrs import evolve, frozen

from pukk_rules.core.errors import InvalidFile, InvalidValue, Problem, errors_among
from pukk_rules.core.folding import fold_key
from pukk_rules.core.text import Text
from pukk_rules.rulebook.basis import Basis, Setting, Source
from pukk_rules.rulebook.checks import check_variant
from pukk_rules.rulebook.keys import unknown_key
from pukk_rules.rulebook.spec import SPECS, GameSpec
from pukk_rules.rulebook.switches import build_rules, spans
from pukk_rules.rulebook.values import as_typed, read_value

_Rules = TypeVar("_Rules")


@frozen
class Layer:
    """One key as one file sets it, for some table sizes or (None) for all."""

    key: str
    setting: Setting
    sizes: tuple[int, ...] | None = None


@frozen(kw_only=True, eq=False, repr=False, slots=False)
class Variant:
    """One way of playing. Variants are equal if they say the same, wherever they were read.

    `label` is what to call it in a sentence: its shipped name, its file or its `name`.
    """

    game: str
    label: str
    name: str | None = None
    description: str | None = None
    house_rules: tuple[str, ...] = ()
    sources: tuple[Source, ...] = ()
    _inherited: tuple[Layer, ...] = ()
    _own: tuple[Layer, ...] = ()

    @cached_property
    def players(self) -> tuple[int, ...]:
        """The table sizes allowed."""
        given = [layer.setting.value for layer in self._layers if layer.key == "players"]
        return given[-1] if given else self._spec.table_sizes

    @overload
    def rules(self, players: int) -> object: ...

    @overload
    def rules(self, players: int, kind: type[_Rules]) -> _Rules: ...

    def rules(self, players: int, kind: type = object) -> object:
        """The switches' values for a table size, as `Rules` of this variant's game.

        Give a game's `Rules` as `kind` to have them typed, and another game's variant refused.
        """
        for spec in SPECS.values():
            if spec.rules_class is kind and spec.name != self.game:
                raise InvalidValue(other_game(self, spec.name))
        return self._rules[self._allowed(players)]

    def settings(self, players: int) -> dict[str, Setting]:
        """Every switch and fixed rule for a table size, each with its basis."""
        return dict(self._settings[self._allowed(players)])

    def with_rules(self, changes: Mapping[str, object]) -> Variant:
        """A copy with some switches changed at every table size, checked as a file would be."""
        changed = self._changed(changes)
        if errors := errors_among(check_variant(changed)):
            raise InvalidFile(errors)
        return changed

    def _changed(self, changes: Mapping[str, object]) -> Variant:
        """As `with_rules`, but the result need not be playable."""
        layers, problems = [], []
        for typed, value in changes.items():
            key = fold_key(str(typed))
            try:
                if key not in self._spec.switches:
                    raise InvalidValue(unknown_key(str(typed), self._spec))
                read = read_value(self._spec.switches[key], as_typed(value))
                layers.append(Layer(key, Setting(read, Basis.HOUSE)))
            except InvalidValue as error:
                problems.append(Problem(error.text, key=key))
        if problems:
            raise InvalidFile(problems)
        return evolve(self, inherited=self._layers, own=tuple(layers))

    @property
    def _spec(self) -> GameSpec:
        return SPECS[self.game]

    @property
    def _layers(self) -> tuple[Layer, ...]:
        return self._inherited + self._own

    @cached_property
    def _settings(self) -> dict[int, dict[str, Setting]]:
        unsaid = Basis.UNCHECKED if any(s.partial for s in self.sources) else Basis.SILENT
        defaults = {
            key: Setting(
                switch.default,
                unsaid
                if switch.once_fixed in (None, Basis.SILENT)
                else switch.once_fixed or unsaid,
            )
            for key, switch in self._spec.switches.items()
            if not switch.required
        } | {
            key: Setting(None, unsaid if rule.basis is Basis.SILENT else rule.basis)
            for key, rule in self._spec.fixed.items()
        }
        return {
            size: defaults
            | {
                layer.key: layer.setting
                for layer in self._layers
                if layer.sizes is None or size in layer.sizes
            }
            for size in self.players
        }

    @cached_property
    def _rules(self) -> dict[int, object]:
        return {
            size: build_rules(self._spec.rules_class, {k: s.value for k, s in settings.items()})
            for size, settings in self._settings.items()
        }

    def _allowed(self, players: int) -> int:
        if players not in self.players:
            allowed = spans(self.players)
            raise InvalidValue(Text("problem.table-size", given=players, allowed=allowed))
        return players

    def _content(self) -> tuple[object, ...]:
        return self.game, self.name, self.description, self.house_rules, self.players

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Variant):
            return NotImplemented
        return self._content() == other._content() and self._settings == other._settings

    def __hash__(self) -> int:
        return hash(self._content())

    def __repr__(self) -> str:
        return f"<Variant {self.label!r} of {self.game}, for {spans(self.players)} players>"


def require_game(variant: Variant, game: str) -> None:
    if not isinstance(variant, Variant):
        raise InvalidValue(Text("problem.usage.not-a-variant", given=repr(variant)))
    if variant.game != game:
        raise InvalidValue(other_game(variant, game))


def other_game(variant: Variant, game: str) -> Text:
    """The complaint that a variant is not of the game wanted."""
    given, wanted = Text(f"game.{variant.game}"), Text(f"game.{game}")
    return Text("problem.other-game", variant=variant.label, given=given, wanted=wanted)
