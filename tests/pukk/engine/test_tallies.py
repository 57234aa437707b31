"""Rounds played with real cards. Under `ester`, three players own Pamfíll, the ace and the king."""

from random import Random

import pytest
from hypothesis import given

import pukk_rules as pukk
from helpers import NAMES, as_tally, finish_round, problems_of, variant
from strategies import new_games, seeds

ROUND = {
    "earned": {"ace": "Anna", "pamfill": "Björn"},
    "pukk": ["Anna"],
    "out": "Björn",
    "cards": {"Anna": 2, "Dóra": 1},
}
CARDS = dict.fromkeys(NAMES[1:5], 1)
RECORD = """variant: ester
players: [Anna, Björn, Dóra]
rounds:
  - tally:
      earned: {ace: Anna, pamfill: Björn}
      pukk: [Anna]
      out: Björn
      cards: {Anna: 2, Dóra: 1}
  - pay: {by: Dóra, chips: 5, onto: pukk, why: gaf vitlaust}
"""


def ester():
    return pukk.new_game("ester", NAMES[:3], seed=1)


@given(new_games, seeds)
def test_any_played_round_told_as_a_tally_leaves_the_same_standings_and_board(game, seed):
    rng = Random(seed)
    while not game.is_over and game.round < 3:
        played = finish_round(game.deal(), rng)
        told = game.tally(**as_tally(played))
        for part in ("standing", "board", "dealer", "owners", "is_over"):
            assert getattr(told, part) == getattr(played, part)
        game = rng.choice([played, told])
        for lang in ("en", "is"):
            assert pukk.parse_game(pukk.dump_game(game, lang=lang)) == game


def test_a_round_and_a_payment_on_paper():
    # Anna: -1 + 1 - 1 + 3 - 2. Björn: -1 - 1 + 1 + 3. Dóra: -1 - 1 - 5.
    game = pukk.parse_game(RECORD + "seed: 1\n")
    assert (game.standing, game.board["pukk"]) == ({"Anna": 50, "Björn": 52, "Dóra": 43}, 5)
    assert game == ester().tally(**ROUND).pay("Dóra", 5, onto="pukk", why="gaf vitlaust")
    assert pukk.describe(game.events[-1]) == "Dóra lays 5 chips on the púkk. (gaf vitlaust)"
    assert not any(hasattr(event, "card") or hasattr(event, "turned") for event in game.events)


def test_an_open_tally_is_replaced_whole_and_bars_all_else():
    begun = ester().tally(earned={"king": "Anna"}, cards={"Anna": 2})
    assert (begun.phase, begun.standing) == (
        pukk.Phase.TALLY,
        {"Anna": 50, "Björn": 49, "Dóra": 48},
    )
    assert begun.tally(**ROUND) == ester().tally(**ROUND)
    assert pukk.parse_game(pukk.dump_game(begun)).open_tally == {
        "earned": {"king": "Anna"},
        "cards": {"Anna": 2},
    }
    for other in (
        begun.deal,
        begun.end,
        lambda: begun.sit_out("Anna"),
        lambda: begun.apply("pass"),
    ):
        with pytest.raises(pukk.IllegalAction, match="still open"):
            other()
    with pytest.raises(pukk.IllegalRecord) as caught:
        pukk.parse_game(pukk.dump_game(begun) + "  - tally: {}\n")
    assert (caught.value.rule, caught.value.entry) == ("turn", 2)


@pytest.mark.parametrize(
    ("changes", "parts", "rule"),
    [
        ({}, {"earned": {"ten": "Anna"}, "cards": {"Anna": 0}}, "board.fields"),
        ({"trump__bisefi_buys": False}, {"bought": "Anna"}, "trump.bisefi_buys"),
        ({"play__next_card_free": False}, {"free": "Anna"}, "play.next_card_free"),
        ({"pukk__won_by": "sixes"}, {"bids": {"Anna": 1}}, "pukk.won_by"),
        ({"pukk__max_laps": 2}, {"bids": {"Anna": 3}}, "pukk.max_laps"),
        ({}, {"pukk": ["Anna"], "bids": {"Anna": 0}}, "pukk.bidding"),
        ({}, {"pukk": ["Anna"], "bids": {"Anna": 1, "Dóra": 2}}, "pukk.bidding"),
        ({}, {"bids": {"Anna": 1}, "out": "Anna", "cards": CARDS}, "pukk.bidding"),
        ({}, {"out": "Anna"}, "deal.packets"),
        ({}, {"out": "Anna", "cards": CARDS | {"Dóra": 6}}, "deal.packets"),
        ({}, {"out": "Anna", "cards": CARDS | {"Anna": 1}}, "deal.packets"),
        ({}, {"out": "Anna", "cards": CARDS, "free": "Anna"}, "play.next_card_free"),
        ({}, {"bought": "Gunnar"}, "turn"),
    ],
)
def test_what_cannot_have_happened(changes, parts, rule):
    game = pukk.new_game(variant("reykjalundur", **changes), NAMES[:6]).leave("Gunnar")
    with pytest.raises(pukk.IllegalAction) as caught:
        game.tally(**parts)
    assert caught.value.rule == rule
    assert pukk.describe(caught.value, "is") != pukk.describe(caught.value)


def test_a_payment_borrows_and_never_ends_the_game():
    game = pukk.new_game(variant("ester", chips__when_broke="game_ends"), NAMES[:2]).pay(
        "Anna", 55, to="Björn"
    )
    assert (game.standing["Anna"], game.debt["Anna"], game.is_over) == (-5, 10, False)
    for wrong in ({}, {"to": "Anna"}, {"to": "Björn", "onto": "ace"}):
        with pytest.raises(pukk.InvalidValue):
            game.pay("Anna", 1, **wrong)


def test_a_screen_is_told_what_to_lay_and_what_to_ask():
    game = pukk.new_game("reykjalundur", NAMES[:7])
    assert [(due.payer.name, due.payee.name, due.chips) for due in game.dues] == [
        (name, pile, 7) for name, pile in zip(NAMES, game.board, strict=False)
    ]
    assert set(game.tally_parts) - set(ester().tally_parts) == {"bought", "bids", "free"}


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("out: Björn", "out: Bjorn", "unknown-player", 7),
        ("ace: Anna", "acr: Anna", "bad-field", 5),
        ("Anna: 2", "Anna: two", "bad-number", 8),
        ("cards:", "crads:", "unknown-key", 8),
        ("      cards:", "    cards:", "misplaced-key", 8),
        ("chips: 5", "chips: 0", "out-of-range", 9),
        ("onto: pukk, ", "", "usage", 9),
        ("onto: pukk", "to: dóra", "usage", 9),
        ("chips: 5", "chips: 2.5", "bad-number", 9),
    ],
)
def test_a_slip_of_the_pen(old, new, code, line):
    [problem] = problems_of(pukk.parse_game, RECORD.replace(old, new))
    assert (problem.code, problem.line) == (code, line)


def test_an_impossible_part_is_pointed_at():
    with pytest.raises(pukk.IllegalRecord) as caught:
        pukk.parse_game(RECORD.replace("Dóra: 1", "Dóra: 9"))
    assert (caught.value.rule, caught.value.line, caught.value.game.round) == ("deal.packets", 8, 0)


def test_the_account_of_an_evening_and_the_same_evening_by_other_rules(run, write):
    path = write(RECORD + "  - leave: Dóra\n  - tally: {out: Anna, cards: {Björn: 3}}\n")
    account = pukk.statement(pukk.load_game(path))
    assert account.standings == {
        "Anna": (50, 50, 52),
        "Björn": (50, 52, 48),
        "Dóra": (50, 43, None),
    }
    assert account.won["Anna"] == {"honour": 1, "pukk": 3, "cards": 3}
    assert account.lost["Dóra"] == {"dressing": 1, "cards": 1, "payment": 5}
    assert ["Round", "1", "50", "52", "43"] in [
        line.split() for line in run("replay", path).out.splitlines()
    ]
    dearer = write("extends: ester\nplay.chips_per_card: 2", "aunt.yaml")
    assert run("replay", path, "--under", dearer, "--json").json["standing"] == {
        "Anna": 53,
        "Björn": 48,
    }
    vying = write("extends: ester\npukk.won_by: vying", "uncle.yaml")
    assert run("replay", path, "--under", vying, "--json").json["fault"]["entry"] == 1


def test_a_client_hears_an_open_tally_again_when_it_changes():
    opened = pukk.new_game("ester", NAMES[:3]).tally(pukk=["Björn"])
    for changed in (opened.tally(pukk=["Anna"]), opened.tally(**ROUND)):
        assert changed.events_after(opened.event_count) == changed.events


def test_whoever_went_out_may_be_written_with_no_cards():
    written = RECORD.replace("Dóra: 1}", "Dóra: 1, Björn: 0}") + "seed: 1\n"
    assert pukk.parse_game(written) == pukk.parse_game(RECORD + "seed: 1\n")
    assert ester().tally(**ROUND | {"cards": ROUND["cards"] | {"Björn": 0}}).round == 1


def test_three_cannot_hold_two_sixes_each_but_an_evening_saved_so_still_opens():
    with pytest.raises(pukk.IllegalAction, match="too few sixes"):
        ester().tally(**ROUND | {"pukk": NAMES[:3]})
    written = RECORD.replace("pukk: [Anna]", "pukk: [Anna, Björn, Dóra]")
    with pytest.raises(pukk.IllegalRecord, match="too few sixes"):
        pukk.parse_game(written)
    saved = pukk.parse_game(f"format: 1\nseed: 1\n{written}")
    assert saved.standing == {"Anna": 48, "Björn": 53, "Dóra": 44}
    assert pukk.parse_game(pukk.dump_game(saved)) == saved


@pytest.mark.parametrize(("old", "new"), [("vitlaust", "vitlaust, aftur"), ("5", "2,5")])
def test_a_comma_that_cuts_a_payment_short_is_named(old, new):
    [problem] = problems_of(pukk.parse_game, RECORD.replace(old, new))
    assert problem.message.startswith("The comma after")


@pytest.mark.parametrize(
    "half",
    [
        {"out": "Anna", "cards": {"Björn": 2}},
        {"out": "Anna", "cards": CARDS, "bids": {"Anna": 1}},
        {"pukk": ["Anna"]},
        {"pukk": ["Anna"], "bids": {"Anna": 1, "Dóra": 3}},
    ],
)
def test_a_half_entered_round_is_saved_as_it_stood_and_cannot_be_finished_so(half):
    game = pukk.new_game("reykjalundur", NAMES[:5])
    draft = game.tally(**half, finished=False)
    for lang in ("en", "is"):
        opened = pukk.parse_game(pukk.dump_game(draft, lang=lang))
        assert (opened, opened.open_tally) == (draft, half | {"finished": False})
    assert game.tally(**draft.open_tally) == draft
    with pytest.raises(pukk.IllegalAction):
        draft.tally(**half)


@pytest.mark.parametrize(
    ("changes", "bids", "winners", "possible"),
    [
        ({}, [2, 3, 2], "A", True),
        ({}, [2, 3, 2], "AB", True),
        ({}, [2, 3, 2], "AD", False),  # Björn bid last, so he was one of the last two
        ({}, [2, 3, 3], "A", False),
        ({}, [1, 3, 1], "A", False),
        ({}, [0, 1, 0], "A", False),
        ({"pukk__refund": True}, [2, 3, 2], "A", False),
        ({"pukk__last_two_show": False}, [2, 3, 2], "A", False),
    ],
)
def test_without_a_refund_the_winner_may_be_one_bid_behind(changes, bids, winners, possible):
    game = pukk.new_game(variant("kissel", **changes), NAMES[:6])
    parts = {
        "bids": dict(zip(NAMES, bids, strict=False)),
        "pukk": [name for name in NAMES if name[0] in winners],
    }
    if possible:
        assert game.tally(**parts).board["pukk"] == (6 + sum(bids)) % len(winners)
    else:
        with pytest.raises(pukk.IllegalAction, match="cannot win the púkk"):
            game.tally(**parts)
