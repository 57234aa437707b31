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
    return settled(game.with_notes({"_humans": people}), 0, "en")


def seen(call, state):
    return call("match", state=state, rules="reykjalundur")


def caught_up(call, state):
    while seen(call, state)["waits"] == "bot":
        state = call("advance", state=state)
    return state


def dealt(bisefi_to, rules="reykjalundur"):
    """Nobody has a set, and the turned five is not worth a bot's buying."""
    hands = dict(zip(NAMES, HANDS, strict=False))
    if bisefi_to:
        hands[bisefi_to] = "7S" + hands[bisefi_to][2:]
    return pukk.new_game(rules, NAMES[:5], seed=1).deal(hands, "5S")


def go_on(call, state, scene, choose):
    moves = scene["seat"]["moves"] if scene["waits"] == "person" else []
    if moves:
        return call("move", state=state, move=choose(moves)["move"])
    return call("advance", state=state)


@pytest.mark.parametrize("holder", ["Anna", "Björn", "Dóra", "Einar", "Fríða", None])
def test_the_phone_goes_round_alike_whoever_declines_an_offer_or_if_nobody_has_it(call, holder):
    state, covers, offered = begun(dealt(holder), PEOPLE), [], []
    while state["circuit"]:
        scene = seen(call, state)
        covers.append((scene["seat"]["name"], scene["table"]))
        offered += [scene["seat"]["name"]] * bool(scene["seat"]["moves"])
        state = go_on(
            call, state, scene, lambda moves: next(m for m in moves if m["move"] == "pass")
        )
    first = seen(call, begun(dealt("Anna"), PEOPLE))["table"]
    assert covers == [(name, first) for name in PEOPLE]
    assert offered == ([holder] if holder in PEOPLE else [])
    assert pukk.parse_game(state["record"]).phase is pukk.Phase.VYING


@pytest.mark.parametrize("switch", [{"play.must_follow": False}, {"play.slip_under": True}])
def test_a_card_that_is_kept_back_looks_like_one_that_was_not_dealt(call, switch):
    rules = pukk.load_variant("reykjalundur").with_rules(switch)

    def onlookers_see(spare):
        """Anna leads the eight of clubs, and Dóra declines to lay a card beside it."""
        hands = {**dict(zip(NAMES, HANDS, strict=False)), "Björn": "KS QD 10H 6C 6D"}
        game = pukk.new_game(rules, NAMES[:5], seed=1).deal(hands | {"Dóra": spare}, "5S")
        while game.phase is not pukk.Phase.PLAY:
            game = game.apply(pukk.Pass())
        state = settled(game.with_notes({"_humans": PEOPLE}), None, "en")
        state, screens = call("move", state=state, move="play 8C"), []
        while (scene := seen(call, state))["waits"] == "bot" or state["circuit"]:
            screens.append((scene["seat"] and scene["seat"]["name"], scene["table"]))
            state = go_on(call, state, scene, lambda moves: {"move": "pass"})
        return [*screens, scene["table"]]

    beside = "7C" if "play.slip_under" in switch else "9C"
    assert onlookers_see(f"QS JD 8H 10C {beside}") == onlookers_see("QS JD 8H 10C AD")
    assert [screen[0] for screen in onlookers_see("QS JD 8H 10C AD")[:3]] == PEOPLE


def test_the_honours_are_paid_one_beat_at_a_time(call):
    state, beats = begun(dealt(None), ["Anna"]), []
    while (scene := seen(call, state))["waits"] == "bot":
        table = scene["table"]
        beats.append((table["step"], [seat["standing"] for seat in table["seats"]]))
        state = call("advance", state=state)
    assert beats[:3] == [
        ("The deal", [44] * 5),
        ("The honours", [49, 44, 44, 44, 44]),
        ("The honours", [49, 49, 44, 44, 44]),
    ]


def test_a_game_saved_during_an_offer_opens_with_the_first_person_and_not_its_holder(call):
    opened = call("open_file", text=begun(dealt("Einar"), PEOPLE)["record"], known=[])
    assert seen(call, opened["state"])["seat"]["name"] == "Anna"


def test_alone_a_bots_offer_is_never_waited_for(call):
    states = [begun(dealt(holder), ["Anna"]) for holder in ("Björn", None)]
    assert states[0]["circuit"] is None
    assert seen(call, states[0]) == seen(call, states[1])
    assert not is_private(game_of(states[0]["record"]))


def test_a_forced_pass_is_the_persons_own_to_make(call):
    scene = seen(call, settled(dealt(None).with_notes({"_humans": PEOPLE}), None, "en"))
    assert scene["waits"] == "person"
    assert [move["move"] for move in scene["seat"]["moves"]] == ["pass"]


@settings(max_examples=12)
@given(variants, seeds, st.integers(1, 3))
def test_a_round_shows_no_hidden_card_and_survives_a_reload_at_every_step(call, rules, seed, count):
    rng, names = Random(seed), NAMES[: rules.players[-1]]
    people = rng.sample(names, min(count, len(names)))
    state = begun(pukk.new_game(rules, names, seed=seed).deal(), people)
    while (scene := seen(call, state))["waits"] in ("person", "bot"):
        game = game_of(state["record"])
        assert pukk.parse_game(state["record"]) == game
        assert scene["table"]["rules"]
        seat = scene["seat"]
        told = json.dumps([event.to_data() for event in game.events])
        for name, hand in game.hands.items():
            secret = {f'"{card}"' for card in hand if f'"{card}"' not in told}
            open_to = scene["table"] if seat and name == seat["name"] else scene
            assert not [card for card in secret if card in json.dumps(open_to)]
        state = go_on(call, state, scene, rng.choice)
    assert not game_of(state["record"]).to_act
    assert scene["outcome"]


def test_cards_are_drawn_or_named_and_never_coded(call):
    rng = Random(2)
    state = begun(pukk.new_game(variant("ester"), NAMES[:4], seed=4).deal(), NAMES[:1])
    said = set()
    while (scene := seen(call, state))["waits"] != "round":
        said |= {move["label"] for move in scene["seat"]["moves"]}
        state = go_on(call, state, scene, rng.choice)
    said |= {line["text"] for line in scene["table"]["story"]}
    assert len(said) > 15
    assert not re.findall(r"\b(?:10|[2-9JQKA])[SHDC]\b", " ".join(said))


def test_the_hint_is_a_move_on_offer(call):
    state = caught_up(call, begun(dealt("Anna"), ["Anna"]))
    offered = {m["move"]: m["label"] for m in seen(call, state)["seat"]["moves"]}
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
        scene = seen(call, state)
        assert scene["men"] == half["men"]
        assert not any(a and b for a, b in list(zip(*scene["men"], strict=True))[1:25])
        assert not re.search("bar-|-off", json.dumps(scene["story"]))
        if scene["waits"] == "nobody":
            break
        state = call("advance", state=state)


def test_a_throw_is_not_broken_across_lines(call):
    state = call("new_match", rules="kotra", players=2, people=PEOPLE[:2], bot="sensible")
    scene = call("match", state=state, rules="kotra")
    assert "{}-\u2060{}".format(*scene["dice"]) in scene["story"][-1]["text"]
