"""A list that grows in constant time and shares its past: `(earlier, item)`, or None."""

from collections.abc import Iterable
from typing import TypeAlias, TypeVar

_Item = TypeVar("_Item")
Chain: TypeAlias = "tuple[Chain[_Item], _Item] | None"


def unroll(chain: "Chain[_Item]") -> tuple[_Item, ...]:
    """The items, oldest first. Comparing or pickling a long chain as it is would overflow."""
    items = []
    while chain:
        chain, item = chain
        items.append(item)
    return tuple(items[::-1])


def roll(items: Iterable[_Item]) -> "Chain[_Item]":
    chain: Chain[_Item] = None
    for item in items:
        chain = (chain, item)
    return chain
