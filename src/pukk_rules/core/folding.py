"""Comparing what people type, whatever its letter case, accents and spacing."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher, get_close_matches

from pukk_rules.core.text import Text

_PLAIN = str.maketrans({"ð": "d", "þ": "th", "æ": "ae"} | dict.fromkeys("‐‑‒–—−", "-"))
_ALIKE = 0.7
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
    key = fold_key(typed[:100])
    close = get_close_matches(key, by_key, cutoff=_ALIKE)
    return next((by_key[each] for each in close if _differ_by_a_slip(key, each)), None)


def _differ_by_a_slip(one: str, other: str) -> bool:
    """Shared words prove nothing: `max_loans` is no slip for `max_laps`. The rest must be alike."""
    ours, theirs = (re.split("[._]", key) for key in (one, other))
    a = "_".join(word for word in ours if word not in theirs)
    b = "_".join(word for word in theirs if word not in ours)
    is_short = max(len(a), len(b)) <= 3  # as in `slip_bi`
    return not (a and b) or is_short or SequenceMatcher(None, a, b).ratio() >= _ALIKE


def did_you_mean(typed: str, choices: Iterable[str]) -> Text | None:
    """A hint to end a complaint with, if any choice is close."""
    close = nearest(typed, choices)
    return Text("hint.meant", meant=close) if close else None
