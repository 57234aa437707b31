"""What everyone at the table can see, which games and views give alike."""

from abc import ABC, abstractmethod
from typing import TypeVar

from pukk_rules.cards.cards import Card
from pukk_rules.cards.ranks import Suit
from pukk_rules.pukk.engine.events import Dealt, Event
from pukk_rules.pukk.engine.table import BANK, Position
from pukk_rules.pukk.fields import Field
from pukk_rules.pukk.rules import Rules

_Event = TypeVar("_Event")


class Public(ABC):
    __slots__ = ()

    @abstractmethod
    def _position(self) -> Position: ...

    @property
    @abstractmethod
    def events(self) -> tuple[Event, ...]: ...

    @property
    def rules(self) -> Rules:
        """The rules for the present table size."""
        return self._position().table.rules

    @property
    def players(self) -> tuple[str, ...]:
        """The names, clockwise."""
        return self._position().table.players

    @property
    def round(self) -> int:
        """How many rounds have been dealt."""
        return self._position().round

    @property
    def dealer(self) -> str:
        """This round's dealer, or between rounds the next one's."""
        return self.players[self._position().dealer]

    @property
    def owners(self) -> dict[Field, str]:
        """The owner of each field that has one."""
        return self._position().table.named_owners()

    @property
    def chips(self) -> dict[str, int]:
        """The chips in front of each player, borrowed ones included."""
        return dict(zip(self.players, self._position().balances, strict=False))

    @property
    def debt(self) -> dict[str, int]:
        """What each player owes the bank."""
        return dict(zip(self.players, self._position().debts, strict=True))

    @property
    def standing(self) -> dict[str, int]:
        """Chips minus debt."""
        debt = self.debt
        return {name: chips - debt[name] for name, chips in self.chips.items()}

    @property
    def board(self) -> dict[str, int]:
        """The chips on each field, and in `"pukk"`."""
        table, _, _, balances, _ = self._position()
        piles = slice(len(table.players), BANK)
        return {a.name: n for a, n in zip(table.accounts[piles], balances[piles], strict=True)}

    @property
    def turned(self) -> Card | None:
        """The card that was turned in this round, even if it has been bought since."""
        return next((event.turned for event in self.events if isinstance(event, Dealt)), None)

    @property
    def trump(self) -> Suit | None:
        """The suit of the turned card."""
        return turned.suit if (turned := self.turned) else None

    def _all(self, kind: type[_Event]) -> list[_Event]:
        return [event for event in self.events if isinstance(event, kind)]
