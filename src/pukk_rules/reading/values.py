"""Words, numbers and keys as people type them. Nothing is guessed."""

import re
from collections.abc import Iterable, Sequence

from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.folding import did_you_mean, fold, fold_key, nearest
from pukk_rules.core.text import Text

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
    if not re.fullmatch(r"-?[0-9]+", word := word.strip()):
        raise InvalidValue(Text("problem.bad-number", word=word))
    digits = word.lstrip("-0") or "0"
    if len(digits) > len(str(most)):
        raise InvalidValue(Text("problem.out-of-range", word=word, least=least, most=most))
    return within(-int(digits) if word[0] == "-" else int(digits), least, most)


def read_choice(word: str, choices: Sequence[str]) -> str:
    if (choice := fold_key(word)) not in choices:
        hint = did_you_mean(word, choices)
        raise InvalidValue(Text("problem.bad-value", word=word, choices=tuple(choices), hint=hint))
    return choice


def within(number: int, least: int, most: int, key: str = "problem.out-of-range") -> int:
    if not least <= number <= most:
        raise InvalidValue(Text(key, word=number, least=least, most=most))
    return number


def missing_space(typed: str) -> Text | None:
    """The complaint about `key:value`, if that is what was typed."""
    if found := _MISSING_SPACE.fullmatch(typed.strip()):
        return Text("problem.missing-space", mend=f"{found[1]}: {found[2]}")
    return None


def unknown_among(typed: str, known: Iterable[str]) -> Text:
    if complaint := missing_space(typed):
        return complaint
    known = tuple(known)
    if close := nearest(typed, known):
        return Text("problem.unknown-key.near", key=typed, meant=close)
    return Text("problem.unknown-key", key=typed, known=known)
