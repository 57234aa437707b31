"""A game server on the standard library. Each player gets only their own view.

    python server.py table.yaml Anna Björn

It prints a secret address for each person, and bots fill the table. GET gives the view as JSON, and
with `?after=N` the events that a client has missed. POST takes a move as text, or `deal`, and with
`?stamp=S` refuses it if the view has changed. Every move is saved before it is answered, so a
restart loses nothing. It listens on this machine only: put it behind HTTPS to play from others.
"""

import hmac
import json
import re
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Lock
from urllib.parse import parse_qsl

import pukk_rules as pukk

LONGEST_MOVE = 200
Reply = tuple[int, object]


class Table:
    def __init__(self, path: Path, people: list[str]) -> None:
        self.lock = Lock()
        self.session = (
            pukk.Session.load(path) if path.exists() else pukk.Session.start("ester", humans=people)
        )
        self.session.advance()
        self.session.save(path)

    def token(self, player: str) -> str:
        """The seed is secret and is saved with the game, so the tokens outlive a restart."""
        return hmac.new(str(self.session.game.seed).encode(), player.encode(), "sha256").hexdigest()

    def reply(self, address: str, move: str | None) -> Reply:
        token, _, query = address.strip("/").partition("?")
        asked, session = dict(parse_qsl(query)), self.session
        holders = (
            p for p in session.humans if hmac.compare_digest(self.token(p).encode(), token.encode())
        )
        if (player := next(holders, None)) is None:
            return HTTPStatus.FORBIDDEN, {"error": "That is nobody's address."}
        if not re.fullmatch("[0-9]{0,9}", after := asked.get("after", "")):
            return HTTPStatus.BAD_REQUEST, {"error": "`after` is a number of events."}
        with self.lock:
            try:
                if move is not None:
                    self.move(player, move, asked.get("stamp"))
            except pukk.PukkError as error:
                statuses = {
                    pukk.IllegalAction: HTTPStatus.CONFLICT,
                    pukk.InvalidValue: HTTPStatus.BAD_REQUEST,
                }
                status = next((s for kind, s in statuses.items() if isinstance(error, kind)), 500)
                return status, {"error": pukk.describe(error)}
            missed = session.game.events_after(int(after)) if after else ()
            return HTTPStatus.OK, session.game.view(player).to_data() | {
                "missed": [e.to_data() for e in missed]
            }

    def move(self, player: str, move: str, stamp: str | None) -> None:
        if move == "deal":
            self.session.begin_round()
        else:
            self.session.apply(move, by=player, stamp=stamp)
        self.session.advance()
        self.session.save()


def serve(table: Table, port: int) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        timeout = 10

        def do_GET(self) -> None:
            self.send(*table.reply(self.path, None))

        def do_POST(self) -> None:
            length = self.headers.get("Content-Length", "")
            if not re.fullmatch("[0-9]{1,3}", length) or int(length) > LONGEST_MOVE:
                return self.send_error(HTTPStatus.BAD_REQUEST, "Send one move, with its length.")
            try:
                move = self.rfile.read(int(length)).decode(errors="replace").strip()
            except TimeoutError:
                return self.send_error(HTTPStatus.REQUEST_TIMEOUT)
            return self.send(*table.reply(self.path, move))

        def send_error(
            self, code: int, message: str | None = None, explain: str | None = None
        ) -> None:
            self.send(code, {"error": message or HTTPStatus(code).phrase})

        def send(self, status: int, data: object) -> None:
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(data).encode())

        def log_message(self, format: str, *args: object) -> None:
            """The usual log would show the secret addresses."""

    return ThreadingHTTPServer(("127.0.0.1", port), Handler)


if __name__ == "__main__":
    table = Table(Path(sys.argv[1]), sys.argv[2:])
    with serve(table, 8000) as server:
        for name in table.session.humans:
            print(f"{name}: http://127.0.0.1:8000/{table.token(name)}")
        server.serve_forever()
