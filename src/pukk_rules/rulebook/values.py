"""Reading a value from text by its declared type. Nothing is guessed."""

import re
from collections.abc import Callable, Iterable
from typing import Any, Literal, TypeVar, get_args, get_origin

from cattrs import BaseConverter

from pukk_rules.cards.ranks import RANK_NAMES, Rank
from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.folding import fold, fold_key
from pukk_rules.core.text import Text
from pukk_rules.reading.values import (
    LARGEST_NUMBER,
    BadItem,
    Typed,
    read_bool,
    read_choice,
    read_number,
    within,
)
from pukk_rules.rulebook.switches import Switch, TableSizes

Laps = int | Literal["unlimited"]
_Item = TypeVar("_Item")

_DASH = re.compile(r" ?[-‐‑‒–—−] ?| to | til ")
_QUOTES = "\"'„“”‚‘’«»"
_BETWEEN_ITEMS = re.compile(r"[\s,;]+")


def read_value(switch: Switch, typed: Typed) -> Any:
    value = converter.structure(typed, switch.type)
    if switch.type == TableSizes:
        for size in value:
            within(size, switch.least, switch.most, "problem.out-of-range.players")
    elif switch.type == tuple[int, ...]:
        within(sum(value), switch.least, switch.most, "problem.out-of-range.hand")
    elif type(value) is int:
        within(value, switch.least, switch.most)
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


def _one(typed: Typed) -> str:
    if not isinstance(typed, str):
        raise InvalidValue(Text("problem.wrong-shape.one"))
    return typed


def each_item(typed: Typed, read: Callable[[str], Iterable[_Item]]) -> list[_Item]:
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
    return tuple(map(Rank, sorted(set(each_item(typed, lambda word: _range(word, _rank))))))


def _size(word: str) -> int:
    if not word.isdigit():
        raise InvalidValue(Text("problem.bad-number.sizes", word=word))
    return within(read_number(word), 2, 10, "problem.out-of-range.players")


def _packet(word: str) -> list[int]:
    if not word.isdigit():
        raise InvalidValue(Text("problem.bad-number.packets", word=word))
    return [read_number(word, 1, 10)]


def read_sizes(typed: Typed) -> TableSizes:
    if sizes := each_item(typed, lambda word: _range(word, _size)):
        return TableSizes(tuple(sorted(set(sizes))))
    raise InvalidValue(Text("problem.empty-value.list"))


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
    tuple[int, ...]: lambda typed: tuple(each_item(typed, _packet)),
}

# These hooks replace cattrs' own, which would read `nei` as true and 5.7 as 5.
converter = BaseConverter()
for _type in (bool, int):
    converter.register_structure_hook(_type, lambda typed, kind: _READERS[kind](typed))
converter.register_structure_hook_func(
    _READERS.__contains__, lambda typed, kind: _READERS[kind](typed)
)
converter.register_structure_hook_func(
    lambda kind: bool(literal_choices(kind)),
    lambda typed, kind: read_choice(_one(typed), literal_choices(kind)),
)
