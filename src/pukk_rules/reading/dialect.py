"""YAML as people type it, with bullets for dashes and with curly quotes.

The scanner itself is taught them, so they count only where a token starts, and never in a value.
"""

import re
from typing import Any

import yaml

DASHES = "•◦‣·*–—−-"  # the hyphen last, where it makes no range in a pattern
BULLETS = "●○▪▫■□◆◇►▸➢➤⁃∙\uf0b7" + DASHES
_CURLY = r"(?:[„“”«]([^„“”«»\n]*)[“”»]|[‚‘’]([^‚‘’\n]*)[‘’])"
_IN_BRACKETS = re.compile(_CURLY + r"(?= *[,:\]}]| +#|\n)")
_TO_LINE_END = re.compile(_CURLY + r"(?= +#|\n)")
_NEXT_INDENT = re.compile(r"(?:.*\n(?= *[#\n]))*+.*\n( *)")
# Plain text that libyaml may read otherwise than this scanner does.
UNUSUAL = re.compile(rf"[„“”«‚‘’]|[{BULLETS}] |.*\?")


def unquoted(text: str) -> str:
    """Without the curly quotes, if a pair encloses the whole text."""
    found = re.fullmatch(_CURLY, text) if text[-1:] in "“”‘’»" else None
    return found[1] or found[2] or "" if found else text


class Parser(yaml.BaseLoader):
    """PyYAML's pure parser, which has the last word on every machine."""

    buffer: str
    flow_level: int

    def peek(self, index: int = 0) -> str:
        letter = self.buffer[self.pointer + index]
        return "." if index and letter == "?" else letter  # in brackets it would end a word

    def fetch_alias(self) -> None:
        (self.fetch_plain if self.peek(1) == " " else super().fetch_alias)()

    def fetch_plain(self) -> None:
        bullet = self.peek() in BULLETS and self.peek(1) == " " and not self.flow_level
        if bullet and not self.buffer[self.pointer - self.column : self.pointer].strip():
            self.fetch_block_entry()
        else:
            super().fetch_plain()

    def scan_plain(self) -> Any:
        curly = (_IN_BRACKETS if self.flow_level else _TO_LINE_END).match(self.buffer, self.pointer)
        below = curly and not self.flow_level and _NEXT_INDENT.match(self.buffer, curly.end())
        if not curly or (below and len(below[1]) > self.indent):  # the text goes on
            return super().scan_plain()
        start = self.get_mark()
        self.forward(len(curly[0]))
        return yaml.ScalarToken(unquoted(curly[0]), False, start, self.get_mark(), '"')
