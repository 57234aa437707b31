"""Keep the score of a game played with real cards. It holds no rule of its own.

    python score_keeper.py evening.yaml ester Anna Björn Dóra

It says what to lay and asks how the round went. Enter alone means nobody, and Ctrl-D stops,
with an account of the evening so far. Run it again with just the file to go on.
"""

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import pukk_rules as pukk

Ask = Callable[[str], str]


def ask_round(game: pukk.Game, ask: Ask) -> dict[str, Any]:
    """Only the parts that these rules have are asked for."""

    def who(question: str) -> str | None:
        return ask(f"{question}? ").strip() or None

    def counts(question: str) -> dict[str, str]:
        return {name: n for name in game.players if (n := who(f"{name}: {question}"))}

    fields = game.rules.board.fields
    questions: dict[str, Callable[[], object]] = {
        "bought": lambda: who("Who bought the turned card"),
        "earned": lambda: {
            f: name for f in fields if (name := who(f"{pukk.label(f)}: who had it"))
        },
        "bids": lambda: counts("how many bids"),
        "pukk": lambda: [name for name in (who("Who won the púkk") or "").split(",") if name],
        "out": lambda: who("Who went out"),
        "cards": lambda: counts("how many cards left"),
        "free": lambda: who("Who held the next card"),
    }
    return {part: questions[part]() for part in game.tally_parts}


def keep_score(game: pukk.Game, path: Path, ask: Ask = input) -> None:
    with suppress(EOFError):
        while not game.is_over:
            print(f"{game.dealer} deals.", *map(pukk.describe, game.dues), sep="\n  ")
            try:
                game = game.tally(**ask_round(game, ask))
            except (pukk.IllegalAction, pukk.InvalidValue) as error:
                print(pukk.describe(error))
            else:
                pukk.save_game(game, path)
                print(pukk.describe(game))
    print(pukk.describe(pukk.statement(game)))


if __name__ == "__main__":
    file = Path(sys.argv[1])
    keep_score(
        pukk.load_game(file) if file.exists() else pukk.new_game(sys.argv[2], sys.argv[3:]), file
    )
