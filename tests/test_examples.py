import json
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from runpy import run_path
from threading import Thread

from helpers import ROOT


def example(name):
    return run_path(str(ROOT / "docs" / "examples" / f"{name}.py"))


def test_the_score_keeper_agrees_with_the_game():
    keeper, game = example("score_keeper")["keep_score"](60)
    assert any(game.debt.values())
    assert {name: 50 + gains.total() for name, gains in keeper.gains.items()} == game.standing


def test_the_search_bot_beats_random_play():
    standing = example("search_bot")["match"](25)
    assert max(standing, key=standing.get) == "Searcher"


@contextmanager
def running_server(path):
    module = example("server")
    table = module["Table"](path, ["Anna", "Björn"])
    with module["serve"](table, 0) as server:
        Thread(target=server.serve_forever, args=(0.01,)).start()

        def call(token, move=None):
            with closing(HTTPConnection("127.0.0.1", server.server_port)) as connection:
                connection.request("POST" if move else "GET", f"/{token}", move)
                response = connection.getresponse()
                return response.status, json.load(response)

        try:
            yield call, [table.token(name) for name in table.game.players]
        finally:
            server.shutdown()


def test_the_server_keeps_secrets_and_survives_a_restart(tmp_path):
    with running_server(tmp_path / "table.yaml") as (call, tokens):
        assert call("guess")[0] == 403
        call(tokens[0], "deal")
        views = [call(token)[1] for token in tokens]
        assert not any(f'"{card}"' in json.dumps(views[0]) for card in views[1]["hand"])
        waiting, acting = sorted(
            zip(tokens, views, strict=True), key=lambda seat: seat[1]["legal_actions"]
        )
        move = acting[1]["legal_actions"][0]
        assert [call(token, move)[0] for token in (waiting[0], acting[0])] == [409, 200]
        before = [call(token) for token in tokens]
    with running_server(tmp_path / "table.yaml") as (call, _):
        assert [call(token) for token in tokens] == before
