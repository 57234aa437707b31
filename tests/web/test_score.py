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
    return call("new_evening", rules="reykjalundur", names=NAMES[:5], chips={}, date="2026")


@pytest.fixture
def view(call):
    return lambda record, tally=None: call(
        "evening", record=record, tally=tally, rules="reykjalundur"
    )


@pytest.fixture
def amend(call):
    def amend(record, kind, tally=None, **given):
        return call("amend", record=record, tally=tally, change={"kind": kind, **given})

    return amend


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
    after = view(call("finish_round", record=record, tally=ROUND)["record"])
    assert standings(after) == [51 - 1, 49 - 2, 42 - 3, 44 + 9, 44 - 3]
    assert (after["round"], after["dealer"], after["open"]) == (2, "Anna", None)
    assert [seat["gain"] for seat in after["seats"]] == [0, -3, -11, 3, -9]
    assert after["total"].startswith("These add up to 230. With 20 on the board, that is all 250")


def test_half_entered_bids_are_pointed_out_and_the_rest_still_counts(record, view, refusal):
    tally = ROUND | {"bids": {"Anna": 1, "Dóra": 2}}
    found = view(record, tally)
    assert [problem["key"] for problem in found["problems"]] == ["pukk.bidding"]
    assert standings(found) == [44 - 1 + 8, 49, 44 - 2, 44, 44]
    assert "Anna" in refusal("finish_round", record=record, tally=tally)[0]["cause"]


def test_a_debt_is_said_to_be_counted_and_a_returner_keeps_the_loss(record, view, amend):
    record = amend(record, "pay", payment={"by": "Anna", "chips": "53", "onto": "pukk"})["record"]
    record = amend(record, "join", player="Gunnar")["record"]
    last = view(record)["accounts"][-1]
    assert (last["name"], last["result"]) == ("Anna", -3)
    assert last["notes"] == ["a debt of 10 chips to the bank is already counted"]
    record = amend(amend(record, "leave", player="Anna")["record"], "join", player="anna")["record"]
    found = view(record)
    assert [(row["name"], row["result"]) for row in found["accounts"][5:]] == [("Anna", -3)]
    assert standings(found) == [50] * 5 + [-3]
    assert found["accounts"][-1]["notes"][0].startswith("has 50 chips at the table")


@pytest.mark.parametrize(
    "payment",
    [{"chips": "-3", "to": "Björn"}, {"chips": "2.5", "to": "Björn"}, {"chips": "1", "to": "Anna"}],
)
def test_a_fine_that_cannot_be_paid_is_refused_in_plain_words(record, refusal, payment):
    change = {"kind": "pay", "payment": {"by": "Anna", **payment}}
    [problem] = refusal("amend", record=record, tally={}, change=change)
    assert "`" not in f"{problem['cause']} {problem['mend']}"


def test_a_fine_in_a_round_from_a_file_is_paid_and_told(call, record, view, amend):
    opened = call("open_file", text=call("evening_file", record=record, tally=ROUND), known=[])
    fine = {"by": "Dóra", "chips": "5", "onto": "pukk", "why": "gaf vitlaust"}
    paid = amend(opened["record"], "pay", opened["tally"], payment=fine)
    after = view(call("finish_round", record=paid["record"], tally=paid["tally"])["record"])
    assert (standings(after)[2], after["piles"][-1]["chips"]) == (42 - 3 - 5, 5)
    assert "gaf vitlaust" in " ".join(after["story"])


def test_a_correction_that_the_round_in_hand_does_not_fit_is_refused(call, refusal):
    rules = "extends: ester\nchips: {when_broke: drops_out}"
    record = call("new_evening", rules=rules, names=NAMES[:3], chips={"Dóra": 5}, date="2026")
    first = {"out": "Anna", "cards": {"Björn": 1, "Dóra": 1}}
    record = call("finish_round", record=record, tally=first)["record"]
    anew = first | {"cards": {"Björn": 1, "Dóra": 5}}
    [problem] = refusal("correct", record=record, tally={"out": "Dóra"}, number=1, anew=anew)
    assert problem["cause"].startswith("With this correction, round 2 no longer fits. Dóra")
    assert "`" not in problem["cause"]


def test_a_round_is_not_finished_until_someone_is_out(record, refusal):
    assert "gone out" in refusal("finish_round", record=record, tally={})[0]["cause"]


@pytest.mark.parametrize("lang", ["en", "is"])
def test_a_file_saved_in_mid_round_is_the_commands_and_opens_again(call, record, view, lang):
    text = call("evening_file", record=record, tally=ROUND, lang=lang)
    assert pukk.parse_game(text).standing["Björn"] == 49
    opened = call("open_file", text=text, known=["ester", "kotra", "reykjalundur"])
    assert (opened["kind"], opened["players"]) == ("evening", 5)
    assert opened["family"]["rules"] == "reykjalundur"
    assert (opened["tally"], view(opened["record"])["open"]) == (ROUND, None)


def test_a_file_brings_rules_that_the_phone_does_not_have(call):
    record = pukk.dump_game(
        pukk.new_game(pukk.parse_variant("extends: ester\nname: Amma"), NAMES[:3])
    )
    family = call("open_file", text=record, known=["ester"])["family"]
    assert family["title"] == "Amma"
    assert call("evening", record=record, tally=None, rules=family["rules"])["other_rules"] is None


def test_a_game_that_a_leaver_ends_says_why_and_who_stayed_wins(call, record, view, amend):
    left = amend(
        call("finish_round", record=record, tally=ROUND)["record"], "leave", player="Einar"
    )
    found = view(left["record"])
    assert left["is_over"]
    assert found["outcome"]["headline"] == "Anna wins"
    assert "do not allow the number of players" in found["outcome"]["cause"]


def test_an_evening_says_when_other_rules_have_been_chosen(call, record, view):
    assert view(record)["other_rules"] is None
    found = call("evening", record=record, tally=None, rules="ester")
    assert found["other_rules"] == "Reykjalundur 1954"
