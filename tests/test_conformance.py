"""What every shipped variant of both games must do, at every table size."""

import json
import pickle
from random import Random

import pytest

import pukk_rules as pukk
from helpers import NAMES
from strategies import evening, kotra_game

TABLES = [(name, size) for name in pukk.list_variants() for size in pukk.load_variant(name).players]
PLAY = {
    "pukk": (
        pukk,
        lambda rules, size: evening(pukk.new_game(rules, NAMES[:size], seed=1), Random(size)),
    ),
    "kotra": (pukk.kotra, lambda rules, size: kotra_game(rules, size, turns=30)),
}


def test_eight_traditions_of_pukk_and_three_of_kotra_are_shipped():
    assert (len(pukk.list_variants("pukk")), len(pukk.list_variants("kotra"))) == (8, 3)


@pytest.mark.parametrize("name", pukk.list_variants())
def test_it_is_valid_sourced_and_can_be_written_out(name):
    rules = pukk.load_variant(name)
    assert pukk.validate(name) == ()
    assert (
        pukk.parse_variant(pukk.dump_variant(rules)) == rules == pickle.loads(pickle.dumps(rules))
    )
    for size in rules.players:
        assert "house" not in {setting.basis for setting in rules.settings(size).values()}
    assert pukk.diff(rules, rules).differences == ()
    for lang in ("en", "is"):
        assert str(rules.sources[0]) in pukk.describe(pukk.explain(rules), lang)
        assert "<svg" in pukk.rule_sheet_html(rules, lang=lang)


@pytest.mark.parametrize(("name", "size"), TABLES)
def test_it_plays_saves_and_narrates(name, size):
    rules = pukk.load_variant(name)
    library, positions = PLAY[rules.game]
    for count, game in enumerate(positions(rules, size)):
        assert bool(game.to_act) == bool(game.legal_actions())
        if game.to_act:
            action = library.sensible_bot(game.view(game.to_act), Random(1))
            assert game.apply(str(action), by=game.to_act) == game.apply(action)
        if count % 25 == 24:
            assert library.parse_game(library.dump_game(game)) == game
            for event in game.events:
                assert json.loads(json.dumps(event.to_data())) == event.to_data()
                assert pukk.describe(event, "en") != pukk.describe(event, "is")


@pytest.mark.parametrize("name", pukk.list_variants())
def test_every_command_takes_it(run, name):
    for lang in ("en", "is"):
        for args in (["validate"], ["explain"], ["play", "--rounds", 1, "--seed", 1]):
            result = run(*args, name, "--lang", lang)
            assert (result.code, result.err) == (0, "")
        assert run("ask", name, "Who starts?", "--lang", lang).code == 0
    assert run("new", "ours.yaml", "--from", name).code == 0
    assert run("diff", name, "ours.yaml", "--json").json["differences"] == []
