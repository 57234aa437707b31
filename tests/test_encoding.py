"""The ids and layouts are a released format: the figures here may never change."""

from random import Random

import pytest
from hypothesis import given, settings
from kotra_positions import thrown

import pukk_rules as pukk
from helpers import NAMES
from pukk_rules import kotra
from pukk_rules.encoding import encoding_for
from strategies import kotra_game, kotra_variants, new_games, seeds

CARDS = [rank + suit for suit in "CDHS" for rank in [*"23456789", "10", *"JQKA"]]
FIELDS = ["ace", "king", "queen", "jack", "ten", "nine", "eight", "pamfill"]
KOTRA = encoding_for("kotra", 2)


def layout(encoding):
    ends = [0, *(part.stop for part in encoding.parts.values())]
    assert [*(part.start for part in encoding.parts.values()), encoding.size] == ends
    return " ".join(f"{name}:{part.stop - part.start}" for name, part in encoding.parts.items())


def parts(encoding, view, begun=()):
    """The numbers that are not 0, by part and place."""
    numbers = encoding.observe(view, begun)
    assert len(numbers) == encoding.size
    found = {name: enumerate(numbers[part]) for name, part in encoding.parts.items()}
    return {name: {at: n for at, n in each if n} for name, each in found.items()}


def cards(*hands):
    """A hand for each seat, as `parts` gives them."""
    return {52 * at + CARDS.index(c): 1 for at, hand in enumerate(hands) for c in hand.split()}


@pytest.mark.parametrize("n", range(2, 11))
def test_the_ids_and_layout_of_pukk(n):
    encoding = encoding_for("pukk", n)
    assert encoding.actions == (
        *("pass", "buy", "pukk"),
        *(f"claim {pile}" for pile in [*FIELDS, "pukk"]),
        *(f"{verb} {card}" for verb in ("play", "slip") for card in CARDS),
    )
    assert layout(encoding) == (
        "hand:52 deck:52 turned:52 top:52 missing:52 asked:6 board:9 lap:1 showdown:1 "
        f"dealer:{n} chips:{n} debt:{n} cards:{n} bought:{n} bids:{n} last_bid:{n} last_pass:{n} "
        f"dropped_out:{n} on_top:{n} owns:{8 * n} shown:{52 * n} laid:{52 * n}"
    )


def test_the_ids_and_layout_of_kotra():
    steps = (f"{start}+{die}" for start in ["bar", *range(1, 25)] for die in range(1, 7))
    assert KOTRA.actions == ("pass", *steps)
    assert layout(KOTRA) == "mine:26 theirs:26 mine_before:26 dice:6 to_move:1"


def small_round(**changes):
    rules = {
        "players": [3],
        "deck.remove": [2, 3, 4, 5],
        "board.fields": ["pamfill", "ace"],
        "board.dressing": "everyone",
        "trump.bisefi_buys": True,
        "pukk.won_by": "vying",
        "pukk.max_laps": "unlimited",
        "play.slip_under": True,
    }
    changed = {key.replace("__", "."): value for key, value in changes.items()}
    base = pukk.parse_variant("name: Small\nextends: kissel").with_rules(rules | changed)
    return pukk.new_game(base, NAMES[:3], owners={"ace": "Anna", "pamfill": "Björn"})


HANDS = {"Anna": "7H 9S 9D QS 6C", "Björn": "8S 10S KD KC 7C", "Dóra": "JC 6D 7D 8C AS"}


def test_an_observation_of_pukk_worked_by_hand():
    game = small_round().deal(HANDS, "AH")
    moves = "buy, pukk, pukk, pass, pass, play 9S, slip 8S, play 10S"
    for move in moves.split(", "):
        game = game.apply(move)
    # The seats are Björn, Dóra and Anna. Each laid 3 chips, and each pile held 3.
    assert parts(encoding_for("pukk", 3), game.view("Björn")) == {
        "hand": cards("KD KC 7C"),
        "deck": cards(" ".join(card for card in CARDS if card[0] not in "2345")),
        "turned": cards("AH"),
        "top": cards("10S"),
        "missing": cards("JS"),
        "asked": {3: 1},
        "board": {},
        "lap": {0: 2},
        "showdown": {0: 1},
        "dealer": {1: 1},
        "chips": {0: 50 - 3 - 1 + 5, 1: 50 - 3 + 3, 2: 50 - 3 + 3 - 1},
        "debt": {},
        "cards": {0: 3, 1: 5, 2: 4},
        "bought": {2: 1},
        "bids": {0: 1, 2: 1},
        "last_bid": {0: 1, 2: 1},
        "last_pass": {1: 1, 2: 2},
        "dropped_out": {1: 1},
        "on_top": {0: 1},
        "owns": {7: 1, 2 * 8: 1},
        "shown": cards("KD KC", "JC", "AH 9S 9D"),
        "laid": cards("8S 10S", "", "9S"),
    }


def test_the_board_and_the_phases_have_fixed_places():
    encoding = encoding_for("pukk", 3)
    game = small_round(board__must_claim=True, play__must_follow=False, board__stakes={"ace": 2})
    game, asked = game.deal(HANDS, "AH"), []
    assert parts(encoding, game.view("Anna"))["board"] == {0: 6, 7: 3, 8: 3}
    for move in ["pass"] * 5 + ["play 9S", "pass", "pass"]:
        asked += parts(encoding, game.view(game.to_act))["asked"]
        game = game.apply(move)
    assert asked == [0, 1, 2, 2, 2, 3, 4, 5]


def test_seats_follow_the_direction_of_play():
    for direction, after_anna in (("clockwise", 2), ("anticlockwise", 1)):
        view = small_round(table__direction=direction).deal(HANDS, "AH").view("Anna")
        assert parts(encoding_for("pukk", 3), view)["dealer"] == {after_anna: 1}


def test_a_private_offer_does_not_show():
    """After Anna's lead, Björn is offered a slip in one deal, and Dóra to follow in the other."""
    encoding, seen, offers = encoding_for("pukk", 3), set(), set()
    for others in ({}, {"Björn": "8D 10D KD KC 7C", "Dóra": "JC 6D 7D 8C 10S"}):
        game = small_round(play__must_follow=False).deal(HANDS | others, "AH")
        for move in ["pass"] * 4 + ["play 9S"]:
            game = game.apply(move)
        while game.to_act != "Anna":
            offers.add((game.to_act, game.phase))
            seen.add(encoding.observe(game.view("Anna")))
            game = game.apply("pass")
    assert (len(offers), len(seen)) == (3, 1)


@given(new_games, seeds)
def test_what_holds_in_every_round_of_pukk(game, seed):
    players, rng = game.players, Random(seed)
    encoding, before, game = encoding_for("pukk", len(players)), game, game.deal()
    while game.to_act:
        view = game.view(rng.choice([game.to_act, rng.choice(players)]))
        offered = [
            name for name, on in zip(encoding.actions, encoding.mask(view), strict=True) if on
        ]
        assert sorted(offered) == sorted(map(str, view.legal_actions()))
        for move in view.legal_actions():
            assert encoding.decode(view, encoding.encode(view, move)) == move
        game = game.apply(rng.choice(game.legal_actions()))
    for name in game.players:  # some may have dropped out
        assert min(encoding.observe(game.view(name))) == 0
    rewards = encoding.rewards(game)
    assert tuple(rewards) == players
    assert sum(rewards.values()) == sum(before.board.values()) - sum(game.board.values())


def turns_by_steps(view, begun=()):
    """Every way through the masks, as the actions' names, with the turn that it makes."""
    if turn := KOTRA.decode(view, begun):
        assert not KOTRA.legal(view, begun)
        return {" ".join(KOTRA.actions[each] for each in begun): turn}
    legal = KOTRA.legal(view, begun)
    assert legal, "a dead end"
    return {k: v for each in legal for k, v in turns_by_steps(view, (*begun, each)).items()}


@pytest.mark.parametrize(
    ("view", "ways"),
    [
        (thrown("1:15", "1:15", "4-2"), "1+2 1+4, 1+2 3+4, 1+4 1+2, 1+4 5+2"),
        (thrown("1:15", "1:15", "6-6", turns=0), "1+6"),
        (
            thrown("1:15", "1:15", "6-6", turns=0, start__opening_twelves="four_men"),
            "1+6 pass, 1+6 1+6 1+6 1+6",
        ),
        (thrown("bar:1 1:13 2", "1:15", "2-1"), "pass"),
        (thrown("6 24:14", "1:15", "4-3"), "6+4"),  # 13 is shut, so the higher die alone
        (thrown("23:2 off:13", "1:15", "6-1"), "23+1 23+6, 23+6 23+1"),
        (thrown("23 off:14", "1:15", "6-1"), "23+1 24+6, 23+6"),
    ],
)
def test_the_steps_on_offer(view, ways):
    assert set(turns_by_steps(view)) == set(ways.split(", "))


def test_an_observation_of_kotra_in_the_middle_of_a_turn():
    view = thrown("bar:1 1:13 20", "1:14 15", "3-3")
    assert parts(KOTRA, view, [3]) == {
        "mine": {1: 13, 3: 1, 20: 1},
        "theirs": {0: 1, 1: 14},
        "mine_before": {0: 1, 1: 13, 20: 1},
        "dice": {2: 3},
        "to_move": {0: 1},
    }


@settings(max_examples=settings().max_examples // 4)
@given(kotra_variants, seeds)
def test_the_masks_lead_to_the_legal_turns_and_nowhere_else(rules, seed):
    games = [game for game in kotra_game(rules, seed) if 0 < len(game.legal_actions()) < 25]
    for game in Random(seed).sample(games, min(4, len(games))):
        view = game.view(game.to_act)
        ways = turns_by_steps(view)
        assert set(ways.values()) == set(game.legal_actions())
        for way, turn in ways.items():
            steps = (step.split("+") for step in way.split() if step != "pass")
            starts = ((0 if start == "bar" else int(start), int(die)) for start, die in steps)
            written = kotra.Turn(tuple(kotra.Step(at, min(at + die, 25)) for at, die in starts))
            assert game.apply(written) == game.apply(turn)
            assert KOTRA.decode(view, KOTRA.encode(view, turn)) == turn


def test_bad_input():
    game, three = small_round().deal(HANDS, "AH"), encoding_for("pukk", 3)
    board = kotra.new_game("kotra", NAMES[:2], first="Anna").roll("4-2")
    anna, bjorn = game.view("Anna"), game.view("Björn")
    for wrong, words in (
        (lambda: encoding_for("chess", 2), "pukk or kotra"),
        (lambda: encoding_for("pukk", 11), "2-10"),
        (lambda: encoding_for("kotra", 3), "Give 2"),
        (lambda: encoding_for("pukk", 4).observe(anna), "a table of 3"),
        (lambda: three.observe(game.view(None)), "one of the round's players"),
        (lambda: three.mask(board.view("Anna")), "`view`"),
        (lambda: three.decode(anna, 1), "a list of action ids"),
        (lambda: three.decode(anna, [2]), r"Choose 0 \(pass\) or 1 \(buy\)"),
        (lambda: three.decode(anna, [1, 1]), "the move is complete"),
        (lambda: three.decode(bjorn, [0]), "not this player's turn"),
        (lambda: three.encode(anna, "play AS"), "Anna"),
        (lambda: KOTRA.observe(board.view(None)), "one of the round's players"),
        (lambda: KOTRA.legal(board.view("Anna"), [7]), r"Choose 8 \(1\+2\) or 10 \(1\+4\)"),
        (lambda: KOTRA.encode(board.view("Anna"), "1-2"), "1-2"),
        (lambda: KOTRA.encode(board.view("Björn"), "1-7"), "no move to make"),
        (lambda: KOTRA.rewards(game), "`game`"),
    ):
        with pytest.raises(pukk.PukkError, match=words):
            wrong()
