"""The simulator's speed on one and two cores, its memory, and how often its intervals hold."""

import os
import statistics
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pukk_rules as pukk

COMMAND = str(Path(sys.executable).with_name("pukk-variant"))
RUNS = ((10_000, 1), (100_000, 1), (100_000, 2))
SEEDS = 400


def measure(rounds, jobs):
    args = f"simulate reykjalundur --players 6 --seed 1 --rounds {rounds} --jobs {jobs}".split()
    start = time.perf_counter()
    with subprocess.Popen([COMMAND, *args], stdout=subprocess.DEVNULL) as process:
        usage = os.wait4(process.pid, 0)[2]
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def trial(seed):
    """Under Kissel's rules every seat is alike, so each truly gains nothing."""
    seats = pukk.simulate(pukk.load_variant("kissel"), 5, 600, seed=seed).seats
    return sum(seat.low <= 0 <= seat.high for seat in seats), any(seat.sign for seat in seats)


if __name__ == "__main__":
    turns = [{run: measure(*run) for run in RUNS} for _ in range(3)]
    for rounds, jobs in RUNS:
        took, memory = (
            statistics.median(turn[rounds, jobs][at] for turn in turns) for at in (0, 1)
        )
        print(f"{rounds:,} rounds, {jobs} jobs: {took:.1f} s, {memory:.0f} MB")
    with ProcessPoolExecutor() as workers:
        covered, named = zip(*workers.map(trial, range(SEEDS)), strict=True)
    print(f"intervals that cover the truth: {sum(covered)} of {5 * SEEDS}")
    print(f"runs that wrongly name a seat: {sum(named)} of {SEEDS}")
