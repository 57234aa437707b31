"""No family gets a ruling that their own file contradicts, without their own words beside it."""

import pytest

import pukk_rules as pukk
from helpers import problems_of, record, variant


def family(text, replaces=None, **changes):
    rule = {"text": text, "replaces": replaces} if replaces else text
    return variant("ester", **changes).with_rules({}, house_rules=[rule])


@pytest.mark.parametrize(
    ("asked", "key", "value"),
    [
        ("pukk.ties_share", "pukk.sixes_threshold", "most_wins"),
        ("play.run", "play.must_follow", False),
        ("board.stake", "board.stakes", {"pamfill": 3}),
        ("table.ending", "chips.when_broke", "game_ends"),
    ],
)
def test_a_ruling_is_followed_by_the_exception_that_the_family_makes(asked, key, value):
    ours = variant("ester").with_rules({key: value})
    assert [match.rule for match in pukk.ask(ours, asked).matches] == [asked, key]
    assert [match.rule for match in pukk.ask("ester", asked).matches] == [asked]


def test_so_is_the_walk_through_a_round():
    answer = pukk.ask(variant("ester", play__must_follow=False), "how do we play")
    assert "play.must_follow" in [match.rule for match in answer.matches]


@pytest.mark.parametrize(
    ("text", "replaces", "asked"),
    [
        ("Gjöfin gengur til hægri.", "table.direction", "deal.rotation"),
        ("Engin lán.", "chips.when_broke", "chips.loan"),
        ("Enginn má smeygja nema amma.", "play.slip_under", "play.slip_by"),
        ("Við spilum rangsælis.", None, "deal.rotation"),
        ("Three sixes beat two.", None, "pukk.ties_share"),
        ("No loans.", None, "chips.when_broke"),
        ("Two chips per card.", None, "play.chips_per_card"),
        ("Tvær baunir fyrir hvert spil.", None, "play.chips_per_card"),
        ("Amma gefur alltaf.", None, "deal.rotation"),
        ("Yngsti spilarinn byrjar.", None, "play.who_leads"),
        ("Everyone gets 30 matches.", None, "chips.start"),
        ("Ekkert spil er frítt.", None, "play.next_card_free"),
        ("Six cards each.", None, "deal.packets"),
        ("Það má púkka á ekkert.", None, "pukk.needs_set"),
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
    ours = family("Gjöfin gengur til hægri.")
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
