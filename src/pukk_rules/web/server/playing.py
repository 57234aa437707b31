"""A game that goes on until a person is needed, with each move as the database keeps it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pukk_rules import Game, Session, kotra
from pukk_rules.web.bridge.stored import AnyGame
from pukk_rules.web.server.store import Seat

NEXT, END = "next", "end"  # kept among the moves: a deal or a throw, and the agreement to stop


class Step(NamedTuple):
    move: str
    game: AnyGame  # after it


def made(game: AnyGame, move: str) -> AnyGame:
    if move == NEXT:
        return game.deal() if isinstance(game, Game) else game.roll()
    return game.end() if move == END and isinstance(game, Game) else game.apply(move)


def replayed(game: AnyGame, moves: Iterable[str]) -> AnyGame:
    for move in moves:
        game = made(game, move)
    return game


def session_of(game: AnyGame, seats: Sequence[Seat]) -> Session:
    people = [seat for seat in seats if not seat.bot and seat.name in game.standing]
    in_person = [seat.name for seat in people if seat.in_person]
    return Session(game, humans=[seat.name for seat in people], in_person=in_person)


def going_on(game: AnyGame, seats: Sequence[Seat], move: str | None = None) -> list[Step]:
    """That move, and all that follows by itself. Dice are thrown, but a deal is waited for."""
    steps = []
    while move := move or _unasked(game, seats):
        steps.append(Step(move, game := made(game, move)))
        move = None
    return steps


def ending(game: Game) -> list[Step]:
    """Bots finish any round that is under way."""
    steps = going_on(game, ())
    last = steps[-1].game if steps else game
    return steps if steps and last.is_over else [*steps, Step(END, made(last, END))]


def moving(game: AnyGame, seats: Sequence[Seat], by: str, move: str, stamp: str) -> list[Step]:
    """A move is kept as the record writes it, however it was typed."""
    (session := session_of(game, seats)).apply(move, by, stamp=stamp)
    return going_on(game, seats, str(_move_between(game, session.game)))


def _move_between(before: AnyGame, after: AnyGame) -> object:
    if isinstance(after, kotra.Game):
        return next(event.turn for event in after.events if isinstance(event, kotra.Moved))
    assert isinstance(before, Game)
    return next(move for move in before.legal_actions() if before.apply(move) == after)


def _unasked(game: AnyGame, seats: Sequence[Seat]) -> str | None:
    if isinstance(game, kotra.Game) and game.to_roll:
        return NEXT
    move = session_of(game, seats).next_move()
    return None if move is None else str(move)
