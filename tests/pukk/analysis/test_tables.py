"""Simulating mixed tables, and games that end."""

from random import Random
from statistics import fmean

import pytest
from hypothesis import given, settings

import pukk_rules as pukk
from helpers import NAMES, variant
from strategies import variants


def near(estimate, value, slack=1e-9):
    return abs(estimate.mean - value) <= 2 * (estimate.high - estimate.mean) + slack


def through_views(view, rng):
    return pukk.sensible_bot(view, rng)


def never_bids(view, rng):
    return "pass" if view.phase is pukk.Phase.VYING else pukk.sensible_bot(view, rng)


@settings(max_examples=15)
@given(variants)
def test_the_sensible_bots_short_cut_changes_nothing(rules):
    rules = rules.with_rules({"board.dressing": "on_claim"})  # no piles, so a short warm-up
    quick, plain = (
        pukk.simulate(rules, rules.players[-1], 3, seed=1, bot=bot)
        for bot in ("sensible", through_views)
    )
    assert (quick.seats, quick.measures) == (plain.seats, plain.measures)


def test_the_same_play_gains_the_same_whichever_seat_it_starts_in():
    """Ester's seventh seat is favoured, and luck is large. Moving round cancels both."""
    result = pukk.simulate("ester", 7, 40, seed=1, bot=[*["sensible"] * 6, through_views])
    assert result.bots["through_views"] == result.bots["sensible"]
    alone = pukk.simulate("ester", 7, 40, seed=1)
    assert [seat.mean for seat in result.seats] == pytest.approx([s.mean for s in alone.seats])
    assert result.rounds == 40


def test_a_bot_that_never_bids_loses_its_stake():
    rules = variant("ester", board__fields=[], play__chips_per_card=0, pukk__won_by="vying")
    result = pukk.simulate(rules, 6, 120, seed=1, bot=[never_bids, "sensible"] * 3)
    assert result.bots["never_bids"] == pukk.Estimate(-1, -1, -1)
    assert near(result.bots["sensible"], 1)


def test_a_list_of_one_kind_is_no_mixed_table():
    plain = pukk.simulate("kissel", 5, 20, seed=1).to_data()
    assert pukk.simulate("kissel", 5, 20, seed=1, bot=["sensible"] * 2).to_data() == plain
    assert "bots" not in plain


def test_two_bots_of_one_name_are_told_apart():
    bots = [lambda view, rng, bot=bot: bot(view, rng) for bot in (pukk.random_bot, through_views)]
    assert list(pukk.simulate("kissel", 5, 2, bot=bots).bots) == ["<lambda>", "<lambda> 2"]


def test_the_command(run):
    args = ["simulate", "kissel", "--players", 5, "--rounds", 6, "--seed", 1]
    data = run(*args, "--bot", "random, sensible", "--jobs", 2, "--json").json
    assert data == run(*args, "--bot", "random", "--bot", "sensible", "--jobs", 1, "--json").json
    assert data["bot"] == "random,sensible,sensible,sensible,sensible"
    gain = data["bots"]["random"]
    printed = run(*args, "--bot", "random,sensible", "--jobs", 1).out
    assert f"random {gain['mean']:+.2f} {gain['low']:+.2f} to" in " ".join(printed.split())
    assert "at most one for each seat" in run(*args, "--bot", ",".join(["random"] * 6)).err


def test_a_comparison_has_each_bots_change():
    result = pukk.compare("ester", "ester-no-sevens", 3, 10, seed=1, bot=["random", "sensible"])
    a, b, change = (each.bots["random"].mean for each in (result.a, result.b, result.change))
    assert change == pytest.approx(b - a)
    assert "vélmennið random" in pukk.describe(result, "is")


def test_a_vying_without_end_is_reported():
    with pytest.raises(pukk.InvalidValue, match="still going"):
        pukk.simulate(
            "kissel",
            5,
            2,
            seed=1,
            bot=lambda view, rng: view.legal_actions()[-(view.phase == "vying")],
        )


@pytest.mark.parametrize(("length", "rounds"), [(1, 400), (3, 80), (3, 1200)])
def test_games_of_a_set_length_lose_what_paper_says(length, rounds):
    """Each field is dressed with 6 a round, and is left unearned in 3 rounds of 13.

    So the dressing of the nth round from the end is lost with a chance of (3/13)ⁿ.
    """
    result = pukk.simulate(variant("reykjalundur", table__ending=length), 6, rounds, seed=1)
    lost = sum(6 * (3 / 13) ** n for n in range(1, length + 1)) / length
    gains = [seat.by_cause["fields"] for seat in result.seats]
    assert all(near(gain, -lost) for gain in gains)
    assert fmean(gain.mean for gain in gains) == pytest.approx(-lost, abs=4 / rounds**0.5)
    assert near(result.measures["game_over"], 1 / length)


def test_what_is_left_on_the_board_is_counted_for_whoever_takes_it():
    def table_gain(left_to):
        rules = variant("reykjalundur", table__ending=1, chips__left_on_board=left_to)
        return sum(seat.mean for seat in pukk.simulate(rules, 6, 80, seed=1).seats)

    assert table_gain("last_winner") == pytest.approx(0, abs=1e-9)
    assert table_gain("nobody") < -5 < table_gain("shared") <= 0  # 5 odd chips may stay


@pytest.mark.parametrize("when_broke", ["game_ends", "drops_out"])
def test_short_games_agree_with_whole_games_played_one_by_one(when_broke):
    rules = variant("reykjalundur", chips__start=20, chips__when_broke=when_broke)
    rounds = gain = 0
    for seed in range(games := 300):
        game = pukk.new_game(rules, NAMES[:6], seed=seed)
        while not game.is_over and len(game.players) == 6:
            game = game.deal()
            while game.to_act:
                game = game.apply(pukk.sensible_bot(game.view(game.to_act), Random()))
        rounds += game.round
        gain += sum(game.rounds[-1].standing.values()) - 6 * 20
    result = pukk.simulate(rules, 6, 2000, seed=1)
    assert result.measures["game_over"].mean == pytest.approx(games / rounds, rel=0.1)
    assert sum(seat.mean for seat in result.seats) == pytest.approx(gain / rounds, rel=0.2)
    assert "counts at most 50 rounds" in pukk.describe(result)
