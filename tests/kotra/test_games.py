import pickle
from random import Random

import pytest
from hypothesis import given, settings
from kotra_positions import at

import pukk_rules as pukk
from helpers import NAMES, codes_and_lines, problems_of, variant
from pukk_rules import kotra
from strategies import kotra_game, kotra_variants, seeds

KOTRA = variant("kotra")
RECORD = (
    "game: kotra\nvariant: kotra\nplayers: [Anna, Björn]\nturns:\n  - {dice: 4-2, move: 1-5 1-3}\n"
)


@settings(max_examples=settings().max_examples // 2)
@given(kotra_variants, seeds)
def test_what_holds_in_every_game(rules, seed):
    points, rng = rules.rules(2).points, Random(seed)
    for game in kotra_game(rules, seed):
        first, second = game.position.values()
        assert sum(first) == sum(second) == 15
        assert not any(first[point] and second[(point + 11) % 24 + 1] for point in range(1, 25))
        view = game.view(game.to_act)
        assert len({(each.mine, each.theirs) for each in view.results}) == len(view.results)
        for result in rng.sample(view.results, min(3, len(view.results))):
            after = game.apply(str(result.move))
            assert (after, after.position[view.player]) == (game.apply(result.move), result.mine)
            for point in range(2, 25):
                if result.mine[point] > max(1, view.mine[point]) and game.turns > 1:
                    assert point >= points.first_point
                    assert 15 - result.mine[1] >= points.men_out


@settings(max_examples=settings().max_examples // 2)
@given(kotra_variants, seeds)
def test_a_saved_game_loads_equal(rules, seed):
    for game in Random(seed).sample(list(kotra_game(rules, seed)), 3):
        text = kotra.dump_game(game)
        for copy in (kotra.parse_game(text), pickle.loads(pickle.dumps(game))):
            assert (copy, hash(copy), kotra.dump_game(copy)) == (game, hash(game), text)
            assert not game.to_roll or copy.roll() == game.roll()


@pytest.mark.parametrize(
    ("ending", "score", "mine", "theirs", "move"),
    [
        ("jan", 15, "1:13 14 16", "bar:4 1:9 3 6", "14-15 16-18"),  # 6 dead, 5 free points
        ("meistari", 13, "21 24:14", "1:15", "21-24"),
        ("stutti_mukur", 7, "19 22:4 23:5 24:5", "1:15", "19-22"),
        ("langi_mukur", 5, "17 20:2 21:3 22:3 23:3 24:3", "1:15", "17-20"),
        ("langi_hryggur", 3, "16 19:2 20:3 21:3 22:3 23:3", "1:15", "16-19"),
        ("bearing_off", 2, "24 off:14", "1:15", "24-off"),
    ],
)
def test_each_win(ending, score, mine, theirs, move):
    game = at(mine, theirs).roll((2, 1)).apply(move)
    assert (game.ending, game.standing, game.to_roll) == (ending, {"Anna": score, "Björn": 0}, None)
    assert str(score) in pukk.describe(game.events[-1], "is")
    changed = at(mine, theirs, **{f"wins__{ending}": 40}).roll((2, 1)).apply(move)
    assert changed.standing["Anna"] == 40
    if ending != "bearing_off":
        assert not at(mine, theirs, **{f"wins__{ending}": 0}).roll((2, 1)).apply(move).is_over


def test_as_many_dead_men_as_free_points_is_not_yet_jan():
    assert not at("1:13 14 16", "bar:3 1:10 3 6").roll((2, 1)).apply("14-15 15-17").is_over


def test_a_draw():
    stuck = "bar:1 1:4 14:2 15:2 16:2 17:2 18:2"
    game = at(stuck, stuck, points__wall="unbreakable").roll((2, 1)).apply("pass")
    assert (game.ending, game.standing) == ("draw", {"Anna": 0, "Björn": 0})
    assert (
        not at(stuck, "1:5 14:2 15:2 16:2 17:2 18:2", points__wall="unbreakable")
        .roll((2, 1))
        .apply("pass")
        .is_over
    )


def test_the_lower_or_the_higher_die_starts():
    for seed in range(10):
        lower = kotra.new_game(KOTRA, NAMES[:2], seed=seed)
        higher = kotra.new_game(variant("kotra", start__first="higher_die"), NAMES[:2], seed=seed)
        own, other = lower.events[0].dice
        assert own < other
        assert lower.to_roll == lower.events[0].player != higher.to_roll


def test_throws_and_moves_come_in_turn():
    game = kotra.new_game(KOTRA, NAMES[:2], first="Björn")
    rolled = game.roll((2, 4))
    assert (game.to_act, rolled.to_act, rolled.dice) == (None, "Björn", (4, 2))
    for wrong in (lambda: game.apply("1-7"), rolled.roll, lambda: rolled.apply("1-7", by="Anna")):
        with pytest.raises(pukk.IllegalAction):
            wrong()


def test_a_record_is_refereed(run, write):
    report = run("replay", write(RECORD + "  - {dice: 6-6, move: 1-7}\n"), "--json").json
    assert report["position"] == {"Anna": "1:13 3 5", "Björn": "1:14 7"}
    assert (report["legal"], report["finished"], "board" in report) == (True, False, False)
    path = write(RECORD + "  - {dice: 6-6, move: 1-7 1-7 1-7 1-7}\n")
    fault = run("replay", path, "--json").json["fault"]
    assert [fault[k] for k in ("entry", "move", "line", "rule")] == [
        2,
        None,
        6,
        "start.opening_twelves",
    ]
    assert run("replay", path, "--under", "kotra-foreign-twelves").code == 0


def test_an_unreadable_record_gives_every_problem():
    text = RECORD + "  - {dice: 7-1, move: 1-8}\n  - {dice: 2-1, move: 1-30}\n  - {move: pass}\n"
    expected = [("bad-dice", 6), ("bad-position", 7), ("missing-key", 8)]
    assert codes_and_lines(problems_of(kotra.parse_game, text)) == expected
    assert problems_of(pukk.parse_game, RECORD)[0].code == "other-game"


def test_sensible_clearly_beats_random():
    wins, rng = 0, Random(1)
    for seed in range(30):
        game = kotra.new_game(KOTRA, NAMES[:2], seed=seed)
        while not game.is_over:
            game = game.roll()
            bot = kotra.sensible_bot if game.to_act == "Anna" else kotra.random_bot
            game = game.apply(bot(game.view(game.to_act), rng))
        wins += game.standing["Anna"] > 0
    assert wins >= 25  # an equal would get so many once in 6,000 tries


def test_only_a_players_first_turn_is_an_opening():
    game = at("1:15", "1:15", start__opening_twelves="four_men").roll((6, 6))
    with pytest.raises(pukk.IllegalAction) as caught:
        game.apply("1-7 1-7 1-7 1-7")
    assert caught.value.rule == "points.first_point"


def test_turns_are_counted():
    assert kotra.parse_game(RECORD + "  - {dice: 6-6, move: 1-7}\n  - {dice: 2-1}\n").turns == 2


def test_a_move_counts_only_the_men_that_it_killed():
    game = at("1:14 7", "bar:2 1:12 21").roll("2-1").apply("7-9 9-10")  # her 9 is his 21
    assert (game.events[-1].killed, game.position["Björn"]) == (1, kotra.Side.parse("bar:3 1:12"))
