"""Nodes as plain data and back: for an app's notes, and for rules that a program gives."""

import json
import math
import re
from collections.abc import Collection, Iterable, Mapping
from typing import TypeAlias

from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.text import Text
from pukk_rules.reading.document import DEEPEST, Listing, Node, Scalar, Section
from pukk_rules.reading.writing import inline

Data: TypeAlias = "bool | int | float | str | list[Data] | dict[str, Data] | None"
_MOST_DIGITS = 4000  # Python refuses to convert many more
_LITERAL = r"true|false|null|-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?"


def data_of(node: Node) -> Data:
    """Unquoted text that is exactly a JSON literal is that value. All other text is text."""
    if isinstance(node, Section):
        return {_key(key): data_of(value) for key, value in node.pairs()}
    if isinstance(node, Listing):
        return [data_of(item) for item in node.items]
    if node.style or len(node.text) > _MOST_DIGITS or not re.fullmatch(_LITERAL, node.text):
        return node.text
    value: Data = json.loads(node.text)
    return node.text if value in (math.inf, -math.inf) else value


def notes_of(node: Node, but: Collection[Node] = ()) -> dict[str, Data]:
    """What a node holds under keys that start with `_`. A deeper note is named by its way."""
    notes: dict[str, Data] = {}
    listed = enumerate(node.items, 1) if isinstance(node, Listing) else ()
    for key, item in (
        ((_key(k), v) for k, v in node.pairs()) if isinstance(node, Section) else listed
    ):
        if str(key).startswith("_"):
            notes[str(key)] = data_of(item)
        elif not isinstance(item, Scalar) and item not in but:
            notes |= {f"_{key}.{inner}": data for inner, data in notes_of(item).items()}
    return notes


def _key(node: Node) -> str:
    return node.text if isinstance(node, Scalar) else inline(data_of(node))


def node_of(value: object, depth: int = 0) -> Node:
    """A program's value as if a file had it, `depth` levels down. `data_of` gives it back."""
    if isinstance(value, Iterable) and not isinstance(value, str | bytes):
        if depth >= DEEPEST:
            raise InvalidValue(Text("problem.too-deep", most=DEEPEST))
        if isinstance(value, Mapping):
            parts = (part for pair in value.items() for part in pair)
            return Section(0, 0, [node_of(part, depth + 1) for part in parts])
        return Listing(0, 0, [node_of(item, depth + 1) for item in value])
    if isinstance(value, int) and abs(value) >= 10**_MOST_DIGITS:
        raise InvalidValue(Text("problem.bad-number", word="…"))
    if value is None or type(value) in (bool, int, float):
        return Scalar(0, 0, 0, 0, json.dumps(value), "")
    return Scalar(0, 0, 0, 0, str(value), '"')
