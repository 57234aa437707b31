"""Every bot plays under every value of every switch, in both games."""

from random import Random

import pytest

import pukk_rules as pukk
from helpers import NAMES
from pukk_rules import kotra
from pukk_rules.kotra.bots import BOTS as KOTRA_BOTS
from pukk_rules.pukk.analysis.advice import BOTS
from pukk_rules.rulebook.spec import SPECS

# Between them these give every switch an effect.
_TABLE = {"players": 3, "deck.remove": "2-5, 8, 9", "trump.bisefi_buys": True}
BASES = {
    "pukk": [
        pukk.load_variant("ester").with_rules(_TABLE | changes)
        for changes in (
            {"board.fields": "ace king", "pukk.won_by": "vying", "board.dressing": "owner"},
            {"board.fields": "ace king jack pamfill"},
        )
    ],
    "kotra": [pukk.load_variant("kotra")],
}
BY_KIND = {"sizes": [2, 5], "numbers": [[2], [3, 3]], "list": [[]], "amounts": [{"ace": 3}]}


def values(switch):
    if switch.kind == "number":
        return [*switch.choices, switch.least, min(switch.most, switch.least + 20)]
    return BY_KIND.get(switch.kind) or switch.choices


def with_effect(game, key, value):
    """The first playable variant in which the switch is at work."""
    for base in BASES[game]:
        try:
            rules = base.with_rules({key: value})
        except pukk.InvalidFile:
            continue
        size = rules.players[0]
        if not SPECS[game].idle_because(key, rules.rules(size), size):
            return rules
    raise AssertionError(f"add a base in which {key}: {value} has an effect")


def every_value(game):
    return [(switch.key, value) for switch in pukk.switches(game) for value in values(switch)]


@pytest.mark.parametrize(("key", "value"), every_value("pukk"), ids=str)
def test_each_pukk_bot_plays_legally_from_each_seat(key, value):
    rules, bots, rng = with_effect("pukk", key, value), list(BOTS.values()), Random(1)
    for turn in range(len(bots)):
        game = pukk.new_game(rules, NAMES[: rules.players[0]], seed=turn).deal()
        assert pukk.finish_round(game).round == 1
        while player := game.to_act:
            bot = bots[(game.players.index(player) + turn) % len(bots)]
            move = bot(game.view(player), rng)
            assert move in game.legal_actions()
            game = game.apply(move)


@pytest.mark.parametrize(("key", "value"), every_value("kotra"), ids=str)
def test_each_kotra_bot_plays_legally(key, value):
    rules, bots, rng = with_effect("kotra", key, value), list(KOTRA_BOTS.values()), Random(1)
    game = kotra.new_game(rules, NAMES[:2], seed=1)
    while not game.is_over and game.turns < 60:
        game = game.roll()
        moves = [bot(game.view(game.to_act), rng) for bot in bots]
        assert set(moves) <= set(game.legal_actions())
        game = game.apply(moves[-1])
