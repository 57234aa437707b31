from concurrent.futures import ThreadPoolExecutor

import pytest

import pukk_rules as pukk
from pukk_rules import kotra

SCORES = {"jan": 15, "meistari": 13, "stutti_mukur": 7, "langi_mukur": 5, "langi_hryggur": 3}


def test_points_and_gains_follow_from_the_wins():
    result = kotra.simulate("kotra", 5, seed=1, bot=["sensible", kotra.random_bot])
    points = {
        name: sum(SCORES.get(ending, 2) * n for ending, n in won.items())
        for name, won in result.wins.items()
    }
    assert sum(n for won in result.wins.values() for n in won.values()) == 10
    assert result.points == points
    assert result.bots["sensible"].mean == (points["sensible"] - points["random"]) / 10 > 0
    assert result.bots["random"].low == -result.bots["sensible"].high


def test_a_bot_that_leaves_nothing_to_chance_ties_with_itself_on_the_same_dice():
    result = kotra.simulate("kotra", 3, seed=2)
    assert result.bots == dict.fromkeys(("sensible 1", "sensible 2"), pukk.Estimate(0, 0, 0))


def test_workers_and_the_command_give_the_same_result(run):
    alone = kotra.simulate("kotra", 3, seed=3, bot="random")
    with ThreadPoolExecutor(2) as threads:
        assert kotra.simulate("kotra", 3, seed=3, bot="random", executor=threads) == alone
    args = ("simulate", "kotra", "--bot", "random", "--rounds", "3", "--seed", "3", "--jobs", "2")
    assert run(*args, "--json").json == alone.to_data()
    assert "Töfl: 6." in run(*args, "--lang", "is").out


@pytest.mark.parametrize(
    ("options", "code"),
    [("--players 3", "table-size"), ("--bot strong,random,random", "bad-bot")],
)
def test_only_two_can_play(run, options, code):
    assert code in run("simulate", "kotra", *options.split()).err


@pytest.mark.parametrize("bot", [lambda view, rng: 1 / 0, lambda view, rng: "1-24"])
def test_a_bot_that_fails_is_blamed(bot):
    with pytest.raises(pukk.InvalidValue) as caught:
        kotra.simulate("kotra", 2, seed=1, bot=bot)
    assert caught.value.code == "bad-bot"
