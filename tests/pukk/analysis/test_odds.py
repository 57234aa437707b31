from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb

import pytest

import pukk_rules as pukk
from helpers import variant
from pukk_rules.pukk.engine import sets


def test_the_five_card_poker_table():
    odds = pukk.odds(variant("reykjalundur", deck__remove=[], pukk__pamfill="plain"), 6)
    assert odds.hands == 2_598_960
    assert odds.by_set_size == {
        1: 2_598_960 - 1_221_792 - 58_656 - 624,
        2: 1_221_792,
        3: 58_656,
        4: 624,
    }


@pytest.mark.parametrize("hand", [2, 5, 7])
@pytest.mark.parametrize(
    ("pamfill", "sixes_high", "won_by"),
    [
        ("plain", True, "sixes"),
        ("wild", False, "sixes"),
        ("breaks_ties", True, "vying"),
        ("plain", False, "vying"),
    ],
)
def test_a_small_deck_equals_brute_force(hand, pamfill, sixes_high, won_by):
    changes = {"pukk__pamfill": pamfill, "pukk__sixes_high": sixes_high, "pukk__won_by": won_by}
    small = variant(
        "ester",
        players=2,
        deck__remove="2-4, 7-10, Q, K",
        board__fields="ace",
        deal__packets=hand,
        **changes,
    )
    rules = small.rules(2)
    deck = [1 << pukk.Card(rank, suit).index for rank in rules.deck.ranks for suit in pukk.Suit]
    hands = [sum(cards) for cards in combinations(deck, hand)]
    found = Counter(
        (len(s.cards), s.rank) for each in hands if (s := sets.best_set(each, rules.pukk))
    )
    odds = pukk.odds(small, 2)
    assert {
        (size, rank): n for size, row in odds.by_set.items() for rank, n in row.items()
    } == found
    assert sum(odds.by_set_size.values()) == odds.hands == len(hands)
    assert odds.qualifying == sum(bool(sets.to_show(each, rules.pukk)) for each in hands)
    assert found.total() == sum(sets.has_set(each, rules.pukk) for each in hands)


@pytest.mark.parametrize("hand", [3, 4, 5, 7])
@pytest.mark.parametrize("pamfill", ["plain", "wild"])
def test_second_sets_and_bluffing_equal_brute_force(hand, pamfill):
    small = variant(
        "ester",
        players=2,
        deck__remove="2-4, 7-10, Q, K",
        board__fields="ace",
        deal__packets=hand,
        pukk__won_by="vying",
        pukk__pamfill=pamfill,
        pukk__best_set_only=False,
        pukk__needs_set=False,
    )
    deck = [(rank, suit) for rank in "56JA" for suit in "CDHS"]
    hands = list(combinations(deck, hand))
    natural = (
        Counter(rank for rank, suit in cards if pamfill == "plain" or rank + suit != "JC")
        for cards in hands
    )
    odds = pukk.odds(small, 2)
    assert odds.two_sets == sum(sum(n > 1 for n in ranks.values()) > 1 for ranks in natural)
    bits = (int(pukk.CardSet(map("".join, cards))) for cards in hands)
    assert odds.two_sets == sum(len(sets.to_show(each, small.rules(2).pukk)) == 2 for each in bits)
    assert odds.qualifying == len(hands)


def test_two_sets_are_the_two_pairs_and_full_houses_of_poker():
    rules = variant(
        "reykjalundur", deck__remove=[], pukk__pamfill="plain", pukk__best_set_only=False
    )
    assert pukk.odds(rules, 6).two_sets == 123_552 + 3_744


def test_the_chances_of_the_fields_on_paper():
    # 30 of 39 cards are dealt: the honour, or if it is turned, the seven that buys it.
    assert set(pukk.odds(variant("reykjalundur"), 6).fields.values()) == {Fraction(30, 39)}
    # Without buying, the ace is lost when one of 4 aces is turned, and Pamfíll only when it is.
    ester = pukk.odds(variant("ester"), 4)
    assert (ester.fields["ace"], ester.fields["pamfill"]) == (
        Fraction(32, 36) * Fraction(20, 35),
        Fraction(20, 36),
    )
    assert (ester.stock, ester.qualifying) == (15, comb(36, 5) - comb(31, 5) - 5 * comb(31, 4))
    changed = pukk.odds(
        variant("ester", trump__turned_honour="dealer", board__pamfill_collects_twice=False), 4
    )
    assert changed.fields["ace"] == ester.fields["ace"] + Fraction(4, 36)
    assert changed.fields["jack"] == Fraction(3, 4) * changed.fields["ace"]


def test_the_command(run):
    data = run("odds", "ester", "--players", 4, "--json").json
    assert (data["hands"], data["by_set_size"]["5"], data["fields"]["pamfill"]) == (
        376_992,
        8,
        "5/9",
    )
    assert "13.2%  about 1 hand in 8" in run("odds", "ester", "--players", 4).out  # 49,756 hands
    assert run("odds", "kotra", "--players", 2).code == run("odds", "ester").code == 2
