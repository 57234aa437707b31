"""Both games as numbers: stable action ids, masks and observations. It needs no numpy."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any, Literal, overload

from pukk_rules import kotra
from pukk_rules.core.errors import InvalidValue, expect
from pukk_rules.core.text import Text, spans
from pukk_rules.games import GAMES, HOSTS
from pukk_rules.pukk.actions import Action
from pukk_rules.pukk.engine.game import Game, View
from pukk_rules.rulebook.encoding import Encoding
from pukk_rules.rulebook.spec import GameSpec

__all__ = ["Encoding", "encoding_for"]


@overload
def encoding_for(game: Literal["pukk"], players: int) -> Encoding[Game, View, Action]: ...
@overload
def encoding_for(
    game: Literal["kotra"], players: int
) -> Encoding[kotra.Game, kotra.View, kotra.Turn]: ...
@overload
def encoding_for(game: str, players: int) -> Encoding[Any, Any, Any]: ...
def encoding_for(game: str, players: int) -> Encoding[Any, Any, Any]:
    """The encoding of `"pukk"` or `"kotra"` for a table of so many."""
    if game not in GAMES:
        raise InvalidValue(Text("problem.bad-value", word=game, choices=GAMES))
    expect(players, int, "players", "number")
    if players not in (sizes := _table_sizes(HOSTS[game].spec)):
        raise InvalidValue(Text("encoding.table-size", given=players, allowed=spans(sizes)))
    module = import_module(f"pukk_rules.{game}.encoding")
    found: Encoding[Any, Any, Any] = module.GameEncoding(players)
    return found


def _table_sizes(spec: GameSpec) -> Sequence[int]:
    if switch := spec.switches.get("players"):
        return range(switch.least, switch.most + 1)
    return spec.table_sizes
