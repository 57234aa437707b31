"""How often `ask` is right, and how often it is confidently wrong.

    python tests/benchmarks/questions.py [--misses] [--learn] [FILE...]

An answer is right if it has the labelled kind and the labelled rule, outcome, word or step. It is
wrong if it is a ruling, verdict, word or step, and not that one. `unsure`, and `not_covered` for a
question that is covered, are neither: they are counted apart. `--learn` then adds the questions to
each game's `samples.txt`, after which they can measure nothing.
"""

import sys
import time
from collections import Counter
from pathlib import Path

import pukk_rules as pukk
from pukk_rules.core.folding import fold
from pukk_rules.rulebook.spec import SPECS

DATA = Path(__file__).parent.parent / "data"
TABLES = {"pukk": ("reykjalundur", 6), "kotra": ("kotra", None)}
_IRREGULAR = {
    "vying": "vie",
    "kvarnir": "kvorn",
    "going out": "go out",
    "panfill": "pamf",
    "sla ut": "lead",
    "tviklaeda": "dress",
}


def rows(path):
    return [line.split("\t") for line in path.read_text("utf-8").splitlines()]


def gist(game, answer):
    """The answer in the notation of the labels."""
    if answer.kind == "verdict":
        data = answer.verdict.to_data()
        [key] = data.keys() & {"winners", "earns", "pays"}
        parts = sorted(data[key][0]) if key == "earns" else data[key]
        return f"{key}={','.join(map(str, parts))}"
    if answer.kind == "how":
        [first, *rest] = (part[0].rule for _, part in answer.steps)
        return "all" if rest else next(s for s, keys in SPECS[game].walk.items() if first in keys)
    if answer.kind == "word":
        return f"{answer.term.english} / {answer.term.icelandic}"
    return answer.matches[0].rule if answer.matches else "-"


def fits(kind, expected, found):
    if kind == "word":  # the label has the word as it was asked, perhaps inflected
        word = fold(expected).removeprefix("ad ").removeprefix("to ")
        return _IRREGULAR.get(word, word[:4]) in fold(found)
    if kind == "verdict":
        key, _, parts = expected.partition("=")
        listed = sorted(parts.split(",")) if key == "earns" else [parts]
        return found == f"{key}={','.join(listed)}"
    return found in expected.split(",")


def outcomes(path):
    """Each question's kind, its outcome, and a line that shows it."""
    for game, kind, expected, question in rows(path)[1:]:
        name, players = TABLES[game]
        answer = pukk.ask(name, question, players=players)
        found = gist(game, answer)
        if answer.kind == kind and fits(kind, expected, found):
            outcome = "right"
        else:
            outcome = answer.kind if answer.kind in ("unsure", "not_covered") else "wrong"
        yield kind, outcome, f"{question}  [{expected}]  {answer.kind}: {found}"


def first_outcomes(path=DATA / "questions.tsv"):
    """The set of the first release, which knows only a first match."""
    for game, _, expected, question in rows(path):
        answer = pukk.ask("ester" if game == "pukk" else game, question)
        found = next((match.rule for match in answer.matches), "none")
        outcome = "right" if found == expected else "not_covered" if found == "none" else "wrong"
        group = f"{game}, {'other things' if expected == 'none' else 'rules'}"
        yield group, outcome, f"{question}  [{expected}]  {answer.kind}: {found}"


def learn(path):
    for game, kind, expected, question in rows(path)[1:]:
        answer = {"ruling": expected.split(",")[0], "how": f"how.{expected}"}.get(kind, kind)
        samples = Path(pukk.__file__).parent / game / "samples.txt"
        text, heading = samples.read_text("utf-8"), f"[{answer}]\n"
        text += "" if heading in text else heading
        samples.write_text(text.replace(heading, f"{heading}{question}\n"), "utf-8")


if __name__ == "__main__":
    named = [Path(arg) for arg in sys.argv[1:] if not arg.startswith("--")]
    for path in named or [*sorted((DATA / "questions").glob("*.tsv")), DATA / "questions.tsv"]:
        started = time.process_time()
        results = list((first_outcomes if path.name == "questions.tsv" else outcomes)(path))
        each = (time.process_time() - started) / len(results)
        total = dict(Counter(outcome for _, outcome, _ in results).most_common())
        print(f"{path.name}: {len(results)} questions, {total}, {each * 1000:.1f} ms each")
        for group in dict.fromkeys(group for group, _, _ in results):
            print(
                f"  {group}:", dict(Counter(o for g, o, _ in results if g == group).most_common())
            )
        for _, outcome, line in results if "--misses" in sys.argv else ():
            if outcome != "right":
                print(f"    {outcome}: {line}")
    for path in named if "--learn" in sys.argv else ():
        learn(path)
