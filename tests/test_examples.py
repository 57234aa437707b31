from runpy import run_path

import pukk_rules as pukk
from helpers import ROOT


def example(name):
    return run_path(str(ROOT / "docs" / "examples" / f"{name}.py"))


def test_the_score_keeper_asks_only_what_the_rules_have(tmp_path, capsys):
    # Six fields, the púkk, who went out, and two counts. The first try has a slip of the pen.
    answers = ["", "Anna", *[""] * 4, "Anna", "Björn", "2", ""]
    typed = iter([*answers[:-2], "20", "", *answers])

    def ask(_):
        if (answer := next(typed, None)) is None:
            raise EOFError
        return answer

    example("score_keeper")["keep_score"](
        pukk.new_game("ester", ["Anna", "Björn"]), tmp_path / "e.yaml", ask
    )
    assert "1 to 5 cards left, not 20" in capsys.readouterr().out
    assert pukk.load_game(tmp_path / "e.yaml").standing == {
        "Anna": 50 - 1 + 1 + 2 - 2,
        "Björn": 50 - 1 - 1 + 2,
    }


def test_the_search_bot_beats_random_play():
    standing = example("search_bot")["match"](25)
    assert max(standing, key=standing.get) == "Searcher"
