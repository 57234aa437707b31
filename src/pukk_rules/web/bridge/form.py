"""A family's rules, as answers that differ from those of the rules that they start from."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from pukk_rules import (
    InvalidFile,
    Lang,
    Text,
    Variant,
    explain,
    house_rules,
    label,
    switches,
)
from pukk_rules.web.bridge.asking import Topic
from pukk_rules.web.bridge.files import Family, family_of
from pukk_rules.web.bridge.stored import variant_of
from pukk_rules.web.bridge.wording import Problem, problem_data, problems_of

Simple = bool | int | str
Setting = Simple | list[Simple] | dict[str, int]


class Change(TypedDict):
    value: Setting
    only: int | None  # the one table size that it is for


class HouseRule(TypedDict):
    text: str
    replaces: list[str]
    about: NotRequired[list[str] | None]  # None until the family has said


class Draft(TypedDict):
    base: str
    name: str
    changes: dict[str, Change]  # by key, which a space and a size may follow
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
    values: dict[str, Setting]  # the base's, by table size


class Topics(TypedDict):
    heading: str
    topics: list[Topic]


class Form(TypedDict):
    questions: list[Question]
    house_rules: list[HouseRule]
    steps: list[Topics]
    idle: list[str]  # the keys that other answers leave without effect


class Checked(TypedDict):
    family: Family | None
    problems: list[Problem]
    guesses: dict[str, str]  # the rule that each house rule seems to be about, by its text


def questions(base: str, rules: str, lang: Lang) -> Form:
    """The form, filled in with the answers of `base`, and worded to suit `rules`."""
    start, ours = variant_of(base), variant_of(rules)
    by_size, sections = start.to_data()["rules"], explain(ours).sections
    rulings = [ruling for _, part in sections for ruling in part]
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
                "values": {size: answers[switch.key] for size, answers in by_size.items()},
            }
            for switch in switches(ours, lang)
        ],
        "house_rules": [
            {
                "text": rule.text,
                "replaces": list(rule.replaces),
                "about": None if rule.about is None else list(rule.about),
            }
            for rule in house_rules(start)
        ],
        "steps": [
            {
                "heading": heading.say(lang),
                "topics": [
                    {"key": key, "topic": label(key, lang)}
                    for key in dict.fromkeys(ruling.rule for ruling in part)
                ],
            }
            for heading, part in sections
        ],
        "idle": sorted({r.rule for r in rulings} - {r.rule for r in rulings if r.applies}),
    }


def check(draft: Draft, lang: Lang) -> Checked:
    """The draft's problems, and the rules that it makes if none of those is an error."""
    written = [rule for rule in draft["house_rules"] or () if rule["text"].strip()]
    try:
        variant = _variant(draft, written, lang)
    except InvalidFile as error:
        return {"family": None, "problems": problems_of(error, lang), "guesses": {}}
    read = house_rules(variant)
    typed = [rule["text"] for rule in written] or [rule.text for rule in read]
    return {
        "family": family_of(variant, lang),
        "problems": [problem_data(problem, lang) for problem in variant.warnings],
        "guesses": {
            text: rule.seems_about
            for text, rule in zip(typed, read, strict=False)
            if rule.seems_about
        },
    }


def _variant(draft: Draft, written: list[HouseRule], lang: Lang) -> Variant:
    base = variant_of(draft["base"])
    answers = [(name.split()[0], change) for name, change in draft["changes"].items()]
    changes: dict[str, Any] = {key: each["value"] for key, each in answers if not each["only"]}
    for key, each in answers:
        if each["only"] in changes.get("players", base.players):
            block = changes.setdefault("with_players", {}).setdefault(str(each["only"]), {})
            block[key] = each["value"]
    own = [{key: part for key, part in rule.items() if part is not None} for rule in written]
    return base.with_rules(
        changes,
        name=draft["name"].strip() or Text("sheet.own").say(lang),
        description=base.description if draft["base"] != base.label else None,
        house_rules=None if draft["house_rules"] is None else own,
    )
