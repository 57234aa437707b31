"""Fit the weights that `ask` uses: logistic regression, by averaged stochastic gradient descent.

Run it after changing anything in `language/cues/`. The tests fail if the weights are stale.
"""

import json
from collections import Counter, defaultdict
from hashlib import sha256
from random import Random

from generate import ROOT
from pukk_rules.core.catalogue import LANGUAGES, entries, look_up
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulings.matching import NO_RULE, chances_of, features

PACKAGE = ROOT / "src/pukk_rules"
PASSES, AVERAGED, RATE = 30, 20, 0.15
DROPPED = 0.15  # of a question's features in each pass, so that no single word is leant on
NEGLIGIBLE = 0.15


def fingerprint():
    cues = [
        PACKAGE / name
        for name in (
            "rulings/cues.toml",
            "rulings/examples.tsv",
            "kotra/cues.toml",
            "pukk/cues.toml",
        )
    ]
    return sha256("".join(path.read_text("utf-8") for path in cues).encode()).hexdigest()


def examples(game):
    """The labelled questions, and the catalogue's own wording of each rule."""
    for line in (PACKAGE / "rulings/examples.tsv").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            about, _, rule, question = line.split("\t")
            if about == game or rule == NO_RULE:
                yield rule, question
    for lang in LANGUAGES:
        for rule in SPECS[game].keys:
            for key in sorted(entries()):
                if f"{key}.".startswith((f"{game}.topic.{rule}.", f"{game}.rule.{rule}.")):
                    yield rule, look_up(key, lang)


def fit(game):
    rng = Random(1)
    data = [(rule, features(game, question)) for rule, question in examples(game)]
    weights, sums = defaultdict(Counter), defaultdict(Counter)
    weights["#any"].update(dict.fromkeys([*SPECS[game].keys, NO_RULE], 0))
    for count in range(PASSES):
        for label, found in rng.sample(data, len(data)):
            kept = {f: s for f, s in found.items() if f == "#any" or rng.random() > DROPPED}
            for rule, chance in chances_of(kept, weights).items():
                if abs(error := (rule == label) - chance) > 0.01:
                    for feature, strength in kept.items():
                        weights[feature][rule] += RATE * error * strength
        for feature, by_rule in weights.items() if count >= PASSES - AVERAGED else ():
            sums[feature].update(by_rule)
    for feature, by_rule in sorted(sums.items()):
        least = 0 if feature == "#any" else NEGLIGIBLE * AVERAGED
        if kept := {
            r: round(w / AVERAGED, 2) for r, w in sorted(by_rule.items()) if abs(w) >= least
        }:
            yield feature, kept


if __name__ == "__main__":
    for game in SPECS:
        rows = ",\n".join(f"{json.dumps(f)}:{json.dumps(w, separators=',:')}" for f, w in fit(game))
        text = f'{{"fingerprint":"{fingerprint()}","weights":{{\n{rows}\n}}}}\n'
        (PACKAGE / game / "weights.json").write_text(text, "utf-8")
