"""Random play through the public, checked API, beside three other libraries in the same run.

Needs `pip install pokerkit rlcard open_spiel`. The contenders take turns, so that a busy moment
hits them alike, and each figure is the median of its turns, in processor time. Each has the
fastest loop that we found: none builds an observation or a list that the play does not need.
"""

import random
import statistics
import time
from contextlib import suppress

import pukk_rules as pukk
from pukk_rules import kotra

SECONDS, TURNS = 0.4, 25
choose = random.Random(1).choice


def pukk_rounds():
    game = pukk.new_game(pukk.load_variant("reykjalundur"), list("ABCDEF"), seed=1)
    while True:
        game, decisions = game.deal(), 0
        while legal := game.legal_actions():
            game = game.apply(choose(legal))
            decisions += 1
        yield decisions


def kotra_games():
    variant, seed = pukk.load_variant("kotra"), 0
    while seed := seed + 1:
        game = kotra.new_game(variant, ["A", "B"], seed=seed)
        while not game.is_over:
            game = game.roll()
            game = game.apply(choose(game.legal_actions()))
        yield game.turns


def pokerkit_hands():
    from pokerkit import Automation, FixedLimitTexasHoldem

    table = FixedLimitTexasHoldem(tuple(Automation), True, 0, (1, 2), 2, 4)
    while True:
        state, decisions = table(200, 6), 0
        moves = (state.fold, state.check_or_call, state.complete_bet_or_raise_to)
        while state.status:
            with suppress(ValueError):  # quicker than asking first which are allowed
                choose(moves)()
                decisions += 1
        yield decisions


def rlcard_hands():
    from rlcard.games.limitholdem import Game

    game = Game(num_players=6)  # not its environment, which encodes every state
    while True:
        (state, _), decisions = game.init_game(), 0
        while not game.is_over():
            state, _ = game.step(choose(state["legal_actions"]))
            decisions += 1
        game.get_payoffs()
        yield decisions


def hearts_rounds():
    import pyspiel

    game, by_chance = pyspiel.load_game("hearts"), 1 + 52  # the way to pass, and the deal
    while True:
        state = game.new_initial_state()
        while legal := state.legal_actions():  # at a chance node, these are equally likely
            state.apply_action(choose(legal))
        yield state.move_number() - by_chance


def backgammon_games():
    import pyspiel

    game, over = pyspiel.load_game("backgammon"), int(pyspiel.PlayerId.TERMINAL)
    throws = range(36)  # equally likely
    while True:
        state, decisions = game.new_initial_state(), 0
        state.apply_action(choose(state.legal_actions()))  # who starts, and with what
        while (player := state.current_player()) != over:
            state.apply_action(choose(throws if player < 0 else state.legal_actions()))
            decisions += player >= 0
        yield decisions


def rates(rounds):
    start, played, decisions = time.process_time(), 0, 0
    while (elapsed := time.process_time() - start) < SECONDS:
        decisions += next(rounds)
        played += 1
    return played / elapsed, decisions / elapsed


if __name__ == "__main__":
    contenders = {
        "Púkk, six players": pukk_rounds(),
        "PokerKit, limit hold'em": pokerkit_hands(),
        "RLCard, limit hold'em": rlcard_hands(),
        "OpenSpiel, hearts": hearts_rounds(),
        "kotra": kotra_games(),
        "OpenSpiel, backgammon": backgammon_games(),
    }
    for rounds in contenders.values():
        next(rounds)
    turns = [{name: rates(rounds) for name, rounds in contenders.items()} for _ in range(TURNS)]
    print(f"{'':26}{'rounds/s':>10}{'decisions/s':>13}  ours, as a multiple of each")
    for name in contenders:
        ours = "kotra" if name in ("kotra", "OpenSpiel, backgammon") else "Púkk, six players"
        rounds, decisions = (statistics.median(turn[name][at] for turn in turns) for at in (0, 1))
        ratios = (statistics.median(t[ours][at] / t[name][at] for t in turns) for at in (0, 1))
        print(f"{name:26}{rounds:10,.0f}{decisions:13,.0f}", *(f"{r:7.2f}" for r in ratios))
