"""Reading a value from text by its declared type. Nothing is guessed."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, TypeVar, get_args, get_origin

from cattrs import BaseConverter

from pukk_rules.cards.ranks import RANK_NAMES, Rank
from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.folding import did_you_mean, fold, fold_key
from pukk_rules.core.text import Text
from pukk_rules.pukk.fields import Field, read_field
from pukk_rules.rulebook.switches import LARGEST_NUMBER, Switch, TableSizes

Typed = str | Sequence[str]
Laps = int | Literal["unlimited"]
_Item = TypeVar("_Item")

YES = ("true", "yes", "on", "ja")
NO = ("false", "no", "off", "nei")
LONGEST_SEED = 1000
_DASH = re.compile(r" ?[-‐‑‒–—−] ?| to | til ")
_QUOTES = "\"'„“”‚‘’«»"
_BETWEEN_ITEMS = re.compile(r"[\s,;]+")


class BadItem(InvalidValue):
    """A wrong value in a list. `position` says which item holds it."""

    def __init__(self, text: Text, position: int) -> None:
        super().__init__(text)
        self.position = position


def read_value(switch: Switch, typed: Typed) -> Any:
    value = _converter.structure(typed, switch.type)
    if switch.type == TableSizes:
        for size in value:
            _within(size, switch.least, switch.most, "problem.out-of-range.players")
    elif switch.type == tuple[int, ...]:
        _within(sum(value), switch.least, switch.most, "problem.out-of-range.hand")
    elif type(value) is int:
        _within(value, switch.least, switch.most)
    return value


def as_typed(value: object) -> Typed:
    """A program's value as a file would have it, so that both get the same checks."""
    if isinstance(value, Iterable) and not isinstance(value, str | bytes | dict):
        return [str(item) for item in value]
    return str(value)


def literal_choices(kind: object) -> tuple[str, ...]:
    origin: object = get_origin(kind)
    return get_args(kind) if origin is Literal else ()


def choices_of(switch: Switch) -> tuple[object, ...]:
    """Every value of a switch that has only a few."""
    return (True, False) if switch.type is bool else literal_choices(switch.type)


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
    return _within(-int(digits) if word[0] == "-" else int(digits), least, most)


def read_seed(word: str) -> int:
    if not re.fullmatch(rf"-?[0-9]{{1,{LONGEST_SEED}}}", word.strip()):
        raise InvalidValue(Text("problem.bad-number.seed", most=LONGEST_SEED))
    return int(word)


def read_choice(word: str, choices: Sequence[str]) -> str:
    if (choice := fold_key(word)) not in choices:
        hint = did_you_mean(word, choices)
        raise InvalidValue(Text("problem.bad-value", word=word, choices=tuple(choices), hint=hint))
    return choice


def _within(number: int, least: int, most: int, key: str = "problem.out-of-range") -> int:
    if not least <= number <= most:
        raise InvalidValue(Text(key, word=number, least=least, most=most))
    return number


def _one(typed: Typed) -> str:
    if not isinstance(typed, str):
        raise InvalidValue(Text("problem.wrong-shape.one"))
    return typed


def _each(typed: Typed, read: Callable[[str], Iterable[_Item]]) -> list[_Item]:
    """Read a list, where any item may itself be several: `2, 3 og 4`."""
    values: list[_Item] = []
    for position, item in enumerate([typed] if isinstance(typed, str) else typed):
        words = _BETWEEN_ITEMS.split(_DASH.sub("-", " ".join(item.split())))
        words = [word.strip(_QUOTES) for word in words if fold(word) not in ("", "and", "og")]
        try:
            for word in words or [item]:
                values.extend(read(word))
        except InvalidValue as error:
            raise BadItem(error.text, position) from None
    return values


def _range(word: str, read: Callable[[str], int]) -> range:
    first, dash, last = word.partition("-")
    low, high = (read(first), read(last)) if dash and first and last else (read(word),) * 2
    if low > high:
        raise InvalidValue(Text("problem.bad-value.backwards", word=word, mend=f"{last}-{first}"))
    return range(low, high + 1)


def _rank(word: str) -> Rank:
    if rank := RANK_NAMES.get(fold(word.lstrip("0"))):
        return rank
    raise InvalidValue(Text("problem.bad-rank", word=word))


def _ranks(typed: Typed) -> tuple[Rank, ...]:
    return tuple(map(Rank, sorted(set(_each(typed, lambda word: _range(word, _rank))))))


def _size(word: str) -> int:
    if not word.isdigit():
        raise InvalidValue(Text("problem.bad-number.sizes", word=word))
    return _within(read_number(word), 2, 10, "problem.out-of-range.players")


def _packet(word: str) -> list[int]:
    if not word.isdigit():
        raise InvalidValue(Text("problem.bad-number.packets", word=word))
    return [read_number(word, 1, 10)]


def read_sizes(typed: Typed) -> TableSizes:
    if sizes := _each(typed, lambda word: _range(word, _size)):
        return TableSizes(tuple(sorted(set(sizes))))
    raise InvalidValue(Text("problem.empty-value.list"))


def _fields(typed: Typed) -> tuple[Field, ...]:
    fields: list[Field] = []

    def add(word: str) -> list[Field]:
        if (field := read_field(word)) in fields:
            raise InvalidValue(Text("problem.repeated-field", field=field))
        fields.append(field)
        return [field]

    return tuple(_each(typed, add))


def _laps(typed: Typed) -> Laps:
    word = _one(typed)
    if fold_key(word) == "unlimited":
        return "unlimited"
    if not any(map(str.isdigit, word)):
        raise InvalidValue(Text("problem.bad-value.laps", word=word))
    return read_number(word, least=1)


_READERS: dict[object, Callable[[Typed], object]] = {
    bool: lambda typed: read_bool(_one(typed)),
    int: lambda typed: read_number(_one(typed), least=-LARGEST_NUMBER),
    Laps: _laps,
    TableSizes: read_sizes,
    tuple[Rank, ...]: _ranks,
    tuple[Field, ...]: _fields,
    tuple[int, ...]: lambda typed: tuple(_each(typed, _packet)),
}

# These hooks replace cattrs' own, which would read `nei` as true and 5.7 as 5.
_converter = BaseConverter()
for _type in (bool, int):
    _converter.register_structure_hook(_type, lambda typed, kind: _READERS[kind](typed))
_converter.register_structure_hook_func(
    _READERS.__contains__, lambda typed, kind: _READERS[kind](typed)
)
_converter.register_structure_hook_func(
    lambda kind: bool(literal_choices(kind)),
    lambda typed, kind: read_choice(_one(typed), literal_choices(kind)),
)
