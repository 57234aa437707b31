from random import Random

import pytest
from hypothesis import given, settings

import pukk_rules as pukk
from helpers import NAMES, variant
from pukk_rules.pukk.analysis.advice import BOTS
from pukk_rules.pukk.engine import play
from strategies import evenings, new_games


def choice(hand, turned, **changes):
    rules = variant("ester", deal__packets=3, **changes)
    game = pukk.new_game(rules, NAMES[:2]).deal({"Anna": hand, "Björn": "9C 8C QH"}, turned)
    return str(pukk.sensible_bot(game.view("Anna"), Random(1)))


@pytest.mark.parametrize(
    ("hand", "turned", "changes", "expected"),
    [
        ("AS 8D 10H", "9S", {}, "claim ace"),
        ("7S 8D 10H", "AS", {"trump__bisefi_buys": True}, "buy"),
        ("7S 7D 10H", "9S", {"trump__bisefi_buys": True, "pukk__won_by": "vying"}, "pass"),
        ("7S 9D 10H", "9S", {"trump__bisefi_buys": True, "pukk__won_by": "vying"}, "buy"),
        ("7S 8D 10H", "AS", {"trump__bisefi_buys": True, "trump__bisefi_price": 9}, "pass"),
        ("8D 8H 10H", "9S", {"pukk__won_by": "vying"}, "pukk"),
        ("6C 9D 10D", "9S", {}, "play 9D"),
    ],
)
def test_the_sensible_bot(hand, turned, changes, expected):
    assert choice(hand, turned, **changes) == expected


def test_the_stronger_set_outlasts_the_weaker():
    rules = variant("ester", deal__packets=3, pukk__won_by="vying", pukk__last_two_show=False)
    game = pukk.new_game(rules, NAMES[:2]).deal({"Anna": "8C 8D 7H", "Björn": "7C 7D 7S"}, "9S")
    while game.phase is pukk.Phase.VYING:
        game = game.apply(pukk.sensible_bot(game.view(game.to_act), Random(1)))
    assert pukk.Passed(player="Anna", lap=2, dropped_out=True) in game.events


def test_sensible_beats_random():
    game, rng = pukk.new_game(variant("reykjalundur"), NAMES[:6], seed=1), Random(1)
    for _ in range(400):
        game = game.deal()
        while game.to_act:
            bot = pukk.sensible_bot if game.to_act in NAMES[:6:2] else pukk.random_bot
            game = game.apply(bot(game.view(game.to_act), rng))
    assert sum(game.standing[name] - 50 for name in NAMES[:6:2]) > 400


@pytest.mark.parametrize("name", ["reykjalundur", "ester"])
def test_strong_beats_sensible(name):
    """Each deal is played twice, with the seats swapped, so equal bots would gain exactly 0."""
    gain, bots = 0, [pukk.strong_bot, pukk.sensible_bot]
    for seed in range(30):
        game = pukk.new_game(name, NAMES[:6], seed=seed)
        one, other = (played(game, each).standing for each in (bots, bots[::-1]))
        gain += sum(one[player] - other[player] for player in NAMES[:6:2])
    assert gain > 30


@pytest.mark.parametrize("bot", BOTS.values())
@settings(max_examples=25)
@given(new_games)
def test_a_bot_finishes_a_round_under_any_rules(bot, game):
    assert played(game, [bot]).to_act is None


@pytest.mark.parametrize("last_two_show", [True, False])
@pytest.mark.parametrize("names", [["strong"], ["sensible"], ["random"], list(BOTS)])
def test_bots_finish_a_game_with_bluffing_and_holding_back(names, last_two_show):
    free = {"pukk__needs_set": False, "play__must_follow": False, "table__ending": 3}
    rules = variant("reykjalundur", pukk__last_two_show=last_two_show, **free)
    game = pukk.new_game(rules, NAMES[:6], seed=1)
    for _ in range(3):
        game = played(game, [BOTS[name] for name in names])
    assert game.is_over


def played(game, bots):
    """The next round, or as much of it as 2,000 moves allow."""
    game, rng = game.deal(), Random(game.round)
    for _ in range(2000):
        if game.to_act:
            bot = bots[game.players.index(game.to_act) % len(bots)]
            game = game.apply(bot(game.view(game.to_act), rng))
    return game


@settings(max_examples=25)
@given(evenings)
def test_finishing_a_round_is_the_sensible_bot_move_by_move(evening):
    for game in evening[::7]:
        slow, told = game, game.events
        while slow.to_act:
            slow = slow.apply(pukk.sensible_bot(slow.view(slow.to_act), Random()))
        quick = pukk.finish_round(game)
        assert (quick, quick.events, game.events) == (slow, slow.events, told)
        assert pukk.dump_game(quick) == pukk.dump_game(slow)


def test_every_bot_leads_what_it_may_when_a_rule_narrows_the_choice(monkeypatch):
    """As a switch might: only the two lowest cards may be led."""
    ask_for_lead = play._ask_for_lead

    def narrowed(state, seat):
        ask_for_lead(state, seat)
        lowest = sorted(state.legal, key=lambda lead: lead.card.rank)[:2]
        state.legal = tuple(lead for lead in state.legal if lead in lowest)

    monkeypatch.setattr(play, "_ask_for_lead", narrowed)
    for bot in BOTS.values():
        game, rng = pukk.new_game("kissel", NAMES[:5], seed=1).deal(), Random(1)
        while game.to_act:
            game = game.apply(bot(game.view(game.to_act), rng))
    assert pukk.simulate("kissel", 5, 20, seed=1).rounds == 20
