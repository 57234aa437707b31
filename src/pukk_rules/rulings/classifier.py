"""How likely each answer to a question is.

An answer is a rule's key, `how.STEP`, `how.all`, `word.TERM`, `verdict.CASE`, `not_covered`, or
`aside` for talk that asks nothing. One linear classifier weighs them, with the weights in a game's
`answers.json`, which `tests/benchmarks/ask_fit.py` fits. A text that it was not fitted on, such as
a new rule's wording or a house rule, is found by the words that it shares with the question.
"""

import json
import re
from collections import Counter
from collections.abc import Mapping
from functools import cache, cached_property, lru_cache
from math import exp, log, sqrt
from pathlib import Path
from typing import TypedDict

from pukk_rules.core.catalogue import LANGUAGES, entries, forms
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulings.words import features, stem_of, words_of

NOT_COVERED, ASIDE, VERDICT, WORD, HOW = "not_covered", "aside", "verdict", "word", "how"
_ENOUGH = 1 / 3  # of a question, for the wording of a new rule to have


class Fitted(TypedDict):
    """The file. A feature's weights are an answer's number and its weight, in turn, in `unit`s."""

    samples: int
    unit: float
    answers: dict[str, float]  # each with the score that it starts from
    words: dict[str, int]  # how many samples have each, apart from names and the rarest
    weights: dict[str, str]


_UNFITTED = Fitted(samples=1000, unit=1, answers={NOT_COVERED: 0}, words={}, weights={})


class Classifier:
    def __init__(self, game: str, fitted: Fitted) -> None:
        self._game, self._fitted = game, fitted
        self.known = fitted["words"]
        self._unseen = [each for each in worded_answers(game) if each not in fitted["answers"]]
        self.chances = lru_cache(512)(self._chances)

    def _chances(self, text: str) -> dict[str, float]:
        """By answer, the likeliest first."""
        scores = self._scores(text)
        best = max(scores, key=scores.__getitem__)
        if unseen := self._unseen_answer(text, best):
            return {unseen: 1}
        return ranked({answer: exp(score - scores[best]) for answer, score in scores.items()})

    def _scores(self, text: str) -> dict[str, float]:
        found, answers = features(words_of(text), self.known), self._fitted["answers"]
        totals = [0] * len(answers)
        for row in filter(None, map(self._fitted["weights"].get, found)):
            numbers = map(int, row.split())
            for answer, weight in zip(numbers, numbers, strict=True):
                totals[answer] += weight
        scale = self._fitted["unit"] / sqrt(len(found))
        return {each: answers[each] + scale * totals[at] for at, each in enumerate(answers)}

    def _unseen_answer(self, text: str, rival: str) -> str | None:
        """The one whose wording has enough of the text, and more of it than the rival's has."""
        if not self._unseen:
            return None
        answers = (rival, *self._unseen)
        shares = {each: self.share(text, " ".join(wording(self._game, each))) for each in answers}
        best = max(answers, key=shares.__getitem__)
        return best if best != rival and shares[best] >= _ENOUGH else None

    def share(self, question: str, text: str) -> float:
        """How much of the question the text has, from 0 to 1. Rare words count for most."""
        weights = {stem: self._rarity(stem) ** 2 for stem in _stems(question)}
        return sum(map(weights.__getitem__, _stems(text) & {*weights})) / (
            sum(weights.values()) or 1
        )

    def _rarity(self, stem: str) -> float:
        return log(self._fitted["samples"] / (self._uses[stem] + 1))

    @cached_property
    def _uses(self) -> Counter[str]:
        uses = Counter[str]()
        for word, count in self._fitted["words"].items():
            uses[stem_of(word)] += count
        return uses


def ranked(odds: Mapping[str, float]) -> dict[str, float]:
    """As chances that add up to 1, the likeliest first."""
    total, order = sum(odds.values()), sorted(odds, key=odds.__getitem__, reverse=True)
    return {answer: odds[answer] / total for answer in order if total}


@lru_cache(512)
def _stems(text: str) -> frozenset[str]:
    return frozenset(map(stem_of, words_of(text)))


def worded_answers(game: str) -> list[str]:
    """The answers that have a wording of their own."""
    return [*SPECS[game].keys, *(f"{WORD}.{term}" for term in SPECS[game].glossary)]


@cache
def wording(game: str, answer: str) -> tuple[str, ...]:
    """A rule's label, question and sentences, or the asking for a word, in both languages."""
    kind, _, term = answer.partition(".")
    if kind == WORD:
        asked = zip(LANGUAGES, ("What does {} mean?", "Hvað þýðir {}?"), strict=True)
        return tuple(way.format(forms(f"{game}.term.{term}", lang)[0]) for lang, way in asked)
    own = tuple(f"{prefix}.{answer}." for prefix in ("label", f"{game}.topic", f"{game}.rule"))
    keys = [key for key in entries() if f"{key}.".startswith(own)]
    return tuple(re.sub("{.*?}", "", forms(key, lang)[-1]) for key in keys for lang in LANGUAGES)


def fitted_file(game: str) -> Path:
    return Path(__file__).parents[1] / game / "answers.json"


@cache
def classifier(game: str) -> Classifier:
    path = fitted_file(game)
    return Classifier(game, json.loads(path.read_bytes()) if path.exists() else _UNFITTED)
