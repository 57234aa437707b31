"""An immutable game of Púkk."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, SupportsIndex

from attrs import evolve

from pukk_rules.cards.cards import Card, TypedCards, as_card, as_cards
from pukk_rules.core.errors import IllegalAction, InvalidValue, expect
from pukk_rules.core.names import name_key, new_name, seat_of, tidy
from pukk_rules.core.text import Text
from pukk_rules.pukk.actions import Action, as_action
from pukk_rules.pukk.engine import (
    between,
    dealing,
    faults,
    sampling,
    tallying,
)
from pukk_rules.pukk.engine.events import Left, of_kind
from pukk_rules.pukk.engine.moves import make
from pukk_rules.pukk.engine.overview import Overview, Round as Round
from pukk_rules.pukk.engine.sight import Sight
from pukk_rules.pukk.engine.state import NOBODY, Phase, State
from pukk_rules.pukk.fields import Field, Pile, pile_text, read_field, read_pile
from pukk_rules.pukk.record import (
    PAY_PARTS,
    Change,
    End,
    Join,
    Leave,
    Pay,
    SitIn,
    SitOut,
    Take,
    Tally,
    read_amount,
    read_step,
)
from pukk_rules.reading.values import read_choice, read_count, read_mapping
from pukk_rules.rulebook.records import Notes


class View(Sight):
    """A game as one player, or a spectator, sees it. Get one from `Game.view`."""

    __slots__ = ()

    def sample(self, seed: SupportsIndex | None = None) -> Game:
        """A game that agrees with all that this player knows, with the hidden cards made up."""
        return Game(sampling.sample(self, seed))


class Game(Overview):
    """A game of Púkk, hidden cards and all. Every method that moves it on returns a new game."""

    __slots__ = ()

    def with_notes(self, notes: Mapping[str, object]) -> Game:
        """The game with these notes added. None takes one away."""
        return with_kept_notes(self, self._state.opening.notes.changed(notes))

    def view(self, player: str | None) -> View:
        """What that player may know. For None, or one who sits out, it is a spectator's view."""
        state = self._state
        if player is None or (state.table.away and self._named(player) in self.sitting_out):
            return View(state=state, seat=NOBODY)
        return View(state=state, seat=seat_of(player, state.table.players))

    def apply(self, action: Action | str, by: str | None = None) -> Game:
        """Make a move, or raise `IllegalAction`. With `by`, it must be that player's to make."""
        state = self._state
        seat = state.turn if by is None else self._seat(by)
        for move in state.legal:
            if move is action and seat == state.turn:  # the usual case, and far quicker than ==
                break
        else:
            move = checked(state, seat, action)
        state = state.copy()
        make(state, move)
        return Game(state)

    def deal(
        self, hands: Mapping[str, TypedCards] | None = None, turned: Card | str | None = None
    ) -> Game:
        """Dress the board and deal: from the seed, or the given hands and turned card."""
        state = between_rounds(self)
        if hands is None and turned is None:
            return Game(dealing.begin(state, dealing.shuffled(state)))
        if not isinstance(hands, Mapping) or turned is None:
            raise InvalidValue(Text("problem.usage.deal"))
        given: dict[str, tuple[Card, ...]] = {}
        for name, cards in hands.items():
            given[new_name(self.players[seat_of(name, self.players)], given)] = as_cards(cards)
        return Game(dealing.begin(state, dealing.checked(state.table, given, as_card(turned))))

    def tally(
        self,
        *,
        bought: str | None = None,
        earned: Mapping[Field, str] | Mapping[str, str] | None = None,
        bids: Mapping[str, int] | None = None,
        pukk: Iterable[str] | None = None,
        out: str | None = None,
        cards: Mapping[str, int] | None = None,
        free: str | None = None,
        payments: Iterable[Mapping[str, Any]] | None = None,
        finished: bool = True,
    ) -> Game:
        """Dress the board, and move the chips of a round that was played with real cards.

        Without `out` the round stays open. So it does with `finished=False`, which also lets the
        bids and counts be half entered. The next `tally` replaces an open one, but keeps its
        payments, unless `payments` gives others in the form that `open_tally` has.
        """
        state = self._state if self.phase is Phase.TALLY else between_rounds(self)
        expect(pukk, Iterable | None, "pukk", "names")
        expect(payments, Iterable | None, "payments", "mapping")
        winners = [pukk] if isinstance(pukk, str) else pukk or ()
        kept = state.tally.payments if state.tally else ()
        tally = Tally(
            bought=self._named_if_any(bought),
            earned=read_mapping(earned, "earned", read_field, self._named),
            bids=read_mapping(bids, "bids", self._named, read_count),
            pukk=tuple(map(self._named, winners)),
            out=self._named_if_any(out),
            cards=read_mapping(cards, "cards", self._named, read_count),
            free=self._named_if_any(free),
            payments=kept if payments is None else tuple(map(self._payment, payments)),
            draft=not finished,
        )
        return Game(tallying.apply(state, tally))

    def pay(
        self,
        by: str,
        chips: int,
        *,
        to: str | None = None,
        onto: Field | str | None = None,
        why: str | None = None,
    ) -> Game:
        """Move chips `to` a player or `onto` a field or `"pukk"`, by a house rule or to correct.

        During a round, dealt or tallied, it belongs to that round at this moment.
        """
        in_round = self.phase not in (Phase.BETWEEN_ROUNDS, Phase.OVER)
        state = self._state.copy() if in_round else between_rounds(self)
        entry = self._payment({"by": by, "chips": chips, "to": to, "onto": onto, "why": why})
        if state.tally:
            return Game(
                tallying.apply(state, tallying.with_payment(state.tally, entry), saved=True)
            )
        self._require(entry.onto, entry.player, entry.to)
        if in_round:
            between.pay_in_round(state, entry)
            return Game(state)
        between.pay(state, entry)
        return _after(state, entry)

    def leave(self, player: str) -> Game:
        """The player leaves. If the variant does not allow so few, the game is over."""
        state, everyone = between_rounds(self), self._state.table.everyone()
        between.leave(state, name := everyone[seat_of(player, everyone)])
        return _after(state, Leave(name))

    def join(self, player: str) -> Game:
        """A latecomer sits down after the last-named player."""
        state, name = between_rounds(self), new_name(player, self.players)
        if name_key(name) in map(name_key, self.sitting_out):
            raise IllegalAction(
                "table.sitting_out", between.absence(state.table, self._named(name))
            )
        between.join(state, name)
        return _after(state, Join(name))

    def sit_out(self, player: str) -> Game:
        """The table goes on without the player, who keeps their chips, debt and seat."""
        state, name = between_rounds(self), self._named(player)
        self._require(None, name)
        between.sit_out(state, name)
        return _after(state, SitOut(name))

    def sit_in(self, player: str) -> Game:
        """A player who sat out comes back to their seat, and gets a field as a latecomer does."""
        between.sit_in(state := between_rounds(self), name := self._named(player))
        return _after(state, SitIn(name))

    def take_field(self, player: str, field: Field | str) -> Game:
        """The player gives up their field for this one, swapping with its owner."""
        seat, state = self._seat(player), between_rounds(self)
        self._require(chosen := read_field(str(field)))
        if state.table.owners.get(chosen) == seat:
            return self
        between.take_field(state, seat, chosen)
        return _after(state, Take(self.players[seat], chosen))

    def end(self) -> Game:
        """The table agrees to stop."""
        between.end(state := between_rounds(self), "agreed")
        return _after(state, End())

    def _payment(self, given: Mapping[str, Any]) -> Pay:
        parts = read_mapping(
            given, "payments", lambda key: read_choice(key, PAY_PARTS), lambda v: v
        )
        by, chips, to, onto, why, after = map(parts.get, PAY_PARTS)
        expect(why, str | None, "why", "text")
        expect(after, Iterable | None, "after", "text")
        pile = None if onto is None else read_pile(str(onto))
        payer, payee = self._named(str(by)), self._named_if_any(to)
        if (payee is None) == (pile is None):
            raise InvalidValue(Text("problem.usage.pay"))
        if payer == payee:
            raise InvalidValue(Text("problem.usage.pay-self", player=payer))
        steps = tuple(map(read_step, [after] if isinstance(after, str) else after or ()))
        return Pay(payer, read_amount(chips), payee, pile, tidy(why or "") or None, steps)

    def _seat(self, name: str) -> int:
        table = self._state.table
        if name not in table.players:
            self._require(None, name := table.everyone()[seat_of(name, table.everyone())])
        return table.players.index(name)

    def _named(self, name: str) -> str:
        """The name as it is kept, also of someone who has left."""
        everyone = self._state.table.everyone()
        with suppress(InvalidValue):
            return everyone[seat_of(name, everyone)]
        known = (*everyone, *(event.player for event in of_kind(self.events_after(0), Left)))
        return known[seat_of(name, known)]

    def _named_if_any(self, name: str | None) -> str | None:
        return None if name is None else self._named(name)

    def _require(self, pile: Pile | None, *players: str | None) -> None:
        if isinstance(pile, Field) and pile not in self.rules.board.fields:
            raise IllegalAction("board.fields", Text("fault.no-such-field", field=pile_text(pile)))
        for name in filter(None, players):
            if name not in self.players:
                raise IllegalAction("turn", between.absence(self._state.table, name))

    def __reduce__(self) -> tuple[type[Game], tuple[State]]:
        return Game, (self._state,)

    def __repr__(self) -> str:
        phase = self.view(None).phase
        return f"<Game of Púkk: {', '.join(self.players)}; round {self.round}, {phase}>"


def checked(state: State, seat: int, move: Action | str) -> Action:
    """The move as the engine has it, if it is that seat's to make."""
    action = as_action(move)
    if seat != state.turn or action not in state.legal:
        raise faults.refusal(View(state=state, seat=seat), action)
    return state.legal[state.legal.index(action)]  # shared, so a long game stays small


def state_of(game: Game) -> State:
    return game._state


def with_kept_notes(game: Game, notes: Notes) -> Game:
    state = game._state.copy()
    state.opening = evolve(state.opening, notes=notes)
    return Game(state)


def between_rounds(game: Game) -> State:
    """A copy to change, if no round is in progress and the game goes on."""
    if game.phase is not Phase.BETWEEN_ROUNDS:
        raise faults.not_between_rounds(game.view(None))
    return game._state.copy()


def _after(state: State, entry: Change) -> Game:
    state.history = (state.history, entry)
    return Game(state)
