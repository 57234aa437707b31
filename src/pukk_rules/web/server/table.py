"""One table: who sits at it, who may do what, and its game.

A change is worked out in a thread, committed whole, and only then shown. So nobody sees a state in
which an offer is about to be answered for someone, and a crash leaves nothing half made.
"""

import asyncio
import secrets
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from hashlib import sha256
from http import HTTPStatus
from time import monotonic

from attrs import evolve

from pukk_rules import Game, Session, Text
from pukk_rules.core.catalogue import LANGUAGES
from pukk_rules.core.names import name_key, new_name
from pukk_rules.web.bridge.scenes.shared import walk
from pukk_rules.web.bridge.stored import AnyGame, variant_of
from pukk_rules.web.server import limits, playing
from pukk_rules.web.server.limits import Refusal
from pukk_rules.web.server.playing import Step
from pukk_rules.web.server.store import Seat, Setup, Store

_STEPS_KEPT = 8


def new_seat(name: str, taken: Sequence[Seat] = ()) -> tuple[Seat, str]:
    """With its token, of which only the hash is kept."""
    token = secrets.token_urlsafe(32)
    return Seat(new_name(name, (seat.name for seat in taken)), _hashed(token)), token


def _hashed(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def _conflict(key: str, **arguments: object) -> Refusal:
    return Refusal(HTTPStatus.CONFLICT, Text(key, **arguments))


class Table:
    """Someone who asks is known by their token's hash, `who`. A spectator's is None."""

    def __init__(
        self, store: Store, setup: Setup, seats: tuple[Seat, ...], moves: Sequence[str] = ()
    ) -> None:
        """It replays the game, so make it in a thread."""
        self.setup, self.seats, self.variant = setup, seats, variant_of(setup.rules)
        self.game = playing.replayed(self._opening(), moves) if moves else None
        self.recent = deque[AnyGame](maxlen=_STEPS_KEPT)
        self.away: frozenset[str] = frozenset()
        self.used_at = monotonic()
        self.listeners: dict[asyncio.Event, str | None] = {}
        self._store, self._moves_made, self._lock = store, len(moves), asyncio.Lock()
        self._heard_at = {seat.token_hash: self.used_at for seat in seats}
        for lang in LANGUAGES:
            walk(self.variant, setup.size, lang)  # slow the first time, with many house rules

    def greet(self, token: str | None) -> str | None:
        """Whose token it is. They are then not away."""
        self.used_at = monotonic()
        if token is None:
            return None
        self.seat_of(who := _hashed(token))
        self._heard_at[who] = self.used_at
        self.look_round()
        return who

    def seat_of(self, who: str | None) -> Seat:
        if found := who and next((seat for seat in self.seats if seat.token_hash == who), None):
            return found
        raise Refusal(HTTPStatus.UNAUTHORIZED, Text("problem.no-seat"))

    def leads(self, seat: Seat) -> bool:
        """The starter does, and while they are away, everyone."""
        return seat == self.seats[0] or self.seats[0].name in self.away

    def look_round(self) -> None:
        """Notice who has gone away, or come back."""
        now = monotonic()
        self._heard_at |= dict.fromkeys(self.listeners.values(), now)
        since = now - limits.SECONDS_TO_BE_AWAY
        people = (seat for seat in self.seats if seat.token_hash)
        away = frozenset(s.name for s in people if self._heard_at.get(s.token_hash, now) < since)
        if away != self.away:
            self.away = away
            self.wake()

    def wake(self) -> None:
        for listener in self.listeners:
            listener.set()

    @contextmanager
    def listening(self, who: str | None) -> Iterator[asyncio.Event]:
        """An event that is set whenever something may have changed."""
        most = limits.PHONES_AT_A_SEAT if who else limits.SPECTATORS
        if list(self.listeners.values()).count(who) >= most:
            raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, Text("problem.crowded", n=most))
        self.listeners[changed := asyncio.Event()] = who
        try:
            yield changed
        finally:
            del self.listeners[changed]
            self.used_at = monotonic()

    async def sit(self, name: str) -> str:
        async with self._lock:
            self._not_begun()
            if len(self.seats) >= self.setup.size:
                raise _conflict("problem.no-room")
            seat, token = new_seat(name, self.seats)
            await self._commit((*self.seats, seat))
            self.greet(token)
            return token

    async def leave(self, who: str | None, name: str) -> None:
        async with self._lock:
            leaving = self._in_charge_of(who, name)
            self._not_begun()
            await self._commit(tuple(seat for seat in self.seats if seat != leaving))
            self._heard_at.pop(leaving.token_hash, None)

    async def let_bot_play(self, who: str | None, name: str, plays: bool) -> None:
        async with self._lock:
            await self._change(self._in_charge_of(who, name), bot=plays)

    async def answer_in_person(self, who: str | None, in_person: bool) -> None:
        async with self._lock:
            await self._change(self.seat_of(who), in_person=in_person)

    async def next(self, who: str | None, stamp: str | None) -> None:
        async with self._lock:
            self._lead(seat := self.seat_of(who))
            game = self.game or self._opening()
            if self.game and stamp not in (None, game.view(self.viewer(seat)).stamp):
                raise _conflict("problem.stale")
            if isinstance(game, Game) and game.round >= limits.ROUNDS:
                raise _conflict("problem.long-game", n=limits.ROUNDS)
            taken = {seat.name for seat in self.seats}
            bots = [] if self.game else [Seat(n, bot=True) for n in game.players if n not in taken]
            seats = (*self.seats, *bots)
            steps = await asyncio.to_thread(playing.going_on, game, seats, playing.NEXT)
            await self._commit(seats, steps)

    async def move(self, who: str | None, move: str, stamp: str) -> None:
        async with self._lock:
            name, game, seats = self.seat_of(who).name, self.begun(), self.seats
            steps = await asyncio.to_thread(playing.moving, game, seats, name, move, stamp)
            await self._commit(seats, steps)

    async def end(self, who: str | None) -> None:
        async with self._lock:
            self._lead(self.seat_of(who))
            if not isinstance(game := self.begun(), Game):
                raise _conflict("problem.played-out")
            await self._commit(self.seats, await asyncio.to_thread(playing.ending, game))

    def begun(self) -> AnyGame:
        if self.game is None:
            raise _conflict("problem.not-begun")
        return self.game

    def viewer(self, seat: Seat | None) -> str | None:
        """One who has dropped out of the game looks on."""
        return seat.name if seat and self.game and seat.name in self.game.players else None

    def _opening(self) -> AnyGame:
        """The same before and after the bots have been given their seats."""
        names, setup = [seat.name for seat in self.seats], self.setup
        return Session.start(self.variant, setup.size, humans=names, seed=setup.seed).game

    def _not_begun(self) -> None:
        if self.game:
            raise _conflict("problem.begun")

    def _lead(self, seat: Seat) -> None:
        if not self.leads(seat):
            text = Text("problem.not-starter", name=self.seats[0].name)
            raise Refusal(HTTPStatus.FORBIDDEN, text)

    def _in_charge_of(self, who: str | None, name: str) -> Seat:
        """One's own seat, or for whoever leads, that of someone who is away."""
        own = self.seat_of(who)
        if name_key(name) == name_key(own.name):
            return own
        self._lead(own)
        for seat in self.seats:
            if name_key(name) == name_key(seat.name) and seat.name in self.away:
                return seat
        raise _conflict("problem.not-away", name=name)

    async def _change(self, seat: Seat, **changes: bool) -> None:
        changed = evolve(seat, **changes)  # type: ignore[arg-type]
        seats = tuple(changed if each == seat else each for each in self.seats)
        steps = await asyncio.to_thread(playing.going_on, self.game, seats) if self.game else []
        await self._commit(seats, steps)

    async def _commit(self, seats: tuple[Seat, ...], steps: Sequence[Step] = ()) -> None:
        changed, moves = None if seats == self.seats else seats, [step.move for step in steps]
        await self._store.save(self.setup.id, changed, self._moves_made, moves)
        self.seats, self._moves_made = seats, self._moves_made + len(moves)
        for _, self.game in steps:
            self.recent.append(self.game)
        self.wake()
