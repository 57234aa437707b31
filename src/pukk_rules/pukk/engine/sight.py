"""What one player may know. A view holds no reference to anything hidden."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from pukk_rules.cards.cards import CARDS, Card, CardSet
from pukk_rules.core.chain import Chain, roll, unroll
from pukk_rules.core.data import plain, stamp_of
from pukk_rules.pukk.actions import Action
from pukk_rules.pukk.engine.events import (
    Event,
    LaidFree,
    Passed,
    Played,
    Slipped,
    of_kind,
    run_has_stopped,
)
from pukk_rules.pukk.engine.public import Public
from pukk_rules.pukk.engine.state import NOBODY, PRIVATE_PHASES, Phase, State
from pukk_rules.pukk.engine.table import Position
from pukk_rules.pukk.record import Tally
from pukk_rules.rulebook.variant import Variant

_DATA = (
    "player phase to_act hand round dealer players sitting_out owners chips debt standing "
    "board turned trump top hand_sizes lap vying event_count"
)
_spelt = lru_cache(maxsize=8192)(ascii)  # a round's events are stamped again after each move


class Sight(Public):
    """All of a `View` but its sampling, which needs the whole engine."""

    __slots__ = (
        "_hand",
        "_lap",
        "_legal",
        "_log",
        "_now",
        "_phase",
        "_seat",
        "_start",
        "_tally",
        "_turn",
        "_variant",
    )

    def __init__(self, *, state: State, seat: int) -> None:
        self._seat, self._phase, self._turn = seat, state.phase, state.turn
        self._now, self._start = state.position(), state.start
        self._variant, self._tally = state.opening.variant, state.tally
        self._log: Chain[Event] = state.log
        self._hand = 0 if seat == NOBODY else state.hand(seat)
        self._legal, self._lap = state.legal, state.lap
        if seat != state.turn:
            self._legal = ()
            if state.phase in PRIVATE_PHASES:
                self._turn = NOBODY
            # Where a claim could follow unseen, the offer to buy must look just like it.
            if state.phase is Phase.BISEFI and state.table.rules.board.must_claim:
                self._phase = Phase.HONOURS
            # And where a card could be held back unseen, so must the offer to slip.
            elif state.phase is Phase.SLIP and not state.table.rules.play.must_follow:
                self._phase = Phase.FOLLOW

    @property
    def player(self) -> str | None:
        """Whose view it is; None for a spectator."""
        return None if self._seat == NOBODY else self.players[self._seat]

    @property
    def hand(self) -> CardSet:
        """The player's own cards."""
        return CardSet(self._hand)

    @property
    def phase(self) -> Phase:
        """What the game is waiting for."""
        return self._phase

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._phase is Phase.OVER

    @property
    def to_act(self) -> str | None:
        """Who must act. None between rounds, and while someone else has a private offer."""
        return None if self._turn == NOBODY else self.players[self._turn]

    def legal_actions(self) -> tuple[Action, ...]:
        """What this player may do now: nothing, unless it is their turn."""
        return self._legal

    @property
    def events(self) -> tuple[Event, ...]:
        """Everything since the last deal began."""
        return unroll(self._log)

    @property
    def top(self) -> Card | None:
        """The card last laid on top of the pile."""
        laid = [event.card for event in self.events if isinstance(event, Played | LaidFree)]
        return laid[-1] if laid else None

    @property
    def hand_sizes(self) -> dict[str, int]:
        """How many cards each player of this round holds."""
        table = self._start.table
        sizes = dict.fromkeys(table.players, table.rules.deal.hand_size if self.turned else 0)
        for event in self.events:
            if isinstance(event, Played | Slipped | LaidFree):
                sizes[event.player] -= 1
        return sizes

    @property
    def lap(self) -> int:
        """The lap that the vying has reached, from 1; 0 until it begins."""
        return self._lap

    @property
    def vying(self) -> tuple[str, ...]:
        """Who is still in the vying, while it lasts."""
        out = {event.player for event in of_kind(self.events, Passed) if event.dropped_out}
        return tuple(p for p in self.players if p not in out and self._phase is Phase.VYING)

    def to_data(self) -> dict[str, Any]:
        """JSON data. Cards and actions are in the record's notation."""
        return {
            "type": "view",
            **{name: plain(getattr(self, name)) for name in _DATA.split()},
            "legal_actions": plain(self._legal),
            "events": [event.to_data() for event in self.events],
            "stamp": self.stamp,
        }

    @property
    def stamp(self) -> str:
        """It changes whenever the view does, and only then. See `Session.apply`."""
        *own, ((_rules, *seating), *chips), events = self._key()
        told = "".join(map(_spelt, events))
        return stamp_of((own, seating, chips, self._lap, self.event_count, told))

    def _position(self) -> Position:
        return self._now

    def _key(self) -> tuple[Any, ...]:
        own = self._seat, self._hand, self._legal
        return own, self._phase, self._turn, self._now.key(), self.events

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Sight) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        return f"<View of {self.player!r}: round {self.round}, {self.phase}, hand '{self.hand}'>"

    def __getstate__(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in Sight.__slots__} | {"_log": self.events}

    def __setstate__(self, values: dict[str, Any]) -> None:
        for name, value in (values | {"_log": roll(values["_log"])}).items():
            setattr(self, name, value)


def background(view: Sight) -> tuple[Variant, Position, Position]:
    """The variant, and the positions at the round's start and now."""
    return view._variant, view._start, view._now


def open_tally(view: Sight) -> Tally | None:
    return view._tally


def due_card(view: Sight) -> Card | None:
    """The card that the player to act must lay, while a run goes on."""
    top = view.top
    if view.phase is Phase.PLAY and top and not run_has_stopped(view.events):
        return CARDS[view._now.table.deck.above[top.index]]
    return None
