import sys
from concurrent.futures import ThreadPoolExecutor
from statistics import mean, stdev

import pytest

import pukk_rules as pukk
from helpers import variant
from pukk_rules.core.intervals import Rate, t_critical


@pytest.fixture(scope="module")
def ester():
    return pukk.simulate(variant("ester"), 7, 3000, seed=1)


def near(estimate, value):
    """Within twice the 95% margin, which a right value all but never misses."""
    return abs(estimate.mean - value) <= 2 * (estimate.high - estimate.mean) + 1e-9


@pytest.mark.parametrize(
    ("confidence", "freedom", "tabled"),
    [
        (0.95, 1, 12.706),
        (0.95, 2, 4.303),
        (0.95, 39, 2.023),
        (0.99, 10, 3.169),
        (0.95, 1000, 1.962),
    ],
)
def test_students_t_against_the_printed_table(confidence, freedom, tabled):
    assert t_critical(confidence, freedom) == pytest.approx(tabled, abs=0.0006)


def test_equal_blocks_give_the_textbook_interval():
    totals, rate = [3, -8, 20, 1, 9], Rate()
    for total in totals:
        rate.add(total, 10)
    means = [total / 10 for total in totals]
    assert rate.estimate().high == pytest.approx(
        mean(means) + 2.7764 * stdev(means) / 5**0.5, abs=1e-4
    )
    assert rate.estimate(compared=5).high == pytest.approx(
        mean(means) + 4.6041 * stdev(means) / 5**0.5, abs=1e-4
    )


def test_frequencies_agree_with_the_exact_odds(ester):
    for result, name, players in (
        (ester, "ester", 7),
        (pukk.simulate(variant("kissel"), 5, 1500, seed=1), "kissel", 5),
    ):
        exact = pukk.odds(variant(name), players).fields
        assert all(near(result.earned[field], chance) for field, chance in exact.items())


def test_the_seventh_player_gains_what_paper_says(ester):
    """Five trumps are dealt 8 times in 9, and Pamfíll 35 in 36. The seventh gets a seventh."""
    assert near(ester.seats[6], (5 * 8 / 9 + 35 / 36) / 7)
    assert (ester.seats[6].fields, ester.seats[6].sign, ester.rounds) == ((), 1, 3000)
    assert "Favoured: seat 7" in pukk.describe(ester)


def test_causes_add_up_and_chips_are_conserved(ester):
    for seat in ester.seats:
        assert seat.mean == pytest.approx(sum(each.mean for each in seat.by_cause.values()))
    for cause in ("fields", "play"):
        assert sum(seat.by_cause[cause].mean for seat in ester.seats) == pytest.approx(0, abs=1e-9)


def test_no_seat_is_named_where_all_are_alike():
    result = pukk.simulate(variant("kissel"), 5, 400, seed=1, bot=pukk.random_bot)
    assert "no seat is measurably favoured" in pukk.describe(result)
    assert "`random`" in pukk.describe(result, "is")


def test_a_short_run_shows_no_count_or_share_that_cannot_be():
    result = pukk.simulate("ester", 6, 4, seed=2)
    assert min(each.low for each in result.measures.values()) < 0
    measures = pukk.describe(result).partition("Forehand goes out")[2].partition("Method")[0]
    assert "-" not in measures
    assert max(float(word[:-1]) for word in measures.split() if word.endswith("%")) == 100


def test_a_new_game_starts_when_one_ends():
    result = pukk.simulate(
        variant("kissel", chips__start=1, chips__when_broke="game_ends"), 5, 101, seed=1
    )
    assert (result.rounds, result.measures["game_over"].mean) == (101, 1)  # 35 are laid, from 5


def test_a_variant_does_not_differ_from_itself():
    result = pukk.compare(variant("ester"), variant("ester"), 3, 80, seed=1)
    assert {(seat.low, seat.high) for seat in result.change.seats} == {(0, 0)}
    assert "no measurable difference" in pukk.describe(result)


def test_a_change_is_found_and_is_the_difference_of_the_two():
    result = pukk.compare(variant("ester"), variant("ester", board__stake=3), 7, 200, seed=1)
    a, b, change = (each.seats[6] for each in (result.a, result.b, result.change))
    assert (
        change.mean
        == pytest.approx(b.mean - a.mean)
        == pytest.approx(2 * a.by_cause["fields"].mean)
    )
    assert "Better off: seat 7" in pukk.describe(result)


def test_any_number_of_workers_gives_the_same_result(run):
    args = ["simulate", "kissel", "--players", 5, "--rounds", 90, "--seed", 4, "--json"]
    with ThreadPoolExecutor(3) as threads:
        expected = pukk.simulate("kissel", 5, 90, seed=4, executor=threads).to_data()
    assert run(*args, "--jobs", 1).json == run(*args, "--jobs", 2).json == expected


def test_a_bot_from_a_module(run, write, monkeypatch):
    monkeypatch.setattr("sys.path", list(sys.path))
    write(
        "first = lambda view, rng: view.legal_actions()[0]\nbroken = lambda view, rng: 1 / 0\nlast = lambda view, rng: view.legal_actions()[-1]\n",
        "ourbots.py",
    )
    args = ["simulate", "kissel", "--players", 5, "--rounds", 4, "--seed", 1, "--json", "--bot"]
    assert run(*args, "ourbots:first").json["measures"]["pukk_left"]["mean"] == 1
    for name in ("ourbots:broken", "ourbots:last", "ourbots:missing", "clever"):
        assert run(*args, name).json["problems"][0]["code"] == "bad-bot"


def test_a_chart_without_matplotlib_says_how_to_get_it(run, monkeypatch):
    monkeypatch.setattr("pukk_rules.core.charts.find_spec", lambda name: None)
    result = run("simulate", "ester", "--players", 2, "--chart", "x.png")
    assert (result.code, ".[plot]" in result.err) == (2, True)
