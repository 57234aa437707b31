"""Rulings, events and problems as the screens show them: in words, with no keys."""

import re
from collections.abc import Iterable

from pukk_rules import (
    Card,
    IllegalAction,
    IllegalRecord,
    Lang,
    Problem,
    PukkError,
    Ruling,
    Term,
    Text,
    describe,
    label,
)
from pukk_rules.core.text import in_catalogue

Json = dict[str, object]
_SENTENCE_END = re.compile(r"(?<=\.) (?=[A-ZÁÉÍÓÚÝÞÆÖ])")
_TYPED = re.compile("`|quotation marks")


def ruling_data(ruling: Ruling, lang: Lang) -> Json:
    return {
        "key": ruling.rule,
        "topic": label(ruling.rule, lang),
        "text": ruling.text.say(lang),
        "basis": ruling.basis,
        "mark": ruling.mark.say(lang),
        "grounds": ruling.grounds.say(lang),
    }


def rulings_data(rulings: Iterable[Ruling], lang: Lang) -> list[Json]:
    return [ruling_data(ruling, lang) for ruling in rulings]


def steps_data(steps: Iterable[tuple[Text, Iterable[Ruling]]], lang: Lang) -> list[Json]:
    return [
        {"heading": heading.say(lang), "rulings": rulings_data(rulings, lang)}
        for heading, rulings in steps
    ]


def term_data(term: Term, lang: Lang) -> Json:
    word, other = (term.english, term.icelandic) if lang == "en" else (term.icelandic, term.english)
    return {"word": word, "other": other, "meaning": term.meaning.say(lang)}


def card_name(card: Card) -> Text:
    return Text("card", rank=Text(f"rank.{card.rank}"), suit=Text(f"suit.{card.suit}"))


def without_keys(text: str, lang: Lang) -> str:
    """What is in backticks is quoted instead, and a rule's key gives way to its name."""

    def quoted(found: re.Match[str]) -> str:
        words = label(found[1], lang) if in_catalogue(f"label.{found[1]}") else found[1]
        return Text("app.quoted", words=words).say(lang)

    return re.sub("`([^`]*)`", quoted, text)


def for_a_screen(text: Text, lang: Lang) -> str:
    """Without the mend, where that is something to type in a file or a command."""
    cause, *mends = _SENTENCE_END.split(text.say(lang), maxsplit=1)
    typed = _TYPED.search("".join(_SENTENCE_END.split(text.say("en"), maxsplit=1)[1:]))
    return without_keys(cause if typed else " ".join([cause, *mends]), lang)


def problem_data(problem: Problem, lang: Lang) -> Json:
    in_file = without_keys(describe(problem.text, lang), lang)
    text = in_file if problem.line else for_a_screen(problem.text, lang)
    return {"text": text, "key": problem.key, "line": problem.line, "severity": problem.severity}


def problems_of(error: PukkError, lang: Lang) -> list[Json]:
    if isinstance(error, IllegalAction) and not isinstance(error, IllegalRecord):
        return [problem_data(Problem(error.text, key=error.rule), lang)]
    return [problem_data(each, lang) for each in error.problems if each.severity == "error"]
