"""Kotra's strong bot against the sensible one: its share of the points, and its time to decide.

Times are CPU time. Usage: kotra_bots.py [ROUNDS]
"""

import sys
from collections import defaultdict
from random import Random
from statistics import fmean, median
from time import process_time

import pukk_rules as pukk
from pukk_rules import kotra
from pukk_rules.kotra.analysis.advice import as_percent
from pukk_rules.kotra.analysis.outlook import outlook
from pukk_rules.kotra.engine.game import State

KOTRA, NAMES = pukk.load_variant("kotra"), ["strong", "sensible"]
VARIANTS = {
    "kotra": KOTRA,
    "kotra-old-wall": pukk.load_variant("kotra-old-wall"),
    "no jan": KOTRA.with_rules({"wins.jan": 0}),
    "jan scores 4": KOTRA.with_rules({"wins.jan": 4}),
    "points anywhere": KOTRA.with_rules({"points.first_point": 2, "points.men_out": 0}),
    "no kill on entry": KOTRA.with_rules({"entry.hits": False}),
}


def timed(function, view):
    start = process_time()
    return function(view, Random(1)), 1000 * (process_time() - start)


def match(name, rounds):
    times = []

    def strong_bot(view, rng):
        move, taken = timed(kotra.strong_bot, view)
        times.extend([taken] * (len(view.results) > 1))
        return move

    print(name)
    print(
        pukk.describe(kotra.simulate(VARIANTS[name], rounds, seed=1, bot=[strong_bot, "sensible"]))
    )
    print(f"  a choice takes {median(times):.1f} ms at the median, and {max(times):.0f} at most")


def crowded():
    """Fifteen lone men, all free to take any step of a 1-1."""
    game = kotra.new_game(VARIANTS["points anywhere"], NAMES, first="strong")
    mine = kotra.Side.parse("1 2 3 4 5 7 8 10 11 13 14 16 17 19 20")
    state = State(2, int(mine), int(kotra.Side.parse("9 11 12 off:12")), ())
    view = kotra.Game(game._opening, state, None).roll("1-1").view("strong")
    for function in (kotra.strong_bot, kotra.advise):
        taken = median(timed(function, view)[1] for _ in range(5))
        print(f"{function.__name__} among {len(view.results)} turns: {taken:.0f} ms")


def chances(games):
    """The chance to win that advice gives its best turn, beside how often that player won."""
    fifths = defaultdict(list)
    for seed in range(games):
        game, told = kotra.new_game(KOTRA, ["A", "B"], seed=seed), []
        while not game.is_over:
            game = game.roll()
            mover = game.to_act
            game = game.apply(kotra.strong_bot(game.view(mover), Random(1)))
            view = game.view(mover)
            ahead = outlook(int(view.mine), int(view.theirs), game.rules)
            told.append((mover, as_percent(sum(ahead.mine.values())) / 100))
        for mover, chance in told[:-1]:
            fifths[int(5 * chance)].append((chance, game.standing[mover] > 0))
    for _, cases in sorted(fifths.items()):
        said, won = map(fmean, zip(*cases, strict=True))
        print(f"told {said:.0%} in {len(cases)} turns of {games} games, and won {won:.0%}")


if __name__ == "__main__":
    seeds = int(sys.argv[1]) if sys.argv[1:] else 500
    crowded()
    for name in VARIANTS:
        match(name, seeds if name == "kotra" else seeds // 5)
    chances(seeds)
