"""The switches that Kissel's account brings, against a derivation that owes the engine nothing."""

from collections import Counter
from itertools import combinations

import pytest

import pukk_rules as pukk
from helpers import NAMES, variant
from pukk_rules.pukk.engine import sets

DECK = [rank + suit for rank in "56JA" for suit in "CDHS"]


def worth(groups, rules):
    """Of groups given as (size, rank, with Pamfíll), by the order that docs/pukk.md gives."""
    order = "5JA6" if rules.sixes_high else "56JA"

    def alone(size, rank, wild):
        first, tie = rules.pamfill == "beats_same_size", rules.pamfill == "breaks_ties"
        return size, wild and first, order.index(rank), wild and tie

    found = sorted((alone(*group) for group in groups if group[0] > 1), reverse=True)
    if not found:
        return ()
    second = found[1] if found[1:] and not rules.best_set_only else (0, 0, 0)
    return found[0][0], second[0], *found[0][1:], second[2]


def strongest(hand, rules):
    """Pamfíll is tried with every rank that it may join."""
    counts = Counter(card[0] for card in hand if card != "JC")
    joins = [rank for rank in counts if "JC" in hand and (rules.pamfill_as_six or rank != "6")]
    return max(
        worth([(n + (rank == joined), rank, rank == joined) for rank, n in counts.items()], rules)
        for joined in joins or [None]
    )


@pytest.mark.parametrize("size", [2, 5, 7])
@pytest.mark.parametrize(
    ("pamfill", "as_six", "sixes_high", "best_only"),
    [
        ("breaks_ties", False, True, True),
        ("breaks_ties", False, False, False),
        ("beats_same_size", False, True, False),
        ("beats_same_size", True, True, True),
        ("wild", True, False, False),
    ],
)
def test_every_hand_of_a_small_deck(size, pamfill, as_six, sixes_high, best_only):
    small = variant(
        "kissel",
        players=2,
        deck__remove="2-4, 7-10, Q, K",
        trump__bisefi_buys=False,
        board__fields="ace",
        deal__packets=size,
        pukk__least_set="sixes",
        pukk__pamfill=pamfill,
        pukk__pamfill_as_six=as_six,
        pukk__sixes_high=sixes_high,
        pukk__best_set_only=best_only,
    )
    rules = small.rules(2)
    hands = {
        int(pukk.CardSet(hand)): strongest(hand, rules.pukk) for hand in combinations(DECK, size)
    }
    pairs = {(own, sets.power(sets.to_show(h, rules.pukk), rules.pukk)) for h, own in hands.items()}
    assert sorted(pairs) == sorted(pairs, key=lambda pair: pair[1])
    assert len(pairs) == len(dict(pairs)) == len({engines for _, engines in pairs})
    enough = {hand for hand, own in hands.items() if own >= worth([(2, "6", False)], rules.pukk)}
    assert {hand for hand in hands if sets.may_bid(hand, rules)} == enough
    odds = pukk.odds(small, 2)
    assert odds.qualifying == len(enough)
    assert odds.by_set_size == Counter(own[0] if own else 1 for own in hands.values())
    assert odds.two_sets == (None if best_only else sum(any(own[1:2]) for own in hands.values()))


def test_a_hand_below_two_sixes_has_no_set_at_a_showdown():
    strict = variant("kissel", pukk__least_set="sixes")
    assert pukk.judge_showdown(strict, ["two aces", "JC AH"]).outcome == ()
    judged = pukk.judge_showdown(strict, ["two aces", "three fives"])
    assert (judged.outcome, judged.rulings[0].rule) == ((2,), "pukk.least_set")


def test_pamfill_joins_another_rank_than_the_sixes():
    hands = ["JC 6H 6S KD 9C", "three fives"]
    assert pukk.judge_showdown("kissel", hands).outcome == (1,)
    assert pukk.judge_showdown(variant("kissel", pukk__pamfill_as_six=False), hands).outcome == (2,)
    both = variant("kissel", pukk__pamfill_as_six=False, pukk__best_set_only=False)
    assert "two sixes and Pamfíll and a king" in str(
        pukk.judge_showdown(both, hands[:1]).reasons[0]
    )


def test_pamfill_and_a_lone_six_are_not_judged_without_the_card_that_pamfill_joins():
    rules = variant("kissel", pukk__pamfill_as_six=False)
    with pytest.raises(pukk.InvalidValue, match="never counts as a six"):
        pukk.judge_showdown(rules, ["JC 6D", "two fives"])
    assert pukk.judge_showdown(rules, ["JC 6D 7H", "two fives"]).outcome == (1,)
    by_sixes = variant("ester", pukk__pamfill_as_six=False)
    assert pukk.judge_showdown(by_sixes, ["JC 6D", "6H 6S"]).outcome == (2,)


def test_a_tradition_that_differs_by_no_rule_of_its_own_is_not_quoted():
    verdict = pukk.judge_showdown(variant("kissel", pukk__least_set="sixes"), ["AC AD", "KH KD"])
    assert verdict.outcome == ()
    assert [other.variant for other in verdict.elsewhere] == ["reykjalundur"]


@pytest.mark.parametrize(
    ("key", "value", "hand"), [("least_set", "sixes", "AC AD"), ("pamfill_as_six", False, "JC 6D")]
)
def test_a_refused_bid_names_the_switch(key, value, hand):
    rules = variant("kissel", players=2, deal__packets=2, **{f"pukk__{key}": value})
    game = pukk.new_game(rules, NAMES[:2]).deal({"Anna": hand, "Björn": "9C 8H"}, "5S")
    with pytest.raises(pukk.IllegalAction) as caught:
        game.apply("pukk")
    assert caught.value.rule == f"pukk.{key}"


@pytest.mark.parametrize(
    "changes",
    [
        {"pukk__least_set": "sixes", "deck__remove": "2-6"},
        {"pukk__least_set": "sixes", "pukk__needs_set": False},
        {"pukk__last_two_at_once": True, "pukk__last_two_show": False},
        {"pukk__pamfill_as_six": False, "pukk__pamfill": "plain"},
    ],
)
def test_a_switch_whose_need_is_not_met_is_idle(changes):
    rules = variant("reykjalundur", players=5, **changes)
    key = next(iter(changes)).replace("__", ".")
    assert ("no-effect", key) in [(each.code, each.key) for each in rules.warnings]
    assert pukk.judge_showdown(rules, ["two eights", "two sevens"]).outcome == (1,)


def test_kissel_borrows_nothing_and_reports_both_variations():
    rulings = [r for _, part in pukk.explain("kissel").sections for r in part]
    assert {r.source.url for r in rulings if r.source} == {"https://www.pagat.com/stops/pukk.html"}
    bases = {r.rule: r.basis for r in rulings}
    assert "unchecked" not in bases.values()
    assert (bases["pukk.least_set"], bases["pukk.pamfill_as_six"]) == ("disputed", "disputed")
    assert (bases["pukk.pamfill"], bases["pukk.ties_share"]) == ("reading", "silent")
    assert pukk.judge_going_out("kissel", ["10S KD"], top="9S").outcome == (2,)
