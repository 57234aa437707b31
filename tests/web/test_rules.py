"""Reading, asking, and writing down a family's rules."""

import json
import re

import pytest

import pukk_rules as pukk
from pukk_rules.core.catalogue import forms

KEY = re.compile(r"`|\b(?:board|pukk|play|deal|deck|chips|table|trump|wins|points)\.[a-z]|\w_\w")


def draft(base="reykjalundur", house_rules=None, only=None, **changes):
    answers = {k.replace("__", "."): {"value": v, "only": only} for k, v in changes.items()}
    return {"base": base, "name": "Amma", "changes": answers, "house_rules": house_rules}


def shown(data):
    """The text in an answer, without the fields that only the code reads."""
    if isinstance(data, dict):
        unseen = ("key", "url", "grounds", "rules", "idle")
        return " ".join(shown(v) for k, v in data.items() if k not in unseen)
    return " ".join(map(shown, data)) if isinstance(data, list) else str(data)


@pytest.mark.parametrize("name", pukk.list_variants())
def test_every_rule_in_force_is_on_the_screen_and_no_key_is(call, name):
    size = pukk.load_variant(name).players[-1]
    words = shown(call("sheet", rules=name, players=size, lang="is"))
    for _, rulings in pukk.explain(name, players=size).sections:
        assert all(r.text.say("is") in words for r in rulings if r.applies)
    assert not KEY.search(words)


@pytest.mark.parametrize("lang", ["en", "is"])
def test_each_suggested_question_is_answered_by_its_rule(call, lang):
    wanted = {
        "pukk.1": "pukk.sixes_high",
        "pukk.2": "play.who_leads",
        "kotra.1": "start.first",
        "kotra.2": "points.wall",
    }
    for example in (*wanted, "pukk.3", "kotra.3"):
        rules, players = ("kotra", 2) if "kotra" in example else ("reykjalundur", 6)
        [question] = forms(f"app.ask.{example}", lang)
        [answer] = call("answers", rules=rules, players=players, question=question, lang=lang)
        if example in wanted:
            assert answer["rulings"][0]["key"] == wanted[example]
        else:
            assert answer["term"]["word"].lower() in question.lower()


def test_two_questions_in_one_get_an_answer_each(call):
    question = "hver gefur næst og hver lætur fyrst út"
    answers = call("answers", rules="reykjalundur", players=6, question=question)
    assert [each["rulings"][0]["key"] for each in answers] == ["deal.rotation", "play.who_leads"]


def test_a_question_with_no_rule_gets_no_ruling_and_no_talk_of_files(call):
    [answer] = call(
        "answers", rules="ester", players=4, question="What is the weather in Akureyri?"
    )
    assert (answer["rulings"], answer["verdict"]) == ([], None)
    assert "the table must agree" in answer["note"]
    assert not KEY.search(shown(answer))


def test_a_verdict_that_lacks_something_says_what_and_names_no_option(call):
    rules = "extends: reykjalundur\ntrump: {turned_honour: dealer}"
    question = "The ace of spades was turned up and I have the king of spades, what do I get?"
    [answer] = call("answers", rules=rules, players=6, question=question)
    assert (answer["rulings"], answer["verdict"]) == ([], None)
    assert (
        answer["note"]
        == "No verdict: The turned card earns for the dealer here. Say which hand is the dealer's."
    )


@pytest.mark.parametrize(
    ("case", "hands", "card", "said"),
    [
        ("showdown", [["AS", "AH"], ["6S", "6D"]], "", "Hand 2 takes"),  # 1954: sixes are highest
        ("honours", [["AS", "KH"]], "5S", "the ace's field"),
        ("going_out", [["AS", "KH", "9D"]], "5C", "3 chips"),
        ("card", [["QH"]], "10H", "No"),
        ("card", [["JH"]], "10H", "Yes"),
    ],
)
def test_tapped_cards_are_judged(call, case, hands, card, said):
    given = {"case": case, "hands": hands, "card": card, "bought": False, "dealer": 0}
    assert said in call("verdict", rules="reykjalundur", players=6, **given)["summary"]


def test_two_families_are_compared_in_words(call):
    ours = "extends: ester\nplay: {slip_under: false}\nhouse_rules: [No dogs]"
    found = call("differences", ours=ours, theirs="ester")
    assert [row["sides"][0]["key"] for row in found["rows"]] == ["play.slip_under"]
    assert found["house_rules"] == [["No dogs"], []]


@pytest.mark.parametrize("name", ["reykjalundur", "ester", "kotra"])
def test_the_form_takes_back_every_answer_that_it_shows(call, name):
    changes = {
        f"{question['key']} {size}": {"value": value, "only": int(size)}
        for question in call("questions", base=name, rules=name)["questions"]
        for size, value in question["values"].items()
        if question["kind"] != "sizes"
    }
    family = call("check", draft=draft(name) | {"changes": changes})["family"]
    assert pukk.diff(pukk.parse_variant(family["rules"]), name).differences == ()


def test_each_table_size_has_its_own_answer_and_one_that_is_not_played_is_no_fault(call):
    changes = {
        f"chips.start {only}": {"value": value, "only": only}
        for only, value in ((None, 40), (6, 20), (7, 30), (9, 10))
    }
    rules = call("check", draft=draft() | {"changes": changes})["family"]["rules"]
    assert [pukk.parse_variant(rules).rules(n).chips.start for n in (5, 6, 7)] == [40, 20, 30]


def test_rules_with_no_name_get_one_and_say_where_they_start_from(call):
    family = call("check", draft=draft("ester") | {"name": " "})["family"]
    assert family["title"] == "Our own rules"
    assert call("sheet", rules=family["rules"], players=5)["tradition"] == "Ester 2007"


@pytest.mark.parametrize("lang", ["en", "is"])
@pytest.mark.parametrize(
    "changes",
    [
        {"deck__remove": ["2", "3", "4", "5", "7"]},
        {"deck__remove": ["7"], "trump__bisefi_buys": True},
        {"deck__remove": ["10"]},
        {"deck__remove": ["6"]},
    ],
)
def test_a_clash_has_a_mend_in_the_forms_own_terms(call, changes, lang):
    problems = call("check", draft=draft("ester", **changes), lang=lang)["problems"]
    assert all(problem["mend"] for problem in problems)
    assert problems
    assert not KEY.search(shown(problems))


def test_an_empty_hand_renumbers_no_other(call):
    hands = [[], ["6S", "6D"], ["KS", "KH"]]
    given = {"case": "showdown", "hands": hands, "card": "", "bought": False, "dealer": 0}
    assert call("verdict", rules="reykjalundur", players=6, **given)["summary"].startswith("Hand 2")


@pytest.mark.parametrize("lang", ["en", "is"])
@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("players", [5, 9]),
        ("players", []),
        ("deck.remove", ["2", "A"]),
        ("pukk.dressed_by", "spare_player"),
        ("chips.start", 0),
    ],
)
def test_a_problem_stands_by_its_question_and_names_no_key(call, key, value, lang):
    checked = call("check", draft=draft(**{key: value}), lang=lang)
    assert checked["family"] is None
    assert {p["key"] for p in checked["problems"] if p["severity"] == "error"} == {key}
    assert not KEY.search(shown(checked["problems"]))


def test_editing_a_file_keeps_what_the_form_does_not_ask(call):
    text = (
        "extends: ester\ndescription: Since 1961\n_mine: 7\nwith_players: {3: {chips: {start: 9}}}\n"
        "house_rules: [{text: Pay five, replaces: deal.misdeal}]"
    )
    own = call("questions", base=text, rules=text)["house_rules"]
    assert own == [{"text": "Pay five", "replaces": ["deal.misdeal"], "about": None}]
    edited = pukk.parse_variant(call("check", draft=draft(text, pukk__stake=2))["family"]["rules"])
    assert (edited.name, edited.description, edited.notes) == ("Amma", "Since 1961", {"_mine": 7})
    assert (edited.rules(3).chips.start, edited.rules(3).pukk.stake) == (9, 2)
    assert edited.replaced == {"deal.misdeal": ("Pay five",)}
    for none in ([], [{"text": " ", "replaces": []}]):
        emptied = call("check", draft=draft(text, none))["family"]["rules"]
        assert pukk.parse_variant(emptied).house_rules == ()


def test_a_house_rule_about_a_rule_gets_a_hint_and_is_shown_first(call):
    own = [{"text": "The play goes anticlockwise, to the right.", "replaces": []}]
    checked = call("check", draft=draft(house_rules=own))
    assert checked["guesses"] == {own[0]["text"]: "table.direction"}
    [answer] = call(
        "answers", rules=checked["family"]["rules"], players=6, question="table.direction"
    )
    assert [each["text"] for each in answer["own"]] == [own[0]["text"]]


def test_a_damaged_link_or_file_is_told_plainly(call, refusal):
    code = call("link_code", rules="extends: ester\nname: Amma")
    assert call("open_link", code=code)["title"] == "Amma"
    assert "damaged" in json.dumps(refusal("open_link", code=code[:-4]))
    [problem] = refusal(
        "open_file", text="extends: ester\nplay:\n  slip_under: perhaps\n", known=[]
    )
    assert problem["line"] == 3
    assert refusal("open_file", text="", known=[])
