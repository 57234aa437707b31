"""The exception family, and the problems that files can have."""

from collections.abc import Iterable
from types import UnionType
from typing import TYPE_CHECKING, Any, Literal

from attrs import field, frozen

from pukk_rules.core.text import LANGUAGES, Lang, Text, cause_of, joined, mend_of

if TYPE_CHECKING:
    from pukk_rules.games import AnyGame


@frozen
class Place:
    """A spot in a file. Lines and columns count from 1."""

    file: str | None = None
    line: int | None = None
    column: int | None = None
    width: int = field(default=1, eq=False, repr=False)
    excerpt: str = field(default="", eq=False, repr=False)

    def __str__(self) -> str:
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part)


NOWHERE = Place()


def _code(text: Text) -> str:
    """Messages are filed as `problem.CODE` or `problem.CODE.case`."""
    return text.key.split(".")[1]


class _Worded:
    """The parts that a problem and an exception both take from their text."""

    __slots__ = ()
    text: Text

    @property
    def code(self) -> str:
        return _code(self.text)

    @property
    def cause(self) -> Text:
        """What is wrong."""
        return cause_of(self.text)

    @property
    def mend(self) -> Text | None:
        """What to do about it, if that needs saying."""
        return mend_of(self.text)


@frozen
class Problem(_Worded):
    """Something wrong with a file: where, why and how to mend it."""

    text: Text
    place: Place = NOWHERE
    key: str | None = None
    severity: Literal["error", "warning"] = "error"
    related: tuple[tuple[Place, Text], ...] = ()

    @property
    def file(self) -> str | None:
        return self.place.file

    @property
    def line(self) -> int | None:
        return self.place.line

    @property
    def column(self) -> int | None:
        return self.place.column

    @property
    def message(self) -> str:
        return str(self.text)

    def __str__(self) -> str:
        return str(located(self))

    def to_data(self, lang: Lang = "en") -> dict[str, Any]:
        notes = (_at(str(place), note) for place, note in self.related)
        return {
            "severity": self.severity,
            "code": self.code,
            "file": self.file,
            "line": self.line,
            "column": self.column,
            "key": self.key,
            "message": joined("spaces", self.text, *notes).say(lang),
            "cause": self.cause.say(lang),
            "mend": mend.say(lang) if (mend := self.mend) else None,
        }


def _at(where: str | None, text: Text) -> Text:
    return joined("spaces", f"{where}:", text) if where else text


def located(problem: Problem) -> Text:
    return _at(str(problem.place) or problem.key, problem.text)


def errors_among(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]


class PukkError(_Worded, Exception):
    """The base of all our exceptions. `str()` is English, and `describe` gives either language."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text

    @property
    def problems(self) -> tuple[Problem, ...]:
        return (Problem(self.text),)

    def __reduce__(self) -> tuple[Any, ...]:
        # The subclasses' constructors differ, so unpickling goes round them.
        return type(self).__new__, (type(self), *self.args), self.__dict__


class InvalidValue(PukkError, ValueError):
    """An argument that cannot be used: a card, a move, a name, a table size."""


def expect(value: object, kind: type | UnionType, name: str, wanted: str = "") -> None:
    """Refuse a wrong type at the door. `wanted` picks the words, if the type's name will not do."""
    if not isinstance(value, kind) or (isinstance(value, bool) and kind in (int, int | None)):
        words = Text(f"wanted.{wanted}") if wanted else f"`{getattr(kind, '__name__', kind)}`"
        raise InvalidValue(Text("problem.usage.type", name=name, given=repr(value), wanted=words))


def as_lang(lang: Lang) -> Lang:
    if lang not in LANGUAGES:
        raise InvalidValue(Text("problem.bad-value", word=lang, choices=LANGUAGES))
    return lang


class AmbiguousValue(InvalidValue):
    """Text with more than one reading, such as the card `TD`."""


class InvalidFile(PukkError, ValueError):
    """A variant or a record that cannot be read or written. `problems` has every cause."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self._problems = tuple(problems)
        super().__init__(joined("lines", *map(located, self._problems)))

    @property
    def code(self) -> str:
        return errors_among(self._problems)[0].code

    @property
    def problems(self) -> tuple[Problem, ...]:
        return self._problems


class IllegalAction(PukkError):
    """A move that the rules forbid. `rule` is a switch's key or a fixed rule's name."""

    def __init__(self, rule: str, text: Text) -> None:
        super().__init__(text)
        self.rule = rule

    @property
    def code(self) -> str:
        return "illegal"

    @property
    def problems(self) -> tuple[Problem, ...]:
        return (Problem(Text("problem.illegal", cause=self.text, rule=self.rule), key=self.rule),)


class IllegalRecord(IllegalAction):
    """A record that breaks a rule. `game` is the game as it stood before the faulty `line`.

    `entry` and `move` count from 1. `move` is None where the entry as a whole is at fault.
    """

    warnings: tuple[Problem, ...] = ()  # the file's, if a `Session` read it

    def __init__(
        self,
        cause: IllegalAction,
        game: "AnyGame",
        place: Place,
        entry: int,
        move: int | None = None,
    ) -> None:
        super().__init__(cause.rule, _at(str(place), cause.text))
        self.game, self.line, self.entry, self.move = game, place.line, entry, move
        self._cause = cause.text
        self._problem = Problem(cause.problems[0].text, place, cause.rule)

    @property
    def problems(self) -> tuple[Problem, ...]:
        return (self._problem,)

    def to_data(self, lang: Lang = "en") -> dict[str, Any]:
        """JSON data: the `fault` of `replay --json`."""
        where = {"entry": self.entry, "move": self.move, "line": self.line}
        return where | {"rule": self.rule, "message": self._cause.say(lang)}
