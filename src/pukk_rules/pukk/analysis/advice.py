"""Advice, and the bot that takes it."""

from random import Random

from pukk_rules.core.text import Text
from pukk_rules.pukk.actions import Action
from pukk_rules.pukk.analysis.bots import Bot, random_bot, sensible_bot
from pukk_rules.pukk.engine.events import WentOut
from pukk_rules.pukk.engine.game import View
from pukk_rules.rulebook.advice import Advice

_DEALS = 10


def advise(view: View, rng: Random | None = None) -> tuple[Advice[Action], ...]:
    """Every legal move, the best first. Without `rng`, a view always gets the same advice."""
    if not (player := view.player) or not view.legal_actions():
        return ()
    rng = rng or Random(0)
    games = [view.sample(rng.getrandbits(64)) for _ in range(_DEALS)]
    found = []
    for move in view.legal_actions():
        gain = out = 0
        for start in games:
            game = start.apply(move)
            while game.to_act:
                game = game.apply(sensible_bot(game.view(game.to_act), rng))
            gain += game.rounds[-1].standing[player] - view.standing[player]
            out += WentOut(player=player) in game.events
        found.append(Advice(move, gain / _DEALS, Text("advice.out", percent=100 * out // _DEALS)))
    return tuple(sorted(found, key=lambda advice: -advice.gain))


def strong_bot(view: View, rng: Random) -> Action:
    """Makes the move that `advise` puts first."""
    return advise(view, rng)[0].move


BOTS: dict[str, Bot] = {"sensible": sensible_bot, "random": random_bot, "strong": strong_bot}
