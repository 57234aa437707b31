"""An evening with real cards. Five play by the 1954 rules, so each lays five and one."""

import pytest

import pukk_rules as pukk
from helpers import NAMES

ROUND = {
    "earned": {"ace": "Björn"},
    "bids": {"Anna": 2, "Dóra": 2},
    "pukk": ["Anna"],
    "out": "Einar",
    "cards": {"Anna": 1, "Björn": 2, "Dóra": 3, "Fríða": 4},
    "free": "Fríða",
}


@pytest.fixture
def record(call):
    return call("new_evening", rules="reykjalundur", names=NAMES[:5])


@pytest.fixture
def view(call):
    return lambda record, tally=None: call(
        "evening", record=record, tally=tally, rules="reykjalundur"
    )


def standings(view):
    return [seat["standing"] for seat in view["seats"]]


def test_the_dues_are_told_before_they_are_laid(record, view):
    before, dressed = view(record), view(record, {})
    assert before["dues"][0] == {
        "name": "Anna",
        "lays": "5 chips on the ace's field and 1 chip on the púkk",
    }
    assert (before["round"], dressed["round"]) == (1, 1)
    assert [pile["chips"] for pile in dressed["piles"]] == [5] * 6
    assert (standings(before), standings(dressed)) == ([50] * 5, [44] * 5)


def test_cards_are_paid_for_only_when_the_round_is_finished(call, record, view):
    assert standings(view(record, ROUND)) == [44 - 2 + 9, 44 + 5, 44 - 2, 44, 44]
    after = view(call("finish_round", record=record, tally=ROUND))
    assert standings(after) == [51 - 1, 49 - 2, 42 - 3, 44 + 9, 44 - 3]
    assert (after["round"], after["dealer"], after["open"]) == (2, "Anna", None)


def test_half_entered_bids_are_pointed_out_and_the_rest_still_counts(record, view, refusal):
    tally = ROUND | {"bids": {"Anna": 1, "Dóra": 2}}
    found = view(record, tally)
    assert [problem["key"] for problem in found["problems"]] == ["pukk.bidding"]
    assert standings(found) == [44, 49, 44, 44, 44]
    assert "Anna" in refusal("finish_round", record=record, tally=tally)[0]["cause"]


def test_payments_leavers_and_latecomers(call, record, view):
    for change, given in (
        ("pay", {"by": "Anna", "chips": 53, "onto": "pukk", "why": ""}),
        ("join", {"player": "Gunnar"}),
        ("leave", {"player": "Dóra"}),
    ):
        record = call("amend", record=record, change=change, given=given)
    found = view(record)
    assert found["seats"][0] == {"name": "Anna", "standing": -3, "debt": 10}
    assert {account["name"] for account in found["history"]} == set(NAMES[:6])
    assert view(call("amend", record=record, change="end", given={}))["outcome"]


@pytest.mark.parametrize("lang", ["en", "is"])
def test_a_file_saved_in_mid_round_is_the_commands_and_opens_again(call, record, view, lang):
    text = call("evening_file", record=record, tally=ROUND, lang=lang)
    assert pukk.parse_game(text).standing["Björn"] == 49
    opened = call("open_file", text=text, known=["ester", "kotra", "reykjalundur"])
    assert (opened["kind"], opened["players"]) == ("evening", 5)
    assert opened["family"]["rules"] == "reykjalundur"
    assert view(opened["record"])["open"]["pukk"] == ["Anna"]


def test_a_file_brings_rules_that_the_phone_does_not_have(call):
    record = call("new_evening", rules="extends: ester\nname: Amma", names=NAMES[:3])
    family = call("open_file", text=record, known=["ester"])["family"]
    assert family["title"] == "Amma"
    assert call("evening", record=record, tally=None, rules=family["rules"])["other_rules"] is None


def test_a_game_that_a_leaver_ends_says_why_and_who_stayed_wins(call, record, view):
    record = call("finish_round", record=record, tally=ROUND)
    found = view(call("amend", record=record, change="leave", given={"player": "Einar"}))
    assert found["outcome"]["headline"] == "Anna wins"
    assert "do not allow the number of players" in found["outcome"]["cause"]


def test_an_evening_says_when_other_rules_have_been_chosen(call, record, view):
    assert view(record)["other_rules"] is None
    found = call("evening", record=record, tally=None, rules="ester")
    assert found["other_rules"] == "Reykjalundur 1954"
