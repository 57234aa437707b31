"""Everything that the command prints goes through here, so users' text stays text."""

import codecs
import io
import json
import locale
import os
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import import_module
from typing import Literal

import click
from attrs import define

from pukk_rules.core.columns import width
from pukk_rules.core.describing import describe
from pukk_rules.core.errors import Place, Problem
from pukk_rules.core.text import Lang, Text

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_LOOKALIKES = str.maketrans(
    {"ð": "d", "Ð": "D", "þ": "th", "Þ": "Th", "æ": "ae", "Æ": "Ae", "–": "-", "’": "'"}
    | dict.fromkeys("„“”", '"')
    | dict(zip("♣♦♥♠", "CDHS", strict=True))
)


@define
class Output:
    lang: Lang
    as_json: bool

    def result(self, data: object, text: object) -> None:
        """The command's one result, in the form that was asked for."""
        if self.as_json:
            print(json.dumps(data, indent=2))
        else:
            self.say(text)

    def say(self, text: object, aside: bool = False, end: str = "\n") -> None:
        """Words go to stderr if they are no result, or if stdout is kept for JSON."""
        words = text if isinstance(text, str) else describe(text, self.lang)
        stream = sys.stderr if aside or self.as_json else sys.stdout
        print(_printable(words), file=stream, end=end, flush=True)

    def ask(self, prompt: Text) -> str:
        """One line of input. Raises `EOFError` when there is no more."""
        if sys.stdin is sys.__stdin__ and os.isatty(0) and os.isatty(1) and not self.as_json:
            with suppress(ImportError):
                import_module("readline")  # for the arrow keys
            return input(_printable(prompt.say(self.lang)) + " ").strip()
        self.say(prompt, end=" ")
        if not (line := sys.stdin.readline() if sys.stdin else ""):
            raise EOFError
        return line.strip()

    def clear(self) -> None:
        """Wipe the screen, and what has scrolled off it."""
        click.echo("\x1b[H\x1b[2J\x1b[3J", nl=False, err=self.as_json, color=True)

    def problems(self, problems: Iterable[Problem]) -> None:
        colour = sys.stderr.isatty() and not os.environ.get("NO_COLOR")
        for problem in problems:
            for line in problem_lines(problem, self.lang):
                parts = (
                    (_COLOURS.get(style) if colour else None, _printable(text))
                    for style, text in line
                )
                print(
                    "".join(click.style(t, fg=fg) if fg else t for fg, t in parts), file=sys.stderr
                )

    def fail(self, problems: Iterable[Problem]) -> None:
        if self.as_json:
            self.result({"problems": [problem.to_data(self.lang) for problem in problems]}, None)
        else:
            self.problems(problems)


def locale_language() -> Lang:
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    setting = next(filter(None, map(os.environ.get, names)), "")
    with suppress(ValueError):  # for a locale that Python does not know
        setting = setting or locale.getlocale()[0] or ""
    # As in gettext, it is a list, and the first language that we have is taken.
    ours = re.search(r"(?:^|:)(?:(is|icelandic)|en|c|posix)(?![a-z])", setting, re.IGNORECASE)
    return "is" if ours and ours[1] else "en"


def prepare_streams() -> None:
    """Where the terminal lacks a letter, print the nearest that it has."""
    codecs.register_error("pukk-nearest", _nearest_ascii)
    for name in ("stdout", "stderr"):
        if (stream := getattr(sys, name)) is None:  # closed before the start
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="pukk-nearest")
    if isinstance(sys.stdin, io.TextIOWrapper):
        typed_in = "utf-8" if sys.stdin.encoding == "ascii" else None
        with suppress(io.UnsupportedOperation):
            sys.stdin.reconfigure(encoding=typed_in, errors="replace")


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letters = error.object[error.start : error.end].translate(_LOOKALIKES)
    plain = (unicodedata.normalize("NFKD", c).encode("ascii", "ignore").decode() for c in letters)
    return "".join(letter or "?" for letter in plain), error.end


def _printable(text: str) -> str:
    return _CONTROL.sub("\ufffd", text)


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
        caret = " " * width(shown[:at]) + "^" * max(1, width(shown[at : at + place.width]))
        yield [("note", f"{place.line:>5} | "), ("plain", shown)]
        yield [("note", f"{'':>{max(5, len(str(place.line)))}} | "), (style, caret)]
