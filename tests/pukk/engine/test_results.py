"""Who has won an evening. Under `ester` everyone starts with 50."""

import pytest
from hypothesis import given

import pukk_rules as pukk
from helpers import NAMES
from strategies import evenings


def rows(game):
    return [(row.place, row.player, row.standing) for row in game.results]


def ester(players=4):
    return pukk.new_game("ester", NAMES[:players], seed=1)


def test_equals_share_a_place_in_the_order_in_which_they_sat_down():
    game = ester().pay("Anna", 3, to="Einar").pay("Anna", 3, to="Björn")
    assert rows(game) == [(1, "Björn", 53), (1, "Einar", 53), (3, "Dóra", 50), (4, "Anna", 44)]
    assert (game.winners, game.end().winners) == ((), ("Björn", "Einar"))


def test_those_who_left_come_last_however_rich():
    game = ester().pay("Anna", 20, to="Björn").leave("Björn").leave("Einar").end()
    assert rows(game) == [(1, "Dóra", 50), (2, "Anna", 30), (3, "Björn", 70), (4, "Einar", 50)]
    assert game.winners == ("Dóra",)


@pytest.mark.parametrize("again", ["Björn", "björn"])
def test_who_joins_again_keeps_their_loss_and_their_first_name(again):
    game = ester(3).pay("Björn", 65, to="Anna").leave("Björn").join("Jón").join(again)
    assert game.standing[again] == 50
    assert rows(game) == [(1, "Anna", 115), (2, "Dóra", 50), (2, "Jón", 50), (4, "Björn", -15)]
    game = game.pay("Anna", 10, to=again).leave(again)
    assert rows(game)[-1] == (4, "Björn", -5)
    assert pukk.parse_game(pukk.dump_game(game)).results == game.results


def test_kotra_has_results_too():
    game = pukk.kotra.new_game("kotra", NAMES[:2], seed=1, first="Björn")
    assert (rows(game), game.winners) == ([(1, "Björn", 0), (1, "Anna", 0)], ())
    while not game.is_over:
        game = game.apply(game.legal_actions()[0]) if game.to_act else game.roll()
    ended = game.events[-1]
    assert rows(game)[0] == (1, ended.winner, ended.score)
    assert (game.results[1].place, game.winners) == (2, (ended.winner,))


def test_the_account_shows_where_every_chip_went(run, write):
    game = ester(3).pay("Björn", 65, onto="pukk").leave("Björn").join("björn").leave("Dóra").end()
    account = pukk.statement(game)
    assert (account.started, account.board) == (dict.fromkeys(NAMES[:3], 50), (65,))
    assert account.bank == {"Anna": 0, "Björn": 65, "Dóra": -50}
    path = write(pukk.dump_game(game))
    lines = [" ".join(line.split()) for line in run("replay", path).out.splitlines()]
    assert {"2 Björn -15", "3 Dóra 50 has left", "Anna wins.", "From the bank 65"} <= {*lines}
    assert "add up to 85" in lines[-1]
    assert "the 150 chips" in lines[-1]


@given(evenings)
def test_the_results_and_the_board_hold_all_the_chips_that_people_sat_down_with(evening):
    first, last = evening[0], evening[-1]
    brought = dict(first.standing)
    for event in last.events_after(0):
        if isinstance(event, pukk.Transfer) and event.reason == "joining":
            brought.setdefault(event.payee.name, event.chips)
    if last.rules.chips.start:  # or a latecomer is handed nothing, and has no transfer
        assert pukk.statement(last).started == brought
    held = sum(row.standing for row in last.results)
    assert held + sum(last.board.values()) == sum(brought.values())


def test_the_results_so_far_are_printed_before_the_end():
    game = ester(3).tally(out="Dóra", cards={"Anna": 2, "Björn": 2})
    assert pukk.describe(game).endswith("Results so far: 1. Dóra 53, 2. Anna 47, 2. Björn 47.")
