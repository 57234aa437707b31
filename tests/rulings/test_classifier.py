import importlib.util
import json
import shutil
import subprocess
import sys
from collections import Counter

import pytest

import pukk_rules as pukk
from helpers import DATA, ROOT
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulings.classifier import fitted_file, worded_answers
from pukk_rules.rulings.questions import questions_in
from pukk_rules.rulings.table_size import table_size_in

_spec = importlib.util.spec_from_file_location("questions", ROOT / "tests/benchmarks/questions.py")
questions = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(questions)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("Þrír póstar vinna tvo", "pukk.sixes_threshold"),
        ("The winner deals next", "deal.rotation"),
        ("The dealer leads", "play.who_leads"),
        ("Ásar eru hæstir", "pukk.sixes_high"),
        ("Bluffing is allowed", "pukk.needs_set"),
        ("Síðasta umferð hefst klukkan ellefu.", "table.ending"),
        ("Sá sem tapar vaskar upp", None),
        ("The loser makes cocoa", None),
        ("Amma always sits by the window", None),
    ],
)
def test_what_a_house_rule_seems_to_be_about(text, key):
    [rule] = pukk.house_rules(pukk.load_variant("ester").with_rules({}, house_rules=[text]))
    assert rule.seems_about == key


@pytest.mark.parametrize(
    "parts",
    [
        ["hver gefur næst", "hver lætur fyrst út"],
        ["Can I slip a card?", "Who deals first?"],
        ["Dad is broke and is cross about it, can he borrow?"],
        ["Can he hold the ten back? Dad says so. Is that right?"],
        ["When the run stops, who leads?"],
        ["Telst kóngurinn með eins og hvert annað spil?"],
        ["Sara is the one who chose the ace. Must she pay?"],
        ["Who wins? Anna has two aces and I have two kings."],
    ],
)
def test_where_one_question_ends(parts):
    talk = (" " if parts[0].endswith("?") else " og ").join(parts)
    assert [each.text for each in questions_in("pukk", talk)] == parts


def test_an_icelandic_question_may_open_with_any_verb():
    answer = pukk.ask("kissel", "Klæða allir alla reitina, og má sjöan kaupa veltuspilið?")
    firsts = [each.matches[0].rule for each in (answer, *answer.also)]
    assert firsts == ["board.dressing", "trump.bisefi_buys"]


@pytest.mark.parametrize(
    ("talk", "size"),
    [
        ("Who dresses the púkk with seven players?", 7),
        ("við erum sex hvað á ég að setja á reitinn", 6),
        ("Við erum bara þrjú, hver borgar?", 3),
        ("there are 5 of us tonight, is there a ten", 5),
        ("hver klæðir púkkið þegar sjö spila", 7),
        ("We'll be seven at dinner, which cards come out?", 7),
        ("Only three of us are playing, so who pays?", 3),
        ("With seven at the table how many beans do I lay?", 7),
        ("Við verðum bara tvö á morgun, hvað fær hvort mörg spil?", 2),
        ("what if two players tie", None),
        ("what about the last two players?", None),
        ("only two of us are left in the vying", None),
        ("við erum tvö eftir, sýnum við?", None),
        ("hvað ef tveir spilarar eru jafnir", None),
        ("can I bid with two kings", None),
    ],
)
def test_a_table_size_in_a_question(talk, size):
    assert table_size_in(talk)[0] == size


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


def outcomes(name):
    return Counter(outcome for _, outcome, *_ in questions.results(DATA / "questions" / name))


def test_the_blind_questions_have_not_slipped():
    found = outcomes("blind.tsv")
    assert found["usable"] >= 0.9 * found.total()
    assert found["wrong"] <= 0.01 * found.total()


def test_no_situation_is_misjudged():
    told = list(questions.results(DATA / "questions" / "situations.tsv"))
    judged = [outcome for _, outcome, answer, _ in told if answer.verdict]
    assert set(judged) == {"usable"}
    assert len(judged) >= 0.9 * len(told)


@pytest.mark.parametrize("game", SPECS)
def test_samples_and_weights_are_for_answers_that_exist(game):
    spec, text = SPECS[game], (DATA / "samples" / f"{game}.txt").read_text("utf-8")
    phases = {phase for key in spec.keys for phase in spec.rule(key).at_work}
    answers = {*worded_answers(game), *(f"how.{step}" for step in (*spec.walk, "all"))}
    answers |= {phase.replace("judge.", "verdict.") for phase in phases if "judge." in phase}
    sampled = {line[1:-1] for line in text.splitlines() if line.startswith("[")}
    fitted = json.loads(fitted_file(game).read_bytes())["answers"].keys()
    assert sampled <= fitted <= answers | {"not_covered", "aside"}
