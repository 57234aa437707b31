from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import pukk_rules as pukk
from helpers import variant
from pukk_rules import kotra
from pukk_rules.pettingzoo import env

PASS, BID = 0, 2
ODD = variant(
    "reykjalundur",
    pukk__needs_set=False,
    play__must_follow=False,
    board__must_claim=True,
    table__direction="anticlockwise",
    chips__start=3,
    chips__when_broke="drops_out",
)
VARIANTS = pytest.mark.parametrize("rules", [*pukk.list_variants(), pytest.param(ODD, id="odd")])


def episode(table, choose):
    """Each agent's whole reward, and how the episode ended for it."""
    ends = {}
    for agent in table.agent_iter():
        seen, reward, terminated, truncated, _ = table.last()
        if terminated or truncated:
            assert not seen["action_mask"].any()
            ends[agent] = reward, "truncated" if truncated else "terminated"
        table.step(None if agent in ends else choose(np.flatnonzero(seen["action_mask"])))
    return ends


# PettingZoo gives the first two of any game with an action mask that is not on its own list.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@VARIANTS
def test_pettingzoos_own_conformance_tests(rules):
    api_test(env(rules), num_cycles=100)
    seed_test(lambda: env(rules), num_cycles=100)


@pytest.mark.parametrize("rules", ["reykjalundur", pytest.param(ODD, id="odd")])
def test_random_agents_end_a_round_and_are_rewarded_in_chips(rules):
    table, rng = env(rules, 6), Random(1)
    for seed in range(20):
        table.reset(seed=seed)
        ends, game = episode(table, rng.choice), table.unwrapped.game
        chips = dict.fromkeys(table.possible_agents, 0)
        for paid in game.events:
            if isinstance(paid, pukk.Transfer) and paid.reason not in ("loan", "leaving"):
                for account, sign in ((paid.payer, -1), (paid.payee, 1)):
                    if account.kind == "player":
                        chips[account.name] += sign * paid.chips
        assert ends == {agent: (gain, "terminated") for agent, gain in chips.items()}


def test_kotra_is_rewarded_in_points():
    table = env(variant("kotra", wins__jan=40))
    table.reset(seed=1)
    ends, last = episode(table, Random(1).choice), table.unwrapped.game.events[-1]
    assert (last.ending, ends.pop(last.winner)) == ("jan", (40, "terminated"))
    assert list(ends.values()) == [(-40, "terminated")]


def test_agents_that_bid_for_ever_are_cut_short():
    table = env(variant("reykjalundur", pukk__needs_set=False), 6, max_steps=200)
    table.reset(seed=1)
    ends = episode(table, lambda legal: BID if BID in legal else PASS)
    assert {how for _, how in ends.values()} == {"truncated"}


def test_a_seed_is_the_games_seed_and_the_next_episodes_follow_from_it():
    def dice(table):
        table.reset(seed=7)
        games = [table.unwrapped.game]
        for _ in range(3):
            table.reset()
            games.append(table.unwrapped.game)
        return games

    games = dice(env("kotra"))
    assert games[0] == kotra.new_game("kotra", ["player_0", "player_1"], seed=7).roll()
    assert games == dice(env("kotra"))
    assert len(set(games)) == 4


def test_a_waiting_agent_is_shown_nothing_new():
    table, rng = env(ODD, 6), Random(1)
    table.reset(seed=1)
    shown = dict.fromkeys(table.agents, np.zeros_like(table.last()[0]["observation"]))
    while not any(table.terminations.values()):
        acting = table.agent_selection
        shown[acting] = table.observe(acting)["observation"]
        for agent in set(table.agents) - {acting}:
            assert np.array_equal(table.observe(agent)["observation"], shown[agent])
            assert not table.observe(agent)["action_mask"].any()
        table.step(rng.choice(np.flatnonzero(table.last()[0]["action_mask"])))


@pytest.mark.parametrize("rules", ["ester", "kotra"])
def test_a_bad_action_is_refused_and_changes_nothing(rules):
    table = env(rules, render_mode="ansi")
    table.reset(seed=1)
    before, mask = table.render(), table.last()[0]["action_mask"]
    for action in (mask.argmin(), -1, len(mask)):
        with pytest.raises(pukk.IllegalAction, match=f"Action {action} is not legal now. Choose"):
            table.step(action)
    for action in (None, 1.0, "pass"):
        with pytest.raises(pukk.InvalidValue, match="a whole number"):
            table.step(action)
    assert table.render() == before
    assert table.agent_selection in before


@pytest.mark.parametrize(
    "arguments", [{"players": 3}, {"players": "2"}, {"max_steps": 0}, {"render_mode": "rgb_array"}]
)
def test_bad_arguments(arguments):
    with pytest.raises(pukk.InvalidValue):
        env("kotra", **arguments)
