"""Rulings, results and problems as the screens show them: in words, with no keys."""

from collections.abc import Iterable
from typing import Literal

from typing_extensions import TypedDict

import pukk_rules as pukk
from pukk_rules import Lang, Text, describe, kotra, label


class Ruling(TypedDict):
    key: str
    topic: str
    text: str
    basis: str
    mark: str
    grounds: str
    url: str | None


class Step(TypedDict):
    heading: str
    rulings: list[Ruling]


class Term(TypedDict):
    word: str
    other: str  # in the other language
    meaning: str


class Placing(TypedDict):
    player: str
    standing: int
    place: int


class Outcome(TypedDict):
    headline: str
    cause: str  # of the game's end
    results: list[Placing]


class Problem(TypedDict):
    cause: str
    mend: str | None
    key: str | None
    line: int | None
    severity: Literal["error", "warning"]


def on_screen(thing: object, lang: Lang) -> str:
    return describe(thing, lang, on_screen=True)


def ruling_data(ruling: pukk.Ruling, lang: Lang) -> Ruling:
    return {
        "key": ruling.rule,
        "topic": label(ruling.rule, lang),
        "text": ruling.text.say(lang),
        "basis": ruling.basis,
        "mark": ruling.mark.say(lang),
        "grounds": on_screen(ruling.grounds, lang),
        "url": ruling.source.url if ruling.source else None,
    }


def rulings_data(rulings: Iterable[pukk.Ruling], lang: Lang) -> list[Ruling]:
    return [ruling_data(ruling, lang) for ruling in rulings]


def steps_data(steps: Iterable[tuple[Text, Iterable[pukk.Ruling]]], lang: Lang) -> list[Step]:
    return [
        {"heading": heading.say(lang), "rulings": rulings_data(rulings, lang)}
        for heading, rulings in steps
    ]


def term_data(term: pukk.Term, lang: Lang) -> Term:
    word, other = (term.english, term.icelandic) if lang == "en" else (term.icelandic, term.english)
    return {"word": word, "other": other, "meaning": term.meaning.say(lang)}


def card_name(card: pukk.Card) -> Text:
    return Text("card", rank=Text(f"rank.{card.rank}"), suit=Text(f"suit.{card.suit}"))


def outcome_of(game: pukk.Game | kotra.Game, lang: Lang) -> Outcome | None:
    if not game.is_over:
        return None
    return {
        "headline": Text("app.winners", names=game.winners, n=len(game.winners)).say(lang),
        "cause": describe(game.events[-1], lang),
        "results": [
            {"player": row.player, "standing": row.standing, "place": row.place}
            for row in game.results
        ],
    }


def problem_data(problem: pukk.Problem, lang: Lang) -> Problem:
    """A fault in a file keeps the words that say what to type there."""
    say = describe if problem.line else on_screen
    return {
        "cause": say(problem.cause, lang),
        "mend": say(problem.mend, lang) if problem.mend else None,
        "key": problem.key,
        "line": problem.line,
        "severity": problem.severity,
    }


def problems_of(error: pukk.PukkError, lang: Lang) -> list[Problem]:
    return [problem_data(each, lang) for each in error.problems if each.severity == "error"]
