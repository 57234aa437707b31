"""A problem as a compiler would show it: the place, the message, the line and a caret."""

import unicodedata
from collections.abc import Iterator
from typing import Literal

from pukk_rules.core.errors import Place, Problem
from pukk_rules.core.text import Lang, Text

Style = Literal["error", "warning", "note", "plain"]
_WIDEST = 100


def problem_lines(problem: Problem, lang: Lang) -> Iterator[list[tuple[Style, str]]]:
    """Each line in parts, so that a terminal can colour them."""
    label = f"{Text(f'severity.{problem.severity}').say(lang)}[{problem.code}]"
    yield from _pointed(problem.place, problem.severity, label, problem.text.say(lang))
    for place, note in problem.related:
        yield from _pointed(place, "note", Text("severity.note").say(lang), note.say(lang))


def _pointed(
    place: Place, style: Style, label: str, message: str
) -> Iterator[list[tuple[Style, str]]]:
    yield [("plain", f"{place}: " if str(place) else ""), (style, label), ("plain", f": {message}")]
    if place.line and place.column and place.excerpt:
        start = max(0, place.column - _WIDEST + 20)
        shown = place.excerpt[start : start + _WIDEST].replace("\t", " ")
        at = place.column - 1 - start
        caret = " " * _columns(shown[:at]) + "^" * max(1, _columns(shown[at : at + place.width]))
        yield [("note", f"{place.line:>5} | "), ("plain", shown)]
        yield [("note", f"{'':>{max(5, len(str(place.line)))}} | "), (style, caret)]


def _columns(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
    return len(text) + wide - sum(map(bool, map(unicodedata.combining, text)))
