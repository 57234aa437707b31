"""The simulation on a Dask cluster. Needs the `ci` extra."""

import subprocess
import sys

import pukk_rules as pukk
from helpers import ROOT


def test_a_cluster_gives_the_result_of_one_process():
    command = [sys.executable, "-X", "utf8", ROOT / "docs/examples/cluster.py"]
    said = subprocess.check_output(command, encoding="utf-8")
    assert said.strip() == pukk.describe(pukk.simulate(pukk.load_variant("ester"), 7, 2000, seed=1))
