"""A table server on loopback, and phones that talk to it."""

import json
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from threading import Thread
from typing import NamedTuple

from websockets.sync.client import connect

from pukk_rules.web.server import running
from pukk_rules.web.server.store import FILE, Store


def pretend_built(folder):
    """So that a test needs no Node.js."""
    (folder / "assets").mkdir(parents=True, exist_ok=True)
    (folder / "assets" / "app.js").write_text("// the app")
    (folder / "index.html").write_text("<title>Púkk</title>", "utf-8")
    (folder / running._BUILT_FROM).write_text(running._fingerprint(folder, None))
    return folder


@contextmanager
def in_a_thread(folder):
    """Gives a stranger's phone."""
    server = running.server_for(folder, Store(folder / FILE), None)
    with running.listen(0, network=False) as listener:
        (thread := Thread(target=server.run, args=([listener],))).start()
        try:
            yield Phone(listener.getsockname()[1])
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def in_a_process(folder, *options, port=0):
    """The command itself. Gives its process and its port."""
    command = [Path(sys.executable).with_name("pukk-variant"), "host", folder, "--json"]
    command += ["--port", str(port), *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            printed = ""
            while not printed.endswith("}\n"):
                printed += process.stdout.readline() or sys.exit("the server did not start")
            yield process, json.loads(printed)["port"]
        finally:
            process.kill()


class Reply(NamedTuple):
    status: int
    text: str
    headers: object

    @property
    def json(self):
        return json.loads(self.text)

    @property
    def refusal(self):
        return self.status, self.json["problems"][0]["code"]


class Phone(NamedTuple):
    port: int
    table: str = ""
    token: str | None = None

    def request(self, method, path, body=None, **headers):
        if self.token is not None:
            headers["Authorization"] = f"Bearer {self.token}"
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=30)) as connection:
            connection.request(method, path, body, headers)
            reply = connection.getresponse()
            return Reply(reply.status, reply.read().decode(errors="replace"), reply.headers)

    def get(self, end=""):
        return self.request("GET", f"/api/tables/{self.table}{end}")

    def post(self, end, **body):
        return self.request("POST", f"/api/tables/{self.table}{end}".rstrip("/"), json.dumps(body))

    def start(self, rules, players, names):
        """A phone for each of these people, at a new table."""
        started = self.post("", rules=rules, players=players, name=names[0])
        assert started.status == 201, started.text
        starter = Phone(self.port, **started.json)
        seats = (starter.spectator.post("/seats", name=name) for name in names[1:])
        return [starter, *(starter._replace(**seat.json) for seat in seats)]

    @property
    def spectator(self):
        return self._replace(token=None)

    @property
    def view(self):
        return self.get().json["view"]

    @contextmanager
    def listening(self, lang="en", **hello):
        address = f"ws://127.0.0.1:{self.port}/api/tables/{self.table}/live?lang={lang}"
        with connect(address, proxy=None, max_queue=None) as channel:
            channel.send(json.dumps({"token": self.token, **hello}))
            yield channel


def pushed(channel):
    return next(filter(None, iter(lambda: json.loads(channel.recv(30)), None)))


def moves_in(view):
    return view["legal_actions"] if "hand" in view else [each["move"] for each in view["results"]]


def turn_among(phones):
    """The phone that is to move and its view, if there is one."""
    return next(((phone, view) for phone in phones if moves_in(view := phone.view)), None)


def play(phones, rng, most=10_000):
    """Until nobody is to move. Gives the number of moves."""
    for made in range(most):
        if not (turn := turn_among(phones)):
            return made
        phone, view = turn
        reply = phone.post("/moves", move=rng.choice(moves_in(view)), stamp=view["stamp"])
        assert reply.status == 200, reply.text
    return most
