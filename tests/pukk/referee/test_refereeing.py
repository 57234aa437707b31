"""Which rule a record's fault is blamed on, and what is reported with it."""

import pytest

import pukk_rules as pukk
from helpers import record, variant

HANDS = "9S JS 6H AD 9C, 8S 7S 10S 6D 6C, QS 8D JC 9H 7D"  # with diamonds trump
NO_SET = "9S JS 6H AD 8C, 8S 7S 10S 6D 6C, QS 8D JC 9H 7D"
VYING = {"pukk__won_by": "vying", "board__must_claim": False}


def fault(moves, hands=HANDS, turned="10D", more="", **changes):
    with pytest.raises(pukk.IllegalRecord) as caught:
        pukk.parse_game(record(hands, turned, moves, more=more), under=variant("ester", **changes))
    return caught.value


@pytest.mark.parametrize(
    ("rule", "moves", "changes"),
    [
        ("trump.bisefi_buys", "Dóra: buy", {}),
        ("own_cards", "Anna: buy", {}),
        ("own_cards", "Anna: buy", {"trump__bisefi_buys": True}),
        ("turn", "Dóra: buy, Dóra: buy", {"trump__bisefi_buys": True}),
        ("turn", "Anna: claim ace, Dóra: buy", {"trump__bisefi_buys": True}),
        ("own_cards", "Anna: claim king", {}),
        ("board.fields", "Dóra: claim eight", {}),
        ("board.must_claim", "Anna: claim ace", {"board__must_claim": False}),
        ("board.claim_in_time", "Anna: play AD, Anna: claim ace", {}),
        ("board.claim_in_time", "Anna: pukk, Dóra: claim pamfill", {"pukk__won_by": "vying"}),
        ("turn", "Anna: claim ace, Anna: claim ace", {}),
        ("turn", "Anna: pass, Anna: claim ace", {}),
        ("pukk.needs_set", "Dóra: claim pukk", {}),
        ("pukk.won_by", "Björn: claim pukk", {"pukk__won_by": "vying"}),
        ("pukk.won_by", "Björn: pukk", {}),
        ("pukk.pamfill", "Dóra: pukk", VYING | {"pukk__pamfill": "plain"}),
        ("pukk.rejoin", "Björn: pukk, Anna: pukk", VYING | {"pukk__rejoin": False}),
        ("pukk.max_laps", "Anna: pukk, Björn: pukk, Anna: pukk", VYING | {"pukk__max_laps": 1}),
        ("pukk.last_two_show", "Anna: pukk, Björn: pukk, Dóra: pass, Björn: pukk", VYING),
        ("pukk.last_two_show", "Anna: pukk, Björn: pukk, Anna: pass, Björn: pass", VYING),
        ("turn", "Anna: pukk, Björn: pukk, Anna: pukk, Anna: pukk", VYING),
        ("turn", "Anna: pukk, Björn: pukk, Anna: pass, Anna: pukk", VYING),
        ("pukk.rejoin", "Anna: pass, Björn: pukk, Anna: pass", VYING | {"pukk__rejoin": False}),
        ("turn", "Anna: play 9S, Björn: pukk", VYING),
        ("play.who_leads", "Björn: play 8S", {}),
        ("own_cards", "Anna: play AS", {}),
        ("play.must_follow", "Anna: play 9S, Björn: play 6C", {}),
        ("play.must_follow", "Anna: play 9S, Björn: pass, Björn: pass", {}),
        ("play.must_follow", "Anna: play 9S, Anna: play JS", {}),
        ("play.slip_under", "Anna: play 9S, Björn: slip 8S", {"play__slip_under": False}),
        ("own_cards", "Anna: play 9S, Dóra: slip 8S", {"play__slip_under": False}),
        (
            "play.slip_by",
            "Anna: play JS, Björn: pass, Dóra: play QS 7D, Björn: slip 6D",
            {"play__slip_by": "next_player"},
        ),
        ("play.one_slip", "Anna: play 9S, Björn: slip 7S", {}),
        ("play.one_slip", "Anna: play 9S, Björn: play 10S, Björn: slip 8S", {}),
        ("turn", "Anna: play 9S, Björn: pass, Björn: slip 8S", {}),
    ],
)
def test_the_last_move_is_blamed_on_the_rule_that_forbids_it(rule, moves, changes):
    found, count = fault(moves, **changes), len(moves.split(", "))
    assert (found.rule, found.entry, found.move, found.line) == (rule, 1, count, 9 + count)
    assert pukk.describe(found, "is") != str(found)


@pytest.mark.parametrize(
    ("rule", "hands", "moves", "changes"),
    [
        ("pukk.needs_set", NO_SET, "Anna: pukk", VYING),
        (
            "board.pamfill_collects_twice",
            "JC 8H, 9H 8D",
            "Anna: claim jack",
            {"board__pamfill_collects_twice": False},
        ),
        ("pukk.pamfill", "JC 6H, 9H 8D", "Anna: claim pukk", {"pukk__pamfill": "plain"}),
        ("play.slip_to_go_out", "8H 9H, 10H 8D", "Anna: play 9H, Anna: slip 8H", {}),
        (
            "deck.close_gaps",
            "6H 9S, 8H 8D",
            "Anna: play 6H, Björn: play 8H",
            {"deck__close_gaps": False},
        ),
        (
            "deck.close_gaps",
            "8H 9S, 6H 8D",
            "Anna: play 8H, Björn: slip 6H",
            {"deck__close_gaps": False},
        ),
        ("turn", "8H 9H, 10H 8D", "Anna: play 8H 9H, Björn: play 10H", {}),
        ("own_cards", "8H 9H, 10H 8D", "Anna: play 8H 9H, Björn: play AH", {}),
        ("board.claim_in_time", "8H 9H, AC 8D", "Anna: play 8H 9H, Björn: claim ace", {}),
    ],
)
def test_faults_that_need_their_own_deal(rule, hands, moves, changes):
    if hands != NO_SET:
        changes = {"deal__packets": 2, "deck__remove": "2-5, 7"} | changes
    assert fault(moves, hands, "10C", **changes).rule == rule


def test_answers_out_of_order_are_told_about_forehand():
    found = fault("Björn: pukk, Dóra: pukk, Anna: pukk", **VYING)
    assert (found.rule, "start again from forehand" in str(found)) == ("turn", True)


def test_the_message_says_what_was_allowed():
    assert str(fault("Anna: play 9S, Anna: play JS")).endswith("Björn may: play 10S.")


def test_the_state_is_that_before_the_line_and_the_passes_it_implies():
    found = fault("Björn: claim pukk, Anna: play AD 6D")
    assert (found.game.board["pukk"], found.game.to_act) == (3, "Dóra")
    assert len(found.game.hands["Anna"]) == 5


def test_consecutive_claims_may_come_in_any_order():
    late = "Dóra: claim pamfill, Björn: claim pukk, Anna: claim ace"
    game = pukk.parse_game(record(HANDS, "10D", late))
    assert game.standing == {"Anna": 49, "Björn": 51, "Dóra": 50}
    found = fault("Dóra: claim pamfill, Anna: claim king, Anna: claim ace")
    assert (found.move, found.game.standing) == (2, {"Anna": 48, "Björn": 49, "Dóra": 50})


def test_nothing_is_implied_after_the_last_move():
    game = pukk.parse_game(record(HANDS, "10D", "Anna: play 9S"))
    assert (game.to_act, game.phase) == ("Björn", pukk.Phase.SLIP)


@pytest.mark.parametrize(
    ("hands", "turned", "rule", "line"),
    [
        (HANDS.replace("8S", "5S"), "10D", "deck.remove", 6),
        (HANDS, "2D", "deck.remove", 8),
        (HANDS.replace(" 7D", ""), "10D", "deal.packets", 7),
        (HANDS.replace("7D", "9S"), "10D", "deal.misdeal", 7),
        (HANDS.replace("JS", "9S"), "10D", "deal.misdeal", 5),
        (HANDS, "9S", "deal.misdeal", 8),
    ],
)
def test_a_wrong_deal_is_a_fault_before_the_dressing(hands, turned, rule, line):
    found = fault("", hands, turned)
    assert (found.rule, found.move, found.line, found.game.board["pukk"]) == (rule, None, line, 0)


def test_only_the_last_entry_may_be_unfinished():
    found = fault("Anna: play 9S", more="  - end\n")
    assert (found.entry, found.move, found.line) == (1, None, 4)


@pytest.mark.parametrize(
    ("entries", "rule"),
    [
        ("[{take: {Anna: nine}}]", "board.fields"),
        ("[{leave: Anna}, {leave: Anna}]", "turn"),
        ("[end, {join: Jón}]", "turn"),
        ("[{hands: {Anna: 9S JS 6H AD 9C}, turned: 10D}]", "deal.misdeal"),
    ],
)
def test_faults_between_rounds(entries, rule):
    with pytest.raises(pukk.IllegalRecord) as caught:
        pukk.parse_game(f"variant: ester\nplayers: Anna, Björn, Dóra\nrounds: {entries}")
    assert (caught.value.rule, caught.value.move) == (rule, None)
