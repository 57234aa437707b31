"""Reading `source`: who says so, and of which keys."""

from collections.abc import Collection
from typing import NamedTuple

from pukk_rules.core.folding import fold_key
from pukk_rules.reading.document import Document, Entry
from pukk_rules.reading.nodes import Node, Scalar
from pukk_rules.rulebook.basis import Basis, Source
from pukk_rules.rulebook.free_text import free_text
from pukk_rules.rulebook.keys import unknown_among
from pukk_rules.rulebook.spec import GameSpec
from pukk_rules.rulebook.values import read_bool, read_number

LISTS = {"states": Basis.STATED, "implies": Basis.READING, "disputes": Basis.DISPUTED}
_KEYS = ("title", "author", "year", "url", "partial", *LISTS)


class Credit(NamedTuple):
    basis: Basis
    source: Source
    node: Node


def read_sources(
    document: Document, node: Node, spec: GameSpec
) -> tuple[list[Source], dict[str, Credit]]:
    """The sources, and for each key the first source that lists it."""
    sources: list[Source] = []
    credits: dict[str, Credit] = {}
    for item in document.items(node, "source"):
        entries = document.entries(item, "source", _KEYS)
        sources.append(source := _source(document, entries, spec))
        listed: dict[str, Credit] = {}
        for name in filter(LISTS.__contains__, entries):
            for key, at in _listed_keys(document, entries[name].value, name, spec.keys):
                if key in listed:
                    document.report_twice(listed[key].node, at, key)
                listed[key] = Credit(LISTS[name], source, at)
        credits = listed | credits
    return sources, credits


def _source(document: Document, entries: dict[str, Entry], spec: GameSpec) -> Source:
    def text(key: str) -> str | None:
        return free_text(document, entries[key].value, key, spec) if key in entries else None

    year, partial = entries.get("year"), entries.get("partial")
    return Source(
        title=text("title"),
        author=text("author"),
        url=text("url"),
        year=document.one(year.value, "year", read_number) if year else None,
        partial=bool(partial and document.one(partial.value, "partial", read_bool)),
    )


def _listed_keys(
    document: Document, node: Node, name: str, known: Collection[str]
) -> list[tuple[str, Node]]:
    found: list[tuple[str, Node]] = []
    for item in document.items(node, name):
        if (text := document.one(item, name, str)) and isinstance(item, Scalar):
            for typed in filter(str.strip, text.split(",")):
                if (key := fold_key(typed)) in known:
                    found.append((key, item))
                else:
                    document.report(item, unknown_among(typed.strip(), known), name)
    return found
