"""How long a whole process takes, as the median of 15 runs. Run it on an ordinary install."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

COMMAND = str(Path(sys.executable).with_name("pukk-variant"))
FIRST_DEAL = "import pukk_rules as p; p.new_game(p.load_variant('ester'), ['A', 'B']).deal()"
RUNS = {
    "Python alone": [sys.executable, "-c", "pass"],
    "import pukk_rules": [sys.executable, "-c", "import pukk_rules"],
    "import, load and deal": [sys.executable, "-c", FIRST_DEAL],
    "validate": [COMMAND, "validate", "ester"],
    "ask": [COMMAND, "ask", "ester", "Má smeygja undir?"],
    "judge showdown": [COMMAND, "judge", "showdown", "reykjalundur", "JC AH", "AS AD"],
    "diff": [COMMAND, "diff", "ester", "reykjalundur"],
    "explain": [COMMAND, "explain", "spilareglur"],
    "explain --html": [COMMAND, "explain", "spilareglur", "--html", "sheet.html"],
    "odds": [COMMAND, "odds", "reykjalundur", "--players", "6"],
}


def seconds(command, folder):
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True, cwd=folder)
    return time.perf_counter() - start


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        turns = [{name: seconds(run, folder) for name, run in RUNS.items()} for _ in range(15)]
    for name in RUNS:
        print(f"{name:24}{1000 * statistics.median(turn[name] for turn in turns):5.0f} ms")
