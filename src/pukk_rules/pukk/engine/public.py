"""What everyone at the table can see, which games and views give alike."""

from abc import ABC, abstractmethod

from pukk_rules.cards.cards import Card
from pukk_rules.cards.ranks import Suit
from pukk_rules.core.data import Immutable
from pukk_rules.pukk.engine import recurring
from pukk_rules.pukk.engine.events import Dealt, Event, Reason, Transfer
from pukk_rules.pukk.engine.ledger import dues
from pukk_rules.pukk.engine.state import Phase
from pukk_rules.pukk.engine.table import Position
from pukk_rules.pukk.fields import Field
from pukk_rules.pukk.rules import Rules


class Public(Immutable, ABC):
    __slots__ = ()

    @abstractmethod
    def _position(self) -> Position: ...

    @property
    @abstractmethod
    def events(self) -> tuple[Event, ...]: ...

    @property
    @abstractmethod
    def phase(self) -> Phase: ...

    @property
    def rules(self) -> Rules:
        """The rules for the present table size."""
        return self._position().table.rules

    @property
    def players(self) -> tuple[str, ...]:
        """The names of those who play, clockwise."""
        return self._position().table.players

    @property
    def sitting_out(self) -> tuple[str, ...]:
        """Who is away for now. They are in `chips`, `debt` and `standing`, but not in `players`."""
        return tuple(each.name for each in self._position().table.away)

    @property
    def round(self) -> int:
        """How many rounds have been begun."""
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
        return {name: chips for name, (chips, _) in self._position().purses().items()}

    @property
    def debt(self) -> dict[str, int]:
        """What each player owes the bank."""
        return {name: debt for name, (_, debt) in self._position().purses().items()}

    @property
    def standing(self) -> dict[str, int]:
        """Chips minus debt."""
        return self._position().standing()

    @property
    def board(self) -> dict[str, int]:
        """The chips on each field, and in `"pukk"`."""
        return self._position().board()

    @property
    def turned(self) -> Card | None:
        """The card that was turned in this round, even if it has been bought since."""
        return next((event.turned for event in self.events if isinstance(event, Dealt)), None)

    @property
    def trump(self) -> Suit | None:
        """The suit of the turned card."""
        return turned.suit if (turned := self.turned) else None

    @property
    def event_count(self) -> int:
        """How many events the whole game has had, not counting those of an open tally."""
        return self._position().told + len(self.events) * (self.phase is not Phase.TALLY)

    @property
    def dues(self) -> tuple[Transfer, ...]:
        """Who lays how many chips where: for this round, or between rounds for the next."""
        table, _, dealer, *_ = self._position()
        return tuple(
            recurring.transfer(table, *due, Reason.DRESSING) for due in dues(table, dealer)
        )
