"""Keep the score from the events alone, and say where each player's chips came from."""

from collections import Counter, defaultdict
from random import Random

import pukk_rules as pukk


class ScoreKeeper:
    def __init__(self) -> None:
        self.gains: defaultdict[str, Counter[pukk.Reason]] = defaultdict(Counter)

    def hear(self, event: pukk.Event) -> None:
        match event:
            case pukk.Transfer(reason=pukk.Reason.LOAN):
                pass  # a loan adds as much to the debt as to the chips
            case pukk.Transfer(payer=payer, payee=payee, chips=chips, reason=reason):
                for account, change in ((payer, -chips), (payee, chips)):
                    if account.kind == "player":
                        self.gains[account.name][reason] += change


def keep_score(rounds: int) -> tuple[ScoreKeeper, pukk.Game]:
    game = pukk.new_game(pukk.load_variant("ester"), ["Anna", "Björn", "Dóra"], seed=1)
    keeper, rng = ScoreKeeper(), Random(1)
    for _ in range(rounds):
        game = game.deal()
        while game.to_act:
            game = game.apply(pukk.sensible_bot(game.view(game.to_act), rng))
        for event in game.events:
            keeper.hear(event)
    return keeper, game


if __name__ == "__main__":
    for name, gains in keep_score(20)[0].gains.items():
        print(name, f"{gains.total():+}", *(f"{reason} {n:+}" for reason, n in gains.items()))
