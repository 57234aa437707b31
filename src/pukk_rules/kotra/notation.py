"""Sides, throws and turns, and how they are written."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from attrs import frozen

from pukk_rules.core.data import Notated
from pukk_rules.core.errors import InvalidValue, expect
from pukk_rules.core.folding import fold
from pukk_rules.core.spelling import recognise
from pukk_rules.core.text import Text, joined, short

BAR, OFF, MEN = 0, 25, 15
POINTS = range(1, 25)
_NAMES = {BAR: "bar", OFF: "off"}
_POINTS = {str(point): point for point in POINTS}


def place_name(place: int) -> str:
    return _NAMES.get(place, str(place))


def read_place(word: str) -> int:
    if name := not word.isdigit() and recognise(word, ("bar", "off")):
        return BAR if name == "bar" else OFF
    if (place := _POINTS.get(fold(word).lstrip("0"))) is None:
        raise InvalidValue(Text("problem.bad-position.point", word=word))
    return place


def across(point: int) -> int:
    """The same point as the opponent numbers it."""
    return (point + 11) % 24 + 1


@frozen(repr=False)
class Side(Notated):
    """`side[point]` counts men, with 0 for the bar and 25 for those borne off."""

    _packed: int  # four bits to a place

    @classmethod
    def parse(cls, text: str) -> Side:
        """Read `bar:1 1:12 3 5`."""
        expect(text, str, "text", "text")
        men: dict[int, int] = {}
        for word in re.sub(r" ?: ?", ":", " ".join(text.replace(",", " ").split())).split():
            name, colon, count = word.partition(":")
            if colon and not re.fullmatch("[0-9]{1,2}", count):
                raise InvalidValue(Text("problem.bad-position.count", word=word))
            if (place := read_place(name)) in men:
                raise InvalidValue(Text("problem.bad-position.twice", point=place_name(place)))
            men[place] = int(count or 1)
        if sum(men.values()) != MEN:
            raise InvalidValue(Text("problem.bad-position", side=text, n=sum(men.values())))
        return cls(sum(count << 4 * place for place, count in men.items()))

    def __int__(self) -> int:
        return self._packed

    def __getitem__(self, place: int) -> int:
        if not BAR <= place <= OFF:
            raise IndexError(place)
        return self._packed >> 4 * place & 15

    def __str__(self) -> str:
        return " ".join(
            str(place) if men == 1 and place in POINTS else f"{place_name(place)}:{men}"
            for place in range(BAR, OFF + 1)
            if (men := self[place])
        )

    def __repr__(self) -> str:
        return f"<Side {self}>"


START = Side(MEN << 4)


def as_sides(mine: Side | str, theirs: Side | str) -> tuple[Side, Side]:
    """Two sides that can stand on one board."""
    own, other = (s if isinstance(s, Side) else Side.parse(str(s)) for s in (mine, theirs))
    for point in POINTS:
        if own[point] and other[across(point)]:
            raise InvalidValue(Text("problem.bad-position.both", mine=point, theirs=across(point)))
    return own, other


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


@short.register
def _turn_label(turn: Turn) -> Text:
    def place(at: int) -> object:
        return Text(f"word.{_NAMES[at]}") if at in _NAMES else at

    steps = (Text("kotra.step", start=place(start), end=place(end)) for start, end in turn.steps)
    return joined("spaces", *steps) if turn.steps else Text("verb.pass")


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
