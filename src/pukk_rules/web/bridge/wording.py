"""Rulings, events and problems as the screens show them: in words, with no keys."""

from collections.abc import Iterable

from pukk_rules import (
    Card,
    Lang,
    Problem,
    PukkError,
    Ruling,
    Term,
    Text,
    describe,
    label,
)

Json = dict[str, object]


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


def problem_data(problem: Problem, lang: Lang) -> Json:
    """A fault in a file keeps the words that say what to type there."""
    text = describe(problem.text, lang, on_screen=not problem.line)
    return {"text": text, "key": problem.key, "line": problem.line, "severity": problem.severity}


def problems_of(error: PukkError, lang: Lang) -> list[Json]:
    return [problem_data(each, lang) for each in error.problems if each.severity == "error"]
