"""A second opinion on a question: which of a game's sample questions it is worded like.

The samples in `samples.txt` stand under the answer that they call for, and a rule's own wording is
among its samples. This is naive Bayes over the beginnings of words and their pairs, counted as the
file is read.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import pairwise
from math import log, sqrt
from pathlib import Path

from pukk_rules.rulings.matching import own_wording

_STEMS = re.compile(r"([a-z0-9]{1,5})[a-z0-9]*|\n")  # a line's end is a blank, and makes no pair
_SMOOTHING = 2  # so many average samples are added to each answer's own

Feature = str | tuple[str, str]


class Samples:
    def __init__(self, text: str, wording: Mapping[str, list[str]]) -> None:
        headings_and_lines = re.split(r"^\[(.+)\]\n", text, flags=re.MULTILINE)[1:]
        by_answer = dict(zip(headings_and_lines[::2], headings_and_lines[1::2], strict=True))
        self.answers = frozenset(by_answer)  # those for which the file has any
        for key, said in wording.items():
            by_answer[key] = by_answer.get(key, "") + "".join(f"{each}\n" for each in said)
        self._sizes = [lines.count("\n") for lines in by_answer.values()]
        self._counts = {answer: Counter(_features(lines)) for answer, lines in by_answer.items()}
        self._odds = lru_cache(2048)(self._odds_of)

    def likeness(self, question: str) -> dict[str, float]:
        """For each answer, above 0 if its samples are worded more like the question than most."""
        return self._total([self._odds((each,)) for each in dict.fromkeys(_features(question))])

    def likeness_of_ideas(self, ideas: Iterable[tuple[str, ...]]) -> dict[str, float]:
        """The same, where any of an idea's phrases stands for all."""
        return self._total([self._odds(_short_phrases(phrases)) for phrases in ideas])

    def uses(self, word: str) -> Counter[str]:
        """How often each answer's samples have this word."""
        stem = next(iter(_features(word)), "")
        return Counter({answer: own[stem] for answer, own in self._counts.items() if stem in own})

    def _odds_of(self, features: tuple[Feature, ...]) -> list[float]:
        counts = [sum(filter(None, map(own.get, features))) for own in self._counts.values()]
        usual = sum(counts) / sum(self._sizes)
        return [
            log((count / usual + _SMOOTHING) / (size + _SMOOTHING)) if usual else 0
            for count, size in zip(counts, self._sizes, strict=True)
        ]

    def _total(self, odds: list[list[float]]) -> dict[str, float]:
        totals = (sum(each) / sqrt(len(odds)) for each in zip(*odds, strict=True))
        return dict(zip(self._counts, totals, strict=False))


def _features(text: str) -> list[Feature]:
    """`fold` goes letter by letter, which is too slow for all the samples."""
    plain = text.lower().replace("ð", "d").replace("þ", "th").replace("æ", "ae").replace("'", "")
    letters = unicodedata.normalize("NFKD", plain)
    stems = _STEMS.findall(letters.encode("ascii", "ignore").decode())
    return [*filter(None, stems), *filter(all, pairwise(stems))]


@cache
def _short_phrases(phrases: tuple[str, ...]) -> tuple[Feature, ...]:
    """Each that is one feature: a word, or a pair."""
    short = (each for each in phrases if each.count("_") < 2 and not re.search(r"^-|\*", each))
    return tuple({feature for phrase in short for feature in _features(phrase)[-1:]})


@cache
def samples(game: str) -> Samples:
    path = Path(__file__).parents[1] / game / "samples.txt"
    return Samples(path.read_text("utf-8") if path.exists() else "", own_wording(game))
