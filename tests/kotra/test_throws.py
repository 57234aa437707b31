import json

import pytest

import pukk_rules as pukk
from helpers import DATA, variant
from pukk_rules import kotra

KOTRA, OLD_WALL = variant("kotra"), variant("kotra-old-wall")
WALL = "1:5 20:2 21:2 22:2 23:2 24:2"  # with their start, on my 8 to 13


def results(rules, mine, theirs, dice, first=False):
    judged = kotra.judge_throw(rules, mine, theirs, dice, first=first)
    return sorted((str(each.mine), str(each.theirs)) for each in judged.results)


@pytest.mark.parametrize("case", json.loads((DATA / "kotra-throws.json").read_text()))
def test_a_throw_gives_the_turns_that_are_stored_with_it(case):
    position = case["mine"], case["theirs"], case["dice"], case.get("first", False)
    expected = sorted((each["mine"], each["theirs"]) for each in case["results"])
    assert results(variant(case["variant"]), *position) == expected


def test_the_21_first_throws_have_39_results():
    doubles = {
        1: ["2 4", "5"],
        2: ["3 7", "9"],
        3: ["4 10"],
        4: ["5 9"],
        5: ["6 16", "21"],
        6: ["7"],
    }
    total = 0
    for high in range(1, 7):
        for low in range(1, high + 1):
            men = doubles[high] if high == low else [f"{1 + low} {1 + high}", f"{1 + low + high}"]
            expected = sorted((f"1:{15 - len(out.split())} {out}", "1:15") for out in men)
            assert results(KOTRA, "1:15", "1:15", (high, low), first=True) == expected
            total += len(expected)
    assert total == 39


def test_davidssons_wall_may_be_broken_but_not_under_the_old_rule():
    assert len(results(KOTRA, "1:14 7", WALL, "6-1")) == 4
    assert results(OLD_WALL, "1:14 7", WALL, "6-1") == [("1:13 2 7", WALL)]


def test_foreign_twelves_add_a_second_play_on_the_first_turn_only():
    foreign = variant("kotra-foreign-twelves")
    both = [("1:11 7:4", "bar:1 1:14"), ("1:14 7", "bar:1 1:14")]
    assert results(foreign, "1:15", "1:14 19", "6-6", first=True) == both
    assert results(foreign, "1:15", "1:15", "6-6") == [("1:14 7", "1:15")]


def test_four_men_on_seven_have_made_no_point_and_all_die():
    assert ("1:14 19", "bar:4 1:11") in results(KOTRA, "1:14 16", "1:11 7:4", "2-1")


@pytest.mark.parametrize(
    ("changes", "mine", "theirs", "dice", "move", "rule", "cause"),
    [
        ({"points__wall": "unbreakable"}, "1:14 7", WALL, "6-1", "7-8 8-14", "points.wall", "wall"),
        (
            {"entry__hits": False},
            "bar:1 1:14",
            "1:14 15",
            "3-2",
            "bar-3 3-5",
            "entry.hits",
            "enter",
        ),
        ({}, "1:14 3", "1:15", "4-2", "1-3 1-5", "points.first_point", "point 3"),
        ({}, "1:13 10 12", "1:15", "4-2", "10-12 1-5", "points.men_out", "point 12"),
        ({}, "1:15", "1:15", "6-6", "1-7 1-7 1-7 1-7", "start.opening_twelves", "one man"),
        ({}, "1:14 7", WALL, "6-1", "1-2", "points.wall", "More of the throw"),
        ({}, "1:15", "1:15", "4-2", "1-5", "turn", "More of the throw"),
        ({}, "1:15", "1:15", "4-2", "pass", "turn", "More of the throw"),
        ({}, "1:15", "1:15", "4-2", "1-4 1-3", "turn", "does not fit"),
        ({}, "1:15", "1:15", "4-2", "1-3 3-5", "turn", "does not fit"),
        ({}, "1:15", "1:15", "4-2", "1-5 5-9", "turn", "does not fit"),
        ({}, "1:15", "1:15", "4-2", "2-6 1-3", "turn", "no man"),
        ({}, "1:14 9", "1:15", "4-2", "9-13 1-3", "turn", "opponent has made"),
        ({}, "bar:1 1:14", "1:15", "4-2", "1-5 bar-2", "turn", "enter first"),
        ({}, "bar:1 1:14", "1:15", "4-1", "bar-1 1-5", "turn", "own man"),
        ({}, "1:14 24", "1:15", "4-1", "24-off 1-5", "turn", "too early"),
        ({}, "20 24:14", "1:15", "6-2", "24-off 20-22", "turn", "rearmost"),
    ],
)
def test_an_illegal_turn_names_its_rule_and_cause(changes, mine, theirs, dice, move, rule, cause):
    rules, first = variant("kotra", **changes), mine == "1:15"
    judged = kotra.judge_throw(rules, mine, theirs, dice, move=move, first=first)
    assert (judged.legal, judged.rule) == (False, rule)
    assert cause in pukk.describe(judged)
    assert pukk.describe(judged, "is").startswith("Leikurinn er ólöglegur")


def test_it_says_which_variants_would_allow_the_turn():
    judged = kotra.judge_throw(OLD_WALL, "1:14 7", WALL, "6-1", move="7-8 8-14")
    assert judged.allowed_under == ("kotra", "kotra-foreign-twelves")


@pytest.mark.parametrize("move", ["1-5 5-7", "1-3 3-7", "1-7", "1-3-7", "1 – 5, 5–7", "1-3 1-5"])
def test_a_turn_may_be_written_in_any_order_or_in_short(move):
    assert kotra.judge_throw(KOTRA, "1:15", "1:15", "4-2", move=move).legal


def test_the_short_form_is_refused_where_two_results_fit():
    judged = kotra.judge_throw(KOTRA, "1:15", "1:14 15", "4-2", move="1-7")
    assert (judged.legal, "Write every step" in str(judged.cause)) == (False, True)


@pytest.mark.parametrize(
    ("mine", "theirs", "dice", "says"),
    [
        ("1:14", "1:15", "4-2", "has 14 men"),
        ("1:14 13", "1:15", "4-2", "my 13 is their 1"),
        ("1:14 25", "1:15", "4-2", "`25` is not a point"),
        ("1:13 3 3", "1:15", "4-2", "given twice"),
        ("1:x", "1:15", "4-2", "number of men"),
        ("1:15", "1:15", "7-2", "not a throw"),
        ("1:15", "1:15", "4", "not a throw"),
    ],
)
def test_a_wrong_position_or_throw_gets_a_clear_message(run, mine, theirs, dice, says):
    result = run("judge", "throw", "kotra", "--mine", mine, "--theirs", theirs, "--dice", dice)
    assert (result.code, says in result.err) == (2, True)
