"""The simulator's speed on one and two cores, its memory, and how often its intervals hold."""

import os
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pukk_rules as pukk

COMMAND = str(Path(sys.executable).with_name("pukk-variant"))
SEEDS = 400


def measure(rounds, jobs):
    args = f"simulate reykjalundur --players 6 --seed 1 --rounds {rounds} --jobs {jobs}".split()
    start = time.perf_counter()
    with subprocess.Popen([COMMAND, *args], stdout=subprocess.DEVNULL) as process:
        usage = os.wait4(process.pid, 0)[2]
    took = time.perf_counter() - start
    print(f"{rounds:,} rounds, {jobs} jobs: {took:.1f} s, {usage.ru_maxrss / 1024:.0f} MB")


def trial(seed):
    """Under Kissel's rules every seat is alike, so each truly gains nothing."""
    seats = pukk.simulate(pukk.load_variant("kissel"), 5, 600, seed=seed).seats
    return sum(seat.low <= 0 <= seat.high for seat in seats), any(seat.sign for seat in seats)


if __name__ == "__main__":
    for rounds, jobs in ((20_000, 1), (100_000, 1), (100_000, 2)):
        measure(rounds, jobs)
    with ProcessPoolExecutor() as workers:
        covered, named = zip(*workers.map(trial, range(SEEDS)), strict=True)
    print(f"intervals that cover the truth: {sum(covered)} of {5 * SEEDS}")
    print(f"runs that wrongly name a seat: {sum(named)} of {SEEDS}")
