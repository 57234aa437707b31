from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings

import pukk_rules as pukk
from helpers import NAMES, variant
from pukk_rules.pukk.analysis.advice import advise, strong_bot
from pukk_rules.pukk.analysis.bidding import Chances, Forecast
from pukk_rules.pukk.analysis.bots import sensible_move
from pukk_rules.pukk.engine.game import state_of
from pukk_rules.pukk.engine.guessing import guessed_states
from pukk_rules.pukk.engine.moves import play_out
from pukk_rules.pukk.engine.sampling import knowledge_of
from strategies import evenings


def position(hands, turned, moves="", **changes):
    """Anna is forehand, and there is nothing to claim."""
    hands = hands.split(", ")
    rules = variant("ester", deal__packets=len(hands[0].split()), board__fields=[], **changes)
    game = pukk.new_game(rules, NAMES[: len(hands)])
    game = game.deal(dict(zip(NAMES, hands, strict=False)), turned)
    for move in filter(None, moves.split(", ")):
        game = game.apply(move)
    return game.view(game.to_act)


def told(view):
    return {str(advice.move): advice for advice in advise(view)}


def test_a_sure_way_out_is_found_and_priced():
    """With the ace first, Anna is out before Björn lays a card, and he pays for two."""
    ace, eight = advise(position("8D AS, 7C 9H", "10S", play__slip_under=False))
    assert pukk.describe(ace) == (
        "play AS (+2.00): Nobody else can follow, so the lead stays with you. "
        "You go out in 100% of the deals tried."
    )
    assert eight.gain < 2
    assert "Nobody else" not in str(eight.reason)
    assert ace.to_data("is") == {"move": "play AS", "gain": 2, "reason": ace.reason.say("is")}


def test_a_run_that_ends_below_the_turned_card_keeps_the_lead():
    reasons = {
        move: str(a.reason) for move, a in told(position("8D 9D 7H, 7C 9H QS", "10D")).items()
    }
    assert reasons["play 8D"].startswith("You hold a run of 2 from here. Nobody else can follow")
    assert reasons["play 7H"].startswith("You go out in")


@settings(max_examples=15)
@given(evenings)
def test_a_lead_that_is_said_to_stay_is_followed_by_nobody_else(evening):
    for game in [game for game in evening if game.phase is pukk.Phase.PLAY][:8]:
        for advice in advise(game.view(game.to_act)):
            if "Nobody else can follow" in str(advice.reason):
                after = game.apply(advice.move)
                while after.to_act and not isinstance(after.events[-1], pukk.RunStopped):
                    after = after.apply(after.legal_actions()[0])
                laid = [e for e in after.events[len(game.events) :] if isinstance(e, pukk.Played)]
                assert {event.player for event in laid} == {game.to_act}


def test_a_claim_is_worth_what_it_brings():
    game = pukk.new_game(variant("ester", board__stake=3), NAMES[:2], owners={"ace": "Björn"})
    hands = {"Anna": "AS 8D 10H 7C 9C", "Björn": "7D 8C QH KH 9D"}
    claim, decline = advise(game.deal(hands, "9S").view("Anna"))
    assert (str(claim.move), claim.gain - decline.gain) == ("claim ace", pytest.approx(3))
    assert "brings you 3 chips" in str(claim.reason)


@pytest.mark.parametrize(
    ("owners", "why"), [({"ten": "Anna"}, "You chose this card"), ({}, "Nobody has chosen")]
)
def test_a_claim_that_nobody_pays_for_is_not_urged(owners, why):
    game = pukk.new_game("ester", NAMES[:2], owners=owners)
    hands = {"Anna": "10S 8D 10H 7C 9C", "Björn": "7D 8C QH KH 9D"}
    decline, claim = advise(game.deal(hands, "9S").view("Anna"))
    assert (str(decline.move), decline.gain) == ("pass", claim.gain)
    assert "nothing to be gained" in str(decline.reason)
    assert str(claim.reason).startswith(why)


def test_keeping_the_seven_is_explained_by_what_it_keeps_and_misses():
    rules = variant("reykjalundur", deal__packets=3, trump__bisefi_price=2)
    hands = ["7S 7D 10H", "5C 6D 8H", "5D 6H 8C", "5H 6C 8D", "9C 10D QH"]
    game = pukk.new_game(rules, NAMES[:5]).deal(dict(zip(NAMES, hands, strict=False)), "AS")
    reasons = {move: str(advice.reason) for move, advice in told(game.view("Anna")).items()}
    assert reasons["pass"].startswith(
        "You keep your seven, and miss the 5 chips that the ace of spades would bring. "
        "You save the price of 2 chips. "
        "For the púkk you then hold two sevens, and would otherwise hold nothing."
    )
    assert "brings you 5 chips. It costs 2 chips." in reasons["buy"]


def test_the_last_of_three_pays_one_chip_to_see_the_sets():
    hands, laps = "8C 8D 7H, 9C 9D 7S, KC KD 10H", "pukk, pukk, pukk, pukk, pass"
    advice = told(position(hands, "QS", laps, pukk__won_by="vying"))
    assert (list(advice), advice["pass"].gain) == (["pukk", "pass"], 0)
    assert "the púkk holds 7 chips. You hold two kings" in str(advice["pukk"].reason)
    assert advice["pukk"].gain < 7  # what it would gain if it were sure to win


def test_a_bluff_is_not_taken_to_a_showdown():
    rules = {"pukk__won_by": "vying", "pukk__needs_set": False, "pukk__max_laps": 1}
    decline, bluff = advise(position("8C 8D 7H, 9C KD 7S", "QS", "pukk", **rules))
    assert (str(decline.move), decline.gain, bluff.gain) == ("pass", 0, -1)
    assert "You have no set" in str(bluff.reason)


def test_the_last_player_in_takes_the_pukk():
    bid, _ = advise(
        position("8C 8D 7H, 9C 9D 7S", "QS", "pass", pukk__won_by="vying", pukk__rejoin=False)
    )
    assert (bid.gain, str(bid.reason).endswith("so it is yours.")) == (2, True)


@given(evenings)
def test_what_is_said_of_a_pass_in_the_vying_is_what_the_engine_does(evening):
    for game in [game for game in evening if game.phase is pukk.Phase.VYING][::2]:
        forecast = Forecast(game.view(game.to_act), Chances(0.5, 0.5))
        passed, *later = game.apply("pass").events[len(game.events) :]
        assert forecast.drops_out == passed.dropped_out
        assert forecast.last_two == (pukk.Showdown(cause="last_two") in later)


def test_the_best_set_of_all_gives_up_in_the_end_against_one_who_never_does():
    rules = variant("ester", deal__packets=5, pukk__won_by="vying", pukk__last_two_show=False)
    hands = {"Anna": "6C 6D 6H 6S JC", "Björn": "7C 7D 8H 9C 10D"}
    game, rng = pukk.new_game(rules, NAMES[:2]).deal(hands, "9S"), Random(1)
    while game.phase is not pukk.Phase.PLAY:
        view = game.view(game.to_act)
        game = game.apply(strong_bot(view, rng) if view.player == "Anna" else "pukk")
    assert game.view(None).lap <= 31


def test_there_is_no_advice_out_of_turn():
    game = pukk.new_game("ester", NAMES[:3], seed=1)
    assert advise(game.view("Anna")) == advise(game.deal().view(None)) == ()
    with pytest.raises(pukk.InvalidValue, match="view"):
        advise(game)


@settings(max_examples=15)
@given(evenings)
def test_every_legal_move_is_weighed_and_explained(evening):
    for game in {game.phase: game for game in evening if game.to_act}.values():
        advice = advise(view := game.view(game.to_act))
        assert sorted(str(a.move) for a in advice) == sorted(map(str, game.legal_actions()))
        assert [a.gain for a in advice] == sorted((a.gain for a in advice), reverse=True)
        assert all(pukk.describe(a, "en") != pukk.describe(a, "is") for a in advice)
        twin = view.sample(1).view(view.player)  # other hidden cards, which must not matter
        assert strong_bot(view, Random(2)) == strong_bot(twin, Random(2))


@given(evenings)
def test_a_guess_agrees_with_the_view_and_with_the_true_cards_plays_as_the_game_does(evening):
    for game in evening[::3]:
        if not game.to_act or game.phase is pukk.Phase.VYING:
            continue
        view, truth = game.view(game.to_act), state_of(game).copy()
        (guess,) = islice(guessed_states(view, knowledge_of(view, view.turned), Random(1)), 1)
        hands = [guess.hand(seat) for seat in range(len(game.players))]
        assert [hand.bit_count() for hand in hands] == list(view.hand_sizes.values())
        assert hands[guess.turn] == int(view.hand)
        assert sum(hands).bit_count() == sum(view.hand_sizes.values())
        guess.held, guess.live = truth.held, truth.live
        assert play_out(guess, sensible_move) == play_out(truth, sensible_move)
        assert (guess.balances, guess.turn) == (truth.balances, truth.turn)


def test_strong_gains_more_than_sensible_on_the_same_deals():
    """tests/benchmarks/bots.py measures by how much."""

    def gain(bot):
        game, rng = pukk.new_game("reykjalundur", NAMES[:6], seed=1), Random(1)
        for _ in range(150):
            game = game.deal()
            while game.to_act:
                choose = bot if game.to_act == "Anna" else pukk.sensible_bot
                game = game.apply(choose(game.view(game.to_act), rng))
        return game.standing["Anna"]

    assert gain(strong_bot) > gain(pukk.sensible_bot) + 150


@pytest.mark.parametrize(("name", "unit"), [("ester", "chips"), ("kotra", "score")])
def test_a_question_mark_gives_the_advice_and_says_what_its_figures_are(run, name, unit):
    args = ["play", name, "--players", 2, "--human", "Anna", "--seed", 1, "--save", "g.yaml"]
    legend, *shown = run(*args, typed=["?"]).out.partition("Advice, ")[2].splitlines()
    advice = [pukk.describe(each) for each in pukk.Session.load("g.yaml").advice()]
    assert "rough estimate" in legend
    assert unit in legend
    assert [line.strip() for line in shown if line.startswith("  ")] == advice != []
