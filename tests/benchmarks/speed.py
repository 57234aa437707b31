"""Random play through the public, checked API, beside three other libraries in the same run.

Needs `pip install pokerkit rlcard open_spiel`. The contenders take turns, so that a busy moment
hits them alike, and each figure is the median of its turns, in processor time.
"""

import random
import statistics
import time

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
        while state.status:
            moves = (
                (state.can_fold, state.fold),
                (state.can_check_or_call, state.check_or_call),
                (state.can_complete_bet_or_raise_to, state.complete_bet_or_raise_to),
            )
            choose([move for allowed, move in moves if allowed()])()
            decisions += 1
        yield decisions


def rlcard_hands():
    import rlcard

    env = rlcard.make("limit-holdem", config={"game_num_players": 6, "seed": 1})
    while True:
        (state, _), decisions = env.reset(), 0
        while not env.is_over():
            state, _ = env.step(choose(list(state["legal_actions"])))
            decisions += 1
        env.get_payoffs()
        yield decisions


def open_spiel_games(name):
    import pyspiel

    game = pyspiel.load_game(name)
    while True:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(choose(state.chance_outcomes())[0])
            else:
                state.apply_action(choose(state.legal_actions()))
                decisions += 1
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
        "OpenSpiel, hearts": open_spiel_games("hearts"),
        "kotra": kotra_games(),
        "OpenSpiel, backgammon": open_spiel_games("backgammon"),
    }
    for rounds in contenders.values():
        next(rounds)
    turns = [{name: rates(rounds) for name, rounds in contenders.items()} for _ in range(TURNS)]
    print(f"{'':26}{'rounds/s':>10}{'decisions/s':>13}")
    for name in contenders:
        rounds, decisions = (statistics.median(turn[name][at] for turn in turns) for at in (0, 1))
        print(f"{name:26}{rounds:10,.0f}{decisions:13,.0f}")
    for ours, theirs, at, unit in (
        ("Púkk, six players", "OpenSpiel, hearts", 0, "rounds"),
        ("kotra", "OpenSpiel, backgammon", 1, "decisions"),
    ):
        ratio = statistics.median(turn[ours][at] / turn[theirs][at] for turn in turns)
        print(f"{ours} / {theirs}: {ratio:.2f} in {unit}")
