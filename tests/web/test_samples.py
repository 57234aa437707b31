"""What releases of the app have stored and shared. These files must never be changed."""

import json
import zlib
from base64 import b64decode
from zipfile import ZipFile

import pukk_rules as pukk
from helpers import ROOT

SAMPLES = ROOT / "tests" / "web" / "samples"
KEPT = json.loads((SAMPLES / "storage.json").read_text("utf-8"))
[FAMILY] = KEPT["families"]


def test_the_link_the_stored_rules_and_their_draft_are_the_same_rules(call):
    code = (SAMPLES / "link.txt").read_text().strip().partition("#rules=")[2]
    stored = pukk.parse_variant(FAMILY["rules"])
    assert (stored.name, stored.rules(5).chips.start) == ("Jólin hjá ömmu", 30)
    assert pukk.parse_variant(call("open_link", code=code)["rules"]) == stored
    assert pukk.parse_variant(call("check", draft=FAMILY["draft"])["family"]["rules"]) == stored


def test_the_evening_goes_on(call):
    record, tally = KEPT["evening"]["record"], KEPT["evening"]["tally"]
    view = call("evening", record=record, tally=tally, rules=FAMILY["rules"])
    # Björn laid six twice, won the ace's five and then the king's ten, and paid for two cards.
    assert (view["round"], view["seats"][1]["standing"]) == (2, 30 - 12 + 5 + 10 - 2)


def test_the_game_goes_on_in_the_middle_of_a_circuit(call):
    state = KEPT["match"]
    assert state["circuit"]
    while (now := call("match", state=state, rules="ester"))["goes_on"]:
        state = call("advance", state=state)
    assert now["scene"]["viewer"] in ("Anna", "Björn")
    assert now["scene"]["moves"]
    assert pukk.parse_game(state["record"]).seed == pukk.parse_game(KEPT["match"]["record"]).seed


def test_the_books_pages_are_the_backups_records(call):
    with ZipFile(SAMPLES / "backup.zip") as archive:
        records = [archive.read(name).decode() for name in archive.namelist() if "book/" in name]
    pages = json.loads((SAMPLES / "book.json").read_text("utf-8"))
    for page, record in zip(pages, records, strict=True):
        assert zlib.decompress(b64decode(page["packed"]), -zlib.MAX_WBITS).decode() == record
        assert call("open_file", text=record, known=[])["summary"].items() <= page.items()
