"""Where a rule comes from, and how sure that is."""

from collections.abc import Mapping
from enum import StrEnum

from attrs import field, frozen

from pukk_rules.core.data import Immutable, optional
from pukk_rules.core.errors import Place

Value = bool | int | str | tuple[int | str, ...] | Mapping[str, int] | None


class Basis(StrEnum):
    """How a rule is known. Each equals its name in lower case."""

    STATED = "stated"
    READING = "reading"
    DISPUTED = "disputed"
    HOUSE = "house"
    SILENT = "silent"
    UNCHECKED = "unchecked"


@frozen(kw_only=True)
class Source(Immutable):
    """A text, or a person, that rules come from. `partial`: it has been read only in part.

    A source that `supports` some rules speaks of those alone, and changes no rule's basis.
    """

    title: str | None = None
    author: str | None = None
    year: int | None = None
    url: str | None = None
    partial: bool = False
    supports: tuple[str, ...] = optional(())

    def __str__(self) -> str:
        parts = (self.author, self.title, self.year)
        return ", ".join(str(part) for part in parts if part) or self.url or "?"


@frozen
class Setting(Immutable):
    """A rule's value at one table size, and where it comes from."""

    value: Value  # None for a fixed rule
    basis: Basis
    source: Source | None = None
    origin: Place | None = field(default=None, eq=False)  # the line that set it
    source_sizes: tuple[int, ...] = ()  # the table sizes that the source speaks of, if not this one
