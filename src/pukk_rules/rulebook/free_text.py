"""A family's own words, which must neither lose a part nor swallow a rule."""

import re
import unicodedata
from itertools import pairwise

from pukk_rules.core.folding import fold_key, nearest
from pukk_rules.core.text import Text
from pukk_rules.reading.cleaning import BULLETS
from pukk_rules.reading.document import Document, Listing, Node, Scalar, Section
from pukk_rules.reading.syntax import indent_of
from pukk_rules.rulebook.keys import FILE_KEYS
from pukk_rules.rulebook.spec import GameSpec

_CUT_SHORT = re.compile(r" #| +#\S")
_SURROGATE = re.compile("[\ud800-\udfff]")
_RULE_LIKE = re.compile(r" *(?:- +)?(?:([^:=]{1,60})[:=]|(\w+[._][\w.]+) +\S+$)")


def free_text(document: Document, node: Node, key: str, spec: GameSpec) -> str | None:
    for at in _lines_to_search(document, node) if document.lines else ():
        if rule := _rule_on(document.lines[at], key, spec):
            text = Text("problem.swallowed.rule", key=rule)
            document.report_at(at, indent_of(document.lines[at]), text)
            return None
    if isinstance(node, Section):
        document.report(node, Text("problem.needs-quotes.colon"), key)
        return None
    if isinstance(node, Scalar) and node.text and not node.style and document.lines:
        after = document.lines[node.end_line][node.end_column :]
        if _CUT_SHORT.match(after):
            document.report(node, Text("problem.cut-short", rest=after), key, "warning")
    return document.one(node, key, _tidy)


def read_house_rules(document: Document, node: Node, spec: GameSpec) -> tuple[str, ...]:
    items = document.items(node, "house_rules")
    rules = tuple(filter(None, (free_text(document, item, "house_rules", spec) for item in items)))
    several_lines = isinstance(node, Scalar) and not node.style and node.end_line > node.line
    if rules and several_lines and rules[0][0] not in BULLETS:  # bullets have had their error
        document.report(node, Text("problem.doubtful-list.joined"), "house_rules", "warning")
    if isinstance(node, Listing):
        for before, item in pairwise(items):
            if _goes_on(before, item):
                document.report(item, Text("problem.doubtful-list.split"), "house_rules", "warning")
    return rules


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


def _rule_on(line: str, own_key: str, spec: GameSpec) -> str | None:
    if not (found := _RULE_LIKE.match(line)):
        return None
    typed = (found[1] or found[2]).strip()
    parts = {part for key in spec.switches for part in key.split(".")}
    keys = {*FILE_KEYS, *spec.switches, *parts} - {own_key}
    misspelt = re.fullmatch(r"\w+[._][\w.]+", typed) and nearest(typed, keys)
    return typed if fold_key(typed) in keys or misspelt else None


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", _SURROGATE.sub("\ufffd", text)).strip()
