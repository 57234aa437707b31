from collections import Counter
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


def as_tally(game):
    """What the table would say of the round just played, from its events alone."""

    def told(kind):
        return [event for event in game.events if isinstance(event, kind)]

    bids = Counter(event.player for event in told(pukk.Bid))
    bids.subtract(paid.payee.name for paid in told(pukk.Transfer) if paid.reason == "refund")
    laid = Counter(event.player for event in told(pukk.Played | pukk.Slipped))
    sizes, out = game.view(None).hand_sizes, told(pukk.WentOut)[0].player
    return {
        "bought": next((event.player for event in told(pukk.Bought)), None),
        "earned": {event.field: event.player for event in told(pukk.Earned)},
        "bids": bids,
        "pukk": told(pukk.PukkSettled)[0].winners[::-1],
        "out": out,
        "cards": {
            name: told(pukk.Dealt)[0].hand_size - laid[name] for name in sizes if name != out
        },
        "free": next((event.player for event in told(pukk.LaidFree)), None),
    }
