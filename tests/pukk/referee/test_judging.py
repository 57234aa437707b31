import pytest

import pukk_rules as pukk
from helpers import variant


def test_the_reason_the_basis_and_the_dissent(run):
    out = run("judge", "showdown", "reykjalundur", "JC AH", "AS AD").out
    assert "Pamfíll and an ace beat two aces (hand 2), because Pamfíll decides" in out
    assert "A reading, not stated outright" in out
    assert out.count("No hand takes the púkk") == 1  # Ester, and not her two offshoots


@pytest.mark.parametrize(
    ("hands", "winners"),
    [
        (["pamfíll og ás", "tveir ásar"], (1,)),
        (["a pair of sixes", "AS AH", "two sixes"], (1, 3)),
        (["fjórir póstar", "fjórar tíur og panfíll"], (2,)),
        (["ace of spades, ace of hearts", "spaðakóngur hjartakóngur laufakóngur"], (2,)),
        (["KS KH QS QH 9D", "KD KC AS"], (1, 2)),
        (["AS KH", "9D 8D"], ()),
    ],
)
def test_hands_as_people_say_them(hands, winners):
    assert pukk.judge_showdown(variant("reykjalundur"), hands).outcome == winners


def test_three_sixes_only_share_with_two_for_ester():
    judged = pukk.judge_showdown(variant("ester"), ["6H 6D JC", "6S 6C"])
    assert judged.outcome == (1, 2)
    assert "pukk.sixes_threshold" in [ruling.rule for ruling in judged.rulings]
    assert [(other.variant, other.outcome) for other in judged.elsewhere] == [
        ("reykjalundur", (1,))
    ]


@pytest.mark.parametrize("buyer", ["7S 8D", "AS 8D"])
def test_the_buyers_hand_may_be_given_before_or_after_the_swap(run, buyer):
    args = [
        "judge",
        "honours",
        "reykjalundur",
        "--turned",
        "AS",
        "--bought",
        buyer,
        "KS JC",
        "--json",
    ]
    assert run(*args).json["earns"] == [["ace"], ["king", "pamfill"]]


def test_the_dealer_is_asked_for_only_where_it_matters(run, write):
    args = [
        "judge",
        "honours",
        write("extends: ester\ntrump.turned_honour: dealer"),
        "--json",
        "8D",
        "9D",
    ]
    assert run(*args, "--turned", "9S").json["earns"] == [[], []]
    assert run(*args, "--turned", "AS").json["problems"][0]["code"] == "needs-dealer"
    assert run(*args, "--turned", "AS", "--dealer", 2).json["earns"] == [[], ["ace"]]


def test_the_table_size_is_asked_for_only_where_it_matters(run):
    args = ["judge", "honours", "reykjalundur", "--turned", "9S", "--json"]
    assert run(*args, "AS").json["earns"] == [["ace"]]
    assert run(*args, "10S").code == 2
    assert [run(*args, "10S", "--players", n).json["earns"] for n in (5, 6)] == [[[]], [["ten"]]]
    assert run("judge", "showdown", "spilareglur", "5S 5H", "--json").json["players"] == [7]


def test_going_out_across_the_missing_sevens(run):
    rules = variant("ester-no-sevens", play__next_card_free=True, play__chips_per_card=2)
    assert pukk.judge_going_out(rules, ["8S 9S", "8H"], top="6S").outcome == (2, 2)
    out = run("judge", "going-out", "ester", "--top", "spaðanía", "10S", "--lang", "is").out
    assert out.startswith("Hönd 1 borgar 1 kvörn.")
    assert "reykjalundur (5-7 spilarar): Hönd 1 borgar 0 kvarnir." in out


@pytest.mark.parametrize(
    ("args", "code"),
    [
        (["showdown", "ester", "6H 6D", "6H 6S"], "repeated-card"),
        (["showdown", "ester", "three aces", "two aces"], "repeated-card"),
        (["showdown", "ester", "5H 5D"], "impossible"),
        (["showdown", "ester", "6H 7H 8H 9H 10H JH"], "impossible"),
        (["showdown", "reykjalundur", "JC"], "impossible"),
        (["showdown", "ester", "6H", "7H", "8H", "--players", 2], "impossible"),
        (["showdown", "ester", "6H TD"], "ambiguous-card"),
        (["showdown", "ester", "6H 6X"], "bad-card"),
        (["showdown", "ester", "6H 6D", "--players", 9], "table-size"),
        (["showdown", "kotra", "6H 6D"], "other-game"),
        (["honours", "ester", "--turned", "AS", "AS"], "repeated-card"),
        (["honours", "ester", "--turned", "AS", "--bought", "7S"], "impossible"),
        (["honours", "kissel", "--turned", "AS", "--bought", "7S AS"], "repeated-card"),
        (["going-out", "ester", "--top", "AS", "AS"], "repeated-card"),
    ],
)
def test_an_impossible_input_is_refused_with_the_cause(run, args, code):
    result = run("judge", *args, "--json")
    assert (result.code, result.json["problems"][0]["code"]) == (2, code)


def test_a_board_in_another_order_is_no_dissent():
    assert pukk.judge_honours(variant("ester"), ["JC AC"], turned="9C").elsewhere == ()
