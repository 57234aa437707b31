import json
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from runpy import run_path
from threading import Thread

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


@contextmanager
def running_server(path):
    module = example("server")
    if not path.exists():
        pukk.Session.start("ester", humans=["Anna", "Björn"], seed=2).save(path)
    table = module["Table"](path, ["Anna", "Björn"])
    with module["serve"](table, 0) as server:
        Thread(target=server.serve_forever, args=(0.01,)).start()

        def call(token, move=None, method=None):
            with closing(HTTPConnection("127.0.0.1", server.server_port)) as connection:
                connection.request(method or ("POST" if move else "GET"), f"/{token}", move)
                response = connection.getresponse()
                return response.status, json.load(response)

        try:
            yield call, [table.token(name) for name in table.session.humans]
        finally:
            server.shutdown()


def test_the_server_keeps_secrets_and_survives_a_restart(tmp_path):
    with running_server(tmp_path / "table.yaml") as (call, tokens):
        call(tokens[0], "deal")
        views = [call(token)[1] for token in tokens]
        assert not any(
            f'"{card}"' in json.dumps(views[0] | {"events": [], "top": None})
            for card in views[1]["hand"]
        )
        waiting, acting = sorted(
            zip(tokens, views, strict=True), key=lambda seat: seat[1]["legal_actions"]
        )
        move, stamped = acting[1]["legal_actions"][0], f"{acting[0]}?stamp={acting[1]['stamp']}"
        assert [call(token, move)[0] for token in (waiting[0], stamped, stamped)] == [409, 200, 409]
        now = call(f"{tokens[0]}?after=1")[1]
        assert now["missed"] == now["events"][1:]
        before = [call(token) for token in tokens]
    with running_server(tmp_path / "table.yaml") as (call, _):
        assert [call(token) for token in tokens] == before


def test_the_server_answers_every_bad_request(tmp_path):
    with running_server(tmp_path / "table.yaml") as (call, [token, _]):
        requests = [
            ("guess",),
            (f"{token}?after=x",),
            (token, "fold"),
            (token, "x" * 201),
            (token, b"\xff"),
            (token, "pass"),
            (token, "x", "PUT"),
        ]
        replies = [call(*request) for request in requests]
    assert [status for status, _ in replies] == [403, 400, 400, 400, 400, 409, 501]
    assert all(reply["error"] for _, reply in replies)
