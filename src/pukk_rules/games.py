"""The one list of games. Each name is a folder, whose `host.py` ties its parts together."""

from importlib import import_module
from typing import Any

from pukk_rules import kotra
from pukk_rules.pukk.actions import Action
from pukk_rules.pukk.analysis.bots import Bot
from pukk_rules.pukk.engine.game import Game
from pukk_rules.pukk.rules import Rules
from pukk_rules.rulebook.host import Host
from pukk_rules.rulebook.spec import SPECS

GAMES = ("pukk", "kotra")

HOSTS: dict[str, type[Host[Any]]] = {
    name: import_module(f"pukk_rules.{name}.host").GameHost for name in GAMES
}
SPECS.update({name: host.spec for name, host in HOSTS.items()})


# For type checkers only: a game works without being named here.
AnyGame = Game | kotra.Game
AnyRules = Rules | kotra.Rules
AnyMove = Action | kotra.Turn
AnyBot = Bot | kotra.Bot
