"""Text to nodes, by walking the YAML parser's events."""

from contextlib import suppress
from typing import Any

import yaml

from pukk_rules.core.errors import InvalidFile, Problem, expect
from pukk_rules.core.text import Text
from pukk_rules.reading import syntax
from pukk_rules.reading.cleaning import CONTROL, as_yaml, clean_lines
from pukk_rules.reading.dialect import DASHES, UNUSUAL, Parser, unquoted
from pukk_rules.reading.disk import check_size, refusal
from pukk_rules.reading.document import DEEPEST, Document, Listing, Node, Scalar, Section

# Only events are used: composing nodes in C can crash on deep nesting.
_QUICK_PARSER = getattr(yaml, "CBaseLoader", None)


def parse(text: str, file: str | None, limit: int) -> tuple[Document, Section]:
    """The document and its top section, or `InvalidFile` if the text has no such shape."""
    expect(text, str, "text")
    check_size(len(text), limit, file)
    check_size(len(text.encode(errors="replace")), limit, file)
    if text.lstrip("\ufeff \r\n").startswith("{\\rtf"):
        raise refusal(Text("problem.not-plain-text"), file, 1)
    if "\0" in text:
        raise refusal(Text("problem.not-unicode"), file, text.count("\n", 0, text.index("\0")) + 1)
    document = Document(file, clean_lines(text))
    _check_characters(document)
    document.raise_errors()
    source = as_yaml(document.lines)
    roots = _quickly(document, source) or _surely(document, source)
    root = _only_section(document, [root for root in roots if not _is_nothing(root)])
    if root is None or any(problem.code == "not-plain-yaml" for problem in document.problems):
        raise InvalidFile(document.in_order())
    return document, root


def _check_characters(document: Document) -> None:
    for at, line in enumerate(document.lines):
        if "\t" in line[: syntax.indent_of(line)] and syntax.has_content(line):
            document.report_at(at, line.index("\t"), Text("problem.tab-indent"))
        if control := CONTROL.search(line):
            code = f"U+{ord(control[0]):04X}"
            document.report_at(at, control.start(), Text("problem.bad-character", code=code))


def _quickly(document: Document, source: str) -> list[Node]:
    """By libyaml, which is ten times as fast, unless there is anything at all to remark on."""
    with suppress(yaml.YAMLError):
        roots = _roots(document, _QUICK_PARSER(source)) if _QUICK_PARSER else []
        if not document.problems:
            return roots
    document.problems.clear()
    return []


def _surely(document: Document, source: str) -> list[Node]:
    parser = Parser(source)
    try:
        return _roots(document, parser)
    except yaml.MarkedYAMLError as error:
        document.report_at(*syntax.diagnose(error, document.lines))
    except InvalidFile:
        raise
    except (ValueError, OverflowError):  # an escape beyond Unicode
        document.report_at(parser.line, parser.column, Text("problem.needs-quotes.backslash"))
    raise InvalidFile(document.problems)


def _roots(document: Document, parser: Any) -> list[Node]:
    roots: list[Node] = []
    open_lists = [roots]
    while event := parser.get_event():
        kind = type(event)
        if kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            open_lists.pop()
        elif isinstance(event, yaml.NodeEvent):
            node = _node(document, event)
            open_lists[-1].append(node)
            if not isinstance(node, Scalar):
                open_lists.append(node.items)
            elif not node.style and UNUSUAL.match(node.text):
                if not isinstance(parser, Parser):
                    return []
                node.text = unquoted(node.text)
            if len(open_lists) > DEEPEST + 1:
                text = Text("problem.too-deep", most=DEEPEST)
                raise InvalidFile([Problem(text, document.place(node))])
    return roots


def _node(document: Document, event: Any) -> Node:
    line, column, end = event.start_mark.line, event.start_mark.column, event.end_mark
    if event.anchor or getattr(event, "tag", None):
        document.report_at(line, column, Text("problem.not-plain-yaml"))
    if isinstance(event, yaml.MappingStartEvent):
        return Section(line, column)
    if isinstance(event, yaml.SequenceStartEvent):
        return Listing(line, column)
    text, style = getattr(event, "value", "*"), getattr(event, "style", "") or ""
    if style == '"':  # JSON writes an emoji as two escapes
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    elif not style and end.line > line:
        _check_continuation(document, line, end.line)
    return Scalar(line, column, end.line, end.column, text, style)


def _check_continuation(document: Document, first: int, last: int) -> None:
    """An item indented too far is joined to the one above: `- 2` and `- 5` would read `2 - 5`."""
    for at in range(first + 1, last + 1):
        line = document.lines[at]
        if line.lstrip().startswith(tuple(DASHES)):
            squashed = syntax.squashed_item(document.lines, first, at)
            document.report_at(*squashed or (at, syntax.indent_of(line), Text("problem.swallowed")))
            return


def _is_nothing(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text


def _only_section(document: Document, roots: list[Node]) -> Section | None:
    match roots:
        case []:
            document.report_at(0, 0, Text("problem.empty-file"))
        case [Scalar(line=line), *_]:
            document.report_at(*syntax.not_a_rule(document.lines, line))
        case [_, second, *_]:
            document.report(second, Text("problem.two-documents"))
        case [Section() as section]:
            return section
        case [other]:
            document.report(other, Text("problem.wrong-shape.file"))
    return None
