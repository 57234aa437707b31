from pathlib import Path

import pytest

import pukk_rules as pukk

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
NAMES = ["Anna", "Björn", "Dóra", "Einar", "Fríða", "Gunnar", "Þóra", "Helgi", "Inga", "Jón"]


def variant(name, **changes):
    """A shipped variant with changes, where `__` stands for the dot in a key."""
    return pukk.load_variant(name).with_rules({k.replace("__", "."): v for k, v in changes.items()})


def record(hands, turned, moves="", rules="ester", more=""):
    """One round. `hands` has commas between the hands, and `moves` between the moves."""
    dealt = dict(zip(NAMES, hands.split(", "), strict=False))
    lines = [
        f"variant: {rules}",
        f"players: [{', '.join(dealt)}]",
        "rounds:",
        "  - hands:",
        *(f"      {name}: {cards}" for name, cards in dealt.items()),
        f"    turned: {turned}",
        "    moves:" if moves else "    moves: []",
        *(f"      - {move}" for move in moves.split(", ") if move),
    ]
    return "\n".join(lines) + "\n" + more


def problems_of(read, *args):
    with pytest.raises(pukk.InvalidFile) as caught:
        read(*args)
    return caught.value.problems


def codes_and_lines(problems):
    return [(problem.code, problem.line) for problem in problems]


def finish_round(game, rng):
    while game.to_act:
        game = game.apply(rng.choice(game.legal_actions()))
    return game
