"""How often `ask` gets the rule right, on questions that it has not been tuned on."""

from collections import Counter
from pathlib import Path

import pukk_rules as pukk

QUESTIONS = Path(__file__).parent.parent / "data" / "questions.tsv"

if __name__ == "__main__":
    variants = {"pukk": pukk.load_variant("ester"), "kotra": pukk.load_variant("kotra")}
    outcomes = {}
    for line in QUESTIONS.read_text("utf-8").splitlines():
        game, lang, label, question = line.split("\t")
        found = next((match.rule for match in pukk.ask(variants[game], question).matches), "none")
        outcome = "right" if found == label else "no ruling" if found == "none" else "another rule"
        outcomes.setdefault(
            (game, "other things" if label == "none" else "the rules", lang), Counter()
        )[outcome] += 1
    for group, counts in sorted(outcomes.items()):
        print(", ".join(group), dict(counts.most_common()))
