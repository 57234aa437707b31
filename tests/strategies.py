"""The public strategies, under the names that the tests use."""

from random import Random

from hypothesis import strategies as st

from helpers import NAMES
from pukk_rules import kotra, testing

seeds = st.integers(0, 2**32)
variants, evenings, new_games = testing.variants(), testing.evenings(), testing.new_games()
kotra_variants = testing.variants("kotra")


evening = testing.evening


def kotra_game(variant, seed, bot=kotra.random_bot, turns=60):
    """Every position of a game, before and after each throw."""
    game, rng = kotra.new_game(variant, NAMES[:2], seed=seed), Random(seed)
    yield game
    while not game.is_over and game.turns < turns:
        yield (game := game.roll())
        yield (game := game.apply(bot(game.view(game.to_act), rng)))
