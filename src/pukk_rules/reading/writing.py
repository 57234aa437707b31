"""Writing YAML that reads back as the same data, and its text as text in any other reader."""

import json
import re
import unicodedata
from collections.abc import Iterator, Mapping
from enum import Enum
from typing import NamedTuple

# Quotes also tell our reader that text is meant as it stands, though it looks like keys or names.
_SAFE = r"(?!.*(?:_|\w\.\w| og | and ))[^\W\d](?:[\w. /-]*[\w.])?|[a-z_][a-z_.]+"
_NOT_TEXT_ELSEWHERE = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}
_LONGEST_KEY = 1000  # YAML looks no further than 1,024 characters for a key's colon


class Bare(str):
    """Our own notation, which needs no quotes."""


class Remarked(NamedTuple):
    """A section's value, with lines of comment to stand above its key."""

    value: object
    lines: list[str]


def scalar(value: object) -> str:
    if value is None or isinstance(value, bool | float):
        return json.dumps(value)
    if isinstance(value, int | Enum | Bare):
        return str(value)
    text = str(value)
    if not re.fullmatch(_SAFE, text) or text.lower() in _NOT_TEXT_ELSEWHERE:
        text = text.replace("\\", "\\\\").replace('"', '\\"')
        text = "".join(each if each.isprintable() else _escaped(each) for each in text)
    elif unicodedata.is_normalized("NFC", text):
        return text
    if not unicodedata.is_normalized("NFC", text):  # reading would join an accent to its letter
        text = "".join(each if each.isascii() else _escaped(each) for each in text)
    return f'"{text}"'


def _escaped(letter: str) -> str:
    return f"\\u{ord(letter):04x}" if letter <= "\uffff" else f"\\U{ord(letter):08x}"


def _key(key: object, before_colon: str) -> str:
    text = scalar(key)
    return f"{text}:" if len(text) <= _LONGEST_KEY else f"? {text}{before_colon}:"


def inline(value: object) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_key(k, ' ')} {inline(item)}" for k, item in value.items()) + "}"
    if isinstance(value, tuple | list):
        return "[" + ", ".join(map(inline, value)) + "]"
    return scalar(value)


def block(section: Mapping[str, object], indent: str = "") -> Iterator[str]:
    """A section's lines. A list is written with dashes, and a tuple in brackets."""
    for key, value in section.items():
        if isinstance(value, Remarked):
            value, remarks = value
            yield from (f"{indent}# {line}" for line in remarks)
        sizes = re.fullmatch(r"[0-9]([-0-9, ]{0,30}[0-9])?", str(key))
        *above, start = (f"{key}:" if sizes else _key(key, "\n")).split("\n")
        yield from (indent + line for line in above)
        if not value or not isinstance(value, Mapping | list):
            yield f"{indent}{start} {inline(value)}"
            continue
        yield indent + start
        if isinstance(value, Mapping):
            yield from block(value, indent + "  ")
            continue
        for item in value:
            first, *rest = block(item) if item and isinstance(item, Mapping) else [inline(item)]
            yield f"{indent}  - {first}"
            yield from (f"{indent}    {line}" for line in rest)
