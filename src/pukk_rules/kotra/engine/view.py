"""A game of kotra from one player's side. Only the dice to come are hidden."""

from typing import Any

from attrs import field, frozen

from pukk_rules.core.data import Immutable, plain, stamp_of
from pukk_rules.kotra.engine.board import Routes, unpack
from pukk_rules.kotra.notation import Dice, Side, Turn
from pukk_rules.kotra.rules import Rules


@frozen(kw_only=True)
class Result:
    """A legal turn, and the position that it leaves."""

    move: Turn
    mine: Side
    theirs: Side


def results_of(routes: Routes) -> tuple[Result, ...]:
    sides = ((route, *unpack(after)) for after, route in routes.items())
    return tuple(
        Result(move=Turn(r), mine=Side(mine), theirs=Side(theirs)) for r, mine, theirs in sides
    )


@frozen(kw_only=True)
class View(Immutable):
    """What a bot or a client is given. `results` is empty unless this player is to move."""

    player: str | None
    to_act: str | None
    rules: Rules
    mine: Side
    theirs: Side
    dice: Dice | None
    results: tuple[Result, ...]
    event_count: int = field(default=0, eq=False)

    def legal_actions(self) -> tuple[Turn, ...]:
        """What this player may do now."""
        return tuple(result.move for result in self.results)

    def to_data(self) -> dict[str, Any]:
        """JSON data. Sides and turns are in the record's notation."""
        data = {"type": "view", **plain(self)}
        return data | {"stamp": stamp_of(data)}

    @property
    def stamp(self) -> str:
        """It changes whenever the view does, and only then. See `Session.apply`."""
        return str(self.to_data()["stamp"])
