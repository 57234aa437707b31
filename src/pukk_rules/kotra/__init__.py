"""Kotra, the old Icelandic tables game.

Variants, errors, `describe`, `ask`, `diff` and `explain` serve both games, and are in `pukk_rules`.
"""

from pukk_rules.kotra.analysis.advice import advise, strong_bot
from pukk_rules.kotra.bots import Bot, random_bot, sensible_bot
from pukk_rules.kotra.engine.events import Event, GameEnded, Moved, Rolled, Started
from pukk_rules.kotra.engine.game import Game, new_game
from pukk_rules.kotra.engine.turns import Ending
from pukk_rules.kotra.engine.view import Result, View
from pukk_rules.kotra.notation import Side, Step, Turn
from pukk_rules.kotra.referee.records import dump_game, load_game, parse_game, save_game
from pukk_rules.kotra.referee.throws import ThrowJudgement, judge_throw
from pukk_rules.kotra.rules import Rules
from pukk_rules.kotra.simulation import Simulation, simulate

__all__ = [
    "Bot",
    "Ending",
    "Event",
    "Game",
    "GameEnded",
    "Moved",
    "Result",
    "Rolled",
    "Rules",
    "Side",
    "Simulation",
    "Started",
    "Step",
    "ThrowJudgement",
    "Turn",
    "View",
    "advise",
    "dump_game",
    "judge_throw",
    "load_game",
    "new_game",
    "parse_game",
    "random_bot",
    "save_game",
    "sensible_bot",
    "simulate",
    "strong_bot",
]
