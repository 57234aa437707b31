"""Text that was once misread, under both of PyYAML's parsers."""

import json
import unicodedata

import pytest

import pukk_rules as pukk
from helpers import problems_of


@pytest.mark.parametrize(
    ("text", "part", "value"),
    [
        ('house_rules:\n  - "Borga 2\n    * 3 baunir"', "house_rules", ("Borga 2 * 3 baunir",)),
        ("house_rules:\n  ● Vaska\n  ● Þurrka", "house_rules", ("Vaska", "Þurrka")),
        ("house_rules:\n  - " + "_" * 15000 + "x", "house_rules", ("_" * 15000 + "x",)),
        ("description:\n  „Púkk“\n  er spilað á jólum", "description", "„Púkk“ er spilað á jólum"),
        ("description: |\n  Table: the big one", "description", "Table: the big one"),
        ("name: Jól // hjá ömmu", "name", "Jól // hjá ömmu"),
        ("name: null", "name", None),
        ("name: ~", "name", None),
    ],
    ids=lambda value: str(value)[:30],
)
def test_text_is_read_as_it_was_meant(text, part, value):
    assert getattr(pukk.parse_variant(f"extends: ester\n{text}\n"), part) == value


def test_json_is_yaml():
    assert pukk.parse_variant(json.dumps({"extends": "ester", "name": "Jól 🎄"})).name == "Jól 🎄"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("name: 'Amma's rules'", "apostrophe"),
        ("// okkar reglur", "`#`"),
        ('name: "\\U00110000"', "backslash"),
    ],
)
def test_the_real_cause_is_named(line, cause):
    [problem] = problems_of(pukk.parse_variant, f"extends: ester\n{line}\n")
    assert (problem.line, cause in problem.message) == (2, True)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("house_rules:\n  - Regla #2 gildir", "cut-short"),
        ("description: Reglur ömmu\n  players 3", "swallowed"),
    ],
)
@pytest.mark.parametrize(
    "command",
    [
        "validate {}",
        "explain {}",
        "ask {} hver",
        "diff ester {}",
        "odds {} --players 3",
        "play {} --rounds 1",
        "judge showdown {} AA",
    ],
)
def test_every_command_shows_a_files_warnings(run, write, text, code, command):
    write(f"extends: ester\n{text}\n")
    result = run(*command.format("ours.yaml").split())
    assert (result.code, f"warning[{code}]" in result.err) == (0, True)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("players: [Anna, Björn og Dóra]", "bad-name"),
        ("players: [Anna, Björn]\nrounds:\n  - join: Dóra og Einar", "bad-name"),
        ("players:\n  - Anna\n  - Dóra\n    Einar", "bad-name"),
        ("players:\n  - Anna\n  - Jón #2", "cut-short"),
    ],
)
def test_a_doubtful_name_is_warned_of_and_its_save_opens_without(text, code):
    session = pukk.Session.parse(f"variant: ester\n{text}\n")
    assert [warning.code for warning in session.warnings] == [code]
    assert pukk.Session.parse(session.dump()).warnings == ()


def test_a_folder_may_be_named_as_on_a_mac_while_its_file_is_not(write):
    write("extends: ester\nchips.start: 7", unicodedata.normalize("NFD", "jól") + "/ömmu.yaml")
    assert pukk.load_variant(write("extends: jól/ömmu.yaml")).rules(2).chips.start == 7


def test_names_with_commas_may_go_on_to_the_next_line():
    session = pukk.Session.parse("variant: ester\nplayers: Anna,\n  Björn Jónsson\n")
    assert (session.game.players, session.warnings) == (("Anna", "Björn Jónsson"), ())
