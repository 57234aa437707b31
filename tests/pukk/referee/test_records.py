import unicodedata

import pytest

import pukk_rules as pukk
from helpers import codes_and_lines, problems_of

CLEAN = """\
variant: ester
players: [Anna, Björn]
seed: 1
rounds:
  - hands:
      Anna: 6H 6D QS KS AS
      Björn: 7C 8C 9H 10H JS
    turned: 9S
    moves:
      - Anna: claim ace
      - Anna: claim pukk
      - Anna: play QS
      - Björn: slip JS
      - Anna: play KS AS
"""


def test_the_clean_record():
    game = pukk.parse_game(CLEAN)
    assert (game.standing, game.to_act) == ({"Anna": 52, "Björn": 48}, "Anna")
    assert str(game.hands["Anna"]) == "6D 6H"


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("- Björn:", "- BJÖRN:"),
        ("- Björn:", unicodedata.normalize("NFD", "- björn:")),
        ("[Anna, Björn]", "Anna og Björn"),
        ("[Anna, Björn]", "„Anna“, „Björn“,"),
        ("6H 6D QS KS AS", "6H, 6D,QS , KS, AS"),
        ("6H 6D QS KS AS", "[H6, T6, spaðadrottning, king of spades, ♠A]"),
        ("claim ace", "Claim Ás"),
        ("claim pukk", "claim púkk"),
        ("\n", "\r\n"),
        ("seed: 1", "seed: 01\n_note: {anything: [1]}\nformat: 1\ngame: Púkk"),
        ("    moves:\n", "    _time: 20:15\n    moves:\n      - _said: gleðileg jól\n"),
        ("variant: ester", "variant: {extends: ester}"),
    ],
)
def test_a_retyped_record_reads_the_same(clean, typed):
    assert pukk.parse_game(CLEAN.replace(clean, typed)) == pukk.parse_game(CLEAN)


@pytest.mark.parametrize("name", ["No", "Null", "1", "007", "1.5"])
def test_a_name_is_always_text(name):
    assert pukk.parse_game(CLEAN.replace("Anna", name)).to_act == name


def test_pukk_with_its_accent_is_a_bid():
    text = CLEAN[: CLEAN.index("      - Anna")] + "      - Anna: púkk\n"
    game = pukk.parse_game(text.replace("ester", "{extends: ester, pukk.won_by: vying}"))
    assert game.events[-2] == pukk.Bid(player="Anna", lap=1)


def test_the_header_sets_the_table():
    header = "dealer: anna\nowners: {kóngur: Anna}\nchips: {Anna: 31}\nboard: {púkk: 5}"
    game = pukk.parse_game(f"variant: ester\nplayers: [Anna, Björn]\n{header}")
    assert (game.dealer, game.owners) == ("Anna", {"pamfill": "Björn", "king": "Anna"})
    assert (game.chips, game.board["pukk"]) == ({"Anna": 31, "Björn": 50}, 5)


@pytest.mark.parametrize(
    ("clean", "typed", "code", "line"),
    [
        ("- Björn: slip", "- Bjorn: slip", "unknown-player", 13),
        ("[Anna, Björn]", "[Anna, Björn, anna]", "repeated-player", 2),
        ("[Anna, Björn]", "[Anna, Björn, _x]", "bad-name", 2),
        ("[Anna, Björn]", "Anna Björn", "table-size", 2),
        ("variant: ester", "variant: reykjalundur", "table-size", 2),
        ("variant: ester", "variant: estr", "unknown-variant", 1),
        (
            "variant: ester",
            "variant: {extends: ester, deck.remove: 2-7}",
            "no-sixes too-few-cards",
            1,
        ),
        ("variant: ester\n", "", "missing-key", 1),
        ("variant: ester", "extends: ester", "other-kind", 1),
        ("seed: 1", "seed: x", "bad-number", 3),
        ("seed: 1", "format: 2", "newer-format", 3),
        ("seed: 1", "chips: {Anna:31}", "missing-space", 3),
        ("seed: 1", "owners: {nine: Anna}", "not-on-board", 3),
        ("seed: 1", "owners: {ace: Anna, ten: Anna}", "second-field", 3),
        ("seed: 1", "owners: {ace: Anna, ás: Björn}", "duplicate-key", 3),
        ("      Björn: 7C", "      ANNA: 7C", "duplicate-key", 7),
        ("  - hands", "  -hands", "missing-space", 5),
        ("QS KS AS\n      B", "QS KS TD\n      B", "ambiguous-card", 6),
        ("turned: 9S", "turned: 9X", "bad-card", 8),
        ("    turned: 9S\n", "", "missing-key", 5),
        ("play QS", "plya QS", "bad-move", 12),
        ("Anna: play QS", "Anna play QS", "bad-move", 12),
        ("Anna: play QS", "Anna:play QS", "missing-space", 12),
        ("      - Björn: slip", "        Björn: slip", "bad-move", 13),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_line(clean, typed, code, line):
    expected = [(each, line) for each in code.split()]
    assert codes_and_lines(problems_of(pukk.parse_game, CLEAN.replace(clean, typed))) == expected


@pytest.mark.parametrize(
    ("entry", "code"),
    [
        ("join: anna", "repeated-player"),
        ("join: Dóra, Einar", "bad-name"),
        ("leave: Dóra", "unknown-player"),
        ("take: {Anna: duke}", "bad-field"),
        ("{leave: Anna, join: Dóra}", "bad-entry"),
        ("finish", "bad-entry"),
    ],
)
def test_an_entry_that_cannot_be_read(entry, code):
    assert codes_and_lines(problems_of(pukk.parse_game, f"{CLEAN}  - {entry}\n")) == [(code, 15)]


def test_a_record_names_a_variant_from_its_own_folder(write):
    write("extends: ester\nchips.start: 7", "jól/ours.yaml")
    path = write(CLEAN.replace("ester", "ours.yaml"), "jól/game.yaml")
    assert pukk.load_game(path).standing == {"Anna": 9, "Björn": 5}


def test_a_record_over_8_mib_is_refused(write):
    assert problems_of(pukk.load_game, write(CLEAN + "#" * 2**23))[0].code == "too-large"
