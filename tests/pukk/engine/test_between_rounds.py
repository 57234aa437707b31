from random import Random

import pytest

import pukk_rules as pukk
from helpers import NAMES, finish_round, variant

REYKJALUNDUR, ESTER = variant("reykjalundur"), variant("ester")


def test_fields_go_to_the_first_named_of_those_with_fewest():
    game = pukk.new_game(ESTER, NAMES[:3], owners={"king": "Anna"})
    assert game.owners == {"pamfill": "Björn", "ace": "Dóra", "king": "Anna"}
    shared = pukk.new_game(variant("ester", board__unowned="shared_out"), NAMES[:4])
    assert list(shared.owners.values()) == [*NAMES[:4], "Anna", "Björn"]


@pytest.mark.parametrize(
    ("players", "options", "code"),
    [
        (["Anna"], {}, "table-size"),
        (["Anna", " anna"], {}, "repeated-player"),
        (["Anna", "_note"], {}, "bad-name"),
        (["Anna", "B\x1b[0m"], {}, "bad-name"),
        ("Anna", {}, "bad-name"),
        (NAMES[:2], {"dealer": "Dóra"}, "unknown-player"),
        (NAMES[:2], {"owners": {"ace": "Anna", "king": "Anna"}}, "second-field"),
        (NAMES[:2], {"board": {"nine": 1}}, "not-on-board"),
        (NAMES[:2], {"chips": {"Anna": -1}}, "out-of-range"),
        (NAMES[:2], {"chips": {"Anna": 1.5}}, "bad-number"),
        (NAMES[:2], {"seed": "1"}, "bad-number"),
    ],
)
def test_a_wrong_table_is_refused(players, options, code):
    with pytest.raises(pukk.InvalidValue) as caught:
        pukk.new_game(ESTER, players, **options)
    assert caught.value.code == code


def test_each_game_refuses_the_others_variant():
    with pytest.raises(pukk.InvalidValue, match="kotra"):
        pukk.new_game(variant("kotra"), NAMES[:2])
    with pytest.raises(pukk.InvalidValue, match="Púkk"):
        pukk.kotra.new_game(ESTER, NAMES[:2])


def test_names_are_composed_and_trimmed():
    game = pukk.new_game(ESTER, [" Bjo\u0308rn ", "pukk"])
    assert (game.players, game.view("BJÖRN").player) == (("Björn", "pukk"), "Björn")


def test_the_last_named_deals_first_and_the_deal_passes_left():
    game = pukk.new_game(ESTER, NAMES[:3], seed=1)
    assert (game.dealer, finish_round(game.deal(), Random(1)).dealer) == ("Dóra", "Anna")


def test_the_next_player_deals_for_a_leaver():
    game = pukk.new_game(ESTER, NAMES[:4], dealer="Björn")
    assert (game.leave("Björn").dealer, game.leave("Anna").dealer) == ("Dóra", "Björn")


def test_a_field_that_leaves_the_board_empties_into_the_pukk():
    game = pukk.new_game(REYKJALUNDUR, NAMES[:6], board={"ten": 12, "pukk": 1}).leave("Björn")
    assert (game.board["pukk"], "ten" in game.board, game.owners["king"]) == (13, False, "Gunnar")


def test_too_few_players_end_the_game_and_leave_the_board():
    game = pukk.new_game(REYKJALUNDUR, NAMES[:5], board={"ace": 5}).leave("Anna")
    assert (game.is_over, game.board["ace"], list(game.standing)) == (True, 5, NAMES[1:5])
    with pytest.raises(pukk.IllegalAction) as caught:
        game.deal()
    assert caught.value.rule == "players"


def test_a_latecomer_gets_the_starting_chips_and_the_new_field():
    game = pukk.new_game(REYKJALUNDUR, NAMES[:5]).join("Gunnar")
    assert (game.chips["Gunnar"], game.owners["ten"], game.dealer) == (50, "Gunnar", "Fríða")


def test_taking_a_field_swaps_with_its_owner():
    game = pukk.new_game(REYKJALUNDUR, NAMES[:7])
    swapped = game.take_field("Anna", "kóngur").owners
    assert (swapped["king"], swapped["ace"]) == ("Anna", "Björn")
    assert "Anna" not in game.take_field("Þóra", "ace").owners.values()


def test_an_owner_of_several_fields_gives_up_the_last():
    game = pukk.new_game(variant("ester", board__unowned="shared_out"), NAMES[:3])
    owners = game.take_field("Anna", "ace").owners
    assert [field for field in owners if owners[field] == "Anna"] == ["pamfill", "ace"]


def test_a_loan_is_the_smallest_multiple_that_covers_the_payment():
    chips = {"Anna": 0, "Björn": 5, "Dóra": 6}
    game = pukk.new_game(variant("reykjalundur", chips__loan=4), NAMES[:5], chips=chips).deal()
    assert [game.debt[name] for name in chips] == [8, 4, 0]  # each owes 5 + 1


@pytest.mark.parametrize("change", ["deal", "end", "leave Anna", "join Jón", "take_field Anna ten"])
def test_nothing_changes_at_the_table_during_a_round(change):
    method, *args = change.split()
    with pytest.raises(pukk.IllegalAction) as caught:
        getattr(pukk.new_game(ESTER, NAMES[:3]).deal(), method)(*args)
    assert caught.value.rule == "turn"


def test_a_deal_depends_only_on_the_seed_and_the_round():
    def second_deal(play_seed):
        game = pukk.new_game(REYKJALUNDUR, NAMES[:5], seed=1).deal()
        return finish_round(game, Random(play_seed)).deal().hands

    assert second_deal(1) == second_deal(2)
    assert pukk.new_game(ESTER, NAMES[:2]).seed != pukk.new_game(ESTER, NAMES[:2]).seed


def test_a_leavers_standing_counts_their_debt():
    rules = variant("ester", play__chips_per_card=0, pukk__won_by="vying", deal__packets=2)
    game = pukk.new_game(rules, NAMES[:3], chips={"Dóra": 0})
    game = game.deal({"Anna": "8H 9H", "Björn": "7D 8C", "Dóra": "QD 8S"}, "9S")
    for move in ("pass", "pass", "pass", "play 8H", "play 9H"):
        game = game.apply(move)
    assert pukk.Left(player="Dóra", standing=9 - 10) in game.leave("Dóra").events


@pytest.mark.parametrize(
    "given", [{"turned": "AS"}, {"hands": {"Anna": "AS"}}, {"hands": "AS", "turned": "KS"}]
)
def test_a_given_deal_needs_both_hands_and_a_turned_card(given):
    with pytest.raises(pukk.InvalidValue, match="Give both"):
        pukk.new_game(ESTER, NAMES[:2]).deal(**given)


def test_only_the_fields_that_change_hands_are_reported():
    events = pukk.new_game(ESTER, NAMES[:2]).take_field("Anna", "ten").events
    assert events[1:] == (
        pukk.OwnerChanged(field=pukk.Field.PAMFILL, owner=None),
        pukk.OwnerChanged(field=pukk.Field.TEN, owner="Anna"),
    )


def tallied(out="Björn", **changes):
    """One round of three, in which each lays 1 in the púkk and two pay 2 for their cards."""
    game = pukk.new_game(variant("ester", **changes), NAMES[:3])
    return game.tally(out=out, cards={name: 2 for name in NAMES[:3] if name != out})


@pytest.mark.parametrize(
    ("rotation", "direction", "dealer"),
    [
        ("next", "clockwise", "Anna"),
        ("next", "anticlockwise", "Björn"),
        ("winner", "clockwise", "Björn"),
        ("same", "clockwise", "Dóra"),
    ],
)
def test_who_deals_after_dora(rotation, direction, dealer):
    assert tallied(deal__rotation=rotation, table__direction=direction).dealer == dealer


@pytest.mark.parametrize(
    ("left_to", "standing"),
    [("nobody", [47, 53, 47]), ("shared", [48, 54, 48]), ("last_winner", [47, 56, 47])],
)
def test_the_last_round_and_the_last_chips(left_to, standing):
    game = tallied(table__ending=1, chips__left_on_board=left_to)
    assert (list(game.standing.values()), game.events[-1].cause) == (standing, "rounds")
    with pytest.raises(pukk.IllegalAction) as caught:
        game.deal()
    assert caught.value.rule == "table.ending"


@pytest.mark.parametrize(
    ("sizes", "over", "standing"),
    [(5, True, [49, 49, 54]), ("2-5", False, [48, 48, 53]), ("3, 5", False, [48, 48, 53])],
)
def test_the_broke_drop_out_together_and_share_nothing(sizes, over, standing):
    """All five lay 1 in the púkk, and four pay Fríða 1. Of the 5 left, three would get 1 each."""
    changes = {"chips__when_broke": "drops_out", "chips__left_on_board": "shared"}
    rules = variant("ester", players=sizes, **changes)
    game = pukk.new_game(rules, NAMES[:5], chips={"Anna": 2, "Björn": 2})
    game = game.tally(out="Fríða", cards=dict.fromkeys(NAMES[:4], 1))
    assert (game.standing, game.is_over) == (dict(zip(NAMES[2:5], standing, strict=True)), over)


def test_if_all_are_broke_the_game_just_ends():
    game = tallied(chips__start=1, chips__when_broke="drops_out", play__chips_per_card=0)
    assert (game.standing, game.events[-1].cause) == (dict.fromkeys(NAMES[:3], 0), "broke")


def test_who_has_dropped_out_may_join_again_in_a_record_too():
    rules = variant("ester", chips__when_broke="drops_out")
    game = pukk.new_game(rules, NAMES[:3], chips={"Anna": 2}).tally(
        out="Dóra", cards={"Anna": 1, "Björn": 1}
    )
    text = pukk.dump_game(game.join("Anna"))
    assert (pukk.parse_game(text).standing["Anna"], "leave" in text) == (50, False)
    with pytest.raises(pukk.IllegalRecord) as caught:
        pukk.parse_game(text, under="ester")
    assert caught.value.rule == "chips.when_broke"
