"""For each switch, one deal that comes out differently with it changed.

Three players own the ace, the king and Pamfíll. Each starts with 50 and lays 3 + 1, leaving 46.
In the quiet deal nothing is earned, Anna goes out at once, and the others pay 2: 50, 44, 44.
"""

from hashlib import sha512

import pytest

import pukk_rules as pukk
from helpers import NAMES
from pukk_rules.rulebook.spec import SPECS

BASE = pukk.parse_variant("""
players: 3
deck: {remove: 2-5}
deal: {packets: 2}
board: {fields: [ace, king, pamfill], dressing: owner}
pukk: {won_by: vying}
""")
QUIET = "8H 9H, 7D 10C, QD 8S"
OVER_THE_SEVEN = "6H QS, 8H 9H, 10C JD"
SEVEN_OF_TRUMPS = "8H 9H, 7S 10C, QD 8D"
EIGHTS_AND_SEVENS = "8H 8D, 7D 7C, QD 10S"
SEVEN_BELOW = "8H 9H, 7D 10C, QD 7H"
TWO_PAIRS = "AC QH KH AH, 7D 7C 8D 8C, 9D 10D JD QD"
THREE_SIXES = "QH KH AH, 6H 6D JC, 6S 6C 8D"
FOUR_CARDS = {"deal.packets": 4}
RUNS = "KH AH, KD AD, KC AC"
FOUR_FIELDS = {"board.fields": "ace king pamfill queen"}
SIXES = {"pukk.won_by": "sixes"}
SLIPPING = {"play.slip_under": True}
TWO_BID = {"Björn": "pukk", "Dóra": "pukk"}  # then the púkk holds 3 + 2


def case(key, value, before, after, hands=QUIET, turned="9S", also=None, says=None):
    return pytest.param(key, value, before, after, hands, turned, also or {}, says or {}, id=key)


CASES = [
    # Each holds a run that ends in an ace, so whoever leads goes out and is paid 2 + 2.
    case("table.direction", "anticlockwise", (50, 44, 44), (44, 50, 44), RUNS),
    case("play.who_leads", "dealer", (50, 44, 44), (44, 44, 50), RUNS),
    # Anna, who owns the ace, lays 3 x 2 on it.
    case("board.stakes", {"ace": 2}, (50, 44, 44), (47, 44, 44)),
    # Dóra deals, and lays 3 on each of three fields where each owner laid 3.
    case("board.dressing", "dealer", (50, 44, 44), (53, 47, 38)),
    case("pukk.dressed_by", "dealer", (50, 44, 44), (51, 45, 42)),
    # Björn bids 1 with no set, and takes the 4.
    case("pukk.needs_set", False, (50, 44, 44), (50, 47, 44), says={"Björn": "pukk"}),
    # Both bid once. The 5 goes to Anna's aces, or to Björn's two pairs. Anna is paid 4 + 4.
    case(
        "pukk.best_set_only",
        False,
        (58, 41, 42),
        (53, 46, 42),
        TWO_PAIRS,
        also=FOUR_CARDS,
        says={"Anna": "pukk", "Björn": "pukk"},
    ),
    # Pamfíll earns Björn 3. The púkk of 3 gives him and Dóra 1 each, or all goes to his three.
    case(
        "pukk.sixes_threshold",
        "most_wins",
        (52, 47, 44),
        (52, 49, 43),
        THREE_SIXES,
        also=SIXES | {"deal.packets": 3},
    ),
    # Björn lays his 9, leads his 7 and is paid 1 + 2. If he holds it back, Anna goes out.
    case(
        "play.must_follow",
        False,
        (45, 49, 44),
        (50, 44, 44),
        "8D AH, 9D 7C, QC 8S",
        says={"Björn": "pass,pass"},
    ),
    # Without sevens Björn follows the six with 8 and 9, and is paid 1 + 2.
    case("deck.remove", "2-5, 7", (50, 44, 44), (45, 49, 44), OVER_THE_SEVEN),
    case(
        "deck.close_gaps",
        False,
        (45, 49, 44),
        (50, 44, 44),
        OVER_THE_SEVEN,
        also={"deck.remove": "2-5, 7"},
    ),
    # Björn buys the ace and takes its 3.
    case("trump.bisefi_buys", True, (50, 44, 44), (50, 47, 44), SEVEN_OF_TRUMPS, "AS"),
    case(
        "trump.bisefi_price",
        2,
        (50, 47, 44),
        (50, 45, 44),
        SEVEN_OF_TRUMPS,
        "AS",
        {"trump.bisefi_buys": True},
    ),
    case("trump.turned_honour", "dealer", (50, 44, 44), (50, 44, 47), turned="AS"),
    case("board.fields", "ace king queen", (50, 44, 44), (50, 44, 47), "8H 9H, 7D 10C, QS 8D"),
    case("board.dressing", "on_claim", (50, 44, 44), (53, 47, 47)),
    # Four fields at 1 each cost 4, where one's own costs 3.
    case("board.dressing", "everyone", (50, 44, 44), (49, 43, 43), also=FOUR_FIELDS),
    case("board.unowned", "everyone", (50, 44, 44), (49, 43, 43), also=FOUR_FIELDS),
    case("board.unowned", "shared_out", (50, 44, 44), (47, 44, 44), also=FOUR_FIELDS),
    # Nothing is laid on the fields, and the others pay Dóra 1 each for the ownerless queen.
    case(
        "board.unowned",
        "everyone",
        (53, 47, 47),
        (52, 46, 49),
        "8H 9H, 7D 10C, QS 8D",
        also=FOUR_FIELDS | {"board.dressing": "on_claim"},
    ),
    case("board.stake", 2, (50, 44, 44), (47, 41, 41)),
    case(
        "board.must_claim",
        True,
        (50, 44, 47),
        (50, 44, 44),
        "8H 9H, 7D 10C, AS 8D",
        says={"Dóra": "pass"},
    ),
    case(
        "board.pamfill_collects_twice",
        False,
        (50, 44, 50),
        (50, 44, 47),
        "8H 9H, 7S QD, JC 8D",
        "9C",
        {"board.fields": "ace jack pamfill"},
    ),
    case("pukk.dressed_by", "nobody", (50, 44, 44), (51, 45, 45)),
    # Dóra has no field. She lays 1 like the others, or 3 in their place.
    case(
        "pukk.dressed_by",
        "spare_player",
        (50, 44, 47),
        (51, 45, 45),
        also={"board.fields": "ace king"},
    ),
    case("pukk.stake", 3, (50, 44, 44), (48, 42, 42)),
    case("pukk.won_by", "sixes", (50, 44, 44), (50, 47, 44), "8H 9H, 6D 6C, QD 8S"),
    case("pukk.sixes_high", False, (50, 48, 43), (50, 43, 48), "8H 9H, 6D 6C, AD AC", says=TWO_BID),
    # Björn also takes 3 for Pamfíll. Equal sets take 2 each of the 5.
    case("pukk.pamfill", "wild", (50, 51, 43), (50, 48, 45), "8H 9H, JC KD, KC KH", says=TWO_BID),
    case(
        "pukk.pamfill",
        "beats_same_size",
        (50, 46, 48),
        (50, 51, 43),
        "8H 9H, JC 10D, KC KH",
        says=TWO_BID,
    ),
    case("pukk.pamfill", "plain", (50, 50, 44), (50, 47, 44), "8H 9H, JC 6D, QD 8S", also=SIXES),
    # Anna comes back in and wins 5, or Björn takes 4 unopposed.
    case(
        "pukk.rejoin",
        False,
        (54, 43, 44),
        (50, 47, 44),
        EIGHTS_AND_SEVENS,
        says={"Anna": "pass,pukk", "Björn": "pukk"},
    ),
    # Anna's pass in lap 2 calls the showdown for 5, or lets Björn bid her out of 6.
    case(
        "pukk.last_two_show",
        False,
        (54, 43, 44),
        (49, 48, 44),
        EIGHTS_AND_SEVENS,
        says={"Anna": "pukk", "Björn": "pukk,pukk"},
    ),
    # Both bid, Anna bids again and Björn calls the showdown. His aces take 5, or 6 with her bid.
    case(
        "pukk.refund",
        False,
        (49, 48, 44),
        (48, 49, 44),
        "8H 8D, AD AC, QD 10S",
        says={"Anna": "pukk,pukk", "Björn": "pukk,pass"},
    ),
    # All bid, and Anna again. When the others pass she takes 7, or Dóra's aces take 6.
    case(
        "pukk.last_two_at_once",
        True,
        (55, 43, 43),
        (49, 43, 49),
        "8H 8D, 7D 7C, AD AC",
        says={"Anna": "pukk,pukk", "Björn": "pukk,pass", "Dóra": "pukk,pass"},
    ),
    # Björn bids 1 on two sevens and takes the 4, or may not bid.
    case(
        "pukk.least_set",
        "sixes",
        (50, 47, 44),
        (50, 44, 44),
        "8H 9H, 7D 7C, QD 8S",
        says={"Björn": "pukk"},
    ),
    # Björn takes 3 for Pamfíll, and with his six the púkk of 3 as well.
    case(
        "pukk.pamfill_as_six", False, (50, 50, 44), (50, 47, 44), "8H 9H, JC 6D, QD 8S", also=SIXES
    ),
    case(
        "pukk.max_laps",
        1,
        (55, 42, 44),
        (54, 43, 44),
        EIGHTS_AND_SEVENS,
        says={"Anna": "pukk,pukk", "Björn": "pukk,pukk"},
    ),
    case(
        "pukk.odd_chip", "forehand", (50, 45, 45), (50, 46, 45), "8H 9H, 6D 6C, 6H 6S", also=SIXES
    ),
    case("play.slip_under", True, (50, 44, 44), (49, 44, 45), SEVEN_BELOW),
    case("play.slip_by", "next_player", (49, 44, 45), (50, 44, 44), SEVEN_BELOW, also=SLIPPING),
    # Anna leads the eight and slips her own seven, or else Björn runs out with 9 and 10.
    case(
        "play.slip_to_go_out",
        True,
        (45, 49, 44),
        (50, 44, 44),
        "7H 8H, 9H 10H, QD 8S",
        also=SLIPPING,
        says={"Anna": "pass,play 8H"},
    ),
    case("play.next_card_free", True, (50, 44, 44), (49, 45, 44), "8H 9H, 7D 10H, QD 8S"),
    case("play.chips_per_card", 3, (50, 44, 44), (58, 40, 40)),
    case("chips.start", 20, (50, 44, 44), (20, 14, 14)),
    # From 2 chips, each borrows 10, or just what is lacking.
    case("chips.loan", 1, (12, 6, 6), (4, 0, 0), also={"chips.start": 2}),
]


def play(game, hands=QUIET, turned="9S", says=None):
    """Each says their lines while those are legal, and otherwise takes the first action."""
    lines = {name: said.split(",") for name, said in (says or {}).items()}
    game = game.deal(dict(zip(NAMES, hands.split(", "), strict=False)), turned)
    while game.to_act:
        own, legal = lines.get(game.to_act), list(map(str, game.legal_actions()))
        game = game.apply(own.pop(0) if own and own[0] in legal else legal[0])
    return game


def table(changes):
    return pukk.new_game(BASE.with_rules(changes), NAMES[:3], seed=7)


def chips(game):
    return tuple(game.chips.values())


@pytest.mark.parametrize(
    ("key", "value", "before", "after", "hands", "turned", "also", "says"), CASES
)
def test_a_switch_changes_the_chips(key, value, before, after, hands, turned, also, says):
    assert chips(play(table(also), hands, turned, says)) == before
    assert chips(play(table(also | {key: value}), hands, turned, says)) == after


def test_players():
    game = table({"players": "3-4"}).join("Einar")  # the owners lay 4 + 1; Einar lays 1, and leads
    assert chips(play(game, QUIET + ", 6C JS")) == (43, 43, 43, 55)
    with pytest.raises(pukk.IllegalAction) as caught:
        table({}).join("Einar")
    assert caught.value.rule == "players"


def test_when_broke():
    poor = {"chips.start": 6}
    # After 6, 0, 0 each lays 4 again, and Björn, now forehand, goes out for 2 + 2.
    assert list(play(play(table(poor)), "7D 10C, 8H 9H, QD 8S").standing.values()) == [0, 0, -6]
    game = play(table(poor | {"chips.when_broke": "game_ends"}))
    assert (chips(game), game.is_over) == ((6, 0, 0), True)
    assert not play(table({"chips.start": 7, "chips.when_broke": "game_ends"})).is_over


@pytest.mark.parametrize("packets", [[2], [1, 1], [3, 2]])
def test_packets_are_dealt_by_the_documented_algorithm(packets):
    number = int(sha512(b"pukk:7:1").hexdigest(), 16)
    stock = [f"{rank}{suit}" for suit in "CDHS" for rank in [6, 7, 8, 9, 10, *"JQKA"]]
    hands = {name: set() for name in NAMES[:3]}
    for name in (name for packet in packets for name in hands for _ in range(packet)):
        number, place = divmod(number, len(stock))
        hands[name].add(stock.pop(place))
    game = table({"deal.packets": packets}).deal()
    assert {name: set(map(str, hand)) for name, hand in game.hands.items()} == hands
    assert str(game.turned) == stock[number % len(stock)]


def test_larger_packets_leave_more_to_pay_for():
    assert chips(play(table({"deal.packets": [2, 1]}), "8H 9H 10H, 7D 10C 6C, QD 8S 7C")) == (
        52,
        43,
        43,
    )


def test_no_switch_is_left_out():
    apart = {"players", "deal.packets", "chips.when_broke"}
    apart |= {"deal.rotation", "table.ending", "chips.left_on_board"}  # see test_between_rounds
    assert {each.id for each in CASES} | apart == set(SPECS["pukk"].switches)
