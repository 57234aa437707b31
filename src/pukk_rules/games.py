"""The one list of games. Each name is a folder, whose `host.py` ties its parts together."""

from importlib import import_module
from typing import Any

from pukk_rules.rulebook.host import Host
from pukk_rules.rulebook.spec import SPECS

GAMES = ("pukk", "kotra")

HOSTS: dict[str, type[Host[Any]]] = {
    name: import_module(f"pukk_rules.{name}.host").GameHost for name in GAMES
}
SPECS.update({name: host.spec for name, host in HOSTS.items()})
