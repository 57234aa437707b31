"""How often `ask` gives an answer that a person could act on, and how often a wrong one.

    python tests/benchmarks/questions.py [--misses] [FILE...]

`tests/data/questions/README.md` has the format. Each question comes to one of these:

    usable    every part of the label is shown, by an answer that is not `unsure`
    partly    only some parts are, or the deciding rule is given where a verdict was due
    unsure    it offers a choice, or says what a verdict lacks
    missed    it finds no rule, though there is one
    wrong     any other ruling, word or step, or a verdict that is not the label's

The figure is also given without the questions that are worded like a sample.
"""

import csv
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path
from statistics import median

import pukk_rules as pukk
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulings.words import words_of

DATA = Path(__file__).parent.parent / "data"
OUTCOMES = ("usable", "partly", "unsure", "missed", "wrong")
CASES = {
    "winners": ["showdown"],
    "earns": ["honours"],
    "pays": ["going_out"],
    "legal": ["run", "slip"],
}


def rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def shown_by(answer, spec):
    """What an answer shows, in the notation of the labels."""
    keys = {match.rule for match in answer.matches}
    if answer.kind in ("unsure", "not_covered"):
        return {"none"} if answer.kind == "not_covered" else set()
    if answer.steps[1:]:  # the whole game is too much to search for one rule
        return {"how:all"}
    if answer.steps:
        keys.add(f"how:{spec.rule(answer.steps[0][1][0].rule).step}")
    if answer.verdict:
        keys.add(outcome_of(answer.verdict.to_data()))
    sizes = {size for match in answer.matches for size in match.players}
    return keys | {f"size:{size}" for size in sizes if len(sizes) == 1} | {answer.kind}


def outcome_of(verdict):
    [name] = verdict.keys() & CASES
    if name == "legal":
        return f"legal:{'yes' if verdict[name] else 'no'}"
    parts = sorted(verdict[name][0]) if name == "earns" else verdict[name]
    return f"{name}:{','.join(map(str, parts))}"


def wanted(label, variant, players):
    """One alternative of a label, as `shown_by` would have it."""
    name, _, parts = label.partition(":")
    if name == "earns":
        return f"earns:{','.join(sorted(parts.split(',')))}"
    is_key = label in SPECS[variant.game].keys  # which this variant may answer by another rule
    return pukk.ask(variant, label, players=players).matches[0].rule if is_key else label


def judge(row, answer):
    variant, players = pukk.load_variant(row["variant"]), int(row["players"])
    spec, answers = SPECS[variant.game], (answer, *answer.also)
    shown = {each for one in answers for each in shown_by(one, spec)}
    parts = [
        {each for label in part.split("|") for each in (label, wanted(label, variant, players))}
        for part in row["expect"].split(" & ")
    ]
    due = {each for part in parts for each in part if each.partition(":")[0] in CASES}
    given = {each for each in shown if each.partition(":")[0] in CASES}
    if due and given - due:
        return "wrong"
    if parts == [{"none"}] and shown != {"none"}:
        return "wrong" if shown - {"none"} else "unsure"
    if all(part & shown for part in parts):
        return "usable"
    cases = (case for each in due for case in CASES[each.partition(":")[0]])
    near = {key for case in cases for key in spec.at_work(f"judge.{case}")}
    if {each for each in near.union(*parts) & shown if not each.startswith("size:")}:
        return "partly"
    return "wrong" if shown - {"none"} else "missed" if shown else "unsure"


def results(path):
    """Each row, with its outcome, its answer and the seconds that it took."""
    for row in rows(path):
        started = time.process_time()
        answer = pukk.ask(row["variant"], row["question"], players=int(row["players"]))
        seconds = time.process_time() - started
        yield row, judge(row, answer), answer, seconds


class Samples:
    def __init__(self):
        files = (DATA / "samples").glob("*.txt")
        lines = (line for path in files for line in path.read_text("utf-8").splitlines())
        self.all = [{*words_of(line)} for line in lines if not line.startswith("[")]
        self.having = defaultdict(list)
        for at, words in enumerate(self.all):
            for word in words:
                self.having[word].append(at)

    def likeness(self, question):
        """The most words that it shares with one sample: of those in either, and of its own."""
        words = {*words_of(question)}
        shared = Counter(at for word in words for at in self.having[word])
        either = max((n / len(words | self.all[at]) for at, n in shared.items()), default=0)
        return either, max(shared.values(), default=0) / (len(words) or 1)


def report(name, outcomes):
    counts = Counter(outcomes)
    shares = (f"{counts[each]} {each} ({counts[each] / len(outcomes):.1%})" for each in OUTCOMES)
    print(f"  {name}, {len(outcomes)}: {', '.join(shares)}")


if __name__ == "__main__":
    samples = Samples()
    named = [Path(arg) for arg in sys.argv[1:] if not arg.startswith("--")]
    for path in named or [DATA / "questions" / "blind.tsv"]:
        found = list(results(path))
        times = [seconds * 1000 for *_, seconds in found]
        print(
            f"{path.name}: median {median(times):.1f} ms, 99 in 100 under {sorted(times)[-4]:.0f}"
        )
        groups = defaultdict(list)
        for row, outcome, answer, _ in found:
            either, own = samples.likeness(row["question"])
            new = ["under half of the words in common with any sample"] * (either < 0.5)
            new += ["under half of its own words in any sample"] * (own < 0.5)
            for group in ("all", *new, row["kind"]):
                groups[group].append(outcome)
            if "--misses" in sys.argv and outcome != "usable":
                gist = [(a.kind, *(m.rule for m in a.matches[:3])) for a in (answer, *answer.also)]
                print(f"    {outcome}: {row['question']}  [{row['expect']}]  {gist}")
        for group in sorted(groups, key=lambda group: -len(groups[group])):
            report(group, groups[group])
