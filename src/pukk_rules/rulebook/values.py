"""Reading a value from text by its declared type. Nothing is guessed."""

import re
from collections.abc import Callable, Iterable
from typing import Any, TypeVar, get_args

from cattrs import BaseConverter

from pukk_rules.cards.ranks import RANK_NAMES, Rank
from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.folding import fold
from pukk_rules.core.spelling import recognise
from pukk_rules.core.text import Text
from pukk_rules.reading.values import (
    BadItem,
    Typed,
    read_bool,
    read_choice,
    read_number,
    within,
)
from pukk_rules.rulebook.switches import Amounts, Declaration, TableSizes

_Item = TypeVar("_Item")

_DASH = re.compile(r" ?[-‐‑‒–—−] ?| to | til ")
_QUOTES = "\"'„“”‚‘’«»"
_BETWEEN_ITEMS = re.compile(r"[\s,;]+")


def read_value(switch: Declaration, typed: Typed) -> Any:
    limits = switch.least, switch.most
    match switch.kind:
        case "choice":
            return read_choice(_one(typed), switch.choices)
        case "number":
            return _number(_one(typed), switch)
        case "amounts":
            return _amounts(typed, switch)
    value = converter.structure(typed, switch.type)
    if switch.kind == "numbers":
        within(sum(value), *limits, "problem.out-of-range.hand")
    return value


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
        raise InvalidValue(
            Text("problem.bad-value.backwards", word=word, instead=f"{last}-{first}")
        )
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


def _number(word: str, switch: Declaration) -> int | str:
    if switch.choices and not any(map(str.isdigit, word)):
        if choice := recognise(word, switch.choices):
            return choice
        words = {"least": switch.least, "choices": switch.choices}
        raise InvalidValue(Text("problem.bad-value.number-or", word=word, **words))
    return read_number(word, switch.least, switch.most)


def _amounts(typed: Typed, switch: Declaration) -> Amounts[object]:
    """Each item is `ace: 2`. A line of text may hold several, with commas between."""
    found: dict[object, int] = {}
    items = filter(str.strip, typed.strip("{ }").split(",")) if isinstance(typed, str) else typed
    for position, item in enumerate(items):
        try:
            match item.replace("=", ":").replace(":", " ").split():
                case [name, number]:
                    key = converter.structure(name, get_args(switch.type)[0])
                case _:
                    raise InvalidValue(Text("problem.bad-value.amount", word=item))
            if key in found:
                raise InvalidValue(Text("problem.duplicate-key.set", key=key))
            found[key] = read_number(number, switch.least, switch.most)
        except InvalidValue as error:
            raise BadItem(error.text, position) from None
    return Amounts(found.items())


def reads(kind: object, read: Callable[[Typed], object]) -> None:
    """Say how a type is read. cattrs' own hooks would take `nei` for true, and 5.7 for 5."""
    if isinstance(kind, type):
        converter.register_structure_hook(kind, lambda typed, _: read(typed))
    else:
        converter.register_structure_hook_func(
            lambda other: other == kind, lambda typed, _: read(typed)
        )


converter = BaseConverter()
reads(bool, lambda typed: read_bool(_one(typed)))
reads(TableSizes, read_sizes)
reads(tuple[Rank, ...], _ranks)
reads(tuple[int, ...], lambda typed: tuple(each_item(typed, _packet)))
