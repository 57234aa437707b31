"""Our values as JSON data."""

import re
from collections.abc import Mapping, Set
from enum import Enum
from fractions import Fraction
from typing import Any, Self

import attrs

from pukk_rules.core.text import Lang, Text


class Immutable:
    """A value that never changes, and so is its own copy."""

    __slots__ = ()

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Notated(Immutable):
    """A value whose data form is its notation, as `str()` gives it."""

    __slots__ = ()


def plain(value: object, lang: Lang = "en") -> Any:
    match value:
        case Text():
            return value.say(lang)
        case Enum() | Notated() | Fraction():
            return str(value)
        case tuple() if type(value).__str__ is not tuple.__str__:  # a named tuple with a notation
            return str(value)
        case Mapping():
            return {str(key): plain(item, lang) for key, item in value.items()}
        case tuple() | list() | Set():
            return [plain(item, lang) for item in value]
        case _ if attrs.has(kind := type(value)):
            return {f.name: plain(getattr(value, f.name), lang) for f in attrs.fields(kind)}
    return value


class Tagged(Immutable):
    """The base of events."""

    __slots__ = ()

    def to_data(self) -> dict[str, Any]:
        """JSON data, with the class's name in snake case as `type`."""
        return {"type": tag_of(type(self)), **plain(self)}


def tag_of(kind: type) -> str:
    return re.sub(r"(?<=.)([A-Z])", r"_\1", kind.__name__).lower()
