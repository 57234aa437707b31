"""Where a rule comes from, and how sure that is."""

from enum import StrEnum
from typing import Any

from attrs import field, frozen

from pukk_rules.core.errors import Place


class Basis(StrEnum):
    """How a rule is known. Each equals its name in lower case."""

    STATED = "stated"
    READING = "reading"
    DISPUTED = "disputed"
    HOUSE = "house"
    SILENT = "silent"
    UNCHECKED = "unchecked"


@frozen(kw_only=True)
class Source:
    """A text, or a person, that rules come from. `partial`: it has been read only in part."""

    title: str | None = None
    author: str | None = None
    year: int | None = None
    url: str | None = None
    partial: bool = False

    def __str__(self) -> str:
        parts = (self.author, self.title, self.year)
        return ", ".join(str(part) for part in parts if part) or self.url or "?"


@frozen
class Setting:
    """A rule's value with its basis, its source and the line that set it.

    The value of a fixed rule is None.
    """

    value: Any
    basis: Basis
    source: Source | None = None
    origin: Place | None = field(default=None, eq=False)
