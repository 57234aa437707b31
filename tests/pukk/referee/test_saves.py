import os
import pickle
import subprocess
import sys
from random import Random

import pytest
from hypothesis import given, strategies as st

import pukk_rules as pukk
from helpers import NAMES, codes_and_lines, finish_round, problems_of, variant
from strategies import evening, evenings, seeds

ESTER = variant("ester")


@given(evenings, seeds)
def test_a_saved_or_pickled_game_is_equal_and_has_the_same_future(positions, seed):
    for game in [*Random(seed).sample(positions, 3), positions[-1]]:
        text = pukk.dump_game(game)
        for copy in (pukk.parse_game(text), pickle.loads(pickle.dumps(game))):
            assert (copy, hash(copy), copy.variant) == (game, hash(game), game.variant)
            assert pukk.dump_game(copy) == text
            ends = [finish_round(each, Random(seed)) for each in (copy, game)]
            assert ends[0] == ends[1]
            assert ends[0].is_over or ends[0].deal() == ends[1].deal()
        assert text.count("- hands:") == game.round


@given(evenings)
def test_playing_on_never_changes_an_earlier_game(positions):
    for game in positions[::7]:
        before = pickle.dumps(game), game.standing, game.hands, game.events
        list(
            evening(game, Random(1), 1)
            if game.phase == "between_rounds"
            else map(game.apply, game.legal_actions())
        )
        assert (pickle.loads(before[0]), *before[1:]) == (
            game,
            game.standing,
            game.hands,
            game.events,
        )


def test_every_position_loads_equal_in_another_process(tmp_path):
    rules = variant("ester", trump__bisefi_buys=True, pukk__won_by="vying")
    games = list(evening(pukk.new_game(rules, NAMES[:6], seed=3), Random(3)))
    (tmp_path / "games").write_bytes(pickle.dumps([(g, pukk.dump_game(g)) for g in games]))
    check = """
import pickle, sys, pukk_rules as pukk
pairs = pickle.load(open(sys.argv[1], "rb"))
for game, text in pairs:
    loaded = pukk.parse_game(text)
    assert loaded == game and hash(loaded) == hash(game) and pukk.dump_game(loaded) == text
print(len(pairs), *pukk.parse_game(pairs[0][1]).deal().hands.values())
"""
    command = [sys.executable, "-c", check, tmp_path / "games"]
    said = subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": "12345"}, text=True)
    assert said.split() == f"{len(games)} {' '.join(map(str, games[1].hands.values()))}".split()


@given(
    st.lists(
        st.text(min_size=1, max_size=12)
        | st.sampled_from(["No", "1", "a: b", "„x“", "#", "a\xa0b", "end", "- x"]),
        min_size=2,
        max_size=2,
    )
)
def test_any_allowed_name_survives_a_save(names):
    try:
        game = pukk.new_game(
            ESTER, names, seed=1, dealer=names[0], owners={"ten": names[1]}, chips={names[0]: 0}
        )
    except pukk.InvalidValue:
        return
    game = finish_round(game.deal(), Random(1)).take_field(names[0], "ace").leave(names[1])
    assert pukk.parse_game(pukk.dump_game(game)) == game


def test_equality_covers_the_seed_and_the_rules_but_not_the_past_or_the_basis():
    game = pukk.new_game(ESTER, NAMES[:2], seed=1)
    assert game != pukk.new_game(ESTER, NAMES[:2], seed=2)
    assert game != pukk.new_game(variant("ester", play__slip_under=False), NAMES[:2], seed=1)
    assert game == pukk.new_game(variant("ester", play__slip_under=True), NAMES[:2], seed=1)
    assert game == game.join("Dóra").leave("Dóra")


def test_a_long_evening_and_a_long_round_pickle():
    game, rng = pukk.new_game(ESTER, NAMES[:2], seed=1), Random(1)
    for _ in range(1200):
        game = finish_round(game.deal(), rng)
    vying = pukk.new_game(variant("ester", pukk__won_by="vying", deal__packets=2), NAMES[:2])
    vying = vying.deal({"Anna": "8H 8S", "Björn": "9H 9S"}, "6D")
    for _ in range(3000):
        vying = vying.apply("pukk")
    for each in (game, vying, vying.view("Anna")):
        assert pickle.loads(pickle.dumps(each)) == each


def test_a_save_outlives_its_variant_file(write, tmp_path):
    path = write("extends: lesbok\nchips: {start: 9}\n")
    pukk.save_game(pukk.new_game(pukk.load_variant(path), NAMES[:5]), tmp_path / "save.yaml")
    path.unlink()
    settings = pukk.load_game(tmp_path / "save.yaml").variant.settings(5)
    assert (settings["chips.start"].value, settings["chips.start"].basis) == (9, "house")
    assert (settings["deck.remove"].basis, settings["deck.remove"].source.year) == ("reading", 1944)
    assert settings["play.slip_under"].basis == "unchecked"


@pytest.mark.parametrize("failure", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_a_failed_save_leaves_the_earlier_file_and_nothing_else(tmp_path, monkeypatch, failure):
    game, path = pukk.new_game(ESTER, NAMES[:2]), tmp_path / "save.yaml"
    pukk.save_game(game, path)

    def fail(_):
        raise failure

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises((pukk.InvalidFile, KeyboardInterrupt)):
        pukk.save_game(game.deal(), path)
    assert (pukk.load_game(path), list(tmp_path.iterdir())) == (game, [path])


def test_a_killed_save_leaves_the_earlier_file(tmp_path):
    game, path = pukk.new_game(ESTER, NAMES[:2]), tmp_path / "save.yaml"
    pukk.save_game(game, path)
    die = "import os, sys, pukk_rules as p; os.fsync = lambda _: os._exit(9); p.save_game(p.load_game(sys.argv[1]).deal(), sys.argv[1])"
    assert subprocess.run([sys.executable, "-c", die, path], check=False).returncode == 9
    assert pukk.load_game(path) == game


def test_a_game_too_long_to_load_is_not_saved(tmp_path, monkeypatch):
    game, path = pukk.new_game(ESTER, NAMES[:2]), tmp_path / "save.yaml"
    pukk.save_game(game, path)
    monkeypatch.setattr("pukk_rules.rulebook.records.RECORD_BYTES", path.stat().st_size)
    assert codes_and_lines(problems_of(pukk.save_game, game.deal(), path)) == [("too-large", None)]
    assert pukk.load_game(path) == game


def test_a_sampled_game_says_that_it_cannot_be_saved():
    with pytest.raises(pukk.InvalidValue, match="sampled"):
        pukk.dump_game(pukk.new_game(ESTER, NAMES[:2]).deal().view("Anna").sample(1))
