"""A game server on the standard library. Each player gets only their own view.

    python server.py table.yaml Anna Björn Dóra

It prints a secret address for each player. GET gives the view as JSON, and POST takes a move as
text, or `deal`. Every move is saved before it is answered, so a restart loses nothing. It listens
on this machine only: put it behind HTTPS to play from others.
"""

import hmac
import json
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Lock

import pukk_rules as pukk

LONGEST_MOVE = 200


class Table:
    def __init__(self, path: Path, players: list[str]) -> None:
        self.path, self.lock = path, Lock()
        if not path.exists():
            pukk.save_game(pukk.new_game(pukk.load_variant("ester"), players), path)
        self.game = pukk.load_game(path)

    def token(self, player: str) -> str:
        """The seed is secret and is saved with the game, so the tokens outlive a restart."""
        return hmac.new(str(self.game.seed).encode(), player.encode(), "sha256").hexdigest()

    def holder_of(self, token: str) -> str | None:
        players, given = self.game.players, token.encode()
        return next(
            (p for p in players if hmac.compare_digest(self.token(p).encode(), given)), None
        )

    def move(self, player: str, move: str) -> None:
        with self.lock:
            game = self.game.deal() if move == "deal" else self.game.apply(move, by=player)
            pukk.save_game(game, self.path)
            self.game = game


def serve(table: Table, port: int) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.answer(None)

        def do_POST(self) -> None:
            length = self.headers.get("Content-Length", "")
            size = min(int(length), LONGEST_MOVE) if length.isdecimal() else 0
            self.answer(self.rfile.read(size).decode(errors="replace").strip())

        def answer(self, move: str | None) -> None:
            if (player := table.holder_of(self.path.strip("/"))) is None:
                self.send(HTTPStatus.FORBIDDEN, {"error": "That is nobody's address."})
                return
            try:
                if move is not None:
                    table.move(player, move)
            except (pukk.IllegalAction, pukk.InvalidValue) as error:
                self.send(HTTPStatus.CONFLICT, {"error": pukk.describe(error)})
            else:
                self.send(HTTPStatus.OK, table.game.view(player).to_data())

        def send(self, status: HTTPStatus, data: object) -> None:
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
        for name in table.game.players:
            print(f"{name}: http://127.0.0.1:8000/{table.token(name)}")
        server.serve_forever()
