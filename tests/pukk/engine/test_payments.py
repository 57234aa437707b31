"""A payment in mid-round belongs to the moment at which it was made."""

from random import Random

import pytest
from hypothesis import given

import pukk_rules as pukk
from helpers import NAMES, finish_round, record
from strategies import new_games, seeds

VIED = {"bids": {"Anna": 1, "Dóra": 1}, "pukk": ["Anna"]}
ENDING = {"out": "Anna", "cards": dict.fromkeys(NAMES[1:6], 1)}


def six():
    """The dressing puts 6 on each field and 6 in the púkk."""
    return pukk.new_game("reykjalundur", NAMES[:6], seed=1)


def reopened(game):
    for lang in ("en", "is"):
        again = pukk.parse_game(pukk.dump_game(game, lang=lang))
        assert (again, again.events) == (game, game.events)
    return again


def taken(game, reason):
    return [e.chips for e in game.events if isinstance(e, pukk.Transfer) and e.reason == reason]


@pytest.mark.parametrize(
    ("so_far", "won", "left"),
    [({}, 13, 0), ({"bids": VIED["bids"]}, 13, 0), (VIED, 8, 5)],
)
def test_a_fine_goes_to_the_winner_only_if_the_pukk_was_still_to_be_won(so_far, won, left):
    fined = six().tally(**so_far).pay("Gunnar", 5, onto="pukk", why="kíkti, aftur")
    assert fined.events[-1].why == "kíkti, aftur"
    game = reopened(reopened(fined).tally(**VIED, **ENDING))
    assert (taken(game, "pukk"), game.board["pukk"], game.round) == ([won], left, 1)
    assert pukk.statement(game).standings["Gunnar"] == (50, 50 - 7 - 5 - 1)


def test_fields_are_earned_before_or_after_a_fine_in_whatever_order():
    game = (
        six().tally(earned={"king": "Anna"}).pay("Dóra", 2, onto="ace").pay("Dóra", 3, onto="king")
    )
    game = reopened(game.tally(earned={"ace": "Björn", "king": "Anna"}, **ENDING))
    assert (taken(game, "honour"), game.board["king"], game.board["ace"]) == ([6, 8], 3, 0)


def test_a_correction_to_an_earlier_step_goes_before_the_fine():
    game = six().tally(**VIED).pay("Gunnar", 5, onto="pukk").tally(**VIED, bought="Björn")
    assert (taken(game, "pukk"), game.board["pukk"]) == ([8 + game.rules.trump.bisefi_price], 5)


def test_a_tally_given_whole_carries_its_payments_or_drops_them():
    fined = six().tally(**VIED).pay("Gunnar", 5, onto="pukk")
    fine = {"by": "Gunnar", "chips": 5, "onto": "pukk"}
    assert fined.open_tally["payments"] == [fine | {"after": ["pukk"]}]
    assert six().tally(**VIED, payments=[fine | {"after": "púkk"}]) == fined
    assert fined.tally(**VIED, payments=[]) == six().tally(**VIED)
    assert fined.view("Anna").sample(1).pay("Anna", 1, onto="pukk").board["pukk"] == 6


@pytest.mark.parametrize(
    ("payment", "says"),
    [
        ({"chips": -3}, "1 to 1,000,000 chips"),
        ({"chips": 2.5}, "whole number"),
        ({"to": "anna"}, "Anna cannot both pay and be paid"),
        ({"to": None}, "Choose one"),
    ],
)
def test_a_wrong_payment_is_worded_for_a_screen(payment, says):
    with pytest.raises(pukk.InvalidValue) as caught:
        six().pay(**{"by": "Anna", "chips": 1, "to": "Dóra"} | payment)
    assert says in pukk.describe(caught.value, on_screen=True)


def test_a_fine_among_written_moves():
    moves = "Anna: claim pukk, Anna: pass, Anna: play QS, greiðsla: {by: Björn,chips: 4,onto: pukk}"
    game = pukk.parse_game(record("6H 6D QS KS AS, 7C 8C 9H 10H JS", "9S", moves))
    assert (taken(game, "pukk"), game.board["pukk"], game.to_act) == ([2], 4, "Björn")


def test_a_player_may_be_called_pay():
    game = pukk.new_game("ester", ["pay", "greiðsla"], seed=1).deal().pay("pay", 1, to="greiðsla")
    assert taken(reopened(finish_round(game, Random(1))), "payment") == [1]


@given(new_games, seeds)
def test_a_payment_in_a_dealt_round_changes_only_chips_and_is_kept_and_sampled(start, seed):
    rng = Random(seed)
    plain = paid = start.deal()
    while plain.to_act:
        if rng.random() < 0.15:
            payer, payee = rng.sample(plain.players, 2)
            paid = paid.pay(payer, rng.randint(1, 80), to=payee)
            view = paid.view(player := rng.choice(plain.players))
            assert view.sample(seed).view(player) == view
        assert (paid.to_act, paid.legal_actions()) == (plain.to_act, plain.legal_actions())
        move = rng.choice(plain.legal_actions())
        plain, paid = plain.apply(move), paid.apply(move)
    reopened(paid)
