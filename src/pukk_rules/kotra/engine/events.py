"""What happens in a game of kotra."""

from attrs import frozen

from pukk_rules.core.data import Tagged
from pukk_rules.kotra.engine.turns import Ending
from pukk_rules.kotra.notation import Dice, Turn


@frozen(kw_only=True)
class Started(Tagged):
    """The throw for the first turn. `dice` has the starter's die, and then the other's."""

    player: str
    dice: Dice


@frozen(kw_only=True)
class Rolled(Tagged):
    """A player threw the dice."""

    player: str
    dice: Dice


@frozen(kw_only=True)
class Moved(Tagged):
    """A player took their turn, and `killed` enemy men went to the bar."""

    player: str
    turn: Turn
    killed: int


@frozen(kw_only=True)
class GameEnded(Tagged):
    """The game is over. A draw has no winner."""

    winner: str | None
    ending: Ending
    score: int


Event = Started | Rolled | Moved | GameEnded
