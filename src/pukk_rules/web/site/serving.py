"""A server for trying the site on this machine alone."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

_TYPES = {".js": "text/javascript", ".wasm": "application/wasm"}
_USUAL_PORT = 8024  # what the browser stores belongs to one port


class _Handler(SimpleHTTPRequestHandler):
    extensions_map = _TYPES | {".txt": "text/plain; charset=utf-8"}

    def handle(self) -> None:
        with suppress(ConnectionError):  # a tab that is closed in the middle of a download
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass


def server_for(folder: Path, port: int = _USUAL_PORT) -> ThreadingHTTPServer:
    """On loopback, at `port` if that is free."""
    handler = partial(_Handler, directory=str(folder))
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), handler)
    except OSError:
        return ThreadingHTTPServer(("127.0.0.1", 0), handler)
