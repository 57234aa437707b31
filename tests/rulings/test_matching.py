import importlib.util
import shutil
import subprocess
import sys
from collections import Counter

import pytest

import pukk_rules as pukk
from helpers import DATA, ROOT
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulings.hearing import one_slip_apart, tables, vocabulary
from pukk_rules.rulings.likeness import samples
from pukk_rules.rulings.matching import Cues
from pukk_rules.rulings.weighing import rules_about

_spec = importlib.util.spec_from_file_location("questions", ROOT / "tests/benchmarks/questions.py")
questions = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(questions)


@pytest.mark.parametrize("game", SPECS)
def test_cues_name_only_what_exists(game):
    spec, listed = SPECS[game], tables(game)
    assert listed["rules"].keys() <= set(spec.keys)
    assert listed["steps"].keys() | listed["done"].keys() <= spec.walk.keys()
    assert spec.glossary.keys() - listed["terms"].keys() <= vocabulary(game).weights.keys()
    of_any_game = {idea for each in SPECS for idea in vocabulary(each).weights}
    for table in ("rules", "steps", "done", "terms", "asks", "around"):
        for key, cues in listed[table].items():
            assert Cues(cues).ideas <= vocabulary(game).weights.keys(), (table, key)
            assert Cues(cues.replace("!", "")).ideas <= of_any_game, (table, key)


@pytest.mark.parametrize(
    ("typed", "known", "alike"),
    [
        ("feild", "field", True),
        ("biding", "bidding", True),
        ("limmit", "limit", True),
        ("stratagy", "strategy", True),
        ("paint", "point", False),
        ("bread", "broad", False),
    ],
)
def test_what_passes_for_a_typo(typed, known, alike):
    assert one_slip_apart(typed, known) is alike


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("Gjöfin gengur til hægri", "table.direction"),
        ("Gjöfin gengur til hægri", "deal.rotation"),
        ("Þrír póstar vinna tvo", "pukk.sixes_threshold"),
        ("The winner deals next", "deal.rotation"),
        ("The dealer leads", "play.who_leads"),
        ("Ásar eru hæstir", "pukk.sixes_high"),
        ("Bluffing is allowed", "pukk.needs_set"),
        ("Við spilum tíu umferðir", "table.ending"),
        ("Sá sem gefur vitlaust vaskar upp", "deal.misdeal"),
    ],
)
def test_what_a_house_rule_is_about(text, key):
    assert key in rules_about("pukk", text)


@pytest.mark.parametrize(
    "text", ["Sá sem tapar vaskar upp", "The loser makes cocoa", "Amma always sits by the window"]
)
def test_a_house_rule_about_no_rule(text):
    assert rules_about("pukk", text) == ()


NEW_WORDING = {
    "label.play.joker_ends_run": ("A joker in a run", "Jóker í röð"),
    "pukk.topic.play.joker_ends_run": ("Does a joker end a run?", "Lýkur jóker röð?"),
    "pukk.rule.play.joker_ends_run.true": ("A joker ends a run.", "Jóker lýkur röð."),
    "pukk.rule.play.joker_ends_run.false": ("A joker ends no run.", "Jóker lýkur engri röð."),
    "label.play.curtsy": ("Curtsying", "Að hneigja sig"),
    "pukk.topic.play.curtsy": ("Must the leader curtsy?", "Þarf að hneigja sig við útspil?"),
    "pukk.rule.play.curtsy.true": ("The leader curtsies.", "Sá sem slær út hneigir sig."),
    "pukk.rule.play.curtsy.false": ("Nobody curtsies.", "Enginn hneigir sig."),
}
NEW_QUESTIONS = {
    "can a joker end the run": "play.joker_ends_run",
    "Má nota jóker?": "play.joker_ends_run",
    "Do I have to curtsy when I lead?": "play.curtsy",
    "verd eg ad hneigja mig": "play.curtsy",
}


def test_a_new_switch_is_found_by_its_wording_alone(tmp_path):
    assert all(pukk.ask("ester", question).kind != "ruling" for question in NEW_QUESTIONS)
    package = shutil.copytree(ROOT / "src" / "pukk_rules", tmp_path / "pukk_rules")
    shutil.copytree(ROOT / "variants", package / "variants")
    rules = package / "pukk" / "rules.py"
    fields = "".join(
        f"    {name}: bool = switch(True, at=(PLAY, 200))\n"
        for name in ("joker_ends_run", "curtsy")
    )
    source = rules.read_text("utf-8").replace("class PlayRules:\n", f"class PlayRules:\n{fields}")
    rules.write_text(source, "utf-8")
    entries = (
        f'\nmsgctxt "{k}"\nmsgid "{en}"\nmsgstr "{ice}"\n' for k, (en, ice) in NEW_WORDING.items()
    )
    (package / "pukk" / "new.po").write_text("".join(entries), "utf-8")
    script = f"import pukk_rules as p\nfor q in {list(NEW_QUESTIONS)!a}:\n a = p.ask('ester', q); print(a.kind, a.matches[0].rule)"
    run = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True
    )
    assert run.stdout.splitlines() == [f"ruling {key}" for key in NEW_QUESTIONS.values()], (
        run.stderr
    )


def test_no_situation_is_misjudged():
    told = list(questions.outcomes(DATA / "questions" / "situations.tsv"))
    judged = [outcome for _, outcome, line in told if "]  verdict: " in line]
    assert set(judged) == {"right"}
    assert len(judged) >= 0.9 * len(told)


@pytest.mark.parametrize("game", SPECS)
def test_samples_stand_under_answers_that_exist(game):
    steps = {f"how.{step}" for step in (*SPECS[game].walk, "all")}
    answers = {*SPECS[game].keys, *steps, "word", "verdict", "not_covered"}
    assert {"not_covered"} < samples(game).answers <= answers


def test_the_first_releases_set_has_not_slipped():
    counts = Counter((group, outcome) for group, outcome, _ in questions.first_outcomes())
    assert counts["pukk, rules", "right"] >= 95


def test_questions_of_every_kind_have_not_slipped():
    counts = Counter(each for _, each, _ in questions.outcomes(DATA / "questions" / "fresh.tsv"))
    assert counts["right"] >= 0.9 * counts.total()
    assert counts["wrong"] <= 0.02 * counts.total()


def test_the_measure_is_of_questions_that_are_not_samples():
    """Two writers may hit on the same short question, but a set that was learnt is spent."""
    known = "".join(path.read_text("utf-8") for path in ROOT.glob("src/pukk_rules/*/samples.txt"))
    fresh = {row[3] for row in questions.rows(DATA / "questions" / "fresh.tsv")}
    assert len(fresh.intersection(known.splitlines())) < 0.2 * len(fresh)
