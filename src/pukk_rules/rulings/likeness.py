"""A second opinion on a question: which of a game's sample questions it is worded like.

The samples in `samples.txt` stand under the answer that they call for, and a rule's own wording is
among its samples. This is naive Bayes over the beginnings of words and their pairs, counted as the
file is read.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from functools import cache
from itertools import pairwise
from math import log, sqrt
from pathlib import Path

from pukk_rules.rulings.matching import own_wording

_STEMS = re.compile(r"([a-z0-9]{1,5})[a-z0-9]*|\n")  # a line's end is a blank, and makes no pair
_SMOOTHING = 5  # so many average samples are added to each answer's own

Feature = str | tuple[str, str]


class Samples:
    def __init__(self, text: str, wording: Mapping[str, list[str]]) -> None:
        headings_and_lines = re.split(r"^\[(.+)\]\n", text, flags=re.MULTILINE)[1:]
        by_answer = dict(zip(headings_and_lines[::2], headings_and_lines[1::2], strict=True))
        self.answers = frozenset(by_answer)  # those for which the file has any
        for key, said in wording.items():
            by_answer[key] = by_answer.get(key, "") + "".join(f"{each}\n" for each in said)
        self.sizes = {answer: lines.count("\n") for answer, lines in by_answer.items()}
        self._counts = {answer: Counter(_features(lines)) for answer, lines in by_answer.items()}

    def likeness(self, question: str) -> dict[str, float]:
        """For each answer, above 0 if its samples are more like the question than most."""
        features, total = set(_features(question)), sum(self.sizes.values())
        scores = dict.fromkeys(self.sizes, 0.0)
        for feature in features:
            counts = [own.get(feature, 0) for own in self._counts.values()]
            if usual := sum(counts) / total:
                for (answer, size), count in zip(self.sizes.items(), counts, strict=True):
                    scores[answer] += log((count / usual + _SMOOTHING) / (size + _SMOOTHING))
        return {answer: score / sqrt(len(features) or 1) for answer, score in scores.items()}

    def uses(self, word: str) -> set[str]:
        """The answers that have a sample with this word."""
        stems = _features(word)[:1]
        return {answer for answer, own in self._counts.items() if any(map(own.get, stems))}


def _features(text: str) -> list[Feature]:
    """`fold` goes letter by letter, which is too slow for all the samples."""
    plain = text.lower().replace("ð", "d").replace("þ", "th").replace("æ", "ae").replace("'", "")
    letters = unicodedata.normalize("NFKD", plain)
    stems = _STEMS.findall(letters.encode("ascii", "ignore").decode())
    return [*filter(None, stems), *filter(all, pairwise(stems))]


@cache
def samples(game: str) -> Samples:
    path = Path(__file__).parents[1] / game / "samples.txt"
    return Samples(path.read_text("utf-8") if path.exists() else "", own_wording(game))
