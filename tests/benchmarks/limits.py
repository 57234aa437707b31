"""Inputs past each limit, and long records, as whole processes under a 500 MB cap. Unix only."""

import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

COMMAND = str(Path(sys.executable).with_name("pukk-variant"))
CAP = 500 * 2**20
ALIASES = "a0: &a0 [x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9)
)
# Played in a process of its own, so that its memory is not counted as the referee's.
EVENING = """
import random, sys, pukk_rules as pukk
game = pukk.new_game(pukk.load_variant("reykjalundur"), "Anna Björn Dóra Einar Fríða Gunnar".split(), seed=1)
for _ in range(int(sys.argv[1])):
    game = game.deal()
    while game.to_act:
        game = game.apply(random.choice(game.legal_actions()))
pukk.save_game(game, "game.yaml")
"""
TOO_MUCH = {
    "variant of 65 KiB": ("validate", "name: " + "x" * 65 * 1024),
    "record of 9 MiB": ("replay", "- x\n" * 9 * 2**18),
    "60,000 brackets": ("validate", "name: " + "[" * 60_000),
    "8 million brackets": ("replay", "rounds: " + "[" * 8_000_000),
    "aliases of aliases": ("validate", ALIASES),
    "number of 60,000 digits": ("validate", "extends: ester\nchips.start: " + "9" * 60_000),
    "5,000 unknown keys": ("validate", "".join(f"slip{n}: x\n" for n in range(5000))),
    "21 parents": ("validate", "extends: 20.yaml"),
}


def measure(label, *args):
    start = time.perf_counter()
    with subprocess.Popen(
        [COMMAND, *map(str, args)],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP)),
    ) as process:
        _, status, usage = os.wait4(process.pid, 0)
    took, code = time.perf_counter() - start, os.waitstatus_to_exitcode(status)
    print(f"{label:28}{took:6.2f} s{usage.ru_maxrss / 1024:6.0f} MB   exit {code}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for rounds in (100, 1000, 7000):
            subprocess.run([sys.executable, "-c", EVENING, str(rounds)], check=True)
            measure(
                f"{rounds:,} rounds, {Path('game.yaml').stat().st_size // 1024:,} KiB",
                "replay",
                "game.yaml",
            )
        for number in range(21):
            Path(f"{number}.yaml").write_text(
                f"extends: {number - 1}.yaml" if number else "extends: ester"
            )
        for label, (command, text) in TOO_MUCH.items():
            Path("file.yaml").write_text(text)
            measure(label, command, "file.yaml")
        measure("an endless device", "replay", "/dev/zero")
