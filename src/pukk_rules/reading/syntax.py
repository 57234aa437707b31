"""Turning the YAML parser's complaint into the cause that a person can mend."""

import re

import yaml

from pukk_rules.core.text import Text
from pukk_rules.reading.dialect import BULLETS, DASHES
from pukk_rules.reading.values import mistyped

Diagnosis = tuple[int, int, Text]
_SQUASHED_ITEM = re.compile(rf" *[{DASHES}][^ {DASHES}]")
_PASTED = re.compile(r" *//|> |```|\[\d[\d.,:/ ]+\]")


def has_content(line: str) -> bool:
    return bool(line.strip()) and not line.lstrip().startswith(("#", "---", "===", "___"))


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip())


def not_a_rule(lines: list[str], at: int) -> Diagnosis:
    """For a line that should have been `key: value`."""
    first = not any(map(has_content, lines[:at]))
    text = Text("problem.title-line" if first else "problem.missing-colon")
    return _pasted(lines, at) or (at, indent_of(lines[at]), mistyped(lines[at]) or text)


def squashed_item(lines: list[str], first: int, last: int) -> Diagnosis | None:
    """The first of these lines that starts an item with no space after its dash."""
    found = (at for at in range(first, last + 1) if _SQUASHED_ITEM.match(lines[at]))
    text = Text("problem.missing-space.dash")
    return next(((at, indent_of(lines[at]), text) for at in found), None)


def _pasted(lines: list[str], last: int) -> Diagnosis | None:
    found = (at for at in range(last + 1) if _PASTED.match(lines[at]))
    return next(((at, 0, mistyped(lines[at]) or Text("problem.pasted")) for at in found), None)


def diagnose(error: yaml.MarkedYAMLError, lines: list[str]) -> Diagnosis:
    assert error.problem_mark, "the parser marks every error"
    said = f"{error.context} {error.problem}"
    mark, begun = error.problem_mark, error.context_mark or error.problem_mark
    at = min(mark.line, len(lines) - 1)
    filled = [number for number in range(at + 1) if has_content(lines[number])] or [at]
    previous = next((number for number in reversed(filled) if number < at), at)
    if found := _pasted(lines, at) or squashed_item(lines, 0, at):
        return found
    if lines[previous] == "...":
        return at, 0, Text("problem.two-documents")
    if "document start" in said and indent_of(lines[filled[0]]) > indent_of(lines[at]):
        return filled[0], 0, Text("problem.bad-layout")
    for number in (filled[0], previous):
        if _is_bare(lines[number]) and (number == filled[0] or _opens_section(lines, number)):
            return not_a_rule(lines, number)
    if "could not find expected ':'" in said:
        return not_a_rule(lines, begun.line)
    if "escape" in said or "hex" in said:
        return at, mark.column, Text("problem.needs-quotes.backslash")
    if lines[at][: mark.column].rstrip().endswith(("'", '"')) and "block" in said:
        return at, mark.column, Text("problem.needs-quotes.inner")
    if "quoted scalar" in said or "flow" in said:
        line = min(begun.line, len(lines) - 1) if "flow node" not in said else filled[-1]
        return line, begun.column if line == begun.line else 0, Text("problem.unclosed")
    if "mapping values" in said and ": " not in lines[at][: mark.column]:
        if _is_bare(lines[previous]) and indent_of(lines[previous]) <= indent_of(lines[at]):
            return not_a_rule(lines, previous)
        item = ".item" * lines[previous].lstrip().startswith(tuple(DASHES))
        return at, indent_of(lines[at]), Text(f"problem.swallowed{item}")
    if mark.column > indent_of(lines[at]) or "cannot start" in said or "scanning" in said:
        return at, mark.column, Text("problem.needs-quotes")
    return at, mark.column, Text("problem.bad-layout")


def _is_bare(line: str) -> bool:
    """A line with neither a key nor a dash."""
    return not re.search(r":( |$)", line) and not line.lstrip().startswith((*BULLETS, "{", "["))


def _opens_section(lines: list[str], at: int) -> bool:
    above = next((line for line in reversed(lines[:at]) if has_content(line)), "")
    return above.endswith(":")
