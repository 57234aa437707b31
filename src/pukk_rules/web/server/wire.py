"""What comes in as JSON, and refusals as they go out."""

import asyncio
from http import HTTPStatus
from typing import Any, TypeVar

import orjson
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from pukk_rules import Lang, PukkError, Text
from pukk_rules.web.bridge.wording import problem_data
from pukk_rules.web.server import limits
from pukk_rules.web.server.limits import Refusal

_T = TypeVar("_T")
_KINDS = {str: "text", int: "number", bool: "yes-no", list: "list"}


class Body:
    def __init__(self, sent: str | bytes) -> None:
        try:
            self._given = orjson.loads(sent or "{}")
        except ValueError:
            self._given = None
        if not isinstance(self._given, dict):
            raise Refusal(HTTPStatus.BAD_REQUEST, Text("problem.bad-request"))

    def need(self, key: str, kind: type[_T]) -> _T:
        if type(value := self._given.get(key)) is not kind:
            text = Text(f"problem.bad-request.{_KINDS[kind]}", name=key)
            raise Refusal(HTTPStatus.BAD_REQUEST, text)
        return value

    def get(self, key: str, kind: type[_T]) -> _T | None:
        return None if self._given.get(key) is None else self.need(key, kind)


async def body_of(request: Request) -> Body:
    """Starlette has a limit of its own, but its refusal is not JSON."""
    sent = b""
    try:
        async with asyncio.timeout(limits.SECONDS_TO_SPEAK):
            async for part in request.stream():
                if len(sent := sent + part) > limits.BODY_BYTES:
                    text = Text("problem.bad-request.large", n=limits.BODY_BYTES // 1024)
                    raise Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, text)
    except TimeoutError:
        raise Refusal(HTTPStatus.REQUEST_TIMEOUT, Text("problem.bad-request")) from None
    return Body(sent)


def lang_of(connection: HTTPConnection) -> Lang:
    return "is" if connection.query_params.get("lang") == "is" else "en"


def address_of(connection: HTTPConnection) -> str:
    """Behind a proxy on this machine, it is the one that the proxy names."""
    return connection.client.host if connection.client else ""


def token_of(request: Request) -> str | None:
    if (given := request.headers.get("authorization")) is None:
        return None
    scheme, _, token = given.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def as_json(data: object) -> str:
    return orjson.dumps(data).decode()


def reply(data: object, status: int = HTTPStatus.OK) -> Response:
    return Response(as_json(data), status, {"Cache-Control": "no-store"}, "application/json")


def problems(error: PukkError, lang: Lang) -> dict[str, Any]:
    """As the command's JSON has them, but with `cause` and `mend` worded for a screen."""
    errors = (each for each in error.problems if each.severity == "error")
    return {"problems": [each.to_data(lang) | dict(problem_data(each, lang)) for each in errors]}


def refusal(error: PukkError, lang: Lang, status: int) -> Response:
    response = reply(problems(error, lang), status)
    if status == HTTPStatus.UNAUTHORIZED:
        response.headers["WWW-Authenticate"] = "Bearer"
    if isinstance(error, Refusal) and error.retry_after:
        response.headers["Retry-After"] = str(error.retry_after)
    return response
