"""Fit the classifier behind `ask`, and write each game's `answers.json`. It needs SciPy.

    python tests/benchmarks/ask_fit.py [--check] [GAME...]

It is multinomial logistic regression, fitted by AdaGrad to `tests/data/samples/GAME.txt` and to each
rule's own wording. All but the weightiest weights are then dropped, and the rest fitted again.
`--check` writes nothing: it holds a fifth of the samples back, and says how it does on them. The
constants below were chosen that way, and on sets of questions that are now among the samples.
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path
from random import Random

import numpy as np
from scipy.sparse import csr_array
from scipy.special import softmax

from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulings.classifier import Classifier, fitted_file, worded_answers, wording
from pukk_rules.rulings.words import features, words_of

SAMPLES = Path(__file__).parent.parent / "data" / "samples"
PASSES, BATCH, RATE, DAMPING = 40, 128, 3, 3
LOST_WORDS, LOST_FEATURES = 0.12, 0.45  # the shares left out by chance, against overfitting
WEIGHTS_PER_SAMPLE = 10  # so many are kept
BALANCE = 0.25  # from 0 to 1, where each answer would count alike however many samples it has
UNIT = 0.25  # weights are rounded to this


def samples(name):
    """Each answer and question in a file."""
    answer = None
    for line in (SAMPLES / f"{name}.txt").read_text("utf-8").splitlines():
        if heading := re.fullmatch(r"\[(\S+)\]", line):
            answer = heading[1]
        elif answer:
            yield answer, line


def vocabulary(texts):
    """The words of at least two samples, but not the names: those often capitalised in mid-sentence."""
    counts = Counter(word for text in texts for word in {*words_of(text)})
    inner = (re.findall(r"(?<=[\w,] )[A-ZÁÐÉÍÓÚÝÞÆÖ][^\W\dA-Z]{2,}", text) for text in texts)
    names = Counter(word for found in inner for word in {*words_of(" ".join(found))})
    return {w: n for w, n in sorted(counts.items()) if n > 1 and (names[w] < n / 8 or n > 150)}


def retold(words, asides, random):
    """With some words lost, and perhaps idle talk around it, which must not change the answer."""
    kept = [word for word in words if random.random() > LOST_WORDS] or words
    before, after = (random.choice(asides) if random.random() < p else [] for p in (0.5, 0.25))
    return [*before, *kept, *after]


class Regression:
    def __init__(self, rows, asides):
        self.words = vocabulary([text for _, text in rows])
        self.answers, self.right = np.unique([answer for answer, _ in rows], return_inverse=True)
        texts, random = [words_of(text) for _, text in rows], Random(0)
        uses = Counter(each for words in texts for each in features(words, self.words))
        self.features = sorted(each for each in uses if uses[each] > 1)
        self.uses = np.array([uses[each] for each in self.features])
        self.rarity = np.log(len(rows) / self.uses) + 1  # a rare feature is given a larger value
        self.rarity /= np.average(self.rarity, weights=self.uses)
        retellings = ([retold(words, asides, random) for words in texts] for _ in range(3))
        self.tellings = [self.matrix(each) for each in (texts, *retellings)]
        self.weights = np.zeros((len(self.features), len(self.answers)), "f")
        self.starts = np.zeros(len(self.answers), "f")

    def matrix(self, texts):
        """A row for each text, scaled by its number of features as the classifier scales it."""
        places = {feature: at for at, feature in enumerate(self.features)}
        found = [features(words, self.words) for words in texts]
        rows = [sorted(places[each] for each in own if each in places) for own in found]
        columns, sizes = np.concatenate(rows).astype(int), [len(row) for row in rows]
        values = self.rarity[columns] / np.repeat(np.sqrt([len(own) for own in found]), sizes)
        shape = len(texts), len(places)
        return csr_array((values.astype("f"), columns, np.cumsum([0, *sizes])), shape)

    def descend(self, passes, kept):
        """Only the `kept` weights move. A sample counts for less if its answer has many."""
        random = np.random.default_rng(0)
        counts_for = ((np.bincount(self.right) / 100) ** -BALANCE).astype("f")
        squares = np.full((len(self.features), 1), DAMPING, "f")
        for done in range(passes):
            order = random.permutation(len(self.right))
            for batch in np.array_split(order, len(order) // BATCH):
                rows, right = self.tellings[done % len(self.tellings)][batch], self.right[batch]
                rows.data *= (random.random(rows.nnz) > LOST_FEATURES) / (1 - LOST_FEATURES)
                used = np.unique(rows.indices)
                rows = rows[:, used]
                errors = softmax(rows @ self.weights[used] + self.starts, axis=1)
                errors[np.arange(len(batch)), right] -= 1
                errors *= counts_for[right, None]
                slope = rows.T @ errors * kept[used]
                squares[used] += (slope**2).sum(axis=1, keepdims=True)
                self.weights[used] -= RATE * slope / np.sqrt(squares[used])
                self.starts -= errors.mean(axis=0) / 4

    def fit(self):
        self.descend(PASSES, np.ones(self.weights.shape, bool))
        worth = np.abs(self.weights) * (self.rarity * self.uses**0.25)[:, None]
        kept = worth >= np.sort(worth, axis=None)[-WEIGHTS_PER_SAMPLE * len(self.right)]
        self.weights *= kept
        self.descend(PASSES // 2, kept)
        whole = np.rint(self.weights * self.rarity[:, None] / UNIT).astype(int)
        return {
            "samples": len(self.right),
            "unit": UNIT,
            "answers": {
                a: round(float(s), 2) for a, s in zip(self.answers, self.starts, strict=True)
            },
            "words": self.words,
            "weights": {
                feature: " ".join(f"{at} {row[at]}" for at in row.nonzero()[0])
                for feature, row in zip(self.features, whole, strict=True)
                if row.any()
            },
        }


def fit(game, rows):
    asides = list(samples("asides"))
    own = [(each, text) for each in worded_answers(game) for text in wording(game, each)]
    return Regression([*rows, *own, *asides], [words_of(text) for _, text in asides]).fit()


def check(game, rows):
    Random(0).shuffle(rows)
    held_back = rows[: len(rows) // 5]
    chances = Classifier(game, fit(game, rows[len(held_back) :])).chances
    for most in (1, 3):
        right = sum(answer in list(chances(text))[:most] for answer, text in held_back)
        print(f"{game}: {right} of {len(held_back)} among the first {most}")


if __name__ == "__main__":
    for game in [arg for arg in sys.argv[1:] if arg != "--check"] or SPECS:
        if "--check" in sys.argv:
            check(game, list(samples(game)))
        else:
            text = json.dumps(fit(game, list(samples(game))), indent=0, separators=(",", ":"))
            fitted_file(game).write_text(f"{text}\n", "utf-8")
