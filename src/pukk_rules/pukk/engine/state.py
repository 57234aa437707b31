"""The whole state of a game. A `Game` never changes its own: each step works on a copy."""

from __future__ import annotations

from enum import StrEnum
from typing import Any, Final

from attrs import asdict, define, frozen

from pukk_rules.cards.ranks import Suit
from pukk_rules.core.chain import Chain, roll, unroll
from pukk_rules.pukk.actions import Action
from pukk_rules.pukk.engine.events import Event, RoundStarted
from pukk_rules.pukk.engine.ledger import Ledger
from pukk_rules.pukk.engine.table import Position
from pukk_rules.pukk.record import Change, Pay, Seating, Tally
from pukk_rules.rulebook.records import Notes
from pukk_rules.rulebook.variant import Variant

NOBODY: Final = -1
NO_CARD: Final = -1
_CHAINS = ("history", "past", "log", "moves")


class Phase(StrEnum):
    """What the game is waiting for."""

    BETWEEN_ROUNDS = "between_rounds"
    BISEFI = "bisefi"
    HONOURS = "honours"
    VYING = "vying"
    PLAY = "play"
    SLIP = "slip"
    FOLLOW = "follow"
    TALLY = "tally"
    OVER = "over"


PRIVATE_PHASES = frozenset({Phase.BISEFI, Phase.HONOURS, Phase.SLIP, Phase.FOLLOW})


@frozen
class Opening:
    """How the game began. A sampled game has no `seating`, as its past is made up."""

    variant: Variant
    players: tuple[str, ...]
    seed: int
    seating: Seating | None
    notes: Notes = Notes()


@frozen(eq=False)
class PlayedRound:
    """A round in the least space from which it can be written down."""

    players: tuple[str, ...]
    dealt: tuple[int, ...]
    turned: int
    seats: tuple[int, ...]
    actions: tuple[Action | Pay, ...]


@define(eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class State(Ledger):
    opening: Opening
    start: Position  # as it was before this round's dressing
    round: int
    history: Chain[PlayedRound | Tally | Change] = None  # what a record needs
    past: Chain[tuple[tuple[Event, ...], Position]] = None  # each earlier round's events and end
    tally: Tally | None = None  # while it is open
    moves: Chain[tuple[int, Action | Pay]] = None
    phase: Phase = Phase.BETWEEN_ROUNDS
    turn: int = NOBODY
    legal: tuple[Action, ...] = ()
    # The cards
    dealt: tuple[int, ...] = ()
    turned: int = NO_CARD
    trump: Suit = Suit.CLUBS
    held: tuple[int, ...] = ()  # as dealt and bought; a hand is `held[seat] & live`
    live: int = 0
    top: int = NO_CARD  # of the run in progress
    leader: int = NOBODY  # who laid it, and leads if the run stops
    # The púkk
    contenders: tuple[int, ...] = ()
    waiting: tuple[int, ...] = ()  # still to be asked
    lap: int = 0
    opener: int = NOBODY
    duel: bool = False

    @classmethod
    def at(cls, opening: Opening, start: Position) -> State:
        table, round_, dealer, balances, debts, _ = start
        return cls(table, dealer, list(balances), debts, None, opening, start, round_)

    def next_round(self) -> State:
        """The state once the board is dressed. An open tally's round is begun afresh."""
        start, past = self.start, self.past
        if self.phase is not Phase.TALLY:
            events = unroll(self.log)
            start = self.position(len(events))
            past = (past, (events, start))
        state = State.at(self.opening, start)
        state.history, state.past = self.history, past
        state.round += 1
        state.report(RoundStarted(round=state.round, dealer=state.table.players[state.dealer]))
        state.dress()
        return state

    def copy(self) -> State:
        """Spelt out, because every move makes one: a loop or a `__dict__` costs a fifth more."""
        twin = object.__new__(State)
        twin.opening = self.opening
        twin.start = self.start
        twin.table = self.table
        twin.round = self.round
        twin.dealer = self.dealer
        twin.balances = self.balances.copy()
        twin.debts = self.debts
        twin.history = self.history
        twin.past = self.past
        twin.tally = self.tally
        twin.log = self.log
        twin.moves = self.moves
        twin.phase = self.phase
        twin.turn = self.turn
        twin.legal = self.legal
        twin.dealt = self.dealt
        twin.turned = self.turned
        twin.trump = self.trump
        twin.held = self.held
        twin.live = self.live
        twin.top = self.top
        twin.leader = self.leader
        twin.contenders = self.contenders
        twin.waiting = self.waiting
        twin.lap = self.lap
        twin.opener = self.opener
        twin.duel = self.duel
        return twin

    def position(self, told: int = 0) -> Position:
        told += self.start.told
        return Position(self.table, self.round, self.dealer, tuple(self.balances), self.debts, told)

    def hand(self, seat: int) -> int:
        return self.held[seat] & self.live if self.held else 0

    def holder(self, card: int) -> int:
        if bit := self.live & 1 << card:
            for cards in self.held:
                if cards & bit:
                    return self.held.index(cards)
        return NOBODY

    def gather_cards(self) -> None:
        self.dealt, self.held, self.turned = (), (), NO_CARD

    def ask(self, phase: Phase, seat: int, legal: tuple[Action, ...]) -> None:
        self.phase, self.turn, self.legal = phase, seat, legal

    def played_round(self) -> PlayedRound:
        seats, actions, moves = [], [], self.moves
        while moves:
            moves, (seat, action) = moves
            seats.append(seat)
            actions.append(action)
        in_order = tuple(seats[::-1]), tuple(actions[::-1])
        return PlayedRound(self.table.players, self.dealt, self.turned, *in_order)

    def __getstate__(self) -> dict[str, Any]:
        values = asdict(self, recurse=False)
        return values | {name: unroll(values[name]) for name in _CHAINS}

    def __setstate__(self, values: dict[str, Any]) -> None:
        for name, value in values.items():
            setattr(self, name, roll(value) if name in _CHAINS else value)
