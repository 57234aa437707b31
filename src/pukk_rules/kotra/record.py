"""A game of kotra as it is written down."""

from attrs import frozen

from pukk_rules.core.errors import NOWHERE, Place
from pukk_rules.kotra.turn import Dice, Turn
from pukk_rules.rulebook.header import Header


@frozen
class Throw:
    """One entry of `turns`. Only the last may lack its move."""

    dice: Dice
    move: Turn | None
    place: Place = NOWHERE


@frozen
class Record:
    header: Header
    throws: tuple[Throw | None, ...]  # None holds the place of an app's note
