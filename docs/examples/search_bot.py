"""A bot that tries each move in made-up worlds. It never sees the real hidden cards.

From this folder: pukk-variant simulate ester --players 3 --rounds 40 --bot search_bot:search
"""

from random import Random

import pukk_rules as pukk

WORLDS = 12


def search(view: pukk.View, rng: Random) -> pukk.Action:
    legal, me = view.legal_actions(), view.to_act
    if me is None or len(legal) == 1:
        return legal[0]
    worlds = [view.sample(rng.getrandbits(64)) for _ in range(WORLDS)]

    def worth(action: pukk.Action) -> int:
        return sum(pukk.finish_round(world.apply(action)).standing[me] for world in worlds)

    return max(legal, key=worth)


def match(rounds: int) -> dict[str, int]:
    """The searcher's standing, and that of two bots that move at random."""
    game = pukk.new_game(pukk.load_variant("ester"), ["Searcher", "Anna", "Björn"], seed=1)
    rng = Random(1)
    for _ in range(rounds):
        game = game.deal()
        while game.to_act:
            bot = search if game.to_act == "Searcher" else pukk.random_bot
            game = game.apply(bot(game.view(game.to_act), rng))
    return game.standing


if __name__ == "__main__":
    print(match(30))
