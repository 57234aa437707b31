"""A family's own words come before any ruling that they may contradict."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from pukk_rules.core.errors import IllegalAction, IllegalRecord, Place, Problem
from pukk_rules.core.spelling import respelt
from pukk_rules.core.text import Text, joined
from pukk_rules.rulebook.basis import Basis
from pukk_rules.rulebook.free_text import HouseRule
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulebook.variant import Variant, provenance_of
from pukk_rules.rulings.weighing import rules_about

_WORTH_A_HINT = 0.6  # the chance that it is about that rule


def bearing_on(variant: Variant, keys: Iterable[str]) -> list[HouseRule]:
    """The house rules that may contradict one of these rules."""
    given = {*keys}
    near = SPECS[variant.game].bearing_on(given)
    return [
        rule
        for rule in provenance_of(variant).house_rules
        if near.intersection(rule.replaces)
        # Where the family has said what it is about, a guess reaches no further than the rule.
        or (given if rule.replaces else near).intersection(rules_about(variant.game, rule.text))
    ]


def own_words(variant: Variant, keys: Collection[str], nearby: Collection[str] = ()) -> list[Text]:
    """What to say before a verdict that rests on these rules, and has those `nearby`."""
    return [
        Text("house.replaces" if {*keys} & {*rule.replaces} else "house.may-bear", text=rule.text)
        for rule in bearing_on(variant, [*keys, *nearby])
    ]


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
    for text, replaces, place, icelandic in provenance_of(variant).house_rules:
        for key in () if replaces else rules_about(variant.game, text, _WORTH_A_HINT)[:1]:
            settings = (variant.settings(size).get(key) for size in variant.players)
            if not any(setting and setting.basis is Basis.HOUSE for setting in settings):
                case = "switch" if key in switches else "fixed"
                hint = Text(f"problem.house-rule.{case}", key=key, topic=Text(f"label.{key}"))
                yield Problem(respelt(hint, icelandic), place, key, "warning")
