"""How games of kotra end, for each pairing of bots."""

from collections import Counter
from random import Random

import pukk_rules as pukk
from pukk_rules import kotra

GAMES = 1000
BOTS = {"random": kotra.random_bot, "sensible": kotra.sensible_bot}

if __name__ == "__main__":
    variant, rng = pukk.load_variant("kotra"), Random(1)
    for a, b in (("random", "random"), ("sensible", "sensible"), ("sensible", "random")):
        endings, wins = Counter(), 0
        for seed in range(GAMES):
            game = kotra.new_game(variant, ["A", "B"], seed=seed)
            while not game.is_over:
                game = game.roll()
                game = game.apply(BOTS[a if game.to_act == "A" else b](game.view(game.to_act), rng))
            endings[str(game.ending)] += 1
            wins += game.standing["A"] > 0
        print(f"{a} against {b}: the first wins {wins} of {GAMES}; {dict(endings.most_common())}")
