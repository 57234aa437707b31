"""Typed questions, and cards tapped in for a verdict."""

from collections.abc import Sequence
from typing import Any, Literal

from pukk_rules import (
    Answer,
    Judgement,
    Lang,
    ask,
    describe,
    judge_going_out,
    judge_honours,
    judge_showdown,
    label,
    load_variant,
)
from pukk_rules.web.bridge.stored import variant_of
from pukk_rules.web.bridge.wording import (
    Json,
    ruling_data,
    rulings_data,
    steps_data,
    term_data,
)


def answer(rules: str, players: int, question: str, lang: Lang) -> Json:
    found = ask(variant_of(rules), question, players=players)
    rest = [match for match in found.matches if match.rule != "house_rules"]
    return {
        "understood": describe(found.understood, lang, on_screen=True),
        "own": rulings_data(found.own, lang),
        "rulings": [] if found.kind in ("unsure", "how") else rulings_data(rest, lang),
        "choices": [{"key": key, "topic": label(key, lang)} for key in found.choices],
        "verdict": _verdict(found.verdict, lang) if isinstance(found.verdict, Judgement) else None,
        "term": found.term and term_data(found.term, lang),
        "steps": steps_data(found.steps, lang),
        "elsewhere": _elsewhere(found, lang) if found.kind in ("ruling", "word") else [],
        "note": found.note and describe(found.note, lang, on_screen=True),
    }


def _elsewhere(found: Answer, lang: Lang) -> list[Json]:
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
    case: Literal["showdown", "honours", "going_out"],
    hands: Sequence[Sequence[str]],
    card: str,
    bought: bool,
    dealer: int,
    lang: Lang,
) -> Json:
    """`card` is the turned one, or the last one laid."""
    variant, held = variant_of(rules), [" ".join(hand) for hand in hands]
    judged: Judgement[Any]
    if case == "showdown":
        judged = judge_showdown(variant, held, players=players)
    elif case == "honours":
        judged = judge_honours(
            variant, held, turned=card, bought=bought, dealer=dealer, players=players
        )
    else:
        judged = judge_going_out(variant, held, top=card, players=players)
    return _verdict(judged, lang)


def _verdict(judged: Judgement[Any], lang: Lang) -> Json:
    return {
        "summary": judged.summary.say(lang),
        "reasons": [reason.say(lang) for reason in judged.reasons],
        "rulings": rulings_data(judged.rulings, lang),
        "elsewhere": [
            {"title": label(load_variant(other.variant), lang), "text": other.summary.say(lang)}
            for other in judged.elsewhere
        ],
    }
