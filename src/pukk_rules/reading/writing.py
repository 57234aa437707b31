"""Writing YAML that reads back as the same text, here and in any other YAML reader."""

import re
from collections.abc import Iterator, Mapping
from enum import Enum

from pukk_rules.reading.cleaning import CONTROL, INVISIBLE, LINE_END, ODD_SPACE

_SAFE = re.compile(r"[^\W\d_](?:[\w. /-]*[\w.])?")
_NOT_TEXT_ELSEWHERE = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}
_ESCAPED = re.compile(
    "|".join(p.pattern for p in (CONTROL, INVISIBLE, ODD_SPACE, LINE_END)) + "|\t"
)


def scalar(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | Enum):
        return str(value)
    text = str(value)
    if _SAFE.fullmatch(text) and text.lower() not in _NOT_TEXT_ELSEWHERE:
        return text
    text = text.replace("\\", "\\\\").replace('"', '\\"')
    return '"' + _ESCAPED.sub(lambda m: "".join(f"\\u{ord(c):04x}" for c in m[0]), text) + '"'


def inline(value: object) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{scalar(k)}: {inline(item)}" for k, item in value.items()) + "}"
    if isinstance(value, tuple | list):
        return "[" + ", ".join(map(inline, value)) + "]"
    return scalar(value)


def block(section: Mapping[str, object], indent: str = "") -> Iterator[str]:
    """A section's lines. A list is written with dashes, and a tuple in brackets."""
    for key, value in section.items():
        if not value or not isinstance(value, Mapping | list):
            yield f"{indent}{key}: {inline(value)}"
            continue
        yield f"{indent}{key}:"
        if isinstance(value, Mapping):
            yield from block(value, indent + "  ")
            continue
        for item in value:
            first, *rest = block(item) if item and isinstance(item, Mapping) else [inline(item)]
            yield f"{indent}  - {first}"
            yield from (f"{indent}    {line}" for line in rest)
