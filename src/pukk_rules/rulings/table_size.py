"""The number of players, where a question gives it."""

import re

from pukk_rules.core.folding import fold
from pukk_rules.rulings.questions import VERB, WH, plain
from pukk_rules.rulings.words import NUMBERS

_SIZE = r"(?:(?:only|just|now|bara|adeins|ord\w+|nuna|nu) )*(?P<size>\w+)"
_PEOPLE = r"(?:players?|people|of us|spilar\w+|leikm\w+|manns|manna|saman)"
_SOME_OF_THEM = ("last", "the", "other", "between", "if", "ef", "sidustu", "hinir")
_NOT_SOME = "".join(f"(?<!{word} )" for word in _SOME_OF_THEM)
_WE_ARE = r"(?:we(?: are|'?re|'?ll be| will be)|(?:vid )?(?:erum|verdum)(?: vid)?|spilarar eru)"
# "Two of us are left" and "two players tie" go on in other ways, and tell of no table.
_ENDS = (
    rf"(?=$|[,.?!:;]| (?!are|is|er){VERB}| {WH}"
    r"| (?:and|so|tonight|today|tomorrow|now|(?:are (?:left )?)?play(?:ing)?|at|game"
    r"|i|og|nuna|heima|a morgun|um jolin|ad spila|spila)\b)"
)
_TABLES = (
    rf"\b{_WE_ARE} {_SIZE}(?: {_PEOPLE})?{_ENDS}",
    rf"\b{_NOT_SOME}{_SIZE}[ -]{_PEOPLE}{_ENDS}",
    rf"\b(?:if|when|with|ef|th?egar) {_SIZE} (?:of us |people )?(?:play|playing|spila){_ENDS}",
    rf"\bwith {_SIZE} (?:at|round|around) the table\b",
)


def table_size_in(talk: str) -> tuple[int | None, str]:
    """The number of players, as in "we are six" or "with 7 players", and the talk without it."""
    folded = plain(talk)
    for found in (each for pattern in _TABLES for each in re.finditer(pattern, folded)):
        word = fold(talk[found.start("size") : found.end("size")])
        size = int(word) if re.fullmatch("[0-9]{1,2}", word) else NUMBERS.get(word, 0)
        if size > 1:
            return size, talk[: found.start()] + talk[found.end() :]
    return None, talk
