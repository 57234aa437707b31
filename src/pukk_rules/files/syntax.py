"""Turning the YAML parser's complaint into the cause that a person can mend."""

import re

import yaml

from pukk_rules.language.text import Text
from pukk_rules.model.keys import missing_space

Diagnosis = tuple[int, int, Text]


def has_content(line: str) -> bool:
    return bool(line.strip()) and not line.lstrip().startswith(("#", "---"))


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip())


def not_a_rule(lines: list[str], at: int) -> Diagnosis:
    """For a line that should have been `key: value`."""
    first = not any(map(has_content, lines[:at]))
    text = Text("problem.title-line" if first else "problem.missing-colon")
    return at, indent_of(lines[at]), missing_space(lines[at]) or text


def diagnose(error: yaml.YAMLError, lines: list[str]) -> Diagnosis:
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        return 0, 0, Text("problem.bad-layout")
    said = f"{error.context} {error.problem}"
    mark, begun = error.problem_mark, error.context_mark or error.problem_mark
    at = min(mark.line, len(lines) - 1)
    filled = [number for number in range(at + 1) if has_content(lines[number])] or [at]
    previous = next((number for number in reversed(filled) if number < at), at)
    for number in (filled[0], previous):
        if _is_bare(lines[number]) and (number == filled[0] or _opens_section(lines, number)):
            return not_a_rule(lines, number)
    if "could not find expected ':'" in said:
        return not_a_rule(lines, begun.line)
    if "escape" in said or "hex" in said:
        return at, mark.column, Text("problem.needs-quotes.backslash")
    if "quoted scalar" in said or "flow" in said:
        line = min(begun.line, len(lines) - 1) if "flow node" not in said else filled[-1]
        return line, begun.column if line == begun.line else 0, Text("problem.unclosed")
    if "mapping values" in said and ": " not in lines[at][: mark.column]:
        if _is_bare(lines[previous]) and indent_of(lines[previous]) <= indent_of(lines[at]):
            return not_a_rule(lines, previous)
        return at, indent_of(lines[at]), Text("problem.swallowed")
    if mark.column > indent_of(lines[at]) or "cannot start" in said or "scanning" in said:
        return at, mark.column, Text("problem.needs-quotes")
    return at, mark.column, Text("problem.bad-layout")


def _is_bare(line: str) -> bool:
    """A line with neither a key nor a dash."""
    return not re.search(r":( |$)", line) and not line.lstrip().startswith(("- ", "{", "["))


def _opens_section(lines: list[str], at: int) -> bool:
    above = next((line for line in reversed(lines[:at]) if has_content(line)), "")
    return above.endswith(":")
