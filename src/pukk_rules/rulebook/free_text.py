"""A family's own words, which must neither lose a part nor swallow a rule."""

import re
from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

from pukk_rules.core.errors import Place, Problem
from pukk_rules.core.folding import fold_key, nearest
from pukk_rules.core.names import tidy
from pukk_rules.core.spelling import recognise
from pukk_rules.core.text import Text
from pukk_rules.reading.dialect import DASHES
from pukk_rules.reading.document import Document, Listing, Node, Scalar, Section
from pukk_rules.reading.syntax import indent_of
from pukk_rules.rulebook.keys import FILE_KEYS, listed_keys
from pukk_rules.rulebook.spec import GameSpec

# A key and its colon; or two words, where the first is like a key or the second like a value.
_RULE_LIKE = re.compile(r"([^:=]{1,60})[:=]|(?=\S*[._]|\S+ +\d)(\S{1,60}) +\S+$")
_DOTTED = re.compile(r"\w+[._][\w.]+")
TIES = ("about", "replaces")  # the ways to tie a house rule to the rules
_PARTS = ("text", *TIES)


class WrittenRule(NamedTuple):
    """A house rule as its file has it. `about` is None where the family has not said."""

    text: str
    about: tuple[str, ...] | None
    replaces: tuple[str, ...]
    place: Place
    icelandic: frozenset[str]  # the words that its file has in Icelandic

    def to_data(self) -> dict[str, str | tuple[str, ...]]:
        """Only what is said."""
        about = {} if self.about is None else {"about": self.about}
        return {
            "text": self.text,
            **about,
            **({"replaces": self.replaces} if self.replaces else {}),
        }


def free_text(document: Document, node: Node, key: str, spec: GameSpec) -> str | None:
    for at in _lines_to_search(document, node) if document.lines else ():
        if _swallows_a_rule(document, at, key, spec):
            return None
    if isinstance(node, Section):
        document.report(node, Text("problem.needs-quotes.colon"), key)
        return None
    if isinstance(node, Scalar) and not node.style and node.text in ("null", "~"):
        return None
    document.warn_if_cut(node, key)
    return document.one(node, key, tidy)


def read_house_rules(document: Document, node: Node, spec: GameSpec) -> tuple[WrittenRule, ...]:
    items = document.items(node, "house_rules")
    rules = tuple(filter(None, (_house_rule(document, item, spec) for item in items)))
    several_lines = isinstance(node, Scalar) and not node.style and node.end_line > node.line
    if rules and several_lines and rules[0].text[0] not in DASHES:  # those have had their error
        document.report(node, Text("problem.doubtful-list.joined"), "house_rules", "warning")
    if isinstance(node, Listing):
        for before, item in pairwise(items):
            if _goes_on(before, item):
                document.report(item, Text("problem.doubtful-list.split"), "house_rules", "warning")
    return rules


def _house_rule(document: Document, node: Node, spec: GameSpec) -> WrittenRule | None:
    ties = dict[str, tuple[str, ...]]()
    names = node.items[::2] if isinstance(node, Section) else ()
    if any(isinstance(name, Scalar) and recognise(name.text, _PARTS) for name in names):
        given = document.entries(node, "house_rules", _PARTS)
        for name in filter(given.__contains__, TIES):
            ties[name] = tuple(dict(listed_keys(document, given[name].value, name, spec.keys)))
        if "text" not in given:
            document.report(node, Text("problem.missing-key", key="text"), "house_rules")
            return None
        node = given["text"].value
    if text := free_text(document, node, "house_rules", spec):
        about, replaces = ties.get("about"), ties.get("replaces", ())
        return WrittenRule(text, about, replaces, document.place(node), document.icelandic)
    return None


def _goes_on(before: Node, item: Node) -> bool:
    """Whether two items in brackets look like one sentence with a comma in it."""
    if not (isinstance(before, Scalar) and isinstance(item, Scalar)) or before.style or item.style:
        return False
    return before.end_line == item.line and before.text[:1].isupper() and item.text[:1].islower()


def _lines_to_search(document: Document, node: Node) -> range:
    """The lines that start inside this text. Quotes on its first line show that it is meant."""
    if not isinstance(node, Scalar):
        return range(node.line, node.line + isinstance(node, Section))
    starts_line = not node.style and not document.lines[node.line][: node.column].strip(" -")
    ends_on_next_line = node.style in ("|", ">")
    end = min(node.end_line + (not ends_on_next_line), len(document.lines))
    return range(node.line + (not starts_line), end)


def _swallows_a_rule(document: Document, at: int, own_key: str, spec: GameSpec) -> bool:
    """Only the first keys of the format are refused, so that text which was valid stays so."""
    line = document.lines[at]
    if not (found := _RULE_LIKE.match(line.lstrip(" -"))):
        return False
    typed = (found[1] or found[2]).strip()
    first, every = (_names(keys, own_key) for keys in (spec.first_switches, spec.switches))
    dotted = _DOTTED.fullmatch(typed)
    refused = bool(found[1] and (fold_key(typed) in first or (dotted and nearest(typed, first))))
    if refused or recognise(typed, every) or (dotted and nearest(typed, every)):
        place = Place(document.file, at + 1, indent_of(line) + 1, excerpt=line)
        text = Text("problem.swallowed.rule", key=typed)
        document.add(Problem(text, place, severity="error" if refused else "warning"))
    return refused


def _names(keys: Collection[str], but: str) -> list[str]:
    parts = (part for key in keys for part in key.split("."))
    return sorted({*FILE_KEYS, *keys, *parts} - {but})
