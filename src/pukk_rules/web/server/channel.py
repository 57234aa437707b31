"""The push channel: a WebSocket that is sent the table's state whenever that has changed.

It has no queue. A phone that is slow to read is next sent how things stand by then.
"""

import asyncio
from contextlib import suppress
from http import HTTPStatus

from starlette.websockets import WebSocket, WebSocketDisconnect

from pukk_rules import PukkError
from pukk_rules.web.server import limits, replies, wire
from pukk_rules.web.server.hall import Hall
from pukk_rules.web.server.limits import Allowance, Refusal
from pukk_rules.web.server.table import Table

_SECONDS_BETWEEN_BEATS = 15  # a browser hides pings, and so cannot tell that the line is dead
_REFUSED = 4000  # the closing code, to which the HTTP status is added


async def serve(socket: WebSocket, hall: Hall, requests: Allowance, address: str | None) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            requests.spend(wire.address_of(socket))
            first = await asyncio.wait_for(socket.receive(), limits.SECONDS_TO_SPEAK)
            if first["type"] == "websocket.receive":
                hello = wire.Body(first.get("text") or first.get("bytes") or "")
                table = await hall.table(socket.path_params["table"])
                who = table.greet(hello.get("token", str))
                await _until_closed(socket, table, who, address, hello.get("seen", int))
        except PukkError as error:
            status = error.status if isinstance(error, Refusal) else HTTPStatus.BAD_REQUEST
            await socket.send_text(wire.as_json(wire.problems(error, wire.lang_of(socket))))
            await socket.close(_REFUSED + status)


async def _until_closed(
    socket: WebSocket, table: Table, who: str | None, address: str | None, seen: int | None
) -> None:
    """A phone has nothing more to say, so whatever comes from it ends the channel."""
    jobs = socket.receive(), _beat(socket), _push(socket, table, who, address, seen)
    tasks = [asyncio.ensure_future(job) for job in jobs]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        await asyncio.gather(*done)
    finally:
        for task in tasks:
            task.cancel()


async def _beat(socket: WebSocket) -> None:
    while True:
        await asyncio.sleep(_SECONDS_BETWEEN_BEATS)
        await socket.send_text("{}")


async def _push(
    socket: WebSocket, table: Table, who: str | None, address: str | None, seen: int | None
) -> None:
    """That a message came would itself tell of a declined offer, so none repeats the last."""
    told = None
    with table.listening(who) as changed:
        while True:
            changed.clear()
            state = replies.state(table, who, wire.lang_of(socket), address, seen)
            shown = state["scene"] or state["view"]
            news = state["seats"], state["you"], shown and shown["stamp"]
            if seen is not None and table.game:
                seen = table.game.event_count
            if news != told:
                told = news
                await socket.send_text(wire.as_json(state))
            await changed.wait()
