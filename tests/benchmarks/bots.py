"""How well and how fast the strong Púkk bot plays. It takes about 15 minutes of one core.

python tests/benchmarks/bots.py [time] [sensible] [tricks]
"""

import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from random import Random

import pukk_rules as pukk

PLAYERS = 6
USUAL = pukk.load_variant("reykjalundur")
BLUFFING = USUAL.with_rules({"pukk.needs_set": False})
BID, PASS = pukk.Pukk(), pukk.Pass()


def may_bid(view):
    return BID in view.legal_actions()


def best_set(view):
    """The size and rank of the hand's largest group, with sixes high and Pamfíll wild."""
    pamfill = pukk.Card.parse("JC")
    ranks = [15 if card.rank == 6 else card.rank for card in view.hand if card != pamfill]
    return max((ranks.count(rank) + (pamfill in view.hand), rank) for rank in ranks)


# Each of these plays as the strong bot does, except in the vying.


def always_bids(view, rng):
    return BID if may_bid(view) else pukk.strong_bot(view, rng)


def never_bids(view, rng):
    return PASS if may_bid(view) else pukk.strong_bot(view, rng)


def always_bluffs(view, rng):
    """Bids to the end with less than two kings, and otherwise as the strong bot does."""
    return BID if may_bid(view) and best_set(view) < (2, 13) else pukk.strong_bot(view, rng)


def waits_for_a_good_set(view, rng):
    """Stays in with two sixes or better. With less it bids once, and if that ends the vying."""
    if not may_bid(view):
        return pukk.strong_bot(view, rng)
    bids = [e for e in view.events if isinstance(e, pukk.Bid) and e.lap == view.lap]
    if len(view.vying) == 2 and view.lap > 1:
        dropped = any(isinstance(e, pukk.Passed) and e.lap == view.lap for e in view.events)
        return BID if bids and dropped else PASS
    return BID if view.lap == 1 or best_set(view) >= (2, 15) else PASS


def report(workers, variant, bot, among, rounds):
    result = pukk.simulate(variant, PLAYERS, rounds, seed=1, bot=[bot, among], executor=workers)
    name, gain = next(iter(result.bots.items()))
    print(
        f"{variant.label}, {rounds:,} deals: {name} among {among} bots gains "
        f"{gain.mean:+.2f} ({gain.low:+.2f} to {gain.high:+.2f})",
        flush=True,
    )


def decision_times(variant, players, choose, rounds):
    """In milliseconds of processor time. Forced moves are left out."""
    game, rng = pukk.new_game(variant, map(str, range(players)), seed=1), Random(1)
    for _ in range(rounds):
        game = game.deal()
        while game.to_act:
            view, start = game.view(game.to_act), time.process_time()
            move = choose(view, rng)
            if view.legal_actions()[1:]:
                yield 1000 * (time.process_time() - start)
            game = game.apply(move)


def advised(view, rng):
    return pukk.advise(view, rng)[0].move


def time_decisions():
    big = {"players": "2-10", "deck.remove": [], "pukk.won_by": "vying", "play.must_follow": False}
    ten = pukk.load_variant("ester").with_rules(big)
    tables = {
        "reykjalundur": (USUAL, PLAYERS),
        "ester": ("ester", PLAYERS),
        "ten players": (ten, 10),
        "ten cards": (ten.with_rules({"players": "2-5", "deal.packets": [10]}), 5),
    }
    for name, table in tables.items():
        for choose, rounds in ((pukk.strong_bot, 100), (advised, 20)):
            took = list(decision_times(*table, choose, rounds))
            print(
                f"{name}, {choose.__name__}: {len(took):,} decisions, "
                f"median {statistics.median(took):.1f} ms, longest {max(took):.0f} ms"
            )


if __name__ == "__main__":
    parts = sys.argv[1:] or ["time", "sensible", "tricks"]
    if "time" in parts:
        time_decisions()
    with ProcessPoolExecutor() as workers:
        if "sensible" in parts:
            report(workers, USUAL, "strong", "sensible", 3000)
            report(workers, pukk.load_variant("ester"), "strong", "sensible", 500)
        if "tricks" in parts:
            report(workers, USUAL, always_bids, "strong", 300)
            report(workers, USUAL, never_bids, "strong", 120)
            report(workers, BLUFFING, always_bluffs, "strong", 120)
            report(workers, USUAL, waits_for_a_good_set, "strong", 200)
