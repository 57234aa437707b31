"""Declaring a switch once, as an attrs field, and finding the declarations again."""

from collections.abc import Callable, Iterable, Mapping
from itertools import groupby
from typing import Any, NewType, TypeVar

import attrs

from pukk_rules.reading.values import LARGEST_NUMBER

TableSizes = NewType("TableSizes", tuple[int, ...])
_Rules = TypeVar("_Rules")


@attrs.frozen
class Needs:
    """When a switch has any effect, given the rules and the table size, and which key decides."""

    key: str
    met: Callable[[Any, int], object]


@attrs.frozen
class Switch:
    key: str
    type: Any
    default: Any
    least: int = 0
    most: int = LARGEST_NUMBER
    needs: tuple[Needs, ...] = ()
    common: bool = False  # families differ on it: the interview and the summary take it first

    @property
    def required(self) -> bool:
        return self.default is attrs.NOTHING


def switch(
    default: object = attrs.NOTHING,
    *needs: Needs,
    least: int = 0,
    most: int = LARGEST_NUMBER,
    common: bool = False,
) -> Any:
    """Declare a switch. Without a default it is required. The limits bound a number or a sum."""
    details = {"least": least, "most": most, "needs": needs, "common": common}
    return attrs.field(default=default, metadata=details)


def switches_of(rules_class: type, prefix: str = "") -> dict[str, Switch]:
    found: dict[str, Switch] = {}
    for field in attrs.fields(rules_class):
        key = prefix + field.name
        if field.metadata:
            found[key] = Switch(key, field.type, field.default, **field.metadata)
        else:
            found |= switches_of(field.type, f"{key}.")
    return found


def build_rules(rules_class: type[_Rules], values: Mapping[str, Any], prefix: str = "") -> _Rules:
    return rules_class(
        **{
            field.name: values[prefix + field.name]
            if field.metadata
            else build_rules(field.type, values, f"{prefix}{field.name}.")
            for field in attrs.fields(rules_class)  # type: ignore[arg-type]
        }
    )


def spans(sizes: Iterable[int]) -> str:
    """Table sizes as they are written: `2-4, 7`."""
    counted = enumerate(sorted(sizes))
    runs = [[size for _, size in run] for _, run in groupby(counted, lambda at: at[1] - at[0])]
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
