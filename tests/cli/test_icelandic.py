"""Play and help in Icelandic, and how the language is chosen."""

import pytest

RECORD = """afbrigði: ester
spilarar: [Anna, Björn]
umferðir:
  - hendur: {Anna: H6 ♦8 ♠D ♠K ♠Á, Björn: 7C 8C 9H 10H 9D}
    velta: spaðanía
"""


def test_moves_are_shown_and_read_in_icelandic(run, write):
    typed = ["hjálp", "rukka ás", "kóngur", "pass", "?", "hjartasexa", "hætta"]
    out = run("play", "--resume", write(RECORD), "--human", "Anna", "--lang", "is", typed=typed).out
    for words in (
        "1)  rukka ás",
        "♠D ♠K ♠Á",
        "þarf að sýna það",
        "Anna sýnir spaðakóng",
        "(forhönd) slær",
        "Anna lætur út hjartasexu",
    ):
        assert words in out
    assert "claim" not in out


@pytest.mark.parametrize(
    "command",
    [
        "",
        "judge",
        *[
            "validate",
            "list",
            "new",
            "schema",
            "explain",
            "ask",
            "diff",
            "play",
            "replay",
            "odds",
            "simulate",
            "compare",
        ],
        "judge showdown",
        "judge honours",
        "judge going-out",
        "judge throw",
    ],
)
def test_the_help_follows_the_language(run, command):
    english, icelandic = (
        run(*command.split(), "--help", "--lang", lang).out for lang in ("en", "is")
    )
    assert (english.split()[0], icelandic.split()[0]) == ("Usage:", "Notkun:")


@pytest.mark.parametrize(
    ("setting", "word"),
    [
        ("da:is", "Notkun"),
        ("en:is", "Usage"),
        ("is_IS.UTF-8", "Notkun"),
        ("it", "Usage"),
        ("", "Usage"),
    ],
)
def test_language_is_a_list_and_a_strange_locale_is_english(run, monkeypatch, setting, word):
    def unknown():
        raise ValueError("unknown locale")

    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("locale.getlocale", unknown)
    monkeypatch.setenv("LANGUAGE", setting)
    assert run("--help").out.startswith(word)


def test_a_pattern_that_the_shell_left_alone_is_expanded(run, write):
    for name in "ab":
        write("extends: ester", f"{name}.yaml")
    assert [each["file"] for each in run("validate", "*.yaml", "--json").json["files"]] == [
        "a.yaml",
        "b.yaml",
    ]
