"""A family's own words, and the rules that they are tied to."""

from collections.abc import Collection, Iterator
from typing import Any

from attrs import frozen

from pukk_rules.core.errors import IllegalAction, IllegalRecord, Place, Problem
from pukk_rules.core.spelling import respelt
from pukk_rules.core.text import Text, joined
from pukk_rules.reading.disk import StrPath
from pukk_rules.rulebook.basis import Basis
from pukk_rules.rulebook.loading import as_variant
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulebook.variant import Variant, provenance_of
from pukk_rules.rulings.classifier import classifier

MOST_SEARCHED = 100  # the house rules whose words are read; later ones have only their stated ties
_WORTH_A_HINT = 0.7  # the chance that it is about that rule


@frozen(kw_only=True)
class HouseRule:
    """A family's own words. They add to the rules in `about`, and stand for those in `replaces`.

    `about` is None where the family has not said. If it replaces nothing either, `seems_about` may
    have a guess: the rule that `validate` names in its hint.
    """

    text: str
    about: tuple[str, ...] | None = None
    replaces: tuple[str, ...] = ()
    seems_about: str | None = None


def house_rules(variant: Variant | StrPath) -> tuple[HouseRule, ...]:
    """Each house rule in order, with the rules that it is tied to."""
    variant = as_variant(variant)
    found = []
    for at, (text, about, replaces, *_) in enumerate(provenance_of(variant).house_rules):
        is_plain = about is None and not replaces
        guess = _guess(variant, text) if is_plain and at < MOST_SEARCHED else None
        found.append(HouseRule(text=text, about=about, replaces=replaces, seems_about=guess))
    return tuple(found)


def _guess(variant: Variant, text: str) -> str | None:
    """The rule that the text seems to be about, unless the family has set that rule itself."""
    key, chance = next(iter(classifier(variant.game).chances(text).items()))
    if key not in SPECS[variant.game].keys or chance < _WORTH_A_HINT:
        return None
    settings = (variant.settings(size).get(key) for size in variant.players)
    return None if any(each and each.basis is Basis.HOUSE for each in settings) else key


def bearing_on(
    variant: Variant, keys: Collection[str], nearby: Collection[str] = ()
) -> list[HouseRule]:
    """The house rules that are tied to these rules, or that replace one which they depend on.

    A verdict also gives the rules `nearby`: with one of those replaced, it might be another.
    """
    depended_on = SPECS[variant.game].bearing_on([*keys, *nearby])
    return [
        rule
        for rule in house_rules(variant)
        if depended_on.intersection(rule.replaces)
        or any(key in keys for key in rule.about or [rule.seems_about])
    ]


def own_words(variant: Variant, keys: Collection[str], nearby: Collection[str] = ()) -> list[Text]:
    """What the referee says before a verdict that rests on these rules."""
    return [
        Text("house.replaces" if {*keys} & {*rule.replaces} else "house.may-bear", text=rule.text)
        for rule in bearing_on(variant, keys, nearby)
    ]


def with_own_words(variant: Variant, error: IllegalAction) -> IllegalAction:
    first = own_words(variant, [error.rule])
    return IllegalAction(error.rule, joined("spaces", *first, error.text)) if first else error


def fault_in_record(
    error: IllegalAction, game: Any, place: Place, entry: int, move: int | None = None
) -> IllegalRecord:
    return IllegalRecord(with_own_words(game.variant, error), game, place, entry, move)


def hints(variant: Variant) -> Iterator[Problem]:
    """For each house rule that is tied to a rule by a guess, and for the first that is not read."""
    written = provenance_of(variant).house_rules
    for rule, (*_, place, icelandic) in zip(house_rules(variant), written, strict=True):
        if key := rule.seems_about:
            case = "switch" if key in SPECS[variant.game].switches else "fixed"
            about = {"text": rule.text, "key": key, "topic": Text(f"label.{key}")}
            hint = Text(f"problem.house-rule.{case}", **about)
            yield Problem(respelt(hint, icelandic), place, key, "warning")
    for *_, place, icelandic in written[MOST_SEARCHED:][:1]:
        too_many = Text("problem.too-many.house-rules", most=MOST_SEARCHED)
        yield Problem(respelt(too_many, icelandic), place, "house_rules", "warning")
