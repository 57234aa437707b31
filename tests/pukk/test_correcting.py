"""An earlier round put right. Three play by Ester's rules, where a card left costs one chip."""

import pytest

import pukk_rules as pukk

PLAYERS = ["Anna", "Björn", "Dóra"]
FIRST = {"earned": {"ace": "Anna"}, "out": "Björn", "cards": {"Anna": 2, "Dóra": 1}}
WRONG = FIRST | {"cards": {"Anna": 2, "Dóra": 5}}
SECOND = {"pukk": ["Dóra"], "out": "Anna", "cards": {"Björn": 1, "Dóra": 1}}


def evening(first):
    game = pukk.new_game("ester", PLAYERS, seed=1).with_notes({"_date": "2026"})
    game = game.pay("Anna", 1, to="Dóra").tally(**first).pay("Björn", 3, onto="pukk")
    return game.tally(**SECOND).sit_out("Dóra").tally(earned={"king": "Anna"})


def test_a_corrected_evening_is_the_one_that_was_entered_rightly():
    corrected = pukk.correct_round(evening(WRONG), 1, **FIRST)
    assert pukk.dump_game(corrected) == pukk.dump_game(evening(FIRST))
    assert corrected.standing["Dóra"] == evening(WRONG).standing["Dóra"] + 4


def test_a_reopened_round_has_its_tally():
    before, tally = pukk.reopen_round(evening(FIRST), 2)
    assert (before.round, before.open_tally, tally) == (1, None, SECOND)


def test_a_corrected_round_keeps_its_fines():
    fines = {"payments": [{"by": "Anna", "chips": 2, "to": "Dóra", "after": ["ace"]}]}
    corrected = pukk.correct_round(evening(WRONG | fines), 1, **FIRST)
    assert pukk.dump_game(corrected) == pukk.dump_game(evening(FIRST | fines))


@pytest.mark.parametrize("number", [0, -1, 2, 1])
def test_only_a_tallied_round_is_reopened(number):
    with pytest.raises(pukk.InvalidValue, match="not a tallied round"):
        pukk.reopen_round(pukk.new_game("ester", PLAYERS).deal(), number)


@pytest.mark.parametrize(
    ("later", "said"),
    [
        (lambda game: game.tally(**SECOND), "round 2 no longer fits"),
        (lambda game: game.pay("Dóra", 1, to="Anna"), "after round 1 no longer fits"),
    ],
)
def test_what_no_longer_fits_is_named(later, said):
    rules = pukk.load_variant("ester").with_rules({"chips.when_broke": "drops_out"})
    game = later(pukk.new_game(rules, PLAYERS, chips={"Dóra": 5}).tally(**FIRST))
    with pytest.raises(pukk.InvalidValue, match=f"{said}.*Dóra"):
        pukk.correct_round(game, 1, **WRONG)
