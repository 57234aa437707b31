"""The requests that the server answers. docs/hosting.md describes them."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket

from pukk_rules import InvalidValue, Lang, PukkError, Session, Text, share_code
from pukk_rules.web.bridge import scenes
from pukk_rules.web.bridge.scenes import kotra
from pukk_rules.web.bridge.scenes.shared import Hint
from pukk_rules.web.server import channel, limits, replies, wire
from pukk_rules.web.server.hall import Hall
from pukk_rules.web.server.limits import Allowance, Refusal
from pukk_rules.web.server.store import Store
from pukk_rules.web.server.table import Table
from pukk_rules.web.site.building import WRITTEN


class Asked(NamedTuple):
    table: Table
    who: str | None
    body: wire.Body
    lang: Lang


# Each of these gives its reply, or None for the table's state.


async def _look(asked: Asked) -> None:
    pass


async def _sit(asked: Asked) -> dict[str, str]:
    return {"token": await asked.table.sit(asked.body.need("name", str))}


async def _next(asked: Asked) -> None:
    await asked.table.next(asked.who, asked.body.get("stamp", str))


async def _move(asked: Asked) -> None:
    table, who, body, _ = asked
    table.seat_of(who)
    move, stamp = body.need("move", str), body.need("stamp", str)
    if len(move) > limits.MOVE_LETTERS:
        raise Refusal(HTTPStatus.CONFLICT, Text("problem.bad-request.move", n=limits.MOVE_LETTERS))
    try:
        await table.move(who, move, stamp)
    except InvalidValue as error:  # what is no move at all is as illegal as any
        raise Refusal(HTTPStatus.CONFLICT, error.text) from None


async def _end(asked: Asked) -> None:
    await asked.table.end(asked.who)


async def _leave(asked: Asked) -> dict[str, str]:
    await asked.table.leave(asked.who, asked.body.need("name", str))
    return {}


async def _bot(asked: Asked) -> None:
    table, who, body, _ = asked
    await table.let_bot_play(who, body.need("name", str), body.need("plays", bool))


async def _offers(asked: Asked) -> None:
    await asked.table.answer_in_person(asked.who, asked.body.need("in_person", bool))


async def _hint(asked: Asked) -> dict[str, Hint | None]:
    session, viewer = _own_side(asked)
    return {"hint": await asyncio.to_thread(scenes.hint, session, viewer, asked.lang)}


async def _half_turn(asked: Asked) -> kotra.HalfTurn:
    (session, viewer), steps = _own_side(asked), asked.body.need("steps", list)
    if asked.table.variant.game != "kotra" or session.game.to_act != viewer:
        raise Refusal(HTTPStatus.CONFLICT, Text("problem.stale"))
    if any(type(step) is not int for step in steps):
        raise Refusal(HTTPStatus.BAD_REQUEST, Text("problem.bad-request.list", name="steps"))
    return await asyncio.to_thread(kotra.half_turn, session, steps)


async def _rules(asked: Asked) -> dict[str, str]:
    return {"code": await asyncio.to_thread(share_code, asked.table.variant)}


async def _record(asked: Asked) -> dict[str, str]:
    if not (game := asked.table.game) or not game.is_over:
        raise Refusal(HTTPStatus.CONFLICT, Text("problem.not-over"))
    people = [s.name for s in asked.table.seats if s.token_hash and s.name in game.standing]
    return {"record": await asyncio.to_thread(Session(game, humans=people).dump, lang=asked.lang)}


def _own_side(asked: Asked) -> tuple[Session, str | None]:
    viewer = asked.table.viewer(asked.table.seat_of(asked.who))
    return replies.seen_from(asked.table.begun(), viewer), viewer


_Answer = Callable[[Asked], Awaitable[object]]
_AT_A_TABLE: dict[str, tuple[str, _Answer]] = {
    "": ("GET", _look),
    "/seats": ("POST", _sit),
    "/next": ("POST", _next),
    "/moves": ("POST", _move),
    "/end": ("POST", _end),
    "/leave": ("POST", _leave),
    "/bot": ("POST", _bot),
    "/offers": ("POST", _offers),
    "/hint": ("GET", _hint),
    "/half-turn": ("POST", _half_turn),
    "/rules": ("GET", _rules),
    "/record": ("GET", _record),
}
_SLOW = (_hint, _rules, _record)


def application(folder: Path, store: Store, address: str | None = None) -> Starlette:
    """The app that is built in `folder`, and the tables. It closes the store as it stops."""
    hall, files = Hall(store), StaticFiles(directory=folder, html=True)
    requests, slow_ones = Allowance(*limits.REQUESTS), Allowance(*limits.SLOW_REQUESTS)
    new_tables = Allowance(*limits.NEW_TABLES)

    async def start(request: Request) -> Response:
        requests.spend(wire.address_of(request))
        body = await wire.body_of(request)
        given = body.need("rules", str), body.need("players", int), body.need("name", str)
        new_tables.spend(wire.address_of(request))
        table, token = await hall.start(*given)
        return wire.reply({"table": table, "token": token}, HTTPStatus.CREATED)

    def route(path: str, method: str, answer: _Answer) -> Route:
        async def endpoint(request: Request) -> Response:
            (slow_ones if answer in _SLOW else requests).spend(wire.address_of(request))
            body, lang = await wire.body_of(request), wire.lang_of(request)
            table = await hall.table(request.path_params["table"])
            who = table.greet(wire.token_of(request))
            if (data := await answer(Asked(table, who, body, lang))) is None:
                data = replies.state(table, who, lang, address)
            return wire.reply(data, HTTPStatus.CREATED if answer is _sit else HTTPStatus.OK)

        return Route(f"/api/tables/{{table}}{path}", endpoint, methods=[method])

    async def live(socket: WebSocket) -> None:
        await channel.serve(socket, hall, requests, address)

    async def file(request: Request) -> Response:
        """Only what the build wrote, since the database lies beside it."""
        path = files.get_path(request.scope)
        [top, *below] = Path(path).parts or ["index.html"]
        if top not in WRITTEN:
            raise HTTPException(HTTPStatus.NOT_FOUND)
        response = await files.get_response(path, request.scope)
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if below else "no-cache"
        return response

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        with closing(store):
            keeping = asyncio.create_task(hall.keep())
            yield
            keeping.cancel()

    routes = [
        Route("/api/tables", start, methods=["POST"]),
        *(route(path, *how) for path, how in _AT_A_TABLE.items()),
        WebSocketRoute("/api/tables/{table}/live", live),
        Route("/{path:path}", file),
    ]
    # No request has a cookie's authority, so a front end on any site may call.
    anyone = Middleware(CORSMiddleware, allow_origins="*", allow_methods="*", allow_headers="*")
    handlers = dict.fromkeys((PukkError, HTTPException, ClientDisconnect), _refused)
    return Starlette(
        routes=routes, middleware=[anyone], exception_handlers=handlers, lifespan=lifespan
    )


async def _refused(request: Request, error: Exception) -> Response:
    if not isinstance(error, PukkError):
        status = HTTPStatus(getattr(error, "status_code", HTTPStatus.BAD_REQUEST))
        error = Refusal(status, Text("problem.bad-request.unknown"))
    if not isinstance(error, Refusal):
        status = HTTPStatus.CONFLICT if error.code == "illegal" else HTTPStatus.BAD_REQUEST
    elif (status := error.status) >= HTTPStatus.INTERNAL_SERVER_ERROR:
        logging.getLogger(__name__).error(error)
    return wire.refusal(error, wire.lang_of(request), status)
