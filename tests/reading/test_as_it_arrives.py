"""Names and codes that have been through a phone, and output on a plain terminal."""

import os
import subprocess
import sys

import pytest

import pukk_rules as pukk
from helpers import DATA


def test_a_name_is_cleaned_as_a_file_is():
    game = pukk.new_game("ester", ["Jón\xa0Þór", "\u200eAn\xadna\u200b", "👩\u200d🍳"])
    assert game.players == ("Jón Þór", "Anna", "👩\u200d🍳")
    assert game.pay("Jón Þór", 1, to="anna\u2060").standing["Anna"] == 51


@pytest.mark.parametrize(
    ("name", "code"), [("Anna\u200b", "repeated-player"), ("\u200b", "bad-name")]
)
def test_nothing_invisible_makes_a_name(name, code):
    with pytest.raises(pukk.InvalidValue) as caught:
        pukk.new_game("ester", ["Anna", name])
    assert caught.value.code == code


def test_a_game_saved_with_such_names_opens_whole():
    game = pukk.parse_game(
        r"""format: 1
variant: ester
players: [Anna, "Anna\u200b", "Jón\u00a0Þór", "\u200b"]
rounds:
  - pay: {by: "Anna\u200b", chips: 3, to: "Jón\u00a0Þór"}
  - join: Jón Þór
  - pay: {by: "\u200b", chips: 4, to: Jón Þór}
  - leave: "Anna\u200b"
  - join: "Anna\u200b"
"""
    )
    results = {"Jón Þór 2": 54, "Jón Þór": 53, "Anna": 50, "Anna 2": 47, "2": 46}
    assert {row.player: row.standing for row in game.results} == results
    assert pukk.parse_game(pukk.dump_game(game)) == game


@pytest.mark.parametrize("inside", ["", "\u200b", "%20", "%0A", "\xad", "\n"])
@pytest.mark.parametrize(
    "after", ["", "“", "🎄", "?fbclid=IwAR0-x", "&a=b", ".", " ok", " á", " abc"]
)
def test_a_share_code_opens_whatever_a_chat_did_to_it(inside, after):
    code = (DATA / "format-1" / "share-code.txt").read_text().strip()
    arrived = f"„{code[:20]}{inside}{code[20:]}{after}"
    assert pukk.parse_share_code(arrived) == pukk.parse_share_code(code)


def test_suits_are_letters_where_the_terminal_has_no_signs():
    command = "from pukk_rules.cli import main; main()"
    arguments = ["play", "ester", "--lang", "is", "--rounds", "1", "--seed", "1", "--players", "2"]
    printed = subprocess.run(
        [sys.executable, "-c", command, *arguments],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
        check=True,
    ).stdout.decode("cp1252")
    hand = next(line for line in printed.splitlines() if line.startswith("    Anna "))
    dealt = pukk.new_game("ester", ["Anna", "Björn"], seed=1).deal().hands["Anna"]
    assert {pukk.Card.parse(card) for card in hand.split()[1:]} == set(dealt)


def test_columns_line_up_beside_an_emoji():
    table = pukk.describe(pukk.new_game("ester", ["Amma 🎄🎄", "Björn"])).splitlines()
    assert table[1:3] == ["  Amma 🎄🎄  Pamfíll        50", "  Björn      Ace            50"]
