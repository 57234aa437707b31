"""No family gets a ruling that their own file contradicts, without their own words beside it."""

import pytest

import pukk_rules as pukk
from helpers import problems_of, record, variant
from pukk_rules.rulebook.spec import SPECS


def family(text, replaces=None, **changes):
    rule = {"text": text, "replaces": replaces} if replaces else text
    return variant("ester", **changes).with_rules({}, house_rules=[rule])


@pytest.mark.parametrize(
    ("asked", "key", "value"),
    [
        ("pukk.ties_share", "pukk.sixes_threshold", "most_wins"),
        ("board.stake", "board.stakes", {"pamfill": 3}),
        ("table.ending", "chips.when_broke", "game_ends"),
    ],
)
def test_a_ruling_is_followed_by_the_exception_that_the_family_makes(asked, key, value):
    ours = variant("ester").with_rules({key: value})
    usual = [match.rule for match in pukk.ask("ester", asked).matches]
    assert [match.rule for match in pukk.ask(ours, asked).matches] == [*usual, key]


def test_so_is_the_walk_through_a_round():
    answer = pukk.ask(variant("ester", play__must_follow=False), "how do we play")
    assert "play.must_follow" in [match.rule for match in answer.matches]


@pytest.mark.parametrize(
    ("text", "replaces", "asked"),
    [
        ("Gjöfin gengur til hægri.", "table.direction", "deal.rotation"),
        ("Engin lán.", "chips.when_broke", "chips.loan"),
        ("Enginn má smeygja nema amma.", "play.slip_under", "play.slip_by"),
        ("Við spilum rangsælis.", None, "table.direction"),
        ("Tvær baunir fyrir hvert spil.", None, "play.chips_per_card"),
        ("Two chips per card.", None, "play.chips_per_card"),
        ("Six cards each.", None, "deal.packets"),
        ("Amma gefur alltaf.", None, "deal.rotation"),
        ("Everyone gets 30 matches.", None, "chips.start"),
        ("Ekkert spil er frítt.", None, "play.next_card_free"),
    ],
)
def test_a_house_rule_comes_before_a_rule_that_it_bears_on(text, replaces, asked):
    first, second, *_ = pukk.ask(family(text, replaces), asked).matches
    assert (str(first.text), second.rule) == (text, asked)


@pytest.mark.parametrize("replaces", ["trump.turned_card", "board.stake", "board.stakes"])
def test_a_verdict_on_the_honours_quotes_what_it_rests_on(replaces):
    verdict = pukk.judge_honours(family("Amma ræður.", replaces), ["AS JC"], turned="9S", players=6)
    assert "Amma ræður." in str(verdict.summary).splitlines()[0]


@pytest.mark.parametrize(
    ("replaces", "hand"), [("deck.remove", "2H 2S"), ("deal.packets", "6H 7H 8H 9H 10H JH")]
)
def test_so_does_a_refusal_to_judge(replaces, hand):
    with pytest.raises(pukk.InvalidValue, match="Amma ræður") as caught:
        pukk.judge_showdown(family("Amma ræður.", replaces), [hand])
    assert caught.value.code == "impossible"


def test_a_difference_quotes_a_house_rule_that_both_sides_have():
    ours = family("Gjöfin gengur til hægri.", "table.direction")
    said = pukk.describe(pukk.diff(ours, ours.with_rules({"deal.rotation": "same"})))
    assert said.index("Gjöfin gengur til hægri.") < said.index("The deal passes to the left")


def test_a_card_that_was_held_back_is_not_blamed_on_a_gap():
    rules = "{extends: ester, play: {must_follow: no, slip_under: no}}"
    moves = "Anna: play QS, Björn: pass, Björn: play KS"
    with pytest.raises(pukk.IllegalRecord) as caught:
        pukk.parse_game(record("6H 7D QS 9C AS, 7H 8C KS 10H JS", "9D", moves, rules))
    assert caught.value.rule == "play.who_leads"


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ("spilaborð:\n  átt: hægri", "`réttsælis` eða `rangsælis`"),
        ("púkk:\n  þarf samstæður: nei", "`púkk.þarf samstæður`"),
        ("húsreglur: [Gjöfin gengur til hægri.]", "`í stað: "),
    ],
)
def test_an_icelandic_file_is_answered_in_its_own_words(more, words):
    [problem] = pukk.validate(text=f"byggir á: ester\n{more}\n")
    assert words in problem.text.say("is")


def test_replaces_under_a_bare_text_is_told_what_it_lacks():
    text = "extends: ester\nhouse_rules:\n  - Borga fimm.\n    replaces: deal.misdeal\n"
    [problem] = problems_of(pukk.parse_variant, text)
    assert "`- text: …`" in str(problem.text)


def test_a_rule_that_says_what_it_replaces_stays_out_of_other_matters():
    text = "On a tie the oldest player takes the whole púkk."
    ours = pukk.parse_variant(
        f"extends: reykjalundur\nhouse_rules:\n  - text: {text}\n    replaces: pukk.ties_share"
    )
    assert text not in pukk.describe(pukk.ask(ours, "can I bluff"))
    assert text in pukk.describe(pukk.ask(ours, "what if two players tie"))


def own(answer):
    return [str(match.text) for match in answer.matches if match.rule == "house_rules"]


def shown_with(ours):
    """The rules whose answers have a house rule, apart from those that another rule completes."""
    answers = (pukk.ask(ours, key) for key in SPECS["pukk"].keys)
    shown = [{match.rule for match in each.matches} for each in answers if own(each)]
    return set.intersection(*shown) - {"house_rules"} if shown else set()


@pytest.mark.parametrize(
    "text",
    ["Enginn fær meira en tvö lán.", "Two chips per card.", "Grandma makes cocoa.", "No bluffing."],
)
def test_a_plain_house_rule_is_tied_only_to_the_rule_in_its_hint(text):
    ours = variant("reykjalundur").with_rules({}, house_rules=[text])
    [rule], hinted = pukk.house_rules(ours), {hint.key for hint in pukk.validate(ours)}
    assert shown_with(ours) >= hinted == {rule.seems_about} - {None}
    for key in SPECS["pukk"].keys:
        answer = pukk.ask(ours, key)
        assert bool(own(answer)) == any(match.rule in hinted for match in answer.matches), key


def test_a_rule_on_loans_stays_out_of_the_showdown():
    ours = variant("reykjalundur").with_rules({}, house_rules=["Enginn fær meira en tvö lán."])
    assert own(pukk.ask(ours, "hver fær púkkið")) == []
    assert "lán" not in pukk.describe(pukk.judge_showdown(ours, ["KK", "AA"]))


def test_a_rule_on_the_last_round_is_given_for_the_end_and_not_for_the_dressing():
    text = "Síðasta umferð hefst klukkan ellefu."
    ours = variant("reykjalundur").with_rules({}, house_rules=[text])
    assert own(pukk.ask(ours, "hvenær á að klæða")) == []
    assert own(pukk.ask(ours, "hvenær hættum við")) == [text]


def test_a_house_rule_that_is_found_by_its_words_brings_no_other():
    both = ["After a misdeal the dealer pays two chips.", "Grandma never pays"]
    answer = pukk.ask(variant("reykjalundur").with_rules({}, house_rules=both), "Does grandma pay?")
    assert [str(match.text) for match in answer.matches] == ["Grandma never pays"]


def test_with_the_switch_set_there_is_no_hint_and_no_tie():
    ours = family("Two chips per card.", play__chips_per_card=2)
    assert (pukk.validate(ours), shown_with(ours)) == ((), set())


ABOUT = """byggir á: reykjalundur
húsreglur:
  - texti: Amma ræður.
    um: [deal.misdeal, pukk.ties_share]
  - {text: Two chips per card., about: []}
  - {text: Afi vaskar upp., about: table.ending, replaces: chips.loan}
  - Grandpa pours the tea.
"""
TIES = [
    ("Amma ræður.", ("deal.misdeal", "pukk.ties_share"), ()),
    ("Two chips per card.", (), ()),
    ("Afi vaskar upp.", ("table.ending",), ("chips.loan",)),
    ("Grandpa pours the tea.", None, ()),
]


def ties(ours):
    return [(rule.text, rule.about, rule.replaces) for rule in pukk.house_rules(ours)]


def test_a_house_rule_adds_to_the_rules_that_it_is_about():
    ours = pukk.parse_variant(ABOUT)
    first, second = pukk.ask(ours, "deal.misdeal").matches
    assert (str(first.text), str(first.mark)) == ("Amma ræður.", "house rule")
    assert second == pukk.ask("reykjalundur", "deal.misdeal").matches[0]
    assert own(pukk.ask(ours, "table.ending")) == ["Afi vaskar upp."]
    assert own(pukk.ask(ours, "play.chips_per_card")) == []
    assert own(pukk.ask(ours, "is it two chips per card?")) == ["Two chips per card."]
    assert pukk.validate(ours) == ()


def test_only_a_verdict_says_that_the_referee_cannot_enforce_it():
    ours = pukk.parse_variant(ABOUT)
    assert "cannot enforce it: “Amma ræður.”" in pukk.describe(
        pukk.judge_showdown(ours, ["KK"] * 2)
    )
    assert "Amma" not in pukk.describe(pukk.judge_showdown(ours, ["KK", "AA"]))
    for result in (ours, pukk.explain(ours), pukk.ask(ours, "chips.loan")):
        assert "enforce" not in pukk.describe(result)


def _interviewed(ours):
    interview = pukk.Interview(ours)
    interview.set("house_rules", "Kakó í hléi.")
    return interview.variant()


@pytest.mark.parametrize(
    "again",
    [
        lambda ours: pukk.parse_variant(pukk.dump_variant(ours)),
        lambda ours: pukk.parse_variant(pukk.dump_variant(ours, lang="is", full=False)),
        lambda ours: pukk.parse_share_code(pukk.share_code(ours)),
        lambda ours: pukk.parse_game(pukk.dump_game(pukk.new_game(ours, list("ABCDE")))).variant,
        lambda ours: ours.with_rules({"chips.start": 9}),
        lambda ours: ours.with_rules({}, house_rules=[*ours.house_rules, "Kakó í hléi."]),
        _interviewed,
    ],
)
def test_ties_are_kept(again):
    assert ties(again(pukk.parse_variant(ABOUT)))[:4] == TIES


def test_ties_are_part_of_a_variant():
    ours = pukk.parse_variant(ABOUT)
    untied = ours.with_rules({}, house_rules=[{"text": text} for text in ours.house_rules])
    assert ties(untied) == [(text, None, ()) for text, *_ in TIES]
    assert pukk.parse_variant(ABOUT.replace(", about: []", "")) != ours


def test_about_must_name_a_rule():
    [problem] = problems_of(pukk.parse_variant, ABOUT.replace("deal.misdeal", "deal.misdael"))
    assert (problem.line, "`deal.misdeal`" in problem.message) == (4, True)


def test_past_the_limit_house_rules_are_kept_but_not_read():
    ours = variant("ester").with_rules({}, house_rules=["Kakó."] * 100 + ["Two chips per card."])
    assert [problem.code for problem in pukk.validate(ours)] == ["too-many"]
    assert pukk.house_rules(ours)[100] == pukk.HouseRule(text="Two chips per card.")


@pytest.mark.parametrize(
    ("typed", "meant"), [("hámark lána", None), ("púkk.hámark hrinja", "hringja")]
)
def test_a_shared_word_is_not_enough_for_a_suggestion(typed, meant):
    [problem] = pukk.validate(text=f"byggir á: ester\n{typed}: 2\n")
    assert (meant in problem.message) if meant else "Did you mean" not in problem.message
