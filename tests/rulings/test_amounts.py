"""Sentences suit the table size and the family's other rules."""

import re

import pytest
from hypothesis import given

import pukk_rules as pukk
from helpers import variant
from strategies import variants


def said(rules, key, players=None, lang="en"):
    sections = pukk.explain(rules, players=players).sections
    return [r.text.say(lang) for _, section in sections for r in section if r.rule == key]


@pytest.mark.parametrize(
    ("rules", "key", "players", "words"),
    [
        (variant("reykjalundur"), "board.dressing", 6, "lay 6 chips on your own field"),
        (variant("reykjalundur"), "board.dressing", None, "lay 1 chip per player on your own"),
        (variant("reykjalundur"), "pukk.dressed_by", 6, "lays 1 chip in the púkk"),
        (variant("reykjalundur"), "pukk.spare_amount", 7, "lays 7 chips in the púkk"),
        (variant("reykjalundur", board__stake=3), "board.dressing", 5, "lay 15 chips on"),
        (variant("lesbok", board__stakes={"ace": 2}), "board.dressing", 6, "(ace: 12 chips)"),
        (variant("lesbok", board__stakes={"ace": 2}), "board.stake", 6, "6 chips (ace: 12 chips)"),
        (variant("kissel", board__stake=2), "board.dressing", 7, "lays 2 chips on every field"),
        (variant("kissel", board__dressing="dealer"), "board.dressing", 7, "lays 7 chips on"),
        (variant("kissel", pukk__stake=2), "pukk.bidding", None, "bids by laying 2 chips"),
        (variant("ester", board__stake=2), "board.dressing", 4, "you pay them 2 chips"),
        (variant("ester", pukk__dressed_by="dealer"), "pukk.dressed_by", 4, "alone lays 4 chips"),
        (variant("spilareglur"), "board.unowned", 5, "every player lays 1 chip"),
        (variant("ester", table__direction="anticlockwise"), "play.who_leads", 4, "dealer's right"),
        (variant("kissel", pukk__pamfill_as_six=False), "pukk.pamfill", 5, "any card but a six"),
        (variant("ester", pukk__pamfill_as_six=False), "pukk.pamfill", 5, "no other card"),
    ],
)
def test_one_sentence_gives_the_amount(rules, key, players, words):
    [sentence] = said(rules, key, players)
    assert words in sentence


@pytest.mark.parametrize(
    ("rules", "reworded", "untouched"),
    [
        (variant("reykjalundur", board__stake=2), "board.dressing", "pukk.dressed_by"),
        (variant("lesbok", board__stakes={"ace": 2}), "board.dressing", "board.honours"),
        (variant("kissel", pukk__stake=2), "pukk.bidding", "board.dressing"),
        (variant("kissel", table__direction="anticlockwise"), "deal.rotation", "play.run"),
        (variant("ester", table__direction="anticlockwise"), "play.who_leads", "play.run"),
        (variant("ester", pukk__pamfill_as_six=False), "pukk.pamfill", "pukk.won_by"),
    ],
)
def test_no_source_is_cited_for_what_a_house_rule_has_made_a_sentence_say(
    rules, reworded, untouched
):
    sections = pukk.explain(rules, players=6).sections
    given = {ruling.rule: ruling for _, section in sections for ruling in section}
    assert (given[reworded].basis, given[reworded].source) == ("house", None)
    assert given[untouched].basis == "stated"


def test_icelandic_amounts_agree_in_number():
    rules = variant("reykjalundur", board__stake=3)
    assert "21 kvörn í þinn reit" in said(rules, "board.dressing", 7, "is")[0]
    assert "18 kvarnir í þinn reit" in said(rules, "board.dressing", 6, "is")[0]


@pytest.mark.parametrize("name", ["kissel", "ester"])
def test_pamfill_is_promised_nothing_where_it_has_no_field(name):
    assert "Pamfíll" in said(variant(name), "board.honours", 5)[0]
    assert "Pamfíll" not in said(variant(name, board__fields=["ace"]), "board.honours", 5)[0]


def test_nobody_is_told_to_dress_a_board_without_fields():
    rules = variant("kissel", board__fields=[], board__dressing="owner")
    assert "your own field" not in pukk.describe(pukk.explain(rules, players=5))
    assert not rules.warnings  # a file that stands alone has to give `board.dressing`


def test_a_size_beyond_the_source_keeps_the_words_of_the_others():
    wider = variant("lesbok", players="4-6")
    assert len(set(said(wider, "board.dressing"))) == 1 < len(said(wider, "board.dressing"))


@given(variants)
def test_no_ruling_for_one_table_leaves_a_sum_to_the_reader(rules):
    for _, section in pukk.explain(rules, players=rules.players[0]).sections:
        assert not [r.rule for r in section if re.search("one stake|for every player", str(r.text))]


def test_a_stake_is_one_difference_and_not_one_for_each_sentence_that_names_it():
    differences = pukk.diff("kissel", variant("kissel", pukk__stake=2)).to_data()["differences"]
    assert [each["key"] for each in differences] == ["pukk.stake"]


def test_a_form_words_each_choice_for_the_family():
    def choices(rules, key, **size):
        return next(s for s in pukk.switches(rules, **size) if s.key == key).choices

    rules = variant("reykjalundur", table__direction="anticlockwise")
    assert "to the right" in choices(rules, "deal.rotation")["next"]
    assert "to the left" in choices("pukk", "deal.rotation")["next"]
    assert "6 chips on every field" in choices(rules, "board.dressing", players=6)["dealer"]
    assert "1 chip per player" in choices(rules, "board.dressing")["dealer"]
    assert len(set(choices(variant("ester"), "pukk.pamfill").values())) == 4
