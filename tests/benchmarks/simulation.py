"""The simulator's speed on one and two cores, its memory, and how often its intervals hold.

python tests/benchmarks/simulation.py [PYTHON]

Given the Python of another installation, it only compares the two on one core.
"""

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
SEEDS, TURNS = 400, 9
TIMED = """
import time, pukk_rules as pukk
variant, start = pukk.load_variant("reykjalundur"), time.process_time()
result = pukk.simulate(variant, 6, 10_000, seed=1)
print(time.process_time() - start, result.to_data())
"""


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


def beside(other):
    """The two take turns, so that a busy moment hits them alike."""
    turns = [
        [
            subprocess.check_output([python, "-c", TIMED], text=True).split(" ", 1)
            for python in (sys.executable, other)
        ]
        for _ in range(TURNS)
    ]
    times = [(float(ours[0]), float(theirs[0])) for ours, theirs in turns]
    ours, theirs = map(statistics.median, zip(*times, strict=True))
    ratio = statistics.median(theirs / ours for ours, theirs in times)
    print(f"10,000 rounds: {ours:.2f} s here, {theirs:.2f} s there, {ratio:.2f} times as fast")
    print("the same figures:", all(ours[1] == theirs[1] for ours, theirs in turns))


if __name__ == "__main__":
    if sys.argv[1:]:
        sys.exit(beside(sys.argv[1]))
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
