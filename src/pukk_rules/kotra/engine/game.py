"""An immutable game of kotra."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from copy import deepcopy
from itertools import count
from typing import NamedTuple, SupportsIndex

from pukk_rules.core.chain import Chain, roll, unroll
from pukk_rules.core.chance import draw, seed_or_new
from pukk_rules.core.data import Immutable
from pukk_rules.core.errors import IllegalAction, expect
from pukk_rules.core.names import new_names, seat_of
from pukk_rules.core.text import Text
from pukk_rules.kotra.engine.board import Routes, pack, unpack
from pukk_rules.kotra.engine.events import Event, GameEnded, Moved, Rolled, Started
from pukk_rules.kotra.engine.turns import Ending, ending_after, legal_turns, score_of
from pukk_rules.kotra.engine.view import View, results_of
from pukk_rules.kotra.engine.written import result_of
from pukk_rules.kotra.notation import START, Dice, Side, Turn, as_dice, as_turn
from pukk_rules.kotra.rules import Rules
from pukk_rules.reading.data import Data
from pukk_rules.reading.disk import StrPath
from pukk_rules.rulebook.loading import as_variant
from pukk_rules.rulebook.records import Notes
from pukk_rules.rulebook.results import Placing, in_first_place, ranked
from pukk_rules.rulebook.variant import Variant


class Opening(NamedTuple):
    variant: Variant
    rules: Rules
    players: tuple[str, ...]
    seed: int
    notes: Notes = Notes()


class State(NamedTuple):
    turns: int  # taken so far, so the player to throw or move is number `turns % 2`
    mine: int  # that player's side
    theirs: int
    events: tuple[Event, ...]
    dice: Dice | None = None
    routes: Routes = {}  # noqa: RUF012 (never changed)
    legal: tuple[Turn, ...] = ()
    ended: GameEnded | None = None


class Game(Immutable):
    """A game of kotra. Every method that moves it on returns a new game."""

    __slots__ = ("_history", "_opening", "_state")

    def __init__(self, opening: Opening, state: State, history: Chain[tuple[Event, ...]]) -> None:
        self._opening, self._state, self._history = opening, state, history

    @property
    def variant(self) -> Variant:
        """The variant being played."""
        return self._opening.variant

    @property
    def rules(self) -> Rules:
        """The variant's switches."""
        return self._opening.rules

    @property
    def players(self) -> tuple[str, ...]:
        """The two names. The first had the first turn."""
        return self._opening.players

    @property
    def seed(self) -> int:
        """What the dice follow from. Keep it from the players."""
        return self._opening.seed

    @property
    def turns(self) -> int:
        """How many turns have been taken."""
        return self._state.turns

    @property
    def to_roll(self) -> str | None:
        """Who throws next; None while a move is awaited, and at the end."""
        return None if self._state.dice or self._state.ended else self._mover

    @property
    def to_act(self) -> str | None:
        """Who must move; None until the dice are thrown, and at the end."""
        return self._mover if self._state.dice else None

    @property
    def dice(self) -> Dice | None:
        """The throw to be played, the higher die first."""
        return self._state.dice

    @property
    def position(self) -> dict[str, Side]:
        """Each player's side, in their own numbering."""
        sides = Side(self._state.mine), Side(self._state.theirs)
        return {name: sides[(seat + self.turns) % 2] for seat, name in enumerate(self.players)}

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._state.ended is not None

    @property
    def ending(self) -> Ending | None:
        """How the game ended, if it has."""
        return self._state.ended.ending if self._state.ended else None

    @property
    def standing(self) -> dict[str, int]:
        """The scores: 0 until the game is won."""
        ended = self._state.ended
        return {name: ended.score if ended and ended.winner == name else 0 for name in self.players}

    @property
    def results(self) -> tuple[Placing, ...]:
        """Both players, the winner first. In a draw they share first place."""
        return ranked(self.standing)

    @property
    def winners(self) -> tuple[str, ...]:
        """Those in first place once the game is over, and nobody until then."""
        return in_first_place(self.results) if self.is_over else ()

    @property
    def events(self) -> tuple[Event, ...]:
        """Everything since the last throw."""
        return self._state.events

    @property
    def event_count(self) -> int:
        """How many events the whole game has had. They are numbered from 1, after `Started`."""
        return 2 * self.turns + bool(self.dice) + self.is_over

    def events_after(self, number: int) -> tuple[Event, ...]:
        """The whole game's events after so many."""
        expect(number, int, "number")
        wanted, history = self.event_count - max(number, 0), self._history
        newest_first = list(self.events if self.dice else ())
        while history and len(newest_first) < wanted:
            history, events = history
            newest_first += reversed(events)
        return tuple(reversed(newest_first[: max(wanted, 0)]))

    @property
    def notes(self) -> dict[str, Data]:
        """An app's own keys at the top of the record. They start with `_`."""
        return deepcopy(dict(self._opening.notes.top))

    def with_notes(self, notes: Mapping[str, object]) -> Game:
        """The game with these notes added. None takes one away."""
        return with_kept_notes(self, self._opening.notes.changed(notes))

    def legal_actions(self) -> tuple[Turn, ...]:
        """One turn for each position that the throw may end in."""
        return self._state.legal

    def view(self, player: str | None) -> View:
        """The game from that player's side. A spectator (None) sits by the first player."""
        seat = 0 if player is None else seat_of(player, self.players)
        name, sides = None if player is None else self.players[seat], list(self.position.values())
        return View(
            player=name,
            event_count=self.event_count,
            to_act=self.to_act,
            rules=self.rules,
            mine=sides[seat],
            theirs=sides[1 - seat],
            dice=self.dice,
            results=results_of(self._state.routes) if name == self.to_act else (),
        )

    def roll(self, dice: Iterable[int] | str | None = None) -> Game:
        """Throw the dice: from the seed, or as given."""
        _, rules, players, seed, _ = self._opening
        turns, mine, theirs, _, unplayed, _, _, ended = self._state
        if unplayed or ended:
            raise self._out_of_turn()
        one, other = _two_dice(seed, turns + 1) if dice is None else as_dice(dice)
        thrown = (one, other) if one > other else (other, one)
        routes = legal_turns(pack(mine, theirs), thrown, rules, first=turns < 2)
        events = (Rolled(player=players[turns % 2], dice=thrown),)
        legal = tuple(map(Turn, routes.values()))
        state = State(turns, mine, theirs, events, thrown, routes, legal)
        return Game(self._opening, state, self._history)

    def apply(self, action: Turn | str, by: str | None = None) -> Game:
        """Take a whole turn, in any order of steps that is allowed, or raise `IllegalAction`."""
        _, rules, players, _, _ = self._opening
        turns, mine, theirs, events, dice, routes, legal, ended = self._state
        if dice is None or (by is not None and seat_of(by, players) != turns % 2):
            raise self._out_of_turn()
        if action in legal:
            after = list(routes)[legal.index(action)]
        else:
            after = result_of(as_turn(action), pack(mine, theirs), dice, rules, turns < 2, routes)
        mover, turn, (mine, hit) = players[turns % 2], Turn(routes[after]), unpack(after)
        events += (Moved(player=mover, turn=turn, killed=(hit & 15) - (theirs & 15)),)
        if ending := ending_after(mine, hit, rules):
            winner = None if ending is Ending.DRAW else mover
            ended = GameEnded(winner=winner, ending=ending, score=score_of(ending, rules))
            events += (ended,)
        state = State(turns + 1, hit, mine, events, ended=ended)
        return Game(self._opening, state, (self._history, events))

    @property
    def _mover(self) -> str:
        return self._opening.players[self._state.turns % 2]

    def _out_of_turn(self) -> IllegalAction:
        awaited = "over" if self.is_over else "to-move" if self.dice else "to-roll"
        return IllegalAction("turn", Text(f"kotra.fault.{awaited}", player=self._mover))

    def _key(self) -> tuple[object, ...]:
        return self.rules, self.players, self.seed, self._state[:3], self.dice

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Game) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __reduce__(self) -> tuple[object, ...]:
        return _restored, (self._opening, self._state, unroll(self._history))

    def __repr__(self) -> str:
        return f"<Game of kotra: {', '.join(f'{n} {s}' for n, s in self.position.items())}>"


def kept_notes(game: Game) -> Notes:
    return game._opening.notes


def with_kept_notes(game: Game, notes: Notes) -> Game:
    return Game(game._opening._replace(notes=notes), game._state, game._history)


def _restored(opening: Opening, state: State, history: tuple[tuple[Event, ...], ...]) -> Game:
    return Game(opening, state, roll(history))


def _two_dice(seed: int, label: object) -> Dice:
    rest, one = divmod(draw("kotra", seed, label) % 36, 6)
    return one + 1, rest + 1


def new_game(
    variant: Variant | StrPath,
    players: Iterable[str],
    *,
    seed: SupportsIndex | None = None,
    first: str | None = None,
) -> Game:
    """A game before its first throw. The dice decide who starts, unless `first` names a player."""
    variant = as_variant(variant, "kotra")
    names, seed = new_names(players), seed_or_new(seed)
    rules = variant.rules(len(names), Rules)
    events: tuple[Event, ...] = ()
    if first is None:
        dice = next(d for n in count(1) if len(set(d := _two_dice(seed, f"start{n}"))) == 2)
        seat = dice.index(min(dice) if rules.start.first == "lower_die" else max(dice))
        events = (Started(player=names[seat], dice=(dice[seat], dice[1 - seat])),)
    else:
        seat = seat_of(first, names)
    opening = Opening(variant, rules, (names[seat], names[1 - seat]), seed)
    return Game(opening, State(0, int(START), int(START), events), None)
