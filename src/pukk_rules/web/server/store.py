"""The database, which is a stored format: every later release must open it.

A table is its rules in full, its seed and every move, the bots' too. So it reopens as it was,
whatever becomes of the bots and the shipped variants.
"""

import asyncio
import json
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from pathlib import Path
from time import time
from typing import TypeVar

from attrs import astuple, field, frozen

from pukk_rules import PukkError, Text
from pukk_rules.web.server.limits import Refusal

FILE = "tables.sqlite"
_FORMAT = 1
_SCHEMA = f"""
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA foreign_keys = ON;
CREATE TABLE IF NOT EXISTS tables (
    id TEXT PRIMARY KEY, changed INTEGER, size INTEGER, seed TEXT, titles TEXT, rules TEXT
);
CREATE TABLE IF NOT EXISTS seats (
    table_id TEXT REFERENCES tables ON DELETE CASCADE, number INTEGER,
    name TEXT, token_hash TEXT, bot INTEGER, in_person INTEGER, PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS moves (
    table_id TEXT REFERENCES tables ON DELETE CASCADE, number INTEGER,
    move TEXT, PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
PRAGMA user_version = {_FORMAT};
"""
_T = TypeVar("_T")


@frozen
class Setup:
    """What is settled when a table is started."""

    id: str
    size: int
    seed: int = field(repr=False)
    titles: dict[str, str]  # of the rules, by language
    rules: str


@frozen
class Seat:
    name: str
    token_hash: str | None = None  # a seat that was always a bot's has none
    bot: bool = field(default=False, converter=bool)
    in_person: bool = field(default=False, converter=bool)


class Store:
    """Each method is one transaction, in a thread of the store's own, so the disk stops nobody."""

    def __init__(self, path: Path) -> None:
        try:
            path.touch(0o600)  # it holds the seeds
            self._db = sqlite3.connect(path, check_same_thread=False)
            [found] = self._db.execute("PRAGMA user_version").fetchone()
            if found > _FORMAT:
                self._db.close()
                raise PukkError(Text("problem.host.newer", file=str(path)))
            self._db.executescript(_SCHEMA)
        except (OSError, sqlite3.Error) as error:
            cause = Text("problem.host.database", file=str(path), cause=str(error))
            raise PukkError(cause) from None
        self._thread = ThreadPoolExecutor(1)

    async def add(self, setup: Setup, starter: Seat, most: int) -> bool:
        """False if there are that many tables already."""

        def insert() -> bool:
            if self._db.execute("SELECT count(*) FROM tables").fetchone()[0] >= most:
                return False
            row = setup.id, int(time()), setup.size, str(setup.seed), json.dumps(setup.titles)
            self._db.execute("INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?)", (*row, setup.rules))
            self._seat(setup.id, [starter])
            return True

        return await self._run(insert)

    async def save(
        self, id: str, seats: Sequence[Seat] | None, made: int, moves: Sequence[str]
    ) -> None:
        """The seats, if they have changed, and the moves that follow the `made` that it has."""

        def update() -> None:
            self._db.execute("UPDATE tables SET changed = ? WHERE id = ?", (int(time()), id))
            if seats is not None:
                self._seat(id, seats)
            rows = ((id, *each) for each in enumerate(moves, made))
            self._db.executemany("INSERT INTO moves VALUES (?, ?, ?)", rows)

        await self._run(update)

    async def read(self, id: str) -> tuple[Setup, tuple[Seat, ...], list[str]] | None:
        def select() -> tuple[Setup, tuple[Seat, ...], list[str]] | None:
            query = "SELECT size, seed, titles, rules FROM tables WHERE id = ?"
            if not (row := self._db.execute(query, (id,)).fetchone()):
                return None
            own = "WHERE table_id = ? ORDER BY number"
            seats = self._db.execute(f"SELECT * FROM seats {own}", (id,))
            moves = self._db.execute(f"SELECT move FROM moves {own}", (id,))
            setup = Setup(id, row[0], int(row[1]), json.loads(row[2]), row[3])
            return setup, tuple(Seat(*seat[2:]) for seat in seats), [move for [move] in moves]

        return await self._run(select)

    async def drop_idle(self, days: int) -> list[str]:
        def delete() -> list[str]:
            query = "SELECT id FROM tables WHERE changed < ?"
            idle = self._db.execute(query, (time() - days * 86_400,)).fetchall()
            self._db.executemany("DELETE FROM tables WHERE id = ?", idle)
            return [id for [id] in idle]

        return await self._run(delete)

    def close(self) -> None:
        self._thread.shutdown()
        self._db.close()

    def _seat(self, id: str, seats: Sequence[Seat]) -> None:
        self._db.execute("DELETE FROM seats WHERE table_id = ?", (id,))
        rows = ((id, number, *astuple(seat)) for number, seat in enumerate(seats))
        self._db.executemany("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?)", rows)

    async def _run(self, work: Callable[[], _T]) -> _T:
        def transaction() -> _T:
            with self._db:
                return work()

        try:
            return await asyncio.wrap_future(self._thread.submit(transaction))
        except sqlite3.Error as error:
            text = Text("problem.unsaved", cause=str(error))
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, text) from error
