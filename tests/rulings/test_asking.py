import pytest

import pukk_rules as pukk
from helpers import variant


def said(name, question, lang="en", **options):
    return pukk.describe(pukk.ask(variant(name), question, **options), lang)


@pytest.mark.parametrize(
    "question",
    [
        "Má smeygja undir?",
        "ma smeigja",
        "MÁ SMEGJA?",
        "Var leyft að smeygt væri?",
        "Can I slip a card under?",
    ],
)
def test_spellings_and_inflections(question):
    assert pukk.ask(variant("ester"), question).matches[0].rule == "play.slip_under"


@pytest.mark.parametrize(
    ("name", "question", "rule"),
    [
        ("reykjalundur", "Do three sixes beat two sixes?", "pukk.set_ranking"),
        ("ester", "Do three sixes beat two sixes?", "pukk.sixes_threshold"),
        ("reykjalundur", "who wins with two sixes each", "pukk.ties_share"),
        ("ester", "can I claim after the first lead", "board.claim_in_time"),
        ("ester", "Fæ ég tvöfalt fyrir panfílinn?", "board.pamfill_collects_twice"),
        ("ester", "pukk.odd_chip", "pukk.odd_chip"),
        ("kotra", "Má rífa upp?", "points.wall"),
    ],
)
def test_the_rule_that_is_found(name, question, rule):
    assert pukk.ask(variant(name), question).matches[0].rule == rule


def test_the_ruling_then_the_basis_then_the_others():
    lines = said("ester", "Can I lay one more card after someone has gone out?").splitlines()
    assert lines[0].startswith("After someone goes out, no further card")
    assert lines[1].startswith("  Disputed:")
    assert "Ester Sveinbjarnardóttir" in lines[1]
    assert lines[3] == "Other traditions differ:"


def test_a_borrowed_value_counts_once_under_the_source_that_gives_it():
    answer = pukk.ask(variant("ester"), "play.next_card_free")
    assert [(o.variant, o.ruling.source.year) for o in answer.elsewhere] == [
        ("reykjalundur", 1954),
        ("husfreyjan", 1969),
    ]
    assert "not checked against: „Púkk“, Húsfreyjan" in said("husfreyjan", "play.next_card_free")


def test_the_answer_depends_on_the_table_size():
    answer = pukk.ask(variant("reykjalundur"), "Who dresses the púkk?")
    assert [(m.players, m.value) for m in answer.matches[:2]] == [
        ((5, 6), "everyone"),
        ((7,), "spare_player"),
    ]
    assert pukk.describe(answer).startswith("It depends on the number of players.")
    assert said("reykjalundur", "Who dresses the púkk?", players=7).startswith("One player dresses")


def test_silence_and_a_partial_reading_are_told_apart():
    assert "The source is silent" in said("reykjalundur", "May I slip?").splitlines()[1]
    assert said("lesbok", "May I slip?").splitlines()[1].startswith("  Not checked")


def test_a_rule_without_effect_is_not_given_as_the_ruling():
    ours = variant("ester", play__slip_under=False)
    text = pukk.describe(pukk.ask(ours, "May I go out by slipping my last card?"))
    assert text.startswith("That does not arise here, because of another rule (house rule): Nobody")
    assert "Stated" not in text.partition("\n\n")[0]


def test_a_house_rule_is_searched(run, write):
    path = write(
        "extends: ester\nhouse_rules: [Sá sem gefur vitlaust vaskar upp., The loser makes cocoa.]"
    )
    [match] = run("ask", path, "Hver á að vaska upp?", "--json").json["matches"]
    assert (match["rule"], match["basis"], match["ruling"]) == (
        "house_rules",
        "house",
        "Sá sem gefur vitlaust vaskar upp.",
    )
    assert run("ask", path, "who makes the cocoa").out.startswith("The loser makes cocoa.")


@pytest.mark.parametrize("question", ["What is for dinner?", "Hvernig er veðrið?", "", "?", "the"])
def test_a_question_about_nothing_gets_no_ruling(run, question):
    assert run("ask", "ester", question, "--json").json["matches"] == []
    assert run("ask", "ester", question).out.startswith("No ruling")


@pytest.mark.parametrize("name", pukk.list_variants())
def test_only_what_a_source_states_is_presented_as_stated(name):
    for _, rulings in pukk.explain(variant(name)).sections:
        for ruling in rulings:
            stated = ruling.basis == "stated"
            assert ("Stated in" in str(ruling.grounds)) == stated
            assert ("Stendur í heimild" in ruling.grounds.say("is")) == stated
            assert ruling.source or ruling.basis in ("silent", "unchecked", "reading")
