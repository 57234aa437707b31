"""Finding the rule that a question is about.

A question's features are the beginnings of its words, and the ideas that `cues/*.toml` say those
words name. Each feature has a weight for each rule, fitted to the questions in `cues/examples.tsv`.
"""

import json
import re
import tomllib
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from math import exp
from pathlib import Path
from typing import Any

from pukk_rules.core.folding import fold

NO_RULE = "none"
Weights = Mapping[str, Mapping[str, float]]  # by feature, and then by rule

_FOLDER = Path(__file__).parents[1]
_LONGEST_QUESTION = 2000
_STEMS = (4, 6)
_STRENGTH = {"word": 0.8, "plain": 1.0, "telling": 1.6}
_SURE_ENOUGH, _WORTH_MENTION = 0.3, 0.2


def match_rules(game: str, question: str) -> dict[str, float]:
    """The chance of each rule that the question may be about. Empty if none is likely enough."""
    chances = chances_of(features(game, question), _weights(game))
    best = max(chances, key=chances.__getitem__)
    if best == NO_RULE or chances[best] < _SURE_ENOUGH:
        return {}
    return {rule: p for rule, p in chances.items() if p >= _WORTH_MENTION and rule != NO_RULE}


def overlap(game: str, question: str, text: str) -> float:
    """A score for free text, on the scale of `match_rules`, by the words that it shares."""
    asked, said = _content_words(question), _content_words(text)
    shared = [word for stem, word in asked.items() if stem in said]
    if not shared or len(asked) > (3 if shared[1:] else 2) * len(shared):
        return 0
    # The game's own words are in most questions, so only another word outranks a rule.
    distinctive = any(not _ideas(game, [word]).keys() - {"#off_topic"} for word in shared)
    return distinctive + _WORTH_MENTION + _SURE_ENOUGH * len(shared) / len(asked)


def features(game: str, question: str) -> dict[str, float]:
    words = _words(question)
    stems = {word[:length]: _STRENGTH["word"] for word in words for length in _STEMS}
    return {"#any": 1.0} | stems | _ideas(game, words)


def chances_of(found: Mapping[str, float], weights: Weights) -> dict[str, float]:
    scores: defaultdict[str, float] = defaultdict(float)
    for feature, strength in found.items():
        for rule, weight in weights.get(feature, {}).items():
            scores[rule] += strength * weight
    top = max(scores.values())
    total = sum(exp(score - top) for score in scores.values())
    return {rule: exp(score - top) / total for rule, score in scores.items()}


def _words(text: str) -> list[str]:
    # Without its accent, "ás" would be the English "as".
    text = re.sub(r"\bás\b", "ásinn", text[:_LONGEST_QUESTION].lower())
    return re.findall(r"[^\W_]+", re.sub("['’]", "", fold(text)))


def _content_words(text: str) -> dict[str, str]:
    filler = _cues("rulings")["filler"].split()
    return {word[: _STEMS[0]]: word for word in _words(text) if word[2:] and word not in filler}


def _ideas(game: str, words: list[str]) -> dict[str, float]:
    text = f" {' '.join(words)} "
    return {idea: strength for fragment, idea, strength in _fragments(game) if fragment in text}


@cache
def _fragments(game: str) -> list[tuple[str, str, float]]:
    return [
        (
            f" {word} ".replace(" -", "").replace("- ", "").replace("_", " "),
            f"#{idea}",
            _STRENGTH[kind],
        )
        for name in ("rulings", game)
        for kind in ("plain", "telling")
        for idea, words in _cues(name).get(kind, {}).items()
        for word in words.split()
    ]


@cache
def _cues(name: str) -> dict[str, Any]:
    return tomllib.loads((_FOLDER / name / "cues.toml").read_text("utf-8"))


@cache
def _weights(game: str) -> Weights:
    fitted = json.loads((_FOLDER / game / "weights.json").read_text("utf-8"))
    weights: Weights = fitted["weights"]
    return weights


def rules_about(game: str, text: str) -> list[str]:
    """The rules that a house rule seems to be about, the likeliest first."""
    return sorted(chances := match_rules(game, text), key=lambda rule: -chances[rule])
