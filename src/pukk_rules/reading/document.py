"""A file as nodes of text with positions, and taking values out of them with every problem."""

import re
from collections.abc import Callable, Collection, Iterator
from functools import cached_property
from typing import Literal, NamedTuple, TypeVar

from attrs import Factory, define, evolve

from pukk_rules.core.errors import NOWHERE, InvalidFile, InvalidValue, Place, Problem, errors_among
from pukk_rules.core.folding import fold_key
from pukk_rules.core.spelling import icelandic_words, recognise, respelt
from pukk_rules.core.text import Text
from pukk_rules.reading.values import BadItem, Typed, mistyped, unknown_among


@define(eq=False, weakref_slot=False)
class Scalar:
    line: int  # lines and columns count from 0 here
    column: int
    end_line: int
    end_column: int
    text: str
    style: str  # a quote, `|` or `>`; empty for plain text


@define(eq=False, weakref_slot=False)
class Listing:
    line: int
    column: int
    items: list["Node"] = Factory(list)


@define(eq=False, weakref_slot=False)
class Section:
    line: int
    column: int
    items: list["Node"] = Factory(list)  # keys and values, in turn

    def pairs(self) -> list[tuple["Node", "Node"]]:
        return list(zip(self.items[::2], self.items[1::2], strict=True))


Node = Scalar | Listing | Section


DEEPEST = 20
MOST_PROBLEMS = 1000
_LINES_SAMPLED = 1000
_Value = TypeVar("_Value")


class Entry(NamedTuple):
    key: Scalar
    value: Node


@define(slots=False)
class Document:
    """Each reading method gives None, or nothing, once it has reported why."""

    file: str | None
    lines: list[str]  # none, if the nodes are a program's values
    problems: list[Problem] = Factory(list)
    quoting: bool = True  # whether a place holds its line

    def place(self, node: Node) -> Place:
        on_one_line = isinstance(node, Scalar) and node.end_line == node.line
        width = node.end_column - node.column if isinstance(node, Scalar) and on_one_line else 1
        return self._place(node.line, node.column, width)

    def _place(self, line: int, column: int, width: int = 1) -> Place:
        if not self.lines:
            return NOWHERE
        line = min(line, len(self.lines) - 1)
        return Place(
            self.file, line + 1, column + 1, width, self.lines[line] if self.quoting else ""
        )

    def quoted(self, problem: Problem) -> Problem:
        if problem.file != self.file or not problem.line:
            return problem
        return evolve(problem, place=evolve(problem.place, excerpt=self.lines[problem.line - 1]))

    def report(
        self,
        node: Node,
        text: Text,
        key: str | None = None,
        severity: Literal["error", "warning"] = "error",
    ) -> None:
        self.add(Problem(text, self.place(node), key, severity))

    def report_at(self, line: int, column: int, text: Text) -> None:
        self.add(Problem(text, self._place(line, column)))

    def report_twice(
        self, first: Node, second: Node, key: str, code: str = "duplicate-key"
    ) -> None:
        text = Text(f"problem.{code}", key=key, line=first.line + 1)
        related = ((self.place(first), Text("note.first-here")),)
        if not self.lines:
            return self.report(second, Text("problem.duplicate-key.data", key=key), key)
        return self.add(Problem(text, self.place(second), key, related=related))

    def add(self, *problems: Problem) -> None:
        self.problems += map(self._respelt, problems)
        if len(self.problems) >= MOST_PROBLEMS and errors_among(problems):
            enough = Problem(Text("problem.too-many", most=MOST_PROBLEMS), Place(self.file))
            raise InvalidFile([*self.in_order(), enough])

    def _respelt(self, problem: Problem) -> Problem:
        """A message names a key in the language that the file used."""
        if problem.file != self.file or not self.icelandic:
            return problem
        related = tuple((at, respelt(note, self.icelandic)) for at, note in problem.related)
        return evolve(problem, text=respelt(problem.text, self.icelandic), related=related)

    @cached_property
    def icelandic(self) -> frozenset[str]:
        return icelandic_words(self.lines[:_LINES_SAMPLED])

    def warn_if_cut(self, node: Node, key: str) -> None:
        """Text such as `Regla #2 gildir` ends at the `#`. A remark that is set apart is meant."""
        if isinstance(node, Scalar) and node.text and not node.style and self.lines:
            after = self.lines[node.end_line][node.end_column :]
            if re.match(r" #| +#\S", after):
                self.report(node, Text("problem.cut-short", rest=after), key, "warning")

    def in_order(self) -> list[Problem]:
        """This file's problems from the top, and then those of the files that it names."""
        return sorted(
            self.problems,
            key=lambda p: (0, p.line or 0, p.column or 0) if p.file == self.file else (1, 0, 0),
        )

    def raise_errors(self) -> None:
        if errors_among(self.problems):
            raise InvalidFile(self.in_order())

    def pairs(self, node: Node, key: str | None) -> Iterator[Entry]:
        if isinstance(node, Section):
            for name, value in node.pairs():
                if isinstance(name, Scalar):
                    yield Entry(name, value)
                else:
                    self.report(name, Text("problem.wrong-shape.key"), key)
        elif self._filled(node, key):
            squashed = mistyped(node.text) if isinstance(node, Scalar) else None
            self.report(node, squashed or Text("problem.wrong-shape.section", key=key), key)

    def entries(
        self, node: Node, key: str | None, known: Collection[str], notes: bool = False
    ) -> dict[str, Entry]:
        """A section with a fixed set of keys. `notes` lets those that start with `_` by."""
        found: dict[str, Entry] = {}
        for entry in self.pairs(node, key):
            name = recognise(entry.key.text, known) or fold_key(entry.key.text)
            if name in found:
                self.report_twice(found[name].key, entry.key, name)
            elif name in known:
                found[name] = entry
            elif not (notes and is_note(entry)):
                self.report(entry.key, unknown_among(entry.key.text, known), name)
        return found

    def items(self, node: Node, key: str) -> list[Node]:
        """A list's items. One value stands for a list of one."""
        if isinstance(node, Listing):
            return node.items
        return [node] if self._filled(node, key) else []

    def one(self, node: Node, key: str, read: Callable[[str], _Value]) -> _Value | None:
        if not isinstance(node, Scalar):
            self.report(node, Text("problem.wrong-shape.one"), key)
        elif self._filled(node, key):
            try:
                return read(node.text)
            except InvalidValue as error:
                self.report(node, error.text, key)
        return None

    def several(self, node: Node, key: str, read: Callable[[Typed], _Value]) -> _Value | None:
        """A value that may be written as a list."""
        if not isinstance(node, Listing):
            return self.one(node, key, read)
        words = [self.one(item, key, str) for item in node.items]
        left = [(item, word) for item, word in zip(node.items, words, strict=True) if word]
        while True:
            try:
                value = read([word for _, word in left]) if left or not words else None
            except BadItem as error:
                self.report(left.pop(error.position)[0], error.text, key)
            except InvalidValue as error:
                if len(left) == len(words):
                    self.report(node, error.text, key)
                return None
            else:
                return value if len(left) == len(words) else None

    def _filled(self, node: Node, key: str | None) -> bool:
        if empty := isinstance(node, Scalar) and not node.text.strip():
            remark = "".join(self.lines[node.line : node.line + 1])[node.column :].lstrip()[:2]
            cut = ".remark" if remark.startswith("#") and remark[1:].strip() else ""
            self.report(node, Text(f"problem.empty-value{cut}", key=key), key)
        return not empty


def is_note(entry: Entry) -> bool:
    return entry.key.text.startswith("_")
