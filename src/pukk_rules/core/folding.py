"""Comparing what people type, whatever its letter case, accents and spacing."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from pukk_rules.core.text import Text

_PLAIN = str.maketrans({"ð": "d", "þ": "th", "æ": "ae"} | dict.fromkeys("‐‑‒–—−", "-"))
_GAPS = re.compile(r"[\s_-]+")


def fold(text: str) -> str:
    """Lower case without accents: `Púkk` is `pukk`, `spaðaás` is `spadaas`."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_PLAIN)
    return "".join(letter for letter in letters if unicodedata.category(letter) != "Mn")


def fold_key(text: str) -> str:
    """As `fold`, with a space or a hyphen standing for an underscore."""
    return ".".join(_GAPS.sub("_", part.strip()) for part in fold(text).split("."))


def nearest(typed: str, choices: Iterable[str]) -> str | None:
    """The choice that was most likely meant, if any is close."""
    by_key = {fold_key(choice): choice for choice in choices}
    close = get_close_matches(fold_key(typed[:100]), by_key, n=1, cutoff=0.7)
    return by_key[close[0]] if close else None


def did_you_mean(typed: str, choices: Iterable[str]) -> Text | None:
    """A hint to end a complaint with, if any choice is close."""
    close = nearest(typed, choices)
    return Text("hint.meant", meant=close) if close else None
