"""Undoing what editors, phones and chats do to a whole text. Every line keeps its number."""

import re

from pukk_rules.core.names import as_seen

CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_LINE_END = re.compile("\r\r\n|\r\n|[\r\n\x0b\x85\u2028\u2029]")
_RULED_LINE = re.compile(r"(?!-{1,3}$)[-–—]+|={3,}|_{3,}")
_OPENING_FENCE = re.compile(r" *(```|~~~)[`~]*+( *+[\w-]*+$)?")


def clean_lines(text: str) -> list[str]:
    lines = [line.rstrip(" \t") for line in _LINE_END.split(as_seen(text.rstrip("\x1a")))]
    filled = [at for at, line in enumerate(lines) if line and not line.startswith("#")]
    if filled and (opening := _OPENING_FENCE.match(lines[filled[0]])):
        lines[filled[0]] = lines[filled[0]][opening.end() :]
        if lines[filled[-1]].endswith(("```", "~~~")):
            lines[filled[-1]] = lines[filled[-1]].rstrip("`~").rstrip()
    return lines


def as_yaml(lines: list[str]) -> str:
    kept = ("" if _RULED_LINE.fullmatch(line) else line for line in lines)
    return "\n".join(kept).replace("\t", " ") + "\n"
