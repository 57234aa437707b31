"""All that there is to know about a game, hidden cards included."""

from __future__ import annotations

import json
from copy import deepcopy

from attrs import frozen

from pukk_rules.cards.cards import CardSet
from pukk_rules.core.chain import unroll
from pukk_rules.core.data import Immutable, plain
from pukk_rules.core.errors import expect
from pukk_rules.pukk.actions import Action
from pukk_rules.pukk.engine import people, tallying
from pukk_rules.pukk.engine.events import Event, Left, of_kind
from pukk_rules.pukk.engine.public import Public
from pukk_rules.pukk.engine.state import NOBODY, Phase, State
from pukk_rules.pukk.engine.table import Position
from pukk_rules.pukk.rules import Rules
from pukk_rules.reading.data import Data
from pukk_rules.rulebook.results import Placing, in_first_place
from pukk_rules.rulebook.variant import Variant


@frozen(kw_only=True)
class Round(Immutable):
    """A round with all that followed it until the next, and how things then stood.

    Number 0 is what came before the first. `standing` includes those who left.
    """

    number: int
    events: tuple[Event, ...]
    standing: dict[str, int]
    board: dict[str, int]


class Overview(Public):
    """The part of a `Game` that only looks."""

    __slots__ = ("_state",)

    def __init__(self, state: State) -> None:
        self._state = state

    @property
    def variant(self) -> Variant:
        """The variant being played."""
        return self._state.opening.variant

    @property
    def seed(self) -> int:
        """What every deal follows from. Keep it from the players."""
        return self._state.opening.seed

    @property
    def phase(self) -> Phase:
        """What the game is waiting for."""
        return self._state.phase

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._state.phase is Phase.OVER

    @property
    def to_act(self) -> str | None:
        """Who must act; None between rounds. During a private offer this is a secret."""
        state = self._state
        return None if state.turn == NOBODY else state.table.players[state.turn]

    @property
    def hands(self) -> dict[str, CardSet]:
        """Everyone's cards. They are gathered at the next deal, or when the seating changes."""
        return {name: CardSet(self._state.hand(seat)) for seat, name in enumerate(self.players)}

    @property
    def events(self) -> tuple[Event, ...]:
        """Everything since the last round began."""
        return unroll(self._state.log)

    def events_after(self, number: int) -> tuple[Event, ...]:
        """The whole game's events after so many. An open tally's are told again when it changes."""
        expect(number, int, "number")
        parts, told, past = [self.events], self._state.start.told, self._state.past
        while past and told > number:
            past, (events, _) = past
            parts.append(events)
            told -= len(events)
        return tuple(event for part in reversed(parts) for event in part)[max(number - told, 0) :]

    @property
    def rounds(self) -> tuple[Round, ...]:
        """Every round so far, by its number."""
        return tuple(
            Round(
                number=end.round,
                events=events,
                standing={e.player: e.standing for e in of_kind(events, Left)} | end.standing(),
                board=end.board(),
            )
            for events, end in (*unroll(self._state.past), (self.events, self._position()))
        )

    @property
    def results(self) -> tuple[Placing, ...]:
        """Everyone who has sat at the table, best first, and last those who left for good.

        Whoever left and joined again keeps what they had won or lost.
        """
        everyone = people.people(self._state.opening.players, self.events_after(0))
        return people.results(everyone, self.standing)

    @property
    def winners(self) -> tuple[str, ...]:
        """Those in first place once the game is over, and nobody until then."""
        return in_first_place(self.results) if self.is_over else ()

    @property
    def notes(self) -> dict[str, Data]:
        """An app's own keys at the top of the record. They start with `_`."""
        return deepcopy(dict(self._state.opening.notes.top))

    def legal_actions(self) -> tuple[Action, ...]:
        """What the player to act may do."""
        return self._state.legal

    @property
    def tally_parts(self) -> tuple[str, ...]:
        """The arguments of `tally` that these rules have a use for."""
        return tallying.parts_of(self.rules)

    @property
    def open_tally(self) -> dict[str, Data] | None:
        """The open tally, if there is one, as the arguments of `tally` that make it again."""
        return dict(plain(tally.arguments())) if (tally := self._state.tally) else None

    def _position(self) -> Position:
        return self._state.position()

    def _key(self) -> tuple[object, ...]:
        state, variant = self._state, self.variant
        rules = tuple(variant.rules(size, Rules) for size in variant.players)
        cards = (
            state.dealt,
            state.turned,
            unroll(state.moves),
            json.dumps(self.open_tally, sort_keys=True),
        )
        return rules, self.seed, state.position().key(), state.phase, cards

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Overview) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())
