"""Layers, basis, and rules that cannot be played."""

import pytest

import pukk_rules as pukk
from helpers import codes_and_lines, problems_of, variant


def basis(rules, key, players=5):
    setting = rules.settings(players)[key]
    return setting.basis, setting.source and setting.source.year


def test_layers_apply_oldest_first():
    text = "extends: spilareglur\ndeck.remove: 2\nwith_players: {6-7: {deck.remove: 3}}"
    ours = pukk.parse_variant(text)
    assert [ours.rules(size).deck.remove for size in (5, 6, 7)] == [(2,), (3,), (3,)]
    assert [ours.rules(size).pukk.dressed_by for size in (6, 7)] == ["everyone", "spare_player"]


def test_inherited_sizes_that_no_longer_fit_are_ignored():
    assert pukk.parse_variant("extends: reykjalundur\nplayers: 4-6").players == (4, 5, 6)


def test_house_rules_are_inherited_until_replaced_and_the_name_is_not(write):
    write("extends: ester\nname: Amma\nhouse_rules: [A]", "amma.yaml")
    child = pukk.load_variant(write("extends: amma.yaml"))
    assert (child.name, child.house_rules) == (None, ("A",))
    assert pukk.load_variant(write("extends: amma.yaml\nhouse_rules: B")).house_rules == ("B",)


def test_a_child_may_mend_its_parent(write):
    write("extends: ester\ndeck.remove: 2-5, 7", "amma.yaml")
    assert pukk.load_variant(write("extends: amma.yaml\nplayers: 2-6")).players[-1] == 6


def test_a_problem_in_a_parent_is_shown_in_the_parent(write):
    parent = write("extends: ester\n\nchips.start: x", "amma.yaml")
    [problem] = pukk.validate(write("extends: amma.yaml"))
    assert (problem.file, problem.line) == (str(parent), 3)


@pytest.mark.parametrize(
    ("name", "key", "players", "expected"),
    [
        ("reykjalundur", "trump.bisefi_buys", 5, ("stated", 1954)),
        ("reykjalundur", "pukk.rejoin", 5, ("reading", 1954)),
        ("reykjalundur", "play.slip_under", 5, ("silent", None)),
        ("reykjalundur", "pukk.spare_amount", 7, ("reading", 1954)),
        ("reykjalundur", "pukk.carries_over", 5, ("stated", 1954)),
        ("ester", "pukk.carries_over", 5, ("silent", None)),
        ("ester", "play.must_follow", 5, ("reading", 2007)),
        ("ester", "play.slip_under", 5, ("disputed", 2007)),
        ("ester-no-slipping", "play.slip_under", 5, ("stated", 2007)),
        ("ester-no-sevens", "players", 5, ("reading", 2007)),
        ("husfreyjan", "board.fields", 6, ("stated", 1954)),
        ("husfreyjan", "board.fields", 7, ("stated", 1969)),
        ("husfreyjan", "pukk.dressed_by", 7, ("reading", 1969)),
        ("lesbok", "play.slip_under", 5, ("unchecked", None)),
    ],
)
def test_the_basis_of_a_value(name, key, players, expected):
    assert basis(variant(name), key, players) == expected


def test_a_value_set_without_a_source_is_a_house_rule_even_if_unchanged():
    ours = pukk.parse_variant("extends: ester\n\nboard.must_claim: yes")
    assert basis(ours, "board.must_claim") == ("house", None)
    assert ours.settings(5)["board.must_claim"].origin.line == 3
    assert ours.settings(5)["players"].origin.file == "variants/ester.yaml"
    assert basis(variant("ester", players="5"), "players") == ("house", None)


def test_sources_keep_apart_what_each_says():
    text = """extends: ester
chips: {start: 30, loan: 5}
source: [{author: Amma, year: 1990, states: chips.start}, {year: 2001, disputes: [chips.loan]}]
with_players: {2: {chips.start: 9, source: []}}"""
    ours = pukk.parse_variant(text)
    assert [basis(ours, "chips.start", n) for n in (2, 3)] == [("house", None), ("stated", 1990)]
    assert basis(ours, "chips.loan") == ("disputed", 2001)
    assert pukk.parse_variant(pukk.dump_variant(ours)) == ours


@pytest.mark.parametrize(
    ("text", "code", "says"),
    [
        ("extends: ester\ndeck.remove: 2-5, 7", "too-few-cards", "32 cards seat at most 6"),
        ("extends: ester\nplayers: [2, 8]", "too-few-cards", "`players: 2`"),
        ("extends: kissel\nplayers: 8", "too-few-cards", "40 cards seat at most 7"),
        ("extends: kissel\ndeck.remove: 7", "no-sevens", "bisefi_buys: no"),
        ("extends: ester\nwith_players: {2: {deck.remove: 6}}", "no-sixes", "with 2 players"),
        ("extends: ester\ndeck.remove: 10", "field-without-card", "`ten`"),
        ("extends: reykjalundur\npukk.dressed_by: spare_player", "no-spare-player", "not 5"),
        ("extends: ester\nwith_players: {8: {chips.start: 1}}", "size-not-allowed", "2-7"),
        ("extends: ester\nwith_players: {2: {players: 2}}", "misplaced-key", "with_players"),
        (
            "extends: ester\nwith_players: {2-3: {chips.loan: 1}, 3: {chips.loan: 2}}",
            "overlap",
            "one value",
        ),
        (
            "extends: ester\nwith_players: {2: {chips.loan: 1}, 02: {chips.start: 2}}",
            "duplicate-key",
            "twice",
        ),
        ("extends: ester\nsource: {states: [play.slip_undr]}", "unknown-key", "play.slip_under"),
    ],
)
def test_an_error_gives_the_way_out(text, code, says):
    first = problems_of(pukk.parse_variant, text)[0]
    assert (first.code, first.line, says in first.message) == (code, 2, True)


def test_a_conflict_points_at_the_inherited_value_too():
    [problem] = problems_of(pukk.parse_variant, "extends: ester\ndeck.remove: 2-5, 7")
    assert ("variants/ester.yaml", "players: 2-7") in [
        (p.file, p.excerpt) for p, _ in problem.related
    ]


def test_a_file_without_a_parent_must_give_the_required_switches():
    missing = [problem.key for problem in problems_of(pukk.parse_variant, "name: x")]
    assert missing == ["players", "deck.remove", "board.fields", "board.dressing", "pukk.won_by"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("extends: reykjalundur\npukk.dressed_by: everyone", "free-rider"),
        ("extends: lesbok\nboard.fields: ace king queen jack ten pamfill", "unpaid-field"),
        ("extends: reykjalundur\nplay.slip_by: next_player", "no-effect"),
        ("extends: ester\npukk.rejoin: no", "no-effect"),
        ("extends: ester\nsource: {states: chips.start}", "not-set"),
    ],
)
def test_a_warning_does_not_stop_the_loading(write, text, code):
    problems = pukk.validate(write(text))
    assert (codes_and_lines(problems), problems[0].severity) == ([(code, 2)], "warning")
    assert pukk.load_variant(write(text)).game == "pukk"


def test_what_is_only_inherited_is_not_warned_of(write):
    assert pukk.validate(write("extends: ester\nplayers: 3-7\nplay.slip_under: no")) == ()


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"play.slip_undr": False}, "unknown-key"),
        ({"play.slip_under": 2}, "bad-value"),
        ({"chips.start": True}, "bad-number"),
        ({"chips.start": 5.7}, "bad-number"),
        ({"deck.remove": [2, 3, 4, 5, pukk.Rank.SEVEN]}, "too-few-cards"),
    ],
)
def test_with_rules_is_as_strict_as_a_file(changes, code):
    assert [problem.code for problem in problems_of(variant("ester").with_rules, changes)] == [code]
