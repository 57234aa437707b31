"""The book's entries, and the backup as far as Python reads it."""

import json
from base64 import b64decode, b64encode
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

import pukk_rules as pukk
from pukk_rules.web.bridge import backup

SHARED = "extends: ester\nname: Amma\nchips: {left_on_board: shared, when_broke: drops_out}"
COUNTS = {"Anna": "0", "Björn": " 71", "Dóra": "−12", "Einar": "71", "Fríða": "9"}


def rows(counts):
    return [{"name": name, "chips": chips} for name, chips in counts.items()]


def zipped(files):
    with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def encoded(data):
    return b64encode(data).decode()


@pytest.mark.parametrize("lang", ["en", "is"])
@pytest.mark.parametrize("rules", ["reykjalundur", SHARED, None])
def test_final_counts_are_a_record_that_the_command_replays(call, run, write, rules, lang):
    entry = call("counted_entry", rules=rules, counts=rows(COUNTS), date="1998", lang=lang)
    replayed = json.loads(run("replay", str(write(entry["record"])), "--json").out)
    placed = [(1, "Björn", 71), (1, "Einar", 71), (3, "Fríða", 9), (4, "Anna", 0), (5, "Dóra", -12)]
    for results in (entry["summary"]["results"], replayed["results"]):
        assert [(row["place"], row["player"], row["standing"]) for row in results] == placed
    assert (
        call("open_file", text=entry["record"], known=[], lang=lang)["summary"] == entry["summary"]
    )
    assert entry["summary"]["date"] == "1998"


@pytest.mark.parametrize(
    ("counts", "date", "said"),
    [
        ({}, "1998", "names"),
        (COUNTS | {"Anna": ""}, "1998", "Anna needs a count"),
        (COUNTS | {"Anna": "2.5"}, "1998", "Anna needs a count"),
        (COUNTS | {"anna": "1"}, "1998", "anna"),
        (COUNTS | {"": "1"}, "1998", "names"),
        (COUNTS, "98", "not a year"),
    ],
)
def test_counts_that_cannot_be_kept_are_refused(refusal, counts, date, said):
    assert said in refusal("counted_entry", rules=None, counts=rows(counts), date=date)[0]["cause"]


def test_an_evening_is_the_same_one_at_every_save_whoever_has_left(call):
    game = pukk.new_game("ester", ["Anna", "Björn", "Dóra"])
    other = pukk.new_game("ester", game.players)
    first, later, another = (
        call("book_entry", record=pukk.dump_game(each), tally=None, date=None)["summary"]["evening"]
        for each in (game, game.leave("Anna").end(), other)
    )
    assert first == later != another


@pytest.mark.parametrize("rules", ["ester", "kotra"])
def test_a_bots_win_is_nobodys(call, rules):
    session = pukk.Session.start(rules, ["Anna", "Björn"], bot="random", seed=1)
    list(session.play())
    game = session.game if session.game.is_over else session.game.end()
    [winner] = game.winners
    for person in game.players:
        record = pukk.Session(game, humans=[person]).dump()
        summary = call("book_entry", record=record, tally=None, date="2026-12-24")["summary"]
        assert [each["name"] for each in summary["winners"]] == [winner] * (person == winner)


def test_a_backup_that_was_zipped_again_gives_its_files_alone(call):
    files = {"a/": "", "a/Jól.YAML": "x", "a/.DS_Store": "", "__MACOSX/a/._Jól.YAML": "\0"}
    [file] = call("unpack", data=encoded(zipped(files)))
    assert (file["name"], b64decode(file["data"])) == ("a/Jól.YAML", b"x")


def test_no_damage_to_a_backup_goes_unseen():
    whole = zipped({"rules/1.yaml": "extends: ester\n" * 9, "evening.yaml": "variant: ester\n"})
    flipped = [
        whole[:at] + bytes([byte ^ bit]) + whole[at + 1 :]
        for at, byte in enumerate(whole)
        for bit in (1, 4, 128)
    ]
    for damaged in (*flipped, *(whole[:at] for at in range(len(whole)))):
        try:
            found = backup.unpack(encoded(damaged), "en")
        except pukk.InvalidValue:
            continue
        assert found == backup.unpack(encoded(whole), "en")


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"photo.jpg": 1}, "no rules and no evenings"),
        ({"a.yaml": 50_000_001}, "10 MB, or 50 MB unpacked"),
        ({f"{n}.yaml": 1 for n in range(2001)}, "too large"),
    ],
)
def test_another_zip_or_one_too_large_is_refused(refusal, files, said):
    data = zipped({name: bytes(size) for name, size in files.items()})
    assert said in refusal("unpack", data=encoded(data))[0]["cause"]
