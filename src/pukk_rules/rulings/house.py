"""A family's own words come before any ruling that they may contradict."""

from collections.abc import Collection, Iterator
from typing import Any

from pukk_rules.core.errors import IllegalAction, IllegalRecord, Place, Problem
from pukk_rules.core.text import Text, joined
from pukk_rules.rulebook.basis import Basis
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulebook.variant import Variant, provenance_of
from pukk_rules.rulings.matching import rules_about


def own_words(variant: Variant, keys: Collection[str], nearby: Collection[str] = ()) -> list[Text]:
    """The house rules that replace one of these rules, or seem to be about these or `nearby`."""
    said = []
    for text, replaces, _ in provenance_of(variant).house_rules:
        if any(key in keys for key in replaces):
            said.append(Text("house.replaces", text=text))
        elif not replaces and {*keys, *nearby} & {*rules_about(variant.game, text)}:
            said.append(Text("house.may-bear", text=text))
    return said


def with_own_words(variant: Variant, error: IllegalAction) -> IllegalAction:
    first = own_words(variant, [error.rule])
    return IllegalAction(error.rule, joined("spaces", *first, error.text)) if first else error


def fault_in_record(
    error: IllegalAction, game: Any, place: Place, entry: int, move: int | None = None
) -> IllegalRecord:
    return IllegalRecord(with_own_words(game.variant, error), game, place, entry, move)


def hints(variant: Variant) -> Iterator[Problem]:
    """For each plain house rule that seems to be about a rule which the family has not set."""
    switches = SPECS[variant.game].switches
    for text, replaces, place in provenance_of(variant).house_rules:
        for key in () if replaces else rules_about(variant.game, text)[:1]:
            settings = (variant.settings(size).get(key) for size in variant.players)
            if not any(setting and setting.basis is Basis.HOUSE for setting in settings):
                case = "switch" if key in switches else "fixed"
                hint = Text(f"problem.house-rule.{case}", key=key, topic=Text(f"label.{key}"))
                yield Problem(hint, place, key, "warning")
