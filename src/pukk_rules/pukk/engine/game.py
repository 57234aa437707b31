"""An immutable game of Púkk."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from pukk_rules.cards.cards import Card, CardSet, TypedCards, as_card, as_cards
from pukk_rules.core.chain import unroll
from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.names import new_name, seat_of
from pukk_rules.core.text import Text
from pukk_rules.pukk.actions import Action, as_action
from pukk_rules.pukk.engine import between, bisefi, dealing, faults, honours, play, vying
from pukk_rules.pukk.engine.events import Event
from pukk_rules.pukk.engine.public import Public
from pukk_rules.pukk.engine.state import NOBODY, Phase, State
from pukk_rules.pukk.engine.table import Position
from pukk_rules.pukk.engine.view import View
from pukk_rules.pukk.fields import Field, read_field
from pukk_rules.pukk.rules import Rules
from pukk_rules.rulebook.variant import Variant

_ANSWER: dict[Phase, Callable[[State, Action], None]] = {
    Phase.BISEFI: bisefi.answer,
    Phase.HONOURS: honours.answer,
    Phase.VYING: vying.answer,
    Phase.PLAY: play.answer,
    Phase.SLIP: play.answer_slip,
}


class Game(Public):
    """A game of Púkk, hidden cards and all. Every method that moves it on returns a new game."""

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
        """Everything since the last deal began."""
        return unroll(self._state.log)

    def legal_actions(self) -> tuple[Action, ...]:
        """What the player to act may do."""
        return self._state.legal

    def view(self, player: str | None) -> View:
        """What that player may know; None gives a spectator's view."""
        seat = NOBODY if player is None else seat_of(player, self._state.table.players)
        return View(state=self._state, seat=seat)

    def apply(self, action: Action | str, by: str | None = None) -> Game:
        """Make a move, or raise `IllegalAction`. With `by`, it must be that player's to make."""
        state = self._state
        seat = state.turn if by is None else seat_of(by, state.table.players)
        for move in state.legal:
            if move is action and seat == state.turn:  # the usual case, and far quicker than ==
                break
        else:
            move = self._checked(as_action(action), seat)
        state = state.copy()
        state.moves = (state.moves, (seat, move))
        _ANSWER[state.phase](state, move)
        return Game(state)

    def deal(
        self, hands: Mapping[str, TypedCards] | None = None, turned: Card | str | None = None
    ) -> Game:
        """Dress the board and deal: from the seed, or the given hands and turned card."""
        state = self._between_rounds()
        if hands is None and turned is None:
            return Game(dealing.begin(state, dealing.shuffled(state)))
        if not isinstance(hands, Mapping) or turned is None:
            raise InvalidValue(Text("problem.usage.deal"))
        given: dict[str, tuple[Card, ...]] = {}
        for name, cards in hands.items():
            given[new_name(self.players[seat_of(name, self.players)], given)] = as_cards(cards)
        return Game(dealing.begin(state, dealing.checked(state.table, given, as_card(turned))))

    def leave(self, player: str) -> Game:
        """The player leaves. If the variant does not allow so few, the game is over."""
        between.leave(state := self._between_rounds(), seat_of(player, self.players))
        return Game(state)

    def join(self, player: str) -> Game:
        """A latecomer sits down after the last-named player."""
        between.join(state := self._between_rounds(), new_name(player, self.players))
        return Game(state)

    def take_field(self, player: str, field: Field | str) -> Game:
        """The player gives up their field for this one, swapping with its owner."""
        seat = seat_of(player, self.players)
        between.take_field(state := self._between_rounds(), seat, read_field(str(field)))
        return Game(state)

    def end(self) -> Game:
        """The table agrees to stop."""
        between.end(state := self._between_rounds())
        return Game(state)

    def _checked(self, action: Action, seat: int) -> Action:
        state = self._state
        if seat != state.turn or action not in state.legal:
            raise faults.refusal(View(state=state, seat=seat), action)
        return state.legal[state.legal.index(action)]  # shared, so a long game stays small

    def _between_rounds(self) -> State:
        """A copy to change, if no round is in progress and the game goes on."""
        if self._state.phase is not Phase.BETWEEN_ROUNDS:
            raise faults.not_between_rounds(self.view(None))
        return self._state.copy()

    def _position(self) -> Position:
        return self._state.position()

    def _key(self) -> tuple[object, ...]:
        state, variant = self._state, self.variant
        rules = tuple(variant.rules(size, Rules) for size in variant.players)
        cards = state.dealt, state.turned, unroll(state.moves)
        return rules, self.seed, state.position().key(), state.phase, cards

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Game) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __reduce__(self) -> tuple[type[Game], tuple[State]]:
        return Game, (self._state,)

    def __repr__(self) -> str:
        phase = self.view(None).phase
        return f"<Game of Púkk: {', '.join(self.players)}; round {self.round}, {phase}>"
