"""A family's rules, as answers that differ from those of the rules that they start from."""

from typing import Any, TypedDict

from pukk_rules import (
    InvalidFile,
    Lang,
    Problem,
    Variant,
    explain,
    label,
    switches,
    validate,
)
from pukk_rules.web.bridge.files import family_of
from pukk_rules.web.bridge.stored import variant_of
from pukk_rules.web.bridge.wording import Json, problem_data


class Change(TypedDict):
    value: object
    only: int | None  # the one table size that it is for


class Draft(TypedDict):
    base: str
    name: str
    changes: dict[str, Change]
    house_rules: list[dict[str, Any]] | None  # None while they are the base's


def questions(base: str, players: int, lang: Lang) -> Json:
    """The form, filled in with the base's answers for the table size nearest to `players`."""
    variant = variant_of(base)
    by_size = variant.to_data()["rules"]
    answers = by_size[str(min(variant.players, key=lambda size: abs(size - players)))]
    keys = dict.fromkeys(ruling.rule for _, part in explain(variant).sections for ruling in part)
    return {
        "questions": [
            switch.to_data()
            | {
                "value": answers[switch.key],
                "varies": any(each[switch.key] != answers[switch.key] for each in by_size.values()),
            }
            for switch in switches(variant.game, lang)
        ],
        "house_rules": [
            {"text": text, "replaces": [k for k, own in variant.replaced.items() if text in own]}
            for text in variant.house_rules
        ],
        "topics": {key: label(key, lang) for key in keys},
    }


def check(draft: Draft, lang: Lang) -> Json:
    """The draft's problems, and the rules that it makes if none of those is an error."""
    try:
        variant = _variant(draft)
    except InvalidFile as error:
        return {"family": None, "problems": [_beside(p, lang) for p in error.problems], "idle": []}
    rulings = [ruling for _, part in explain(variant).sections for ruling in part]
    return {
        "family": family_of(variant, lang),
        "problems": [_beside(problem, lang) for problem in validate(variant)],
        "idle": sorted({r.rule for r in rulings} - {r.rule for r in rulings if r.applies}),
    }


def _variant(draft: Draft) -> Variant:
    base, own = variant_of(draft["base"]), draft["house_rules"]
    changes: dict[str, Any] = {}
    for key, change in draft["changes"].items():
        if size := change["only"]:
            changes.setdefault("with_players", {}).setdefault(str(size), {})[key] = change["value"]
        else:
            changes[key] = change["value"]
    return base.with_rules(
        changes,
        name=draft["name"].strip() or None,
        description=base.description if draft["base"] != base.label else None,
        house_rules=own and [rule for rule in own if rule["text"].strip()],
    )


def _beside(problem: Problem, lang: Lang) -> Json:
    """With no place, since nobody sees the file."""
    text, key = problem.text, problem.key
    if problem.code == "house-rule":
        key = "house_rules"
    return problem_data(Problem(text, key=key, severity=problem.severity), lang)
