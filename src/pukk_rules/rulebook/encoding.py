"""A game as numbers, for programs that learn or search: what each game's layout provides."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, pairwise
from operator import index
from typing import Generic, SupportsIndex, TypeVar

from pukk_rules.core.errors import IllegalAction, expect
from pukk_rules.core.text import Text

_Game = TypeVar("_Game")
_View = TypeVar("_View")
_Move = TypeVar("_Move")
Ids = Iterable[SupportsIndex]


class Encoding(ABC, Generic[_Game, _View, _Move]):
    """One game's action ids and observations at one table size, the same for every variant.

    A move is one id in Púkk, and one for each step in kotra, where `begun` holds the ids that
    have been chosen so far in the turn.
    """

    actions: tuple[str, ...]  # the name of each action, by its id
    parts: Mapping[str, slice]  # where each part of an observation lies
    size: int  # the length of an observation

    def __init__(self, actions: Iterable[object], lengths: Mapping[str, int]) -> None:
        self.actions = tuple(map(str, actions))
        edges = pairwise(accumulate(lengths.values(), initial=0))
        self.parts = {name: slice(*edge) for name, edge in zip(lengths, edges, strict=True)}
        self.size = sum(lengths.values())

    @abstractmethod
    def observe(self, view: _View, begun: Ids = ()) -> tuple[int, ...]:
        """What a player sees, as `size` whole numbers, none of them negative."""

    @abstractmethod
    def legal(self, view: _View, begun: Ids = ()) -> tuple[int, ...]:
        """The ids that may come next, in rising order. None, unless it is this player's turn."""

    def mask(self, view: _View, begun: Ids = ()) -> tuple[bool, ...]:
        """For each id, whether it may come next."""
        legal = set(self.legal(view, begun))
        return tuple([number in legal for number in range(len(self.actions))])

    @abstractmethod
    def decode(self, view: _View, ids: Ids) -> _Move | None:
        """The move that these ids make, or None if more must follow. They must be legal."""

    @abstractmethod
    def encode(self, view: _View, move: _Move | str) -> tuple[int, ...]:
        """The ids that make a legal move."""

    @abstractmethod
    def rewards(self, game: _Game) -> dict[str, int]:
        """What each player has gained: chips in this round of Púkk, or points in kotra."""


def offered_id(given: SupportsIndex, legal: Iterable[int], names: Sequence[str]) -> int:
    """The id as an int, if it is one of the legal ones."""
    expect(given, SupportsIndex, "id", "number")
    if (number := index(given)) in (legal := sorted(legal)):
        return number
    choices = tuple(f"{each} ({names[each]})" for each in legal)
    key = "encoding.not-legal" if legal else "encoding.none-legal"
    raise IllegalAction("turn", Text(key, id=number, choices=choices))
