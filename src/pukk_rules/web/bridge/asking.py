"""Typed questions, and cards tapped in for a verdict."""

from typing import Any, Literal

from typing_extensions import TypedDict

import pukk_rules as pukk
from pukk_rules import Judgement, Lang, Text, label, load_variant
from pukk_rules.web.bridge.stored import variant_of
from pukk_rules.web.bridge.wording import (
    Ruling,
    Step,
    Term,
    on_screen,
    ruling_data,
    rulings_data,
    steps_data,
    term_data,
)


class Dissent(TypedDict):
    title: str
    text: str


class Verdict(TypedDict):
    summary: str
    reasons: list[str]
    rulings: list[Ruling]
    elsewhere: list[Dissent]


class Elsewhere(TypedDict):
    title: str
    agrees: bool
    ruling: Ruling


class Topic(TypedDict):
    key: str
    topic: str


class Answer(TypedDict):
    understood: str
    own: list[Ruling]
    rulings: list[Ruling]
    choices: list[Topic]
    verdict: Verdict | None
    term: Term | None
    steps: list[Step]
    elsewhere: list[Elsewhere]
    note: str | None


def answers(rules: str, players: int, question: str, lang: Lang) -> list[Answer]:
    """One for each thing that is asked."""
    first = pukk.ask(variant_of(rules), question, players=players)
    return [_answer(each, lang) for each in (first, *first.also)]


def _answer(found: pukk.Answer, lang: Lang) -> Answer:
    rest = [match for match in found.matches if match.rule != "house_rules"]
    return {
        "understood": on_screen(found.understood, lang),
        "own": rulings_data(found.own, lang),
        "rulings": [] if found.kind in ("unsure", "how") else rulings_data(rest, lang),
        "choices": [{"key": key, "topic": label(key, lang)} for key in found.choices],
        "verdict": _verdict(found.verdict, lang) if isinstance(found.verdict, Judgement) else None,
        "term": term_data(found.term, lang) if found.term else None,
        "steps": steps_data(found.steps, lang),
        "elsewhere": _elsewhere(found, lang) if found.kind in ("ruling", "word") else [],
        "note": on_screen(found.note, lang) if found.note else None,
    }


def _elsewhere(found: pukk.Answer, lang: Lang) -> list[Elsewhere]:
    return [
        {
            "title": label(load_variant(other.variant), lang),
            "agrees": other.agrees,
            "ruling": ruling_data(other.ruling, lang),
        }
        for other in found.elsewhere
    ]


def verdict(
    rules: str,
    players: int,
    case: Literal["showdown", "honours", "card", "going_out"],
    hands: list[list[str]],
    card: str,
    bought: bool,
    dealer: int,
    lang: Lang,
    under: bool = False,
    last: bool = False,
) -> Verdict:
    """`card` is the turned one, or the last one laid. Hands keep their numbers if one is empty."""
    variant, numbers = variant_of(rules), [at for at, hand in enumerate(hands, 1) if hand]
    name = (Text("app.judge.hand", number=at).say(lang) for at in numbers)
    held = [f"{next(name)}: {' '.join(hand)}" for hand in hands if hand]
    dealer = numbers.index(dealer) + 1 if dealer in numbers else 0
    judged: Judgement[Any]
    if case == "showdown":
        judged = pukk.judge_showdown(variant, held, players=players)
    elif case == "honours":
        judged = pukk.judge_honours(
            variant, held, turned=card, bought=bought, dealer=dealer, players=players
        )
    elif case == "card":
        on, lead = (None, card) if under else (card, None)
        judged = pukk.judge_card(
            variant, hands[0][0], on=on, under=lead, last=last and under, players=players
        )
    else:
        judged = pukk.judge_going_out(variant, held, top=card, players=players)
    return _verdict(judged, lang)


def _verdict(judged: Judgement[Any], lang: Lang) -> Verdict:
    return {
        "summary": judged.summary.say(lang),
        "reasons": [reason.say(lang) for reason in judged.reasons],
        "rulings": rulings_data(judged.rulings, lang),
        "elsewhere": [
            {"title": label(load_variant(other.variant), lang), "text": other.summary.say(lang)}
            for other in judged.elsewhere
        ],
    }
