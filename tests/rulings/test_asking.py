import json

import pytest
from hypothesis import given, strategies as st

import pukk_rules as pukk
from helpers import variant
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulings import asking
from pukk_rules.rulings.glossary import glossary


def said(rules, question, lang="en", **options):
    """The answer, without its first line."""
    return pukk.describe(pukk.ask(rules, question, **options), lang).partition("\n")[2]


def keys(answer):
    return [match.rule for match in answer.matches]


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
    assert lines[0].startswith("When someone has laid their last card, no further card")
    assert lines[1].startswith("  Disputed:")
    assert "Ester Sveinbjarnardóttir" in lines[1]
    assert lines[3] == "Other traditions differ:"


def test_a_borrowed_value_counts_once_under_the_source_that_gives_it():
    answer = pukk.ask(variant("ester"), "play.next_card_free")
    assert [(o.variant, o.ruling.source.year) for o in answer.elsewhere] == [
        ("reykjalundur", 1954),
        ("kissel", 1995),
        ("husfreyjan", 1969),
    ]
    assert "Borrowed from there, and not checked against" in said("lesbok", "play.next_card_free")


def test_the_answer_depends_on_the_table_size():
    answer = pukk.ask(variant("reykjalundur"), "Who dresses the púkk?")
    assert [(m.players, m.value) for m in answer.matches[:2]] == [
        ((5, 6), "everyone"),
        ((7,), "spare_player"),
    ]
    assert pukk.describe(answer).splitlines()[1].startswith("It depends on the number of players.")
    assert said("reykjalundur", "Who dresses the púkk?", players=7).startswith("One player lays")


def test_silence_and_a_partial_reading_are_told_apart():
    assert "The source is silent" in said("reykjalundur", "May I slip?").splitlines()[1]
    assert said("lesbok", "May I slip?").splitlines()[1].startswith("  Not checked")


def test_a_rule_without_effect_has_the_basis_of_the_rule_that_is_told():
    ours = variant("ester", play__slip_under=False)
    answer = pukk.ask(ours, "Can I go out by slipping my last card?")
    ruling = answer.to_data()["matches"][0]
    assert ruling["ruling"].startswith("That does not arise here, because of another rule: Nobody")
    assert (ruling["basis"], ruling["source"], ruling["mark"]) == ("house", None, "house rule")
    assert "Stated" not in pukk.describe(answer).partition("\n\n")[0]
    [ruling] = pukk.ask("ester", "pukk.sixes_high").matches
    assert (ruling.basis, ruling.source.year, "(stated" in str(ruling.text)) == (
        "stated",
        2007,
        False,
    )


def test_a_word_that_these_rules_lack_is_said_to_be_lacking():
    assert "no such thing" in said("ester", "what is vying")
    assert "whoever holds two sixes" in said("ester", "what is vying")
    assert "no such thing" not in said("reykjalundur", "what is vying")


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
    assert said(path, "who makes the cocoa").startswith("The loser makes cocoa.")


@pytest.mark.parametrize("question", ["What is for dinner?", "Hvernig er veðrið?", "", "?", "the"])
def test_a_question_about_nothing_gets_no_ruling(run, question):
    answer = run("ask", "ester", question, "--json").json
    assert (answer["kind"], answer["matches"]) == ("not_covered", [])
    assert "`house_rules`" in run("ask", "ester", question).out


@pytest.mark.parametrize("name", pukk.list_variants())
def test_only_what_a_source_states_is_presented_as_stated(name):
    for _, rulings in pukk.explain(variant(name)).sections:
        for ruling in rulings:
            stated = ruling.basis == "stated"
            assert ("Stated in" in str(ruling.grounds)) == stated
            assert ("Stendur í heimild" in ruling.grounds.say("is")) == stated
            assert ruling.source or ruling.basis in ("silent", "unchecked", "reading")


KINDS = {
    "ruling": "May I slip a card under?",
    "verdict": "Anna has two aces and I have Pamfíll and a king, who wins?",
    "word": "hvað er forhönd?",
    "how": "what happens after the deal",
    "not_covered": "Má nota jóker?",
    "unsure": "I have the king of hearts, what do I collect?",
}


@pytest.mark.parametrize(("kind", "question"), KINDS.items())
@pytest.mark.parametrize("lang", ["en", "is"])
def test_each_kind_begins_with_the_question_as_understood(kind, question, lang):
    answer = pukk.ask("reykjalundur", question)
    data = json.loads(json.dumps(answer.to_data(lang)))
    assert answer.kind == data["kind"] == kind
    assert pukk.describe(answer, lang).splitlines()[0] == data["understood"]
    filled = {key for key in ("verdict", "term", "steps", "choices") if data[key]}
    own = {"verdict": "verdict", "word": "term", "how": "steps", "unsure": "choices"}
    assert filled == {own[kind]} if kind in own else not filled


def test_an_answer_is_made_as_it_was_released():
    matches = pukk.ask("ester", "play.run").matches
    assert pukk.Answer(matches=matches, elsewhere=()).kind == "ruling"
    assert pukk.Answer(matches=(), elsewhere=()).kind == "not_covered"


def test_an_unsure_answer_offers_keys_that_can_be_asked(monkeypatch):
    likely = ("chips.start", "chips.loan", "pukk.odd_chip", "pukk.stake", "pukk.refund")
    likely += ("turn", "players", "deal.stock")
    monkeypatch.setattr(asking, "_chances", lambda *_: dict.fromkeys(likely, 1 / len(likely)))
    answer = pukk.ask("reykjalundur", "what about the chips")
    assert len(answer.choices) == 3
    assert [keys(pukk.ask("reykjalundur", key))[0] for key in answer.choices] == list(
        answer.choices
    )


def test_two_rules_that_are_both_likely_are_both_given_and_named():
    answer = pukk.ask("kotra", "How many points for a múkur?")
    assert set(keys(answer)[:2]) == {"wins.stutti_mukur", "wins.langi_mukur"}
    assert " or " in str(answer.understood)


@pytest.mark.parametrize(("name", "game"), [("reykjalundur", "pukk"), ("kotra", "kotra")])
def test_a_key_gives_its_rule_or_the_one_that_stands_for_it(name, game):
    for key in SPECS[game].keys:
        assert keys(pukk.ask(name, key))[0] in (key, SPECS[game].rule(key).otherwise)


def test_a_rule_is_followed_by_the_one_that_completes_it():
    assert keys(pukk.ask("reykjalundur", "pukk.dressed_by", players=7))[1] == "pukk.spare_amount"
    assert keys(pukk.ask("reykjalundur", "pukk.dressed_by", players=6)) == ["pukk.dressed_by"]
    assert "With 7 players: The player who has no field lays 7 chips" in said(
        "reykjalundur", "pukk.dressed_by"
    )


@pytest.mark.parametrize(
    "question",
    [
        "can we play with two decks",
        "Is a joker higher than a six in the vying?",
        "Can the dealer put a napkin on the púkk before the deal?",
        "Má gjafarinn setja servíettu í púkkið áður en gefið er?",
    ],
)
def test_familiar_words_do_not_make_a_ruling_of_a_strange_subject(question):
    assert pukk.ask("reykjalundur", question).kind in ("not_covered", "unsure")


@pytest.mark.parametrize(
    ("name", "question", "rule"),
    [
        (
            "ester",
            "Dad had the king and has stormed off to watch TV. I have the ten. Can I have his king instead?",
            "table.sulkers_king",
        ),
        ("reykjalundur", "How do I win?", "table.winner"),
        ("reykjalundur", "i dont want to play anymore", "table.leaving"),
        ("reykjalundur", "Can Pamfíll be any card in a run?", "play.pamfill_plain"),
    ],
)
def test_stories_and_plain_words(name, question, rule):
    answer = pukk.ask(name, question)
    assert (answer.kind, keys(answer)[0]) == ("ruling", rule)


def test_the_betting_is_told_with_how_to_bid():
    assert "pukk.bidding" in keys(pukk.ask("reykjalundur", "How does the betting work"))


def test_a_size_in_the_question_wins_and_is_said():
    answer = pukk.ask("reykjalundur", "Who dresses the púkk with seven players?", players=6)
    assert (answer.matches[0].value, answer.matches[0].players) == ("spare_player", (7,))
    assert str(answer.understood).endswith("(for 7 players)")
    amounts = said(
        "reykjalundur", "við erum sex hvað á ég að setja margar eldspýtur á reitinn minn"
    )
    assert "6 chips on your own field" in amounts
    assert "1 chip in the púkk" in amounts


def test_a_size_that_the_rules_do_not_allow_is_said():
    answer = pukk.ask("reykjalundur", "we are nine, who dresses the púkk?", players=6)
    assert "5-7 players, not 9" in str(answer.understood)


def test_two_questions_get_two_answers(run):
    asked = "hver gefur næst og hver lætur fyrst út"
    data = run("ask", "reykjalundur", asked, "--json").json
    [second] = data["also"]
    assert [each["matches"][0]["rule"] for each in (data, second)] == [
        "deal.rotation",
        "play.who_leads",
    ]
    assert (second.keys(), second["also"]) == (data.keys(), [])
    assert second["understood"] in run("ask", "reykjalundur", asked).out


def test_half_of_the_truth_brings_the_other_half():
    assert {*keys(pukk.ask("kotra", "hvenær má ég reita"))} == {
        "points.first_point",
        "points.men_out",
    }


def test_a_question_past_the_limit_is_refused():
    assert pukk.ask("ester", "who deals next".ljust(2000, "?")).matches
    with pytest.raises(pukk.InvalidValue, match="2,001 characters") as caught:
        pukk.ask("ester", "who deals next".ljust(2001, "?"))
    assert caught.value.code == "too-long"


def test_a_question_is_cleaned_as_a_file_is():
    typed = "Ma\u0301 smeygja\u200b\u00a0undir?\n"
    assert pukk.ask("ester", typed) == pukk.ask("ester", "Má smeygja undir?")


def test_a_word_is_given_in_both_languages():
    assert said("ester", "hvað er forhönd?").startswith("Forehand (forhönd): The player next after")


@pytest.mark.parametrize(("name", "game"), [("reykjalundur", "pukk"), ("kotra", "kotra")])
def test_every_word_can_be_asked_for(name, game):
    for term in glossary(game):
        for asked in (f"What does {term.english} mean?", f"Hvað þýðir {term.icelandic}?"):
            assert pukk.ask(name, asked).term == term, asked


@pytest.mark.parametrize("lang", ["en", "is"])
def test_a_rule_is_found_by_its_own_label_and_question(lang):
    for switch in pukk.switches("pukk", lang):
        for asked in (switch.question, pukk.label(switch.key, lang)):
            assert pukk.ask("ester", asked).matches == pukk.ask("ester", switch.key).matches


def test_a_step_is_told_by_this_variant():
    after = "What happens after the honours?"
    assert "This is the vying" in said("reykjalundur", after)
    assert "whoever holds two sixes" in said("ester", after)
    assert pukk.ask("ester", "hvernig spilar maður púkk").steps == pukk.explain("ester").steps


def test_a_step_that_a_variant_lacks_gives_way_to_the_next():
    answer = pukk.ask(variant("kissel", board__fields=[]), "what happens after the deal")
    assert [str(heading) for heading, _ in answer.steps] == ["The púkk"]


FAMILY = """extends: reykjalundur
house_rules:
  - {text: Gjöfin gengur til hægri., about: deal.rotation}
  - Jokers are wild.
  - {text: Two pairs beat one pair., about: pukk.set_ranking}
  - {text: Sá sem gefur vitlaust fær skammarkrók., replaces: deal.misdeal}
"""


@pytest.mark.parametrize(
    ("question", "kind", "own"),
    [
        ("Who deals next?", "ruling", "Gjöfin gengur til hægri."),
        ("deal.rotation", "ruling", "Gjöfin gengur til hægri."),
        ("How does the deal go?", "how", "Gjöfin gengur til hægri."),
        ("Má nota jóker?", "ruling", "Jokers are wild."),
        ("KK QQ against AA, who wins?", "verdict", "Two pairs beat one pair."),
        ("I have kings and Anna has two aces, who wins?", "unsure", "Two pairs beat one pair."),
        ("Hver fær skammarkrók?", "ruling", "Sá sem gefur vitlaust fær skammarkrók."),
    ],
)
def test_the_familys_words_come_first(write, question, kind, own):
    path = write(FAMILY)
    answer = pukk.ask(path, question)
    assert (answer.kind, str(answer.matches[0].text), answer.matches[0].enforced) == (
        kind,
        own,
        False,
    )
    assert own in said(path, question).splitlines()[0]


def test_a_house_rule_keeps_out_of_other_answers(write):
    found = keys(pukk.ask(write(FAMILY), "Má smeygja undir?"))
    assert (found[0], "house_rules" in found) == ("play.slip_under", False)


TALK = "I Anna has á two 3 aces ás of hearts tromp went out trekkti who wins pay what is , ? : TD 9S pamfíll and þ"


@given(st.lists(st.sampled_from(TALK.split()) | st.text(max_size=5), max_size=14))
def test_whatever_is_said_gets_an_answer(words):
    answer = pukk.ask("reykjalundur", " ".join(words))
    assert pukk.describe(answer, "en") != pukk.describe(answer, "is")
    assert bool(answer.verdict) == (answer.kind == "verdict")
