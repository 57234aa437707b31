from random import Random
from runpy import run_path

import pyspiel
import pytest
from open_spiel.python.observation import make_observation

import pukk_rules as pukk
from helpers import ROOT, variant

EXAMPLE = run_path(str(ROOT / "docs" / "examples" / "open_spiel_pukk.py"))
play, ours, searcher = (EXAMPLE[name] for name in ("play", "ours", "searcher"))


def load(name, players):
    return pyspiel.load_game("pukk", {"variant": str(name), "players": players})


def saved(path, **changes):
    pukk.save_variant(variant("reykjalundur", **changes), path / "ours.yaml")
    return path / "ours.yaml"


@pytest.mark.parametrize("name", pukk.list_variants("pukk"))
def test_open_spiels_own_conformance_test(name):
    game = load(name, pukk.load_variant(name).players[0])
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)


def test_players_may_drop_out(tmp_path):
    game = load(saved(tmp_path, chips__start=2, chips__when_broke="drops_out"), 6)
    pyspiel.random_sim_test(game, num_sims=2, serialize=False, verbose=False)
    end = play(game, [ours(pukk.random_bot, 1)] * 6, seed=1)
    assert len(end.game.players) < len(end.returns()) == 6


def test_a_round_that_would_never_end_is_cut_short():
    end = play(load("reykjalundur", 6), [lambda state: max(state.legal_actions())] * 6, seed=2)
    assert (end.moves, end.game.phase) == (1000, "vying")
    assert end.get_game().min_utility() <= min(end.returns()) < -100


def test_chance_offers_each_card_that_is_left_alike():
    game = load("ester", 4)
    state, size = game.new_initial_state(), game.table.rules.deck.size
    for left in range(size, size - 21, -1):  # four hands of five, and the turned card
        cards, odds = zip(*state.chance_outcomes(), strict=True)
        assert (len({*cards} - {*state.history()}), odds) == (left, (1 / left,) * left)
        state.apply_action(cards[left // 2])
    assert not state.is_chance_node()


def test_a_player_cannot_tell_a_resampled_state_from_the_true_one(tmp_path):
    game = load(saved(tmp_path, play__must_follow=False, board__must_claim=True), 6)
    rng, other_deals = Random(1), []

    def check(state):
        player = state.current_player()
        twin = state.resample_from_infostate(player, rng.random)
        assert twin.information_state_string() == state.information_state_string()
        assert twin.observation_tensor() == state.observation_tensor()
        other_deals.append(twin.game.hands != state.game.hands)
        return rng.choice(state.legal_actions())

    for seed in range(3):
        play(game, [check] * 6, seed)
    assert sum(other_deals) > 0.9 * len(other_deals)


def test_no_player_is_in_one_information_state_twice(tmp_path):
    game = load(saved(tmp_path, play__must_follow=False, board__must_claim=True), 6)
    rng, seen = Random(1), []

    def note(state):
        seen.append(state.information_state_string())
        return rng.choice(state.legal_actions())

    for seed in range(10):
        play(game, [note] * 6, seed)
    assert len(set(seen)) == len(seen) > 10 * 6  # each player speaks in every round


@pytest.mark.parametrize(
    ("public", "private"), [(True, "NONE"), (True, "ALL_PLAYERS"), (False, "SINGLE_PLAYER")]
)
def test_an_observer_who_should_see_more_or_less_than_a_player_is_refused(public, private):
    wanted = pyspiel.IIGObservationType(
        public_info=public,
        perfect_recall=False,
        private_info=getattr(pyspiel.PrivateInfoType, private),
    )
    with pytest.raises(ValueError, match="one player's hand"):
        make_observation(load("ester", 4), wanted)


def test_the_search_plays_and_repeats_itself():
    game = load("reykjalundur", 6)
    one, again = (
        play(game, [searcher(game, 10, 1), *[ours(pukk.sensible_bot, 1)] * 5], seed=1)
        for _ in range(2)
    )
    assert one.history() == again.history()
    assert sum(one.returns()) == -sum(one.game.board.values())
