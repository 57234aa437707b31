"""Can the tests fail? Change one comparison, sum or `and` in a copy of the engines, and see.

python tests/benchmarks/mutations.py [HOW_MANY] [SEED]
"""

import ast
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

ROOT = Path(__file__).parent.parent.parent
PATIENCE = 150  # seconds, after which a change is taken to loop for ever
SWAPS = {
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Add,
    ast.And: ast.Or,
    ast.Or: ast.And,
}


def sites(tree):
    operators = (ast.Compare, ast.BinOp, ast.BoolOp, ast.AugAssign)
    return [
        node
        for node in ast.walk(tree)
        if isinstance(node, operators) and type(operator(node)) in SWAPS
    ]


def operator(node):
    return node.ops[0] if isinstance(node, ast.Compare) else node.op


def passes(copy, game):
    tests = (f"tests/{game}", "tests/test_conformance.py", "tests/test_promises.py")
    command = [sys.executable, "-B", "-m", "pytest", "-x", *tests]
    env = os.environ | {"PYTHONPATH": str(copy / "src")}
    try:
        done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, timeout=PATIENCE)
    except subprocess.TimeoutExpired:
        return False
    return done.returncode == 0


def survives(copy, path, number):
    original = path.read_text("utf-8")
    node = sites(tree := ast.parse(original))[number]
    swapped = SWAPS[type(operator(node))]()
    if isinstance(node, ast.Compare):
        node.ops[0] = swapped
    else:
        node.op = swapped
    path.write_text(ast.unparse(tree), "utf-8")
    passed = passes(copy, game := path.parents[1].name)
    path.write_text(original, "utf-8")
    if passed:
        print(f"survived: {game}/{path.name}:{node.lineno}: {ast.unparse(node)}", flush=True)
    return passed


if __name__ == "__main__":
    how_many, seed = (*map(int, sys.argv[1:]), *(60, 1)[len(sys.argv) - 1 :])
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        for part in ("src", "variants"):
            shutil.copytree(ROOT / part, copy / part, ignore=shutil.ignore_patterns("__pycache__"))
        assert passes(copy, "pukk"), "the tests fail with no change"
        assert passes(copy, "kotra"), "the tests fail with no change"
        files = sorted(copy.glob("src/pukk_rules/*/engine/*.py"))
        every = [
            (path, n)
            for path in files
            for n in range(len(sites(ast.parse(path.read_text("utf-8")))))
        ]
        survivors = sum(survives(copy, *site) for site in Random(seed).sample(every, how_many))
    print(f"caught {how_many - survivors} of {how_many}, drawn from {len(every)}")
