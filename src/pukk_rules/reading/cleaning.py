"""Undoing what editors, phones and chats do to a text. Every line keeps its number."""

import re
import unicodedata
from collections.abc import Iterator

LINE_END = re.compile("\r\r\n|\r\n|[\r\n\x0b\x85\u2028\u2029]")
ODD_SPACE = re.compile("[\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]")
INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\x0c]")
CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")

_OPEN, _CLOSE = "„“”‚‘’«", "“”‘’»"
_CURLY = r"""[„“”«]([^„“”«»]*)[“”»]|[‚‘’]([^‚‘’]*)[‘’]"""
_CURLY_TEXT = re.compile(_CURLY)
_HAS_CURLY = re.compile(f"[{_OPEN}]")
_WHOLE_VALUE = re.compile(rf"(?:{_CURLY})(?= +#|$)")
_STRAIGHT = r""""(?:[^"\\]|\\.)*"|'[^']*'"""
_IN_BRACKETS = re.compile(rf"(?<=[\[{{,:])( *)(?:{_STRAIGHT}|({_CURLY})(?= *[,:\]}}]))")
_BEFORE_VALUE = re.compile(rf""" *(?:- +)*(?:[^"'\[{{#:{_OPEN}]+: +)?""")
BULLETS = "•◦‣·*–—−-"  # the hyphen last, where it makes no range in a pattern
_BULLET = re.compile(rf"^( *)[{BULLETS}](?= )")
_RULED_LINE = re.compile(r"-{4,}|={3,}|_{3,}|[–—][-–—]*|-[-–—]*[–—]")
_OPENING_FENCE = re.compile(r" *(```|~~~)[`~]*( *[\w-]*$)?")
_CLOSING_FENCE = re.compile(r"(```|~~~)[`~]{0,9}$")
_STARTS_BLOCK = re.compile(r"( *(?:- +)*?)(?:- +|[^ #][^#]*?: +)[|>][-+0-9]*(?: +#.*)?")


def clean_lines(text: str) -> list[str]:
    text = ODD_SPACE.sub(" ", INVISIBLE.sub("", text.rstrip("\x1a")))
    lines = [line.rstrip(" \t") for line in LINE_END.split(unicodedata.normalize("NFC", text))]
    filled = [at for at, line in enumerate(lines) if line and not line.startswith("#")]
    if filled and (opening := _OPENING_FENCE.match(lines[filled[0]])):
        lines[filled[0]] = lines[filled[0]][opening.end() :]
        lines[filled[-1]] = _CLOSING_FENCE.sub("", lines[filled[-1]]).rstrip()
    return lines


def as_yaml(lines: list[str]) -> Iterator[str]:
    """The lines with typographic quotes and bullets made plain, except within a block of text."""
    block_indent = None
    for line in lines:
        line = line.replace("\t", " ")
        if block_indent is not None and not line[: block_indent + 1].strip():
            yield line
            continue
        line = "" if _RULED_LINE.fullmatch(line) else _BULLET.sub(r"\1-", line)
        block = ("|" in line or ">" in line) and _STARTS_BLOCK.fullmatch(line[:200])
        block_indent = len(block[1]) if block else None
        yield _straighten(line) if _HAS_CURLY.search(line) else line


def unquoted(text: str) -> str:
    """Without the curly quotes, if a pair encloses the whole text."""
    if text[-1:] in _CLOSE and (found := _CURLY_TEXT.fullmatch(text)):
        return found[1] or found[2] or ""
    return text


def _straighten(line: str) -> str:
    start = found.end() if (found := _BEFORE_VALUE.match(line)) else 0
    before, value = line[:start], line[start:]
    if value.startswith(("[", "{")):
        return before + _IN_BRACKETS.sub(lambda m: m[1] + _straight(m[2]) if m[2] else m[0], value)
    if whole := _WHOLE_VALUE.match(value):
        return before + _straight(whole[0]) + value[whole.end() :]
    return line


def _straight(curly: str) -> str:
    return "'" + unquoted(curly).replace("'", "''") + "'"
