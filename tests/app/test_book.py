"""The book and the backup in a browser."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest

import pukk_rules as pukk
from helpers import NAMES, ROOT

SAMPLES = ROOT / "tests" / "web" / "samples"
SIX = NAMES[:6]
STORED = "['families', 'book', 'evening'].map((name) => localStorage[`pukk:${location.pathname}:${name}`])"
NO_PYTHON = "window.Worker = class { postMessage() {} };"
SHARE_SHEET = """navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => { window.shared = [file.type, file.size > 500] }"""


def with_book(pages):
    return f"localStorage[`pukk:${{location.pathname}}:book`] ??= {json.dumps(pages)};"


def rows(app, selector):
    app.page.wait_for_selector(selector)
    return [" ".join(row.split()) for row in app.page.locator(selector).all_inner_texts()]


def check_the_sample(app):
    """Anna and Björn tied in 1998. In 2026 Anna won, and another evening was left unfinished."""
    assert rows(app, ".years summary") == ["2026 Anna", "1998 Anna and Björn"]
    assert rows(app, ".wins li") == ["Anna 2", "Björn 1"]


def test_no_evening_is_discarded_and_none_is_counted_twice(visit):
    app = visit()
    app.page.clock.set_fixed_time("2026-12-24T20:00")
    app.sit_down(SIX)
    app.change("end")
    app.see("share first place")
    app.press("app.undo")
    app.finish_round("Anna", SIX[1:])
    app.change("end")
    app.see("Anna wins")
    app.see(app.say("app.backup.brief"))
    app.press("app.score.new")
    app.see("Champion of 2026: Anna")
    app.press("app.score.start")
    app.earn("ace", "Björn")
    app.press("app.change", "app.score.new", "app.score.new", "app.book.title")
    app.enter_counts({"anna": 70, "Björn": 70, "Dóra": -5, "Einar": 30, "Fríða": 35}, 1998)
    app.press("app.counts.keep")
    app.page.wait_for_selector("dialog .results")
    app.close()
    assert rows(app, ".wins li") == ["Anna 2", "Björn 1"]
    assert rows(app, ".years [open] button") == [
        "Unfinished, in round 1 24 December 2026 · Reykjalundur 1954",
        "Anna wins 24 December 2026 · Reykjalundur 1954",
    ]
    app.press("Unfinished", "app.book.go-on")
    app.see("King: who won it?")
    app.stands("Björn", 49)


def test_the_stored_book_opens_without_python_and_can_be_backed_up(visit):
    app = visit("#score", before=NO_PYTHON + with_book((SAMPLES / "book.json").read_text("utf-8")))
    app.press("app.book.title")
    check_the_sample(app)
    with ZipFile(BytesIO(app.downloaded("app.backup"))) as archive:
        games = [pukk.parse_game(archive.read(name).decode()) for name in archive.namelist()]
    assert sorted(game.winners for game in games) == [("Anna",), ("Anna", "Björn")]


def test_a_backup_adds_what_is_missing_and_doubles_nothing(visit):
    app = visit("#score")
    app.open_file((SAMPLES / "backup.zip").read_bytes())
    app.see("3 evenings were added. 1 set of rules was added.")
    check_the_sample(app)
    app.press("app.book.back")
    app.stands("Björn", 49)
    app.finish_round("Dóra", SIX[1:])
    stored = app.page.evaluate(STORED)
    app.press("app.change", "app.book")
    again = app.downloaded("app.backup")
    for backup in ((SAMPLES / "backup.zip").read_bytes(), again):
        app.open_file(backup)
        app.see(app.say("app.backup.nothing-new"))
        assert app.page.evaluate(STORED) == stored
        app.press("app.book.back")
    with ZipFile(BytesIO(again)) as archive:
        [rules] = (archive.read(name) for name in archive.namelist() if name.startswith("rules/"))
        assert pukk.parse_variant(rules.decode()).name == "Jólin hjá ömmu"
        assert pukk.parse_game(archive.read("evening.yaml").decode()).standing["Dóra"] == 43 + 10


def test_a_backups_evening_does_not_replace_the_one_in_hand(visit):
    app = visit()
    app.sit_down(SIX)
    app.earn("ace", "Dóra")
    app.open_file((SAMPLES / "backup.zip").read_bytes())
    app.see("Unfinished, in round 1")
    app.press("app.book.back")
    app.stands("Dóra", 49)


def test_a_damaged_backup_changes_nothing(visit):
    whole = (SAMPLES / "backup.zip").read_bytes()
    with ZipFile(spoilt := BytesIO(whole), "a") as archive:
        archive.writestr("book/last.yaml", "variant: ester\nplayers: [A, B]\nrounds: [leave: C]")
    app = visit("#score")
    for content, said in ((whole[:-40], "is damaged"), (spoilt.getvalue(), "book/last.yaml")):
        app.open_file(content)
        app.see(said)
        app.close()
        assert app.page.evaluate(STORED) == [None] * 3


def test_the_result_and_the_backup_go_through_the_share_sheet(visit):
    app = visit(
        "#score", before=with_book((SAMPLES / "book.json").read_text("utf-8")) + SHARE_SHEET
    )
    app.press("app.book.title", "app.backup")
    app.until("window.shared?.join() === 'application/zip,true'")
    app.press("Anna wins", "app.book.send")
    app.until("window.shared.join() === 'image/png,true'")


@pytest.mark.parametrize("persistent", [True, False])
def test_the_browser_is_said_to_forget_only_if_it_may(visit, persistent):
    before = f"StorageManager.prototype.persisted = async () => {json.dumps(persistent)};"
    app = visit("#score", before=before + with_book((SAMPLES / "book.json").read_text("utf-8")))
    app.press("app.book.title")
    app.button("app.backup").wait_for()
    assert app.page.locator(".offer").count() == (not persistent)
