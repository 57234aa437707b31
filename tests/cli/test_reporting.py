"""Exit codes, streams, languages and terminals."""

import os
import subprocess
import sys

import pytest

COMMAND = [sys.executable, "-c", "import sys; from pukk_rules.cli import main; sys.exit(main())"]


def test_a_problem_is_shown_as_a_compiler_would(run, write):
    write("extends: ester\nplay:\n  slip_undr: nei\n")
    assert run("validate", "ours.yaml") == (
        1,
        "",
        "ours.yaml:3:3: error[unknown-key]: `slip_undr` is not a rule. Did you mean `slip_under`?\n"
        "    3 |   slip_undr: nei\n"
        "      |   ^^^^^^^^^\n",
    )


def test_validate_as_json(run, write):
    write("extends: estr")
    result = run("validate", "ester-no-sevens", "ours.yaml", "--json")
    good, bad = result.json["files"]
    assert (result.code, result.err, good["valid"], bad["valid"]) == (1, "", True, False)
    assert good["rules"]["5"]["deck.remove"] == ["2", "3", "4", "5", "7"]
    assert good["rules"]["5"]["players"] == [2, 3, 4, 5, 6]
    assert list(bad["problems"][0]) == [
        "severity",
        "code",
        "file",
        "line",
        "column",
        "key",
        "message",
        "cause",
        "mend",
    ]


@pytest.mark.parametrize(
    ("args", "exit_code", "code"),
    [
        ("explain missing.yaml", 1, "unreadable"),
        ("explain .", 1, "unreadable"),
        ("explain nobody", 1, "unknown-variant"),
        ("play broken.yaml", 1, "unclosed"),
        ("play crowded.yaml", 1, "too-few-cards"),
        ("replay missing.yaml", 1, "unreadable"),
        ("explain ester --html no/such/folder.html", 1, "unwritable"),
        ("play reykjalundur --players 4", 2, "table-size"),
        ("play ester --players 99", 2, "table-size"),
        ("play ester --players Anna,anna", 2, "repeated-player"),
        ("play ester --players Anna,Björn --human Dóra", 2, "unknown-player"),
        ("play kotra --players 3", 2, "table-size"),
        ("compare kotra kotra", 2, "other-game"),
        ("simulate kotra --chart k.png", 2, "usage"),
        ("explain ester --html crowded.yaml", 2, "usage"),
        ("play", 2, "usage"),
        ("play ester --rounds x", 2, "usage"),
        ("shuffle", 2, "usage"),
    ],
)
def test_a_command_that_cannot_do_its_job(run, write, args, exit_code, code):
    write("extends: [ester", "broken.yaml")
    write("extends: ester\nplayers: 2-8", "crowded.yaml")
    text, data = run(*args.split()), run(*args.split(), "--json", "--lang", "is")
    assert (text.code, text.out, text.err.count("error[")) == (exit_code, "", 1)
    assert (data.code, [problem["code"] for problem in data.json["problems"]]) == (
        exit_code,
        [code],
    )


def test_the_language_follows_the_locale(run, monkeypatch):
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.setenv("LC_ALL", "is_IS.UTF-8")
    assert run("validate", "ester").out.startswith("ester er í lagi")
    assert run("validate", "ester", "--lang", "en").out.startswith("ester is valid")


def test_colour_only_on_a_terminal_and_not_under_no_color(run, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert "\x1b" not in run("validate", "nobody").err
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "\x1b[31merror" in run("validate", "nobody").err
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in run("validate", "nobody").err


def test_users_text_is_never_a_terminal_escape_or_a_template(run, write):
    path = write('extends: ester\nname: "\\e[2J [bold]{n}"\nhouse_rules: ["\\x9b31m"]')
    out = run("validate", path).out + run("explain", path).out
    assert ("\x1b" in out, "\x9b" in out, "[bold]{n}" in out) == (False, False, True)


def test_an_ascii_locale():
    env = os.environ | {
        "LC_ALL": "C",
        "LANGUAGE": "",
        "PYTHONUTF8": "0",
        "PYTHONCOERCECLOCALE": "0",
    }
    done = subprocess.run(
        [*COMMAND, "play", "ester", "--players", "Þóra,Björn"],
        env=env,
        capture_output=True,
        check=True,
    )
    assert b"played by Thora and Bjorn" in done.stdout


def test_a_closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(
        [*COMMAND, "play", "ester"], stdout=writing, stderr=subprocess.PIPE, check=False
    )
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


def test_the_library_loads_no_face_and_no_extra():
    program = """
import sys, pukk_rules as pukk
game = pukk.new_game(pukk.load_variant("ester"), ["A", "B"]).deal()
pukk.describe(game.events[0]), pukk.parse_game(pukk.dump_game(game))
print([name for name in sys.modules if any(part in name for part in ("hypothesis", "click", "jinja", "matplotlib"))])"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"


def test_a_warning_goes_to_stderr_and_the_file_is_still_valid(run, write):
    result = run("validate", write("extends: ester\npukk.rejoin: no"))
    assert (result.code, "warning[no-effect]" in result.err, "is valid" in result.out) == (
        0,
        True,
        True,
    )


def test_reading_stops_after_a_thousand_problems(run, write):
    path = write("".join(f"key{number}: x\n" for number in range(1500)))
    problems = run("validate", path, "--json").json["files"][0]["problems"]
    assert (len(problems), problems[-1]["code"]) == (1001, "too-many")
