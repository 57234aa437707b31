"""How soon a move shows on the other phones, at 100 tables of six, and where that gives way.

    python tests/benchmarks/tables.py [MOVES_A_SECOND ...]

It runs `pukk-variant host`, and talks to it on loopback as the app does. Moves come at random
moments, and each is timed from when it was due, so a server that falls behind is not spared.
"""

import asyncio
import json
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil
from websockets.asyncio.client import connect

sys.path.insert(0, str(Path(__file__).parents[1]))

from helpers import NAMES
from hosting import Phone, in_a_process, pretend_built

TABLES, SEATS, MARK_MS = 100, 6, 150
RATES, FIRST_SECONDS, LATER_SECONDS = (50, 75, 100, 125, 150, 200, 250, 300), 30, 10
LONG_EVENING = 400
rng, sent = Random(1), count()


def post(phone, end, **body):
    """As if from many homes, through a proxy."""
    home = {"X-Forwarded-For": f"127.0.1.{next(sent) % 250}"}
    reply = phone.request("POST", f"/api/tables/{phone.table}{end}", json.dumps(body), **home)
    assert reply.status == 200, reply.text
    return reply


class Table:
    def __init__(self, phones):
        self.phones, self.channels, self.scenes = phones, [], []

    async def connect(self):
        for phone, lang in zip(self.phones, ["is", "en"] * 3, strict=True):
            address = f"ws://127.0.0.1:{phone.port}/api/tables/{phone.table}/live?lang={lang}"
            home = {"X-Forwarded-For": f"127.0.1.{next(sent) % 250}"}
            channel = await connect(address, proxy=None, additional_headers=home, max_queue=None)
            await channel.send(json.dumps({"token": phone.token, "seen": 0}))
            self.channels.append(channel)
        self.scenes = [None] * SEATS
        await asyncio.gather(*map(self.hear, range(SEATS)))

    async def hear(self, seat):
        """When a new scene came to that seat."""
        before = self.scenes[seat]
        while True:
            scene = json.loads(await self.channels[seat].recv()).get("scene")
            if scene and not (before and before["stamp"] == scene["stamp"]):
                self.scenes[seat] = scene
                return perf_counter()

    async def move(self):
        """A move, or the next deal. Gives when each of the other phones was shown it."""
        seat = next((at for at, scene in enumerate(self.scenes) if scene["moves"]), 0)
        scene, body = self.scenes[seat], {"stamp": self.scenes[seat]["stamp"]}
        body |= {"move": rng.choice(scene["moves"])["move"]} if scene["moves"] else {}
        sending = asyncio.to_thread(
            post, self.phones[seat], "/moves" if scene["moves"] else "/next", **body
        )
        _, *shown = await asyncio.gather(sending, *map(self.hear, range(SEATS)))
        return shown[:seat] + shown[seat + 1 :]


async def at_a_rate(free, rate, seconds):
    waits = []

    async def one_move(due):
        shown = await (table := await free.get()).move()
        waits.extend(1000 * (moment - due) for moment in shown)
        if not table.scenes[0]["outcome"]:
            free.put_nowait(table)

    start = perf_counter()
    async with asyncio.TaskGroup() as moves:
        for due in sorted(start + rng.uniform(0, seconds) for _ in range(rate * seconds)):
            await asyncio.sleep(due - perf_counter())
            moves.create_task(one_move(due))
    return waits, perf_counter() - start


async def load(port, server, rates):
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(TABLES))
    free = asyncio.Queue()
    for number in range(TABLES):
        table = Table(
            Phone(port).start(("reykjalundur", "ester")[number % 2], SEATS, NAMES[:SEATS])
        )
        post(table.phones[0], "/next")
        await table.connect()
        for _ in range(number % 10):  # so that they are not all at the start of a round
            await table.move()
        free.put_nowait(table)
    print("moves/s  made/s  median ms  95% ms  99% ms  server CPU  CPU ms a move  memory MB")
    for rate in rates:
        seconds, used = (
            FIRST_SECONDS if rate == rates[0] else LATER_SECONDS,
            sum(server.cpu_times()[:2]),
        )
        waits, took = await at_a_rate(free, rate, seconds)
        used, cuts = sum(server.cpu_times()[:2]) - used, quantiles(waits, n=100)
        figures = f"{rate * seconds / took:7.0f} {cuts[49]:10.0f} {cuts[94]:7.0f} {cuts[98]:7.0f}"
        cost = f"{used / took:11.0%} {1000 * used / rate / seconds:14.1f} {server.memory_info().rss / 1e6:10.0f}"
        print(f"{rate:7} {figures} {cost}", flush=True)
        if cuts[94] > MARK_MS:
            break


async def long_evening(port):
    """Moves at a new table and at an old one, by turns."""
    tables = [Table(Phone(port).start("reykjalundur", SEATS, NAMES[:SEATS])) for _ in range(2)]
    for plays in (True, False):
        for phone, name in zip(tables[1].phones, NAMES, strict=False):
            post(phone, "/bot", name=name, plays=plays)
        for _ in range(LONG_EVENING * plays):
            post(tables[1].phones[0], "/next")
    waits = {table: [] for table in tables}
    for table in tables:
        post(table.phones[0], "/next")
        await table.connect()
    for table in tables * 200:
        begun = perf_counter()
        waits[table].append(1000 * (max(await table.move()) - begun))
    new, old = map(median, waits.values())
    print(
        f"A move at a quiet server: {new:.1f} ms at a new table, {old:.1f} ms after {LONG_EVENING} rounds"
    )


if __name__ == "__main__":
    with (
        TemporaryDirectory() as folder,
        in_a_process(pretend_built(Path(folder))) as (process, port),
    ):
        asyncio.run(long_evening(port))
        asyncio.run(load(port, psutil.Process(process.pid), [*map(int, sys.argv[1:])] or RATES))
