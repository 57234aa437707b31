"""Words, numbers and keys as people type them. Nothing is guessed."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from pukk_rules.core.errors import InvalidValue, expect
from pukk_rules.core.folding import did_you_mean, fold
from pukk_rules.core.spelling import nearest_word, recognise
from pukk_rules.core.text import Text

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")
Typed = str | Sequence[str]
LARGEST_NUMBER = 1_000_000
YES = ("true", "yes", "on", "ja")
NO = ("false", "no", "off", "nei")
_MISSING_SPACE = re.compile(r"([^\W\d][\w. -]*):(?!//)(\S.*)")


class BadItem(InvalidValue):
    """A wrong value in a list. `position` says which item holds it."""

    def __init__(self, text: Text, position: int) -> None:
        super().__init__(text)
        self.position = position


def read_bool(word: str) -> bool:
    if fold(word.strip()) not in YES + NO:
        hint = did_you_mean(word, YES + NO)
        raise InvalidValue(Text("problem.bad-value.yes-no", word=word, hint=hint))
    return fold(word.strip()) in YES


def read_number(word: str, least: int = 0, most: int = LARGEST_NUMBER) -> int:
    if not re.fullmatch(r"-?[0-9]+", word := word.strip().removesuffix(".0")):
        raise InvalidValue(Text("problem.bad-number", word=word))
    digits = word.lstrip("-0") or "0"
    if len(digits) > len(str(most)):
        raise InvalidValue(Text("problem.out-of-range", word=word, least=least, most=most))
    return within(-int(digits) if word[0] == "-" else int(digits), least, most)


def read_choice(word: str, choices: Sequence[str]) -> str:
    if (choice := recognise(word, choices)) is None:
        hint = Text("hint.meant", meant=close) if (close := nearest_word(word, choices)) else None
        raise InvalidValue(Text("problem.bad-value", word=word, choices=tuple(choices), hint=hint))
    return choice


def within(number: int, least: int, most: int, key: str = "problem.out-of-range") -> int:
    if not least <= number <= most:
        raise InvalidValue(Text(key, word=number, least=least, most=most))
    return number


def mistyped(typed: str) -> Text | None:
    """The complaint about `key:value` or `// remark`, if that is what was typed."""
    if typed.lstrip().startswith("//"):
        return Text("problem.missing-colon.slashes")
    if found := _MISSING_SPACE.fullmatch(typed.strip()):
        return Text("problem.missing-space", instead=f"{found[1]}: {found[2]}")
    return None


def unknown_among(typed: str, known: Iterable[str]) -> Text:
    if complaint := mistyped(typed):
        return complaint
    known = tuple(known)
    if close := nearest_word(typed, known):
        return Text("problem.unknown-key.near", key=typed, meant=close)
    return Text("problem.unknown-key", key=typed, known=known)


def read_count(number: object, least: int = 0) -> int:
    """A number that a program gives."""
    return read_number(str(number), least)


def read_mapping(
    given: Mapping[Any, Any] | None,
    name: str,
    key: Callable[[str], _Key],
    value: Callable[[Any], _Value],
) -> dict[_Key, _Value]:
    """An argument that maps names to values. No name may come twice in two spellings."""
    expect(given, Mapping | None, name, "mapping")
    found: dict[_Key, _Value] = {}
    for typed, item in (given or {}).items():
        if (each := key(str(typed))) in found:
            raise InvalidValue(Text("problem.duplicate-key.data", key=each))
        found[each] = value(item)
    return found
