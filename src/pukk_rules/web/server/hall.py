"""All the tables. Those in use are in memory, and the rest wait in the database."""

import asyncio
import secrets
from contextlib import suppress
from http import HTTPStatus
from itertools import count
from time import monotonic

from pukk_rules import (
    InvalidFile,
    Text,
    dump_variant,
    label,
    list_variants,
    load_variant,
    parse_share_code,
)
from pukk_rules.core.catalogue import LANGUAGES
from pukk_rules.web.server import limits
from pukk_rules.web.server.limits import Refusal
from pukk_rules.web.server.store import Setup, Store
from pukk_rules.web.server.table import Table, new_seat

_SECONDS_IN_MEMORY, _SECONDS_BETWEEN_SWEEPS = 600, 3600


class Hall:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._tables: dict[str, asyncio.Future[Table]] = {}
        self._reading_rules = asyncio.Lock()  # one at a time, to leave threads for the moves

    async def start(self, rules: str, players: int, name: str) -> tuple[str, str]:
        """The new table's id, and the starter's token."""
        seat, token = new_seat(name)
        async with self._reading_rules:
            setup = await asyncio.to_thread(_setup, rules, players)
            await asyncio.to_thread(Table, self._store, setup, (seat,))  # it must open again
        if not await self._store.add(setup, seat, limits.TABLES):
            raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, Text("problem.no-tables", n=limits.TABLES))
        return setup.id, token

    async def table(self, id: str) -> Table:
        if id not in self._tables:
            self._tables[id] = asyncio.create_task(self._load(id))
        return await asyncio.shield(self._tables[id])

    async def keep(self) -> None:
        """For ever: notice who is away, and put away the tables that nobody uses."""
        for second in count():
            if second % _SECONDS_BETWEEN_SWEEPS == 0:
                with suppress(Refusal):  # a full disk is told to whoever moves
                    for id in await self._store.drop_idle(limits.IDLE_DAYS):
                        self._tables.pop(id, None)
            for table in [each.result() for each in self._tables.values() if each.done()]:
                table.look_round()
                if not table.listeners and monotonic() - table.used_at > _SECONDS_IN_MEMORY:
                    del self._tables[table.setup.id]
            await asyncio.sleep(1)

    async def _load(self, id: str) -> Table:
        try:
            if found := await self._store.read(id):
                return await asyncio.to_thread(Table, self._store, *found)
            raise Refusal(HTTPStatus.NOT_FOUND, Text("problem.no-table", n=limits.IDLE_DAYS))
        except BaseException:
            self._tables.pop(id, None)
            raise


def _setup(rules: str, players: int) -> Setup:
    try:
        variant = load_variant(rules) if rules in list_variants() else parse_share_code(rules)
    except InvalidFile as error:
        if error.code != "bad-code":
            raise
        text = Text("problem.bad-request.rules", names=list_variants())
        raise Refusal(HTTPStatus.BAD_REQUEST, text) from None
    variant.rules(players)
    titles: dict[str, str] = {lang: label(variant, lang) for lang in LANGUAGES}
    return Setup(
        secrets.token_hex(16), players, secrets.randbits(128), titles, dump_variant(variant)
    )
