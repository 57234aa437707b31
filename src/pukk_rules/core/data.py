"""Our values as JSON data."""

import re
from collections.abc import Mapping, Set
from contextvars import ContextVar
from enum import Enum, StrEnum
from fractions import Fraction
from hashlib import sha512
from typing import Any, Self

import attrs
from cattrs import BaseConverter

from pukk_rules.core.errors import as_lang
from pukk_rules.core.text import Lang, Text


class Immutable:
    """A value that never changes, and so is its own copy."""

    __slots__ = ()

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Notated(Immutable):
    """A value whose data form is its notation, as `str()` gives it."""

    __slots__ = ()


_lang: ContextVar[Lang] = ContextVar("lang")


def plain(value: object, lang: Lang = "en") -> Any:
    _lang.set(as_lang(lang))
    return _converter.unstructure(value)


def optional(default: object) -> Any:
    """A field that is left out of the data while it has its default."""
    return attrs.field(default=default, metadata={"optional": True})


def _fields(value: attrs.AttrsInstance) -> dict[str, Any]:
    values = ((field, getattr(value, field.name)) for field in attrs.fields(type(value)))
    kept = {f.name: each for f, each in values if "optional" not in f.metadata or each != f.default}
    return dict(_converter.unstructure(kept))


def _is_notated(kind: type) -> bool:
    named_tuple = issubclass(kind, tuple) and kind.__str__ is not tuple.__str__
    return named_tuple or issubclass(kind, Enum | Notated | Fraction)


# Values are taken by their own class, whatever their field declares. A later hook goes first.
_converter = BaseConverter()
_hook, _each = _converter.register_unstructure_hook_func, _converter.unstructure
_hook(attrs.has, _fields)
_hook(lambda kind: issubclass(kind, tuple | list | Set), lambda items: [*map(_each, items)])
_hook(lambda kind: issubclass(kind, Mapping), lambda m: {str(k): _each(m[k]) for k in m})
_hook(_is_notated, str)
_converter.register_unstructure_hook(Enum, str)
_converter.register_unstructure_hook(StrEnum, str)  # or it would pass for the text that it is
_converter.register_unstructure_hook(Text, lambda text: text.say(_lang.get()))


class Tagged(Immutable):
    """The base of events."""

    __slots__ = ()

    def to_data(self) -> dict[str, Any]:
        """JSON data, with the class's name in snake case as `type`."""
        return {"type": tag_of(type(self)), **plain(self)}


def tag_of(kind: type) -> str:
    return re.sub(r"(?<=.)([A-Z])", r"_\1", kind.__name__).lower()


def stamp_of(data: object) -> str:
    return sha512(ascii(data).encode()).hexdigest()[:16]
