"""How a game of kotra ends."""

from enum import StrEnum

from pukk_rules.kotra.engine.board import ALL_OFF, mask, occupied, pack
from pukk_rules.kotra.engine.turns import can_ever_move
from pukk_rules.kotra.rules import Rules


class Ending(StrEnum):
    """How a game ended. Each but the draw has its score under `wins`."""

    JAN = "jan"
    MEISTARI = "meistari"
    STUTTI_MUKUR = "stutti_mukur"
    LANGI_MUKUR = "langi_mukur"
    LANGI_HRYGGUR = "langi_hryggur"
    BEARING_OFF = "bearing_off"
    DRAW = "draw"


_ENTRY_POINTS = mask(range(1, 7))
_WINNING_SIDES = {
    15 * mask([24]): Ending.MEISTARI,
    5 * mask(range(22, 25)): Ending.STUTTI_MUKUR,
    3 * mask(range(20, 25)): Ending.LANGI_MUKUR,
    3 * mask(range(19, 24)): Ending.LANGI_HRYGGUR,
    ALL_OFF: Ending.BEARING_OFF,
}


def score_of(ending: Ending, rules: Rules) -> int:
    return 0 if ending is Ending.DRAW else int(getattr(rules.wins, ending))


def room_to_enter(side: int) -> int:
    """How many more dead men a side can have before it is jan."""
    return (_ENTRY_POINTS & ~occupied(side)).bit_count() - (side & 15)


def win_after(mine: int, theirs: int, rules: Rules) -> Ending | None:
    """How the player who has just moved has won, if they have."""
    if rules.wins.jan and room_to_enter(theirs) < 0:
        return Ending.JAN
    ending = _WINNING_SIDES.get(mine)
    return ending if ending and score_of(ending, rules) else None


def ending_after(mine: int, theirs: int, rules: Rules) -> Ending | None:
    if won := win_after(mine, theirs, rules):
        return won
    alive = can_ever_move(pack(theirs, mine), rules) or can_ever_move(pack(mine, theirs), rules)
    return None if alive else Ending.DRAW
