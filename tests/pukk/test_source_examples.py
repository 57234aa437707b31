"""Every worked example in the two complete texts, through the engine and through `judge`."""

import pytest

import pukk_rules as pukk
from helpers import NAMES, ROOT, record

REYKJALUNDUR, ESTER = pukk.load_variant("reykjalundur"), pukk.load_variant("ester")


def dealt(rules, given, turned, players=5):
    """A deal in which the first hands hold these cards. Nothing else in it is an honour."""
    hands, turned = [list(pukk.CardSet(hand)) for hand in given], pukk.Card.parse(turned)
    hands += [[] for _ in range(players - len(hands))]
    used = {turned, *(card for hand in hands for card in hand)}
    deck = [pukk.Card(rank, suit) for rank in rules.rules(players).deck.ranks for suit in pukk.Suit]
    spare = [c for c in deck if c not in used and c.suit != turned.suit and str(c) != "JC"]
    spare += [c for c in deck if c not in used and c.suit == turned.suit and c.rank < 10]
    for hand in hands:
        while len(hand) < 5:
            fresh = [card for card in spare if card.rank not in {held.rank for held in hand}]
            hand.append(spare.pop(spare.index((fresh or spare)[0])))
    game = pukk.new_game(rules, NAMES[:players])
    return game.deal(dict(zip(NAMES, hands, strict=False)), turned)


@pytest.mark.parametrize(
    ("first", "second", "winners"),
    [
        ("JC AH", "AS AD", (1,)),
        ("6C 6D 6H 6S JC", "AC AD AH AS", (1,)),
        ("6C 6D 6H 6S", "10C 10D 10H 10S JC", (2,)),
        ("6C 6D", "6H 6S", (1, 2)),
        ("AC AD", "6H 6S", (2,)),
        ("AC AD", "KH KS", (1,)),
        ("6C 6D", "8C 8D 8H", (2,)),
        ("6C 6D 6H", "8C 8D 8H 8S", (2,)),
    ],
)
def test_reykjalundur_showdowns(first, second, winners):
    assert pukk.judge_showdown(REYKJALUNDUR, [first, second]).outcome == winners
    game = dealt(REYKJALUNDUR, [first, second], "7S")
    for move in ["pukk", "pukk", "pass", "pass", "pass", "pass"]:
        game = game.apply(move)
    assert pukk.PukkSettled(winners=tuple(NAMES[at - 1] for at in winners)) in game.events


def test_reykjalundur_each_lays_as_many_as_there_are_players_and_one_in_the_pukk():
    game = pukk.new_game(REYKJALUNDUR, NAMES[:6], seed=1).deal()
    laid = [(e.payer.name, e.payee.name, e.chips) for e in game.events[1:13]]
    fields = ["ace", "king", "queen", "jack", "pamfill", "ten"]
    assert laid[:6] == [(name, field, 6) for name, field in zip(NAMES, fields, strict=False)]
    assert laid[6:] == [(name, "pukk", 1) for name in NAMES[:6]]


def test_reykjalundur_the_seventh_dresses_the_pukk_and_the_others_need_not():
    events = pukk.new_game(REYKJALUNDUR, NAMES[:7], seed=1).deal().events
    into_pukk = [e for e in events if isinstance(e, pukk.Transfer) and e.payee.kind == "pukk"]
    assert [(e.payer.name, e.chips) for e in into_pukk] == [("Þóra", 7)]


SPADE_RUN = "6S QS KS AS 5H, 7S 5C 6C 8D 9H, 8S 7C 9C 10D JH, 10S 8C 10C 5D 7H, 6H QC KC 6D 8H"


def test_reykjalundur_six_seven_eight_of_spades_is_a_run_and_its_last_player_leads():
    moves = "Anna: play 6S, Björn: play 7S, Dóra: play 8S"
    game = pukk.parse_game(record(SPADE_RUN, "7D", moves, "reykjalundur"))
    assert (game.to_act, len(game.legal_actions())) == ("Dóra", 4)


def test_reykjalundur_advises_leading_queen_king_ace():
    game = pukk.parse_game(record(SPADE_RUN, "7D", "", "reykjalundur"))
    for _ in range(5):
        game = game.apply("pass")
    assert str(pukk.sensible_bot(game.view("Anna"), None)) == "play QS"


def test_reykjalundur_what_nobody_takes_is_dressed_again():
    moves = "Anna: play QS KS AS 6S, Björn: play 7S, Dóra: play 8S JH 7C, Einar: play 8C, "
    moves += "Dóra: play 9C, Einar: play 10C 7H, Fríða: play 8H, Björn: play 9H 5C 6C 8D"
    game = pukk.parse_game(record(SPADE_RUN, "7D", moves, "reykjalundur"))
    game = game.deal(dict(zip(NAMES, SPADE_RUN.split(", "), strict=False)), "7D")
    assert set(game.board.values()) == {10}


def test_reykjalundur_the_card_above_the_last_is_not_paid_for():
    assert pukk.judge_going_out(REYKJALUNDUR, ["9S KD", "5C 6C"], top="8S").outcome == (1, 2)


def test_ester_with_spades_turned_the_ace_charges_its_owner_one_chip():
    game = dealt(ESTER, ["AS"], "9S", players=3).apply("claim ace")
    assert game.standing == {"Anna": 50, "Björn": 48, "Dóra": 49}  # after 1 each into the púkk
    assert pukk.judge_honours(ESTER, ["AS", "AH"], turned="9S").outcome == (("ace",), ())


def test_ester_with_clubs_turned_pamfill_is_paid_by_two_owners():
    game = dealt(ESTER, ["", "JC"], "9C").apply("claim jack").apply("claim pamfill")
    assert list(game.standing.values()) == [48, 51, 49, 49, 48]
    assert pukk.judge_honours(ESTER, ["JC"], turned="9C").outcome == (("pamfill", "jack"),)
    assert pukk.judge_honours(ESTER, ["JC"], turned="9H").outcome == (("pamfill",),)


def test_ester_ten_is_led_nine_slipped_under_and_jack_laid_on_top():
    hands = "10H 6C 7C 8C 9C, 9H 6D 7D 8D 9D, JH 6S 7S 8S 9S"
    game = pukk.parse_game(record(hands, "AH", "Anna: play 10H, Björn: slip 9H, Dóra: play JH"))
    assert (str(game.view(None).top), game.to_act) == ("JH", "Dóra")


def test_ester_pamfill_and_a_six_share_with_two_sixes():
    hands = "JC 6C 7C 8C 9C, 6H 6D 7D 8D 9D"
    game = pukk.parse_game(
        record(hands, "AH", "Anna: claim pukk, Björn: claim pukk, Anna: play 9C")
    )
    assert game.standing == {"Anna": 50, "Björn": 50}
    assert pukk.judge_showdown(ESTER, ["JC 6C", "6H 6D", "AS AD"]).outcome == (1, 2)


def test_ester_every_card_left_costs_one_chip():
    assert pukk.judge_going_out(ESTER, ["9S KD", "7C"], top="8S").outcome == (2, 1)


def test_ester_the_ten_may_take_the_sulkers_king():
    game = pukk.new_game(ESTER, NAMES[:6]).leave("Dóra").take_field("Gunnar", "king")
    assert (game.owners["king"], "ten" in game.owners) == ("Gunnar", False)


def test_the_round_that_the_manual_tells():
    page = (ROOT / "docs" / "pukk.md").read_text("utf-8")
    row = next(line for line in page.splitlines() if line.startswith("| 7♥"))
    hands = dict(zip(NAMES, row.strip("| ").split(" | "), strict=False))
    game = pukk.new_game("reykjalundur", list(hands)).deal(hands, "K♥")
    vying = ["pukk", "pukk", "pukk", "pass", "pass", "pass", "pukk", "pass", "pukk", "pass"]
    cards = ["8S", "9S", "10S", "JS", "QS", "QD", "KH"]
    for move in ("buy", *vying, *(f"play {card}" for card in cards)):
        game = game.apply(move)
    assert (list(game.chips.values()), game.dealer) == ([65, 48, 42, 45, 40], "Anna")
