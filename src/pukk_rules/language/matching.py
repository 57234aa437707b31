"""Finding the rule that a question is about, by the ideas that its words name.

`cues/GAME.toml` lists the words for each idea, in both languages, and for each rule the
combinations of ideas that point to it. `cues/common.toml` gives the notation.
"""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from pukk_rules.language.folding import fold

_LONGEST_QUESTION = 2000
_TELLING, _PLAIN, _SUPPORTING = 2.0, 1.0, 0.2
_STEM = 4


class _Cues(NamedTuple):
    fragments: dict[str, list[str]]  # by idea
    weights: dict[str, float]
    patterns: dict[str, list[list[str]]]  # by rule


def match_rules(game: str, question: str) -> dict[str, float]:
    """A score for each rule that the question may be about."""
    cues = _cues(game)
    ideas = _ideas(cues, question)
    if "off_topic" in ideas:
        return {}
    scores = {}
    for rule, patterns in cues.patterns.items():
        if best := max(_score(pattern, ideas, cues.weights) for pattern in patterns):
            named = {idea for terms in patterns for term in terms for idea in term.split("|")}
            scores[rule] = best + _SUPPORTING * len(named & ideas)
    return scores


def overlap(question: str, text: str) -> float:
    """A score, on the scale of `match_rules`, for free text that shares the question's words."""
    asked, said = _stems(question), _stems(text)
    shared = len(asked & said)
    enough = shared >= 2 or (shared and len(asked) == 1)
    return _TELLING * shared + 4 * shared / len(asked) if enough and 3 * shared >= len(asked) else 0


def _words(text: str) -> list[str]:
    # Without its accent, "ás" would be the English "as".
    text = re.sub(r"\bás\b", "ásinn", text[:_LONGEST_QUESTION].lower())
    return re.findall(r"[^\W_]+", re.sub("['’]", "", fold(text)))


def _stems(text: str) -> set[str]:
    common = _read("common")["filler"].split()
    return {word[:_STEM] for word in _words(text) if len(word) > 2 and word not in common}


def _ideas(cues: _Cues, question: str) -> set[str]:
    text = f" {' '.join(_words(question))} "
    return {idea for idea, parts in cues.fragments.items() if any(part in text for part in parts)}


def _score(pattern: list[str], ideas: set[str], weights: dict[str, float]) -> float:
    total = 0.0
    for term in pattern:
        present = [weights[idea] for idea in term.lstrip("!").split("|") if idea in ideas]
        if term == "+":
            total += _PLAIN
        elif bool(present) == term.startswith("!"):
            return 0
        else:
            total += max(present, default=0)
    return total


@cache
def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / "cues" / f"{name}.toml").read_text("utf-8"))


@cache
def _cues(game: str) -> _Cues:
    cues = _Cues({}, {}, {})
    for table in (_read("common"), _read(game)):
        for kind, weight in (("telling", _TELLING), ("plain", _PLAIN)):
            for idea, words in table.get(kind, {}).items():
                cues.fragments.setdefault(idea, []).extend(map(_fragment, words.split()))
                cues.weights[idea] = weight
    for rule, patterns in _read(game)["rules"].items():
        cues.patterns[rule] = [pattern.split() for pattern in patterns.split(",")]
    return cues


def _fragment(word: str) -> str:
    start, end = "" if word.startswith("-") else " ", "" if word.endswith("-") else " "
    return start + word.strip("-").replace("_", " ") + end
