"""Throws and turns, and how they are written."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.folding import fold
from pukk_rules.core.text import Text
from pukk_rules.kotra.side import place_name, read_place

Dice = tuple[int, int]


class Step(NamedTuple):
    """One man's move. The bar is 0, and off the board is 25."""

    start: int
    end: int

    def __str__(self) -> str:
        return f"{place_name(self.start)}-{place_name(self.end)}"


class Turn(NamedTuple):
    """All the steps of one throw. `str()` gives `1-5 bar-3 24-off`, or `pass` if there are none."""

    steps: tuple[Step, ...]

    def __str__(self) -> str:
        return " ".join(map(str, self.steps)) or "pass"


def as_turn(turn: object) -> Turn:
    if isinstance(turn, Turn):
        return Turn(tuple(Step(*step) for step in turn.steps))
    words = re.sub(" ?- ?", "-", " ".join(fold(str(turn)).replace(",", " ").split())).split()
    if words == ["pass"]:
        return Turn(())
    if not words or not all(re.fullmatch(r"\w+(-\w+)+", word) for word in words):
        raise InvalidValue(Text("problem.bad-move.kotra", move=turn))
    paths = (map(read_place, word.split("-")) for word in words)
    return Turn(tuple(Step(*pair) for path in paths for pair in pairwise(path)))


def as_dice(dice: object) -> Dice:
    """Two dice, the higher first, from `(4, 2)` or `4-2`."""
    listed = isinstance(dice, Iterable) and not isinstance(dice, str)
    typed = "-".join(map(str, dice)) if isinstance(dice, Iterable) and listed else str(dice)
    if not (faces := re.fullmatch(r"\s*([1-6])\s*[-, ]\s*([1-6])\s*", fold(typed))):
        raise InvalidValue(Text("problem.bad-dice", dice=typed))
    return int(max(faces.groups())), int(min(faces.groups()))


def dice_text(dice: Dice) -> str:
    return f"{dice[0]}-{dice[1]}"
