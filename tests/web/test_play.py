"""Games on the phone, and what the phone must not give away."""

import json
import re
from random import Random

import pytest
from hypothesis import given, settings, strategies as st

import pukk_rules as pukk
from helpers import NAMES, variant
from pukk_rules import kotra
from pukk_rules.web.bridge.privacy import is_private, settled
from pukk_rules.web.bridge.stored import game_of
from strategies import seeds, variants

PEOPLE = ["Anna", "Dóra", "Einar"]
HANDS = [
    "AS KD 9H 8C 5D",
    "KS QD 10H 9C 6D",
    "QS JD 8H 10C AD",
    "JS 10D 6H QC KH",
    "9S 8D AH KC QH",
]


def begun(game, people):
    return settled(game.with_notes({"_humans": people}), None, "en")


def dealt(bisefi_to):
    """Nobody has a set, and the turned five is not worth a bot's buying."""
    hands = dict(zip(NAMES, HANDS, strict=False))
    if bisefi_to:
        hands[bisefi_to] = "7S" + hands[bisefi_to][2:]
    return pukk.new_game("reykjalundur", NAMES[:5], seed=1).deal(hands, "5S")


def go_on(call, state, scene, choose):
    moves = scene["seat"]["moves"] if scene["waits"] == "person" else []
    if moves:
        return call("move", state=state, move=choose(moves)["move"])
    return call("advance", state=state)


@pytest.mark.parametrize("holder", ["Anna", "Björn", "Dóra", "Einar", "Fríða"])
def test_the_phone_goes_round_alike_whoever_declines_an_offer(call, holder):
    state, covers, offered = begun(dealt(holder), PEOPLE), [], []
    while state["circuit"]:
        scene = call("match", state=state)
        covers.append((scene["seat"]["name"], scene["table"]))
        offered += [scene["seat"]["name"]] * bool(scene["seat"]["moves"])
        state = go_on(
            call, state, scene, lambda moves: next(m for m in moves if m["move"] == "pass")
        )
    first = call("match", state=begun(dealt("Anna"), PEOPLE))["table"]
    assert covers == [(name, first) for name in PEOPLE]
    assert offered == ([holder] if holder in PEOPLE else [])
    assert pukk.parse_game(state["record"]).phase is pukk.Phase.VYING


def test_a_game_saved_during_an_offer_opens_with_the_first_person_and_not_its_holder(call):
    opened = call("open_file", text=begun(dealt("Einar"), PEOPLE)["record"])
    assert call("match", state=opened["state"])["seat"]["name"] == "Anna"


def test_alone_a_bots_offer_is_never_waited_for(call):
    scene = call("match", state=begun(dealt("Björn"), ["Anna"]))
    assert (scene["table"]["phase"], scene["table"]["turn"]) == ("The vying", "Anna")


def test_a_forced_pass_is_the_persons_own_to_make(call):
    state = begun(dealt(None), PEOPLE)
    scene = call("match", state=state)
    assert scene["waits"] == "person"
    assert [move["move"] for move in scene["seat"]["moves"]] == ["pass"]


@settings(max_examples=12)
@given(variants, seeds, st.integers(1, 3))
def test_a_round_shows_no_hidden_card_and_survives_a_reload_at_every_step(call, rules, seed, count):
    rng, names = Random(seed), NAMES[: rules.players[-1]]
    people = rng.sample(names, min(count, len(names)))
    state = begun(pukk.new_game(rules, names, seed=seed).deal(), people)
    while (scene := call("match", state=state))["waits"] in ("person", "bot"):
        game = game_of(state["record"])
        assert pukk.parse_game(state["record"]) == game
        assert not is_private(game) or scene["waits"] == "person"
        seat = scene["seat"]
        told = json.dumps([event.to_data() for event in game.events])
        for name, hand in game.hands.items():
            secret = {f'"{card}"' for card in hand if f'"{card}"' not in told}
            seen = scene["table"] if seat and name == seat["name"] else scene
            assert not [card for card in secret if card in json.dumps(seen)]
        state = go_on(call, state, scene, rng.choice)
    assert not game_of(state["record"]).to_act


def test_cards_are_drawn_or_named_and_never_coded(call):
    rng = Random(2)
    state = begun(pukk.new_game(variant("ester"), NAMES[:4], seed=4).deal(), NAMES[:1])
    said = set()
    while (scene := call("match", state=state))["waits"] != "round":
        said |= {move["label"] for move in scene["seat"]["moves"]}
        state = go_on(call, state, scene, rng.choice)
    said |= {line["text"] for line in scene["table"]["story"]}
    assert len(said) > 15
    assert not re.findall(r"\b(?:10|[2-9JQKA])[SHDC]\b", " ".join(said))


def test_the_hint_is_a_move_on_offer(call):
    state = begun(dealt("Anna"), ["Anna"])
    offered = {m["move"]: m["label"] for m in call("match", state=state)["seat"]["moves"]}
    hint = call("hint", state=state)
    assert offered[hint["move"]] == hint["label"]


def test_kotra_tapped_step_by_step_ends_where_the_board_showed(call):
    rng = Random(5)
    state = begun(kotra.new_game("kotra", ["Anna", "Björn"], seed=3).roll(), ["Anna", "Björn"])
    for _ in range(60):
        steps = []
        half = call("half_turn", record=state["record"], steps=steps)
        while not half["move"]:
            step, men = rng.choice(half["steps"]), half["men"]
            steps.append(step["step"])
            half = call("half_turn", record=state["record"], steps=steps)
            assert any(
                new[step["end"]] > old[step["end"]]
                for old, new in zip(men, half["men"], strict=True)
            )
        state = call("move", state=state, move=half["move"])
        scene = call("match", state=state)
        assert scene["men"] == half["men"]
        assert not any(a and b for a, b in list(zip(*scene["men"], strict=True))[1:25])
        if scene["waits"] == "nobody":
            break
        state = call("advance", state=state)
