"""Plain text in columns that line up on a terminal."""

from collections.abc import Iterable
from typing import Any

from pukk_rules.core.text import Style, Text

_FIRST_ODD_WIDTH = "\N{COMBINING GRAVE ACCENT}"  # every letter before it takes one column


def width(text: str) -> int:
    """The columns that the text takes. An emoji takes two, and a combining accent none."""
    if max(text, default="") < _FIRST_ODD_WIDTH:
        return len(text)
    import wcwidth  # slow to load, and seldom needed

    return wcwidth.width(text)


class Table(Text):
    """Columns that line up in either language. The first `left` are set left, the rest right."""

    def __init__(self, rows: Iterable[Iterable[object]], left: int = 1) -> None:
        super().__init__("table", rows=tuple(map(tuple, rows)), left=left)

    def _worded(self, style: Style, form: str) -> str:
        args: dict[str, Any] = dict(self.args)
        lang = style.lang
        rows = [[c.say(lang) if isinstance(c, Text) else str(c) for c in r] for r in args["rows"]]
        widths = [max(map(width, column)) for column in zip(*rows, strict=True)]

        def padded(at: int, cell: str) -> str:
            gap = " " * (widths[at] - width(cell))
            return f"  {cell}{gap}" if at < args["left"] else f"  {gap}{cell}"

        return "\n".join("".join(padded(*cell) for cell in enumerate(row)).rstrip() for row in rows)
