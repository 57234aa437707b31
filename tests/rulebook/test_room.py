"""More people want to play than the rules seat. Each needs five cards, and one is turned."""

import re

import pytest
from hypothesis import given, strategies as st

import pukk_rules as pukk
from helpers import NAMES, variant
from strategies import variants


def refusal(rules, players):
    with pytest.raises(pukk.InvalidValue) as caught:
        rules.rules(players)
    assert caught.value.code == "table-size"
    return caught.value


@pytest.mark.parametrize(
    ("rules", "players", "ranks", "tables"),
    [
        (variant("reykjalundur"), 8, "fours", None),  # 41 cards, and two tables need ten people
        (variant("reykjalundur"), 10, "twos, threes and fours", "5 and 5"),
        (variant("reykjalundur"), 13, None, "6 and 7"),
        (variant("reykjalundur"), 15, None, "5, 5 and 5"),
        (variant("ester"), 8, "fours and fives", "4 and 4"),
        (variant("ester-no-sevens"), 7, "fives", "3 and 4"),
        (variant("kotra"), 4, None, "2 and 2"),
    ],
)
def test_which_ranks_to_put_back_and_how_to_split(rules, players, ranks, tables):
    mend = pukk.describe(refusal(rules, players).mend, on_screen=True)
    assert re.findall("put the (.*) back", mend) == [ranks] * bool(ranks)
    assert re.findall(r"tables of (.*)\.", mend) == [tables] * bool(tables)
    assert "players" not in mend


def test_where_the_deck_is_big_enough_and_where_nothing_would_do():
    assert "cards enough for 5" in str(refusal(variant("ester", players="2-4"), 5))
    for rules, players in ((variant("kotra"), 3), (variant("reykjalundur"), 4)):
        assert str(refusal(rules, players).mend).startswith("Change the number")


def test_a_latecomer_is_told_too():
    with pytest.raises(pukk.IllegalAction, match=r"sit out or leave.*put the fours back"):
        pukk.new_game("reykjalundur", NAMES[:7]).join("Jón")


@given(variants, st.integers(1, 3))
def test_what_it_says_to_write_can_be_played(rules, more):
    size = rules.players[-1] + more
    lines = re.findall("`(.*?): (.*?)`", str(refusal(rules, size)))
    changes = {key: re.findall(r"\w+", value) for key, value in lines}
    if changes:
        game = pukk.new_game(rules.with_rules(changes), NAMES[:size]).deal()
        assert len(game.hands) == size
