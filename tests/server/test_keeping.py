"""Nothing is lost, and the database goes nowhere."""

import json
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from http.client import HTTPException
from random import Random
from threading import Timer

import pytest

import pukk_rules as pukk
from helpers import DATA, NAMES
from hosting import Phone, in_a_process, in_a_thread, moves_in, play, pretend_built, turn_among
from pukk_rules.web.server import store
from pukk_rules.web.server.store import FILE

DAY = 86_400


@pytest.fixture
def folder(tmp_path):
    return pretend_built(tmp_path)


def test_after_kill_9_a_table_goes_on_from_its_last_answered_move(folder):
    phones, answered, unanswered, made = [], None, None, 0
    for seconds in (0.11, 0.23, None):
        with in_a_process(folder) as (process, port):
            phones = [phone._replace(port=port) for phone in phones]
            phones = phones or Phone(port).start("reykjalundur", 5, NAMES[:3])
            if answered:
                phone, view = phones[answered[0]], answered[1]
                now = phone.view
                assert now == view or (unanswered and now["event_count"] > view["event_count"])
                assert (
                    now["round"] > view["round"]
                    or now["events"][: len(view["events"])] == view["events"]
                )
            if seconds is None:
                break
            answered = answered or (0, phones[0].post("/next").json["view"])
            (killer := Timer(seconds, process.kill)).start()
            with suppress(OSError, HTTPException):
                while True:
                    unanswered = False
                    phone, view = turn_among(phones) or (phones[0], None)
                    unanswered = True
                    move = view and {"move": moves_in(view)[-1], "stamp": view["stamp"]}
                    reply = phone.post("/moves", **move) if move else phone.post("/next")
                    answered, made = (phones.index(phone), reply.json["view"]), made + 1
            killer.join()
    assert made > 0


@pytest.mark.parametrize(("rules", "players"), [("ester", 4), ("kotra", 2)])
def test_a_table_reopens_as_it_was_though_the_bots_have_changed(
    folder, monkeypatch, rules, players
):
    with in_a_thread(folder) as stranger:
        [anna] = stranger.start(rules, players, ["Anna"])
        anna.post("/offers", in_person=True)
        anna.post("/next")
        play([anna], Random(1), 4)
        before = anna.get().json
    monkeypatch.setattr(pukk.Session, "next_move", None)
    with in_a_thread(folder) as stranger:
        assert anna._replace(port=stranger.port).get().json == before


def test_the_tables_of_format_1(folder, monkeypatch):
    sample = json.loads((DATA / "format-1" / "tables.json").read_text("utf-8"))
    shutil.copy(DATA / "format-1" / FILE, folder)
    monkeypatch.setattr(store, "time", lambda: sample["time"])
    with in_a_thread(folder) as stranger:
        for kept in sample["tables"]:
            phones = [Phone(stranger.port, kept["table"], token) for token in kept["tokens"]]
            state = phones[0].get().json
            assert [[seat["name"], seat["bot"]] for seat in state["seats"]] == kept["seats"]
            assert (state["title"], state["you"]["in_person"]) == (kept["title"], kept["in_person"])
            assert {key: state["view"][key] for key in kept["view"]} == kept["view"]
            if not state["view"]:
                assert phones[0].post("/next").status == 200
            assert play(phones, Random(1), 1) or pukk.Session.parse(
                phones[0].get("/record").json["record"]
            )


def test_a_move_that_cannot_be_saved_has_not_happened(folder):
    with in_a_thread(folder) as stranger, closing(sqlite3.connect(folder / FILE)) as database:
        [anna] = stranger.start("ester", 2, ["Anna"])
        database.execute(
            "CREATE TRIGGER full BEFORE INSERT ON moves BEGIN SELECT RAISE(FAIL, 'full'); END"
        )
        assert anna.post("/next").refusal == (503, "unsaved")
        assert (anna.view, database.execute("SELECT count(*) FROM seats").fetchone()) == (
            None,
            (1,),
        )
        database.execute("DROP TRIGGER full")
        assert anna.post("/next").json["view"]["round"] == 1


@pytest.mark.parametrize(("days", "status"), [(29, 200), (31, 404)])
def test_an_idle_table_is_kept_for_30_days(folder, monkeypatch, days, status):
    with in_a_thread(folder) as stranger:
        [anna] = stranger.start("ester", 2, ["Anna"])
    monkeypatch.setattr(store, "time", lambda: time.time() + days * DAY)
    with in_a_thread(folder) as stranger:
        assert anna._replace(port=stranger.port).get().status == status


def test_the_database_has_no_token_and_is_not_served(folder):
    with in_a_thread(folder) as stranger:
        phones = stranger.start("ester", 2, NAMES[:2])
        files = sorted(folder.glob(f"{FILE}*"))
        kept = b"".join(path.read_bytes() for path in files)
        assert (len(files), "Björn".encode() in kept) == (3, True)
        assert not any(phone.token.encode() in kept for phone in phones)
        for way in (
            "/",
            "//",
            "/./",
            "/assets/../",
            "/assets/%2e%2e/",
            "/assets/..%2f",
            "/index.html/../",
        ):
            assert {stranger.request("GET", way + path.name).status for path in files} == {404}
        page, script = (stranger.request("GET", path) for path in ("/", "/assets/app.js"))
    assert (page.text, page.headers["Cache-Control"]) == ("<title>Púkk</title>", "no-cache")
    assert script.headers["Content-Type"].startswith("text/javascript")
