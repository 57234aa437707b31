"""Bad requests and too many, each refused with its cause."""

import json
from contextlib import ExitStack

import pytest

import pukk_rules as pukk
from helpers import ROOT
from hosting import in_a_thread, pretend_built, pushed
from pukk_rules.web.server import limits

GOOD = {"rules": "ester", "players": 3, "name": "Anna"}


@pytest.mark.parametrize(
    "change",
    [
        *(
            {"rules": rules}
            for rules in (
                str(ROOT / "variants" / "ester.yaml"),
                "variants/ester.yaml",
                "",
                "2abc",
                None,
                ["ester"],
            )
        ),
        *(
            {"players": players}
            for players in (1, 99, -1, 10**30, True, 3.0, "3", ["Anna", "Björn"])
        ),
        *({"name": name} for name in ("", " ", "a\nb", "\ud800", "x" * 101, 7)),
    ],
    ids=ascii,
)
def test_a_table_that_cannot_be_started(stranger, change):
    reply = stranger.post("", **GOOD | change)
    assert (reply.status, bool(reply.json["problems"][0]["cause"])) == (400, True)


@pytest.mark.parametrize(
    ("method", "path", "body", "status"),
    [
        *(
            ("POST", "/api/tables", body, 400)
            for body in (b"", b"[]", b"{", b"\xff\xfe\xfd", b"[" * 50_000, b"1" * 5000)
        ),
        ("POST", "/api/tables", json.dumps(GOOD | {"more": " " * 65_536}), 413),
        ("POST", "/api/tables", [b" " * 40_000] * 2, 413),  # in chunks, with no length given
        ("DELETE", "/api/tables", None, 405),
        ("GET", "/api/nothing", None, 404),
        ("GET", "/api/tables/%00%ff", None, 404),
        ("GET", "/assets/%00", None, 404),
    ],
    ids=lambda value: str(value)[:20],
)
def test_every_refusal_has_problems(stranger, method, path, body, status):
    reply = stranger.request(method, path, body)
    assert (reply.status, len(reply.json["problems"])) == (status, 1)


@pytest.mark.parametrize(
    ("hello", "code"), [({"token": "guess"}, "no-seat"), ({"seen": "1"}, "bad-request")]
)
def test_a_channel_is_refused_in_words(stranger, hello, code):
    [anna] = stranger.start("ester", 2, ["Anna"])
    with anna.listening(**hello) as channel:
        assert pushed(channel)["problems"][0]["code"] == code


def test_spectators_cannot_crowd_out_a_player(stranger, monkeypatch):
    monkeypatch.setattr(limits, "SPECTATORS", 2)
    [anna] = stranger.start("ester", 2, ["Anna"])
    with ExitStack() as stack:
        firsts = [
            pushed(stack.enter_context(phone.listening()))
            for phone in [anna.spectator] * 3 + [anna]
        ]
    assert ["problems" in first for first in firsts] == [False, False, True, False]


def test_a_game_has_so_many_rounds_and_can_then_be_ended(stranger, monkeypatch):
    monkeypatch.setattr(limits, "ROUNDS", 2)
    [anna] = stranger.start("ester", 2, ["Anna"])
    anna.post("/bot", name="Anna", plays=True)
    assert [anna.post(end).status for end in ("/next", "/next", "/next", "/end")] == [
        200,
        200,
        409,
        200,
    ]
    assert pukk.parse_game(anna.get("/record").json["record"]).round == 2


def test_each_address_has_its_own_allowance_and_the_server_so_many_tables(tmp_path, monkeypatch):
    for name, most in {"REQUESTS": (4, 600), "NEW_TABLES": (2, 600), "TABLES": 3}.items():
        monkeypatch.setattr(limits, name, most)
    with in_a_thread(pretend_built(tmp_path)) as stranger:

        def start(address):
            return stranger.request(
                "POST", "/api/tables", json.dumps(GOOD), **{"X-Forwarded-For": address}
            )

        assert [start("127.0.0.2").status for _ in range(2)] == [201, 201]
        refused = start("127.0.0.2")
        assert (refused.refusal, 0 < int(refused.headers["Retry-After"]) <= 601) == (
            (429, "too-fast"),
            True,
        )
        assert (start("127.0.0.3").status, start("127.0.0.3").refusal) == (201, (429, "no-tables"))
        assert [stranger._replace(table="none").get().status for _ in range(5)] == [404] * 4 + [429]
