"""A family's rules, as answers that differ from those of the rules that they start from."""

from typing import Any, Literal

from typing_extensions import TypedDict

import pukk_rules as pukk
from pukk_rules import InvalidFile, Lang, Variant, explain, label, switches, validate
from pukk_rules.web.bridge.files import Family, family_of
from pukk_rules.web.bridge.stored import variant_of
from pukk_rules.web.bridge.wording import Problem, problem_data

Simple = bool | int | str
Setting = Simple | list[Simple] | dict[str, int]


class Change(TypedDict):
    value: Setting
    only: int | None  # the one table size that it is for


class HouseRule(TypedDict):
    text: str
    replaces: list[str]


class Draft(TypedDict):
    base: str
    name: str
    changes: dict[str, Change]
    house_rules: list[HouseRule] | None  # None while they are the base's


class Choice(TypedDict):
    value: Simple
    text: str


class Question(TypedDict):
    key: str
    question: str
    heading: str
    kind: Literal["yes_no", "choice", "number", "numbers", "list", "sizes", "amounts"]
    choices: list[Choice]
    least: int | None
    most: int | None
    common: bool
    value: Setting
    varies: bool


class Form(TypedDict):
    questions: list[Question]
    house_rules: list[HouseRule]
    topics: dict[str, str]


class Checked(TypedDict):
    family: Family | None
    problems: list[Problem]
    idle: list[str]


def questions(base: str, players: int, lang: Lang) -> Form:
    """The form, filled in with the base's answers for the table size nearest to `players`."""
    variant = variant_of(base)
    by_size = variant.to_data()["rules"]
    answers = by_size[str(min(variant.players, key=lambda size: abs(size - players)))]
    keys = dict.fromkeys(ruling.rule for _, part in explain(variant).sections for ruling in part)
    return {
        "questions": [
            {
                "key": switch.key,
                "question": switch.question,
                "heading": switch.heading,
                "kind": switch.kind,
                "choices": switch.to_data()["choices"],
                "least": switch.least,
                "most": switch.most,
                "common": switch.common,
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


def check(draft: Draft, lang: Lang) -> Checked:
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


def _beside(problem: pukk.Problem, lang: Lang) -> Problem:
    """With no place, since nobody sees the file."""
    text, key = problem.text, problem.key
    if problem.code == "house-rule":
        key = "house_rules"
    return problem_data(pukk.Problem(text, key=key, severity=problem.severity), lang)
