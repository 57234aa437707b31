import json
from random import Random

import pytest
from hypothesis import given, settings
from kotra_positions import thrown

import pukk_rules as pukk
from helpers import variant
from pukk_rules import kotra
from pukk_rules.kotra.analysis.outlook import outlook
from pukk_rules.kotra.analysis.traits import prospects, traits
from strategies import kotra_game, kotra_variants, seeds

RULES = variant("kotra").rules(2)


def side(text):
    return int(kotra.Side.parse(text))


def test_traits_counted_by_hand():
    """The enemy's lone 3 and 16 are my 15 and 4."""
    seen = traits(side("1:8 9 14:2 17:2 18:2"), side("bar:1 1:10 3 16 24:2"), RULES)
    assert seen.pips == (8 * 24 + 16 + 2 * 11 + 2 * 8 + 2 * 7) / 10
    assert (seen.at_start, seen.in_first_half, seen.own_entry, seen.dead) == (8, 9, 1, 0)
    assert seen.blocks == (11 + 12 + 12) / 15
    assert seen.entry_closed == pytest.approx(3 * (12 / 15) ** 0.5)
    # Any 1, 3 or 6 kills, and of the other nine throws 2-2, 4-2 and 2-4 cover six.
    assert (seen.kill, seen.targets) == ((27 + 3) / 36, 2)


@pytest.mark.parametrize(
    ("men", "patterns"),
    [
        ("1:15", "meistari stutti_mukur langi_mukur langi_hryggur"),
        ("1:14 24", "meistari stutti_mukur langi_mukur"),
        ("1:8 23:4 24:3", "meistari stutti_mukur"),
        ("1:9 24:6", "meistari"),
        ("24:14 off:1", ""),
    ],
)
def test_a_pattern_is_open_until_a_man_has_gone_past_it(men, patterns):
    assert [ending for ending, _ in prospects(side(men))] == patterns.split()


def test_it_takes_the_win_that_scores_most():
    position = "21 24:14", "1:15", "2-1"
    [best, *_] = kotra.advise(thrown(*position))
    assert (best.gain, str(best.reason)) == (13, "It wins the game, and scores 13.")
    assert kotra.advise(thrown(*position, wins__meistari=0))[0].gain == pytest.approx(2, abs=0.1)


def test_a_reason_says_what_the_turn_does():
    view = thrown("bar:1 1:9 8 10 14 20:2", "1:14 16", "6-4")  # their 16 is my 4
    killing = kotra.Side.parse("1:9 4 10 14:2 20:2")
    [move] = (result.move for result in view.results if result.mine == killing)
    [reason] = (each.reason for each in kotra.advise(view) if each.move == move)
    assert reason.say("en").startswith("It enters 1 man, kills 1 man and makes 1 point.")
    assert "leaves no lone man within" in reason.say("en")
    assert reason.say("is").startswith("Þú kemur 1 töflu inn, drepur 1 töflu og reitar á 1 stað.")


def test_a_quiet_turn_is_explained_by_the_men_that_it_exposes():
    """Their start is my 13, so a lone man on my 14 to 19 is within one die of it."""
    view = thrown("12 20:7 21:7", "1:15", "2-1")
    lone = {each.move: each.mine[14] + each.mine[15] for each in view.results}
    for advice in kotra.advise(view):
        words = "1 lone man within one die of an enemy, though" if lone[advice.move] else "no lone"
        assert words in str(advice.reason)
    assert set(lone.values()) == {0, 1}


def test_a_player_who_is_far_behind_is_told_so():
    ahead, behind = "20:5 21:5 22:5", "1:10 14:5"
    assert kotra.advise(thrown(ahead, behind, "2-1"))[0].gain > 1.5
    [best, *_] = kotra.advise(thrown(behind, ahead, "2-1"))
    assert best.gain < -1.5
    assert "Your chance to win is then about 5%." in str(best.reason)  # never less


@settings(max_examples=settings().max_examples // 4)
@given(kotra_variants, seeds)
def test_advice_under_any_rules(rules, seed):
    games = [game for game in kotra_game(rules, seed, turns=150) if game.to_act]
    for game in Random(seed).sample(games, min(3, len(games))):
        view, [waiting] = game.view(game.to_act), set(game.players) - {game.to_act}
        advice = kotra.advise(view)
        assert sorted(each.move for each in advice) == sorted(view.legal_actions())
        assert [each.gain for each in advice] == sorted((e.gain for e in advice), reverse=True)
        assert advice[0].move == kotra.strong_bot(view, Random(seed))
        assert pukk.describe(advice[-1], "en") != pukk.describe(advice[-1], "is")
        json.dumps(advice[0].to_data("is"), allow_nan=False)
        assert kotra.advise(game.view(waiting)) == ()
        mine, theirs = outlook(int(view.mine), int(view.theirs), view.rules)
        assert sum([*mine.values(), *theirs.values()]) == pytest.approx(1)
        assert all(getattr(view.rules.wins, ending) for ending in mine | theirs)


def test_strong_outscores_sensible():
    """tests/benchmarks/kotra_bots.py measures by how much."""
    points = {"strong": 0, "sensible": 0}
    for seed in range(30):
        game, rng = kotra.new_game("kotra", points, seed=seed), Random(seed)
        while not game.is_over:
            game = game.roll()
            game = game.apply(getattr(kotra, f"{game.to_act}_bot")(game.view(game.to_act), rng))
        points = {name: points[name] + game.standing[name] for name in points}
    assert points["strong"] >= 0.6 * sum(points.values())


def test_the_command_seats_it(run):
    assert run("play", "kotra", "--bot", "strong", "--seed", "1", "--json").json["finished"]


def test_wrong_types_are_refused():
    for wrong in (kotra.advise, kotra.Side.parse):
        with pytest.raises(pukk.InvalidValue, match="None"):
            wrong(None)
