"""Files as families type them: the same rules as the clean file, or the code and the line."""

import codecs
import os
import unicodedata

import pytest

import pukk_rules as pukk
from helpers import codes_and_lines, problems_of

CLEAN = """\
name: Jólin hjá ömmu
extends: ester
players: 2-6
deck:
  remove: [2, 3, 4, 5, 7]
board:
  fields: [ace, king, queen, jack, ten, nine, pamfill]
  unowned: shared_out
trump:
  bisefi_buys: false
pukk:
  pamfill: plain
play:
  slip_under: false
chips:
  start: 30
house_rules:
  - Sá sem gefur vitlaust, vaskar upp.
"""
RANKS, FIELDS = "[2, 3, 4, 5, 7]", "[ace, king, queen, jack, ten, nine, pamfill]"
RULE = "Sá sem gefur vitlaust, vaskar upp."

RESAVED = {
    "bom": codecs.BOM_UTF8 + CLEAN.encode(),
    "utf-16-le": codecs.BOM_UTF16_LE + CLEAN.encode("utf-16-le"),
    "utf-16 with no mark": CLEAN.encode("utf-16-le"),
    "utf-16-be": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "mixed ends": CLEAN.replace("\n", "\r\n", 3).replace("6\r\n", "6\r"),
    "line separator": CLEAN.replace("\n", "\u2028"),
    "nfd": unicodedata.normalize("NFD", CLEAN),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "zero width": CLEAN.replace("slip", "\u200bslip"),
    "trailing blanks": CLEAN.replace("\n", " \t\n"),
    "tab after colon": CLEAN.replace(": ", ":\t"),
    "dashes before": "---\n" + CLEAN,
    "dashes after": CLEAN + "---\n",
    "ruled line": "--------\n" + CLEAN,
    "fence": f"```yaml\n{CLEAN}```\n",
    "tight fence": f"# ours\n```{CLEAN.rstrip()}```",
    "indented": "".join(f"    {line}\n" for line in CLEAN.splitlines()),
    "ctrl-z": CLEAN + "\x1a",
}
RETYPED = [
    (
        "Jólin hjá ömmu",
        ["„Jólin hjá ömmu“", "“Jólin hjá ömmu”", "‘Jólin hjá ömmu’", '"Jólin hjá ömmu"'],
    ),
    ("ester", ["Ester", "ESTER", "ｅｓｔｅｒ", "„ester“"]),
    ("2-6", ["2–6", "2 - 6", "2 til 6", "[2, 3, 4, 5, 6]", "2, 3, 4-6", "'2-6'"]),
    (
        RANKS,
        [
            "2, 3, 4, 5, 7",
            "2-5, 7",
            "[7, 2-5]",
            "2-5 og sjöur",
            "[„2“, „3“, 04, 5, sjöur]",
            "„2-5“, „7“",
        ],
    ),
    (RANKS, ["\n    - 2\n    - 3-5\n    - 7", "\n  • 2-5\n  • 7", "\n    – 2-5\n    – sevens"]),
    (FIELDS, ["ás, kóngur, drottning, gosi, tía, nía, pamfíll", "[Ace, K, Q, J, 10, 9, Panfíll]"]),
    ("shared_out", ["Shared Out", "shared-out"]),
    (
        "slip_under: false",
        ["Slip Under: No", "slip-under: OFF", "slip_under: nei", 'slip_under: "false"'],
    ),
    ("play:\n  slip_under", ["play.slip_under", "PLAY:\n    slip_under"]),
    ("pukk:\n  pamfill", ["Púkk:\n  Pamfíll"]),
    ("bisefi_buys", ["bísefi buys"]),
    ("30", ['"30"', "030", "„30“  # kaffibaunir"]),
    (f"\n  - {RULE}", [f" {RULE}", f" [„{RULE}“]", f"\n  - >\n    {RULE}"]),
]


def test_the_clean_file():
    variant = pukk.parse_variant(CLEAN)
    rules = variant.rules(2)
    assert (variant.name, variant.players, variant.house_rules) == (
        "Jólin hjá ömmu",
        (2, 3, 4, 5, 6),
        (RULE,),
    )
    assert (rules.deck.remove, rules.play.slip_under, rules.chips.start) == (
        (2, 3, 4, 5, 7),
        False,
        30,
    )
    assert (rules.board.unowned, rules.board.fields[5], rules.pukk.pamfill) == (
        "shared_out",
        "nine",
        "plain",
    )


@pytest.mark.parametrize("content", RESAVED.values(), ids=RESAVED)
def test_a_resaved_file_reads_the_same(write, content):
    assert pukk.load_variant(write(content)) == pukk.parse_variant(CLEAN)


@pytest.mark.parametrize(("clean", "typed"), [(old, new) for old, many in RETYPED for new in many])
def test_a_retyped_value_reads_the_same(clean, typed):
    assert clean in CLEAN
    assert pukk.parse_variant(CLEAN.replace(clean, typed)) == pukk.parse_variant(CLEAN)


@pytest.mark.parametrize("word", ["true", "Yes", "ON", "já", "Ja"])
def test_yes(word):
    assert (
        pukk.parse_variant(f"extends: lesbok\nplay.slip_under: {word}").rules(5).play.slip_under
        is True
    )


def test_one_value_stands_for_a_list_and_a_leading_zero_is_not_octal():
    rules = pukk.parse_variant(
        "extends: ester\ndeck.remove: 10\nboard.fields: ás\nchips.start: 010"
    ).rules(2)
    assert (rules.deck.remove, rules.board.fields, rules.chips.start) == ((10,), ("ace",), 10)


@pytest.mark.parametrize("text", ["Jól: hjá ömmu", "Jól #2", "Anna's"])
def test_curly_quotes_protect_what_straight_ones_do(text):
    assert pukk.parse_variant(f"extends: ester\nname: „{text}“").name == text


@pytest.mark.parametrize("text", ["Sá sem segir, „púkk“, borgar", "„Púkk“ og „pass“"])
def test_quotes_within_free_text_are_kept(text):
    assert pukk.parse_variant(f"extends: ester\nname: {text}").name == text
    assert (
        pukk.parse_variant(f"extends: ester\nname: |\n  Hún sagði: „{text}“\n  • já").name
        == f"Hún sagði: „{text}“\n• já"
    )


@pytest.mark.parametrize(
    ("text", "code", "line", "says"),
    [
        (
            "play:\n  slip_undr: no",
            "unknown-key",
            3,
            "`slip_undr` is not a rule. Did you mean `slip_under`?",
        ),
        ("plai:\n  slip_under: no", "unknown-key", 2, "`play`"),
        ("slip_under: no", "misplaced-key", 2, "`play:`"),
        ("deck:\n  slip_under: no", "misplaced-key", 3, "`play.slip_under`"),
        ("stake: 2", "misplaced-key", 2, "`board:` or `pukk:`"),
        ("deck:\n  players: 5", "misplaced-key", 3, "left margin"),
        ("play.run: no", "unknown-key", 2, "fixed rule"),
        ("points: {wall: breakable}", "unknown-key", 2, "game: kotra"),
        ("play.slip_under: flase", "bad-value", 2, "Did you mean `false`?"),
        ("play.slip_by: anyon", "bad-value", 2, "Did you mean `anyone`?"),
        ("pukk.max_laps: lots", "bad-value", 2, "`unlimited`"),
        ("deck.remove: 5-2", "bad-value", 2, "`2-5`"),
        ("deck.remove:\n  - 2\n  - 1", "bad-rank", 4, "`1`"),
        ("board.fields: [ace, kng]", "bad-field", 2, "`king`"),
        ("board.fields:\n  - ace\n  - ás", "repeated-field", 4, "`ace`"),
        ("play:\n  slip_under: no\n  Slip-Under: yes", "duplicate-key", 4, "line 3"),
        ("play.slip_under: no\nplay: {slip_under: no}", "duplicate-key", 3, "line 2"),
        ("pukk: {stake: 1}\npúkk: {stake: 2}", "duplicate-key", 3, "line 2"),
        ("Extends: lesbok", "duplicate-key", 2, "line 1"),
        ("play:\n  slip_under:", "empty-value", 3, "no value"),
        ("play:\nname: x", "empty-value", 2, "no value"),
        ("name: #1 family", "empty-value", 2, "`#`"),
        ("chips.start: 5.7", "bad-number", 2, "whole number"),
        ("chips.start: 1.000", "bad-number", 2, "no point"),
        ("players: 2:7", "bad-number", 2, "`5-7`"),
        ("deal.packets: 3-2", "bad-number", 2, "`3, 2`"),
        ("chips.start: 1000001", "out-of-range", 2, "1,000,000"),
        ("chips.start: " + "9" * 5000, "out-of-range", 2, "1,000,000"),
        ("chips.start: 0", "out-of-range", 2, "from 1"),
        ("players: 1-11", "out-of-range", 2, "2 to 10"),
        ("deal.packets: [6, 5]", "out-of-range", 2, "add up to 11"),
        ("chips.start: [30]", "wrong-shape", 2, "single value"),
        ("play: no", "wrong-shape", 2, "indented"),
        ("players:5", "missing-space", 2, "`players: 5`"),
        ("players:5\nname: x", "missing-space", 2, "`players: 5`"),
        ("play:\n  slip_under:no", "missing-space", 3, "`slip_under: no`"),
        ("play:\n  slip_under:no\n  slip_by: anyone", "missing-space", 3, "`slip_under: no`"),
        ("play: {slip_under:no}", "missing-space", 2, "`slip_under: no`"),
        ("house_rules:\n  -Vaska\n  -Þurrka", "missing-space", 3, "after the dash"),
        ("players 5\nname: x", "missing-colon", 2, "colon"),
        ("play:\n\tslip_under: no", "tab-indent", 3, "spaces"),
        ("play:\n    slip_under: no\n  slip_by: anyone", "bad-layout", 4, "Indent"),
        ("deck.remove: [2, 3\nname: x", "unclosed", 2, "bracket"),
        ('name: "Jól', "unclosed", 2, "quotation mark"),
        ("name: Jól: 2026", "needs-quotes", 2, "quotation marks"),
        ("house_rules:\n  - Amma segir: nei", "needs-quotes", 3, "quotation marks"),
        ("---\nplayers: 5", "two-documents", 3, "`---`"),
        ("...\nplayers: 5", "two-documents", 3, "`...`"),
        ("chips.start: &a 5", "not-plain-yaml", 2, "anchor"),
        ("chips.start: *a", "not-plain-yaml", 2, "alias"),
        ("chips.start: !!int 5", "not-plain-yaml", 2, "tag"),
        ("name: a\x1b[31m", "bad-character", 2, "U+001B"),
        ("```\nplayers: 5\n```", "pasted", 2, "code fences"),
        ("house_rules:\n  - Vaska upp\n    slip_under: no", "swallowed", 4, "Move it left"),
        ("house_rules:\n  - Vaska upp\n    slip_under = no", "swallowed", 4, "never be enforced"),
        ("house_rules:\n  - play.slip_under: no", "swallowed", 3, "never be enforced"),
        ("description: Jól\n  players: 5", "swallowed", 3, "Move it left"),
        ("description: >\n  Jól\n  players: 5", "swallowed", 4, "`players`"),
        ("description: |\n  Jól\n  play.slip_undr: no", "swallowed", 4, "`play.slip_undr`"),
        ("source:\n  title: |\n    Bók\n    play.slip_under: no", "swallowed", 5, "free text"),
        ('name: "Jól”\nplay.slip_under: no\ndescription: “Hjá ömmu"', "swallowed", 3, "quotation"),
        ("deck.remove:\n  - 2\n    - 5", "swallowed", 4, "joined"),
        ("deck.remove:\n  - 2\n    -5", "missing-space", 4, "after the dash"),
        ("format: 2\nnew_rule: 1", "newer-format", 2, "Upgrade"),
        ("game: kotra", "other-game", 1, "Púkk"),
        ("name: " + "[" * 20 + "]" * 20, "too-deep", 2, "20 levels"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_fault_is_refused_with_its_line_and_cause(write, text, code, line, says):
    path = write(f"extends: ester\n{text}\n")
    [problem] = problems_of(pukk.load_variant, path)
    assert (problem.code, problem.line, problem.file) == (code, line, str(path))
    assert says in problem.message
    assert pukk.validate(path) == (problem,)
    assert pukk.describe(problem, "is") != pukk.describe(problem)


@pytest.mark.parametrize(
    ("content", "code", "line", "says"),
    [
        ("Reglur ömmu\n\nextends: ester\n", "title-line", 1, "title"),
        ("Reglur ömmu\n---\nextends: ester\n", "title-line", 1, "title"),
        ("extends:ester\n", "missing-space", 1, "`extends: ester`"),
        (" extends: ester\nplayers: 5\n", "bad-layout", 1, "Indent"),
        ("> extends: ester\n> players: 5\n", "pasted", 1, "chat"),
        ("", "empty-file", 1, "extends: ester"),
        ("# only a remark\n", "empty-file", 1, "nothing"),
        ("- extends: ester\n", "wrong-shape", 1, "dashes"),
        ("extends: estr\n", "unknown-variant", 1, "reykjalundur"),
        ("extends: ester.\n", "unknown-variant", 1, "Did you mean `ester`?"),
        ("extends: missing.yaml\n", "unknown-variant", 1, "reykjalundur"),
        ("extends: ./ours.yaml\n", "extends-cycle", 1, "circle"),
        ("variant: ester\nplayers: [Anna, Björn]\n", "other-kind", 1, "replay"),
        ("{\\rtf1\\ansi extends: ester}", "not-plain-text", 1, "plain text"),
        (b"PK\x03\x04\x14\x00\xff", "not-plain-text", 1, "plain text"),
        ("extends: ester\nname: Jól".encode("cp1252"), "not-unicode", 2, "UTF-8"),
        ("extends: ester\nname: Jól".encode("mac_iceland"), "not-unicode", 2, "UTF-8"),
        ("extends: ester\n#" + "x" * 65536, "too-large", None, "64 KiB"),
        ("name: " + "[" * 60000, "too-deep", 1, "20"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_file_of_the_wrong_kind_is_refused(write, content, code, line, says):
    [problem] = problems_of(pukk.load_variant, write(content))
    assert (problem.code, problem.line, says in problem.message) == (code, line, True)


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("name: Jól #2", "cut-short", 2),
        ("house_rules:\n  - Regla #1 gildir", "cut-short", 3),
        ("house_rules: [Sá sem gefur, vaskar upp]", "doubtful-list", 2),
        ("house_rules:\n  1. Vaska\n  2. Þurrka", "doubtful-list", 3),
    ],
)
def test_text_that_may_not_be_read_as_meant_is_warned_of(write, text, code, line):
    [problem] = pukk.load_variant(write(f"extends: ester  # a remark\n{text}\n")).warnings
    assert (problem.severity, problem.code, problem.line) == ("warning", code, line)


def test_every_problem_comes_in_one_run_in_file_order():
    text = "chips.start: x\nextends: ester\ndeck.remove: [0, 2, 15]\nplay: {slip_undr: 1}\nplayers: 2-10"
    expected = [("bad-number", 1), ("bad-rank", 3), ("bad-rank", 3), ("unknown-key", 4)]
    assert codes_and_lines(problems_of(pukk.parse_variant, text)) == expected


def test_a_wrong_value_does_not_hide_rules_that_cannot_be_played():
    text = "extends: ester\ndeck.remove: 2-5, 7\nchips.start: x"
    assert codes_and_lines(problems_of(pukk.parse_variant, text)) == [
        ("too-few-cards", 2),
        ("bad-number", 3),
    ]


def test_twenty_parents_are_followed_and_no_more(write):
    for number in range(22):
        path = write(f"extends: {number - 1}.yaml" if number else CLEAN, f"{number}.yaml")
    assert pukk.load_variant(path.with_name("19.yaml")).rules(2).chips.start == 30
    assert problems_of(pukk.load_variant, path)[0].code == "too-deep"


def test_a_parent_is_found_from_the_files_folder_however_its_name_is_stored(write):
    write(CLEAN, unicodedata.normalize("NFD", "amma/jól.yaml"))
    assert pukk.load_variant(write("extends: ..\\amma\\jól.yaml", "við/x.yaml")).players == (
        2,
        3,
        4,
        5,
        6,
    )


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_only_a_regular_file_can_be_a_parent(write, tmp_path):
    os.mkfifo(tmp_path / "pipe.yaml")
    assert codes_and_lines(pukk.validate(write("extends: pipe.yaml"))) == [("unknown-variant", 1)]


def test_text_cannot_name_a_file(write):
    assert problems_of(pukk.parse_variant, f"extends: {write(CLEAN)}")[0].code == "unknown-variant"
