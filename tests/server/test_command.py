"""`pukk-variant host`, up to where it would serve."""

import socket
import sqlite3
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from hosting import pretend_built
from pukk_rules.web.server import running, store


@pytest.fixture
def did(monkeypatch):
    """What the command did. Whatever it asks to listen on, it gets loopback."""
    did, create_server = SimpleNamespace(bound=[], built=0, ips=["127.0.0.1"]), socket.create_server

    def on_loopback(address):
        did.bound.append(address)
        return create_server(("127.0.0.1", 0))

    def build(folder, family, tables):
        did.built += 1
        (folder / "assets").mkdir(parents=True, exist_ok=True)
        (folder / "index.html").write_text("the app")

    adapters = lambda: [SimpleNamespace(ips=[SimpleNamespace(ip=ip)]) for ip in did.ips]  # noqa: E731
    monkeypatch.setattr(socket, "create_server", on_loopback)
    monkeypatch.setattr(running.ifaddr, "get_adapters", adapters)
    monkeypatch.setattr(running.building, "build", build)
    monkeypatch.setattr(running, "server_for", lambda folder, kept, address: kept.close())
    monkeypatch.setattr(running, "serve", lambda *_: None)
    return did


def test_it_listens_on_loopback_and_builds_only_when_that_is_needed(run, did, tmp_path):
    assert "http://127.0.0.1:" in run("host", "here").out
    builds = []
    for options in ([], ["--variant", "ester"], ["--variant", "ester"]):
        assert run("host", "here", *options).code == 0
        builds.append(did.built)
    (tmp_path / "here" / "index.html").write_text("built by `site`")
    run("host", "here", "--variant", "ester")
    assert ([*builds, did.built], set(did.bound)) == ([1, 2, 2, 3], {("127.0.0.1", 8025)})


def test_on_the_home_network_it_prints_that_address_with_a_code(run, did):
    assert ("no home network" in run("host", "here", "--network").err, did.bound) == (True, [])
    did.ips += ["172.17.0.1", ("fe80::1", 0, 2), "169.254.1.1", "192.168.1.23"]
    result = run("host", "here", "--network", "--port", "9000")
    said, *code = result.out.splitlines()
    assert ("http://192.168.1.23:" in said, "http://172.17.0.1:" in result.err) == (True, True)
    assert (len(code) >= 25, did.bound) == (True, [("0.0.0.0", 9000)])


def test_behind_a_proxy_it_prints_the_public_address(run, did):
    printed = run("host", "here", "--url", "https://pukk.example.org/jol", "--json").json
    assert (printed["address"], did.bound) == (
        "https://pukk.example.org/jol/",
        [("127.0.0.1", 8025)],
    )
    assert run("host", "here", "--url", "pukk.example.org").code == 2


def test_without_the_extra_it_says_so(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "segno", None)
    result = run("host", "here")
    assert (result.code, 'pip install ".[server]"' in result.err) == (1, True)


def test_a_port_that_is_taken(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "`--port`" in run("host", "here", "--port", taken.getsockname()[1]).err


def test_a_database_that_is_damaged_or_too_new_is_left_alone(run, did, tmp_path):
    path = pretend_built(tmp_path / "here") / store.FILE
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 2")
    for content, cause in (
        (path.read_bytes(), "newer release"),
        (b"no database" * 99, "cannot be opened"),
    ):
        path.write_bytes(content)
        assert (cause in run("host", "here").err, path.read_bytes()) == (True, content)
