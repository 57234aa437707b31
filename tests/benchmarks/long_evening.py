"""What a long game costs: time for each round, memory for each round, and saving."""

import statistics
import tempfile
import time
import tracemalloc
from pathlib import Path
from random import Random

import pukk_rules as pukk

rng = Random(1)


def played(game, rounds):
    for _ in range(rounds):
        game = game.deal()
        while legal := game.legal_actions():
            game = game.apply(rng.choice(legal))
    return game


def seconds(function, *args):
    start = time.perf_counter()
    function(*args)
    return time.perf_counter() - start


if __name__ == "__main__":
    new = pukk.new_game(pukk.load_variant("reykjalundur"), list("ABCDEF"), seed=1)
    long = played(new, 1000)
    old = played(long, 9000)
    turns = [[seconds(played, game, 100) / 100 for game in (new, old)] for _ in range(30)]
    for label, times in zip(
        ("from round 1", "from round 10,000"), zip(*turns, strict=True), strict=True
    ):
        print(f"a round, {label}: {1e6 * statistics.median(times):.0f} µs")
    tracemalloc.start()
    kept = played(old, 2000)
    print(f"kept for each round: {tracemalloc.get_traced_memory()[0] / 2000 / 1000:.1f} KB")
    tracemalloc.stop()
    with tempfile.TemporaryDirectory() as folder:
        saves = [
            seconds(pukk.save_game, played(long, 1), Path(folder) / "g.yaml") for _ in range(50)
        ]
    print(f"a save after 1,000 rounds: {1000 * statistics.median(saves):.1f} ms")
