"""Games on the phone, and what the phone must not give away."""

import json
import re
from random import Random

import pytest
from hypothesis import assume, given, settings, strategies as st

import pukk_rules as pukk
from helpers import NAMES, finish_round, variant
from pukk_rules import kotra
from pukk_rules.web.bridge.stored import game_of
from strategies import seeds, variants

PEOPLE = ["Anna", "Dóra", "Einar"]
BOTS = {"Anna": "sensible", "Björn": "random"}
HANDS = [
    "AS KD 9H 8C 5D",
    "KS QD 10H 9C 6D",
    "QS JD 8H 10C AD",
    "JS 10D 6H QC KH",
    "9S 8D AH KC QH",
]


def begun(game, people):
    return {"record": pukk.Session(game, humans=people).dump(), "seen": 0}


def seen(call, state, lang="en"):
    return call("match", state=state, rules="reykjalundur", lang=lang)


def stops(call, state, choose):
    """Every screen of a round, with the state that it is drawn from."""
    while True:
        yield state, (now := seen(call, state))
        if now["goes_on"]:
            state = call("advance", state=state)
        elif now["scene"]["moves"]:
            state = call("move", state=state, move=choose(now["scene"]["moves"])["move"])
        else:
            return


def dealt(bisefi_to):
    """Nobody has a set, and the turned five is not worth buying."""
    hands = dict(zip(NAMES, HANDS, strict=False))
    if bisefi_to:
        hands[bisefi_to] = "7S" + hands[bisefi_to][2:]
    return pukk.new_game("reykjalundur", NAMES[:5], seed=1).deal(hands, "5S")


def first_choice(call, state):
    return next(stop for stop in stops(call, state, None) if stop[1]["scene"]["moves"])


@pytest.mark.parametrize("holder", ["Anna", "Björn", "Dóra", None])
def test_a_shared_phone_stops_for_no_offer_but_for_a_pass_with_no_set(call, holder):
    _, now = first_choice(call, begun(dealt(holder), PEOPLE))
    moves = [move["move"] for move in now["scene"]["moves"]]
    assert (now["scene"]["viewer"], moves, now["shared"]) == ("Anna", ["pass"], True)
    assert now["scene"]["frames"][-1]["step"] != "The deal"


def test_alone_a_person_answers_their_own_offer_and_the_hint_is_one_of_the_answers(call):
    state, now = first_choice(call, begun(dealt("Anna"), ["Anna"]))
    offered = {move["move"]: move["label"] for move in now["scene"]["moves"]}
    hint = call("hint", state=state)
    assert (list(offered), offered[hint["move"]]) == (["buy", "pass"], hint["label"])


def test_a_game_that_has_not_been_dealt_has_a_table_to_show(call):
    scene = seen(call, begun(pukk.new_game("ester", NAMES[:2]), ["Anna"]))["scene"]
    assert [seat["standing"] for seat in scene["frames"][0]["seats"]] == [50, 50]


def test_a_round_is_shown_one_beat_at_a_time(call):
    frames = seen(call, begun(dealt(None), ["Anna"]))["scene"]["frames"]
    assert [(f["step"], [seat["standing"] for seat in f["seats"]]) for f in frames[1:4]] == [
        ("The deal", [44] * 5),
        ("The honours", [49, 44, 44, 44, 44]),
        ("The honours", [49, 49, 44, 44, 44]),
    ]
    assert frames[-1]["step"] == "The púkk"  # for which it waits
    assert (frames[0]["hand"], len(frames[0]["flows"]), len(frames[1]["hand"])) == ([], 10, 5)
    assert frames[2]["flows"] == [{"source": "field:ace", "target": "player:Anna"}]


@settings(max_examples=12)
@given(variants, seeds, st.integers(1, 3))
def test_a_round_shows_no_hidden_card_and_survives_a_reload_at_every_step(call, rules, seed, count):
    rng, names = Random(seed), NAMES[: rules.players[-1]]
    people = rng.sample(names, min(count, len(names)))
    game = pukk.new_game(rules, names, seed=seed)
    for state, now in stops(call, call("advance", state=begun(game, people)), rng.choice):
        game, scene = game_of(state["record"]), now["scene"]
        assert pukk.parse_game(state["record"]) == game
        assert scene["why"]
        assert len(people) == 1 or game.view(None).to_act == game.to_act
        told = json.dumps([event.to_data() for event in game.events])
        for name, hand in game.hands.items():
            secret = {f'"{card}"' for card in hand if f'"{card}"' not in told}
            assert name == scene["viewer"] or not [c for c in secret if c in json.dumps(scene)]
    assert not game.to_act


def test_a_person_who_has_dropped_out_looks_on(call):
    game = pukk.new_game("ester", NAMES[:3], seed=1)
    state = begun(game, ["Björn"])
    state["record"] = pukk.dump_game(game_of(state["record"]).leave("Björn").deal())
    scene = seen(call, state)["scene"]
    assert (scene["viewer"], scene["frames"][-1]["hand"]) == (None, [])


def told_gains(story, names):
    """What a reader makes of the story: who took, was paid, laid, put or paid how many."""
    gains = dict.fromkeys(names, 0)
    for line in story:
        who, verb, rest = (*line["text"].split(" ", 2), "")[:3]
        chips = sum(map(int, re.findall(r"(\d+) chips?\b", rest)))
        if who in names and chips and verb != "borrows":
            gains[who] += {"takes": 1, "gets": 1, "lays": -1, "puts": -1, "pays": -1}[verb] * chips
            if (paid := rest.split()[0]) in names:
                gains[paid] += chips
    return gains


@given(variants, seeds)
def test_the_amounts_that_are_told_add_up_to_each_players_change(call, rules, seed):
    before = pukk.new_game(rules, NAMES[: rules.players[-1]], seed=seed)
    after = finish_round(before.deal(), Random(seed))
    assume(after.players == before.players)
    story = seen(call, begun(after, ["Anna"]))["scene"]["story"]
    changes = {name: after.standing[name] - chips for name, chips in before.standing.items()}
    assert told_gains(story, before.players) == changes


def test_the_story_says_why_a_claim_is_not_paid(call):
    hands = {"Anna": "AS 10S 8C 9C KD", "Björn": "7C 8D 9H 10H QD"}
    game = pukk.new_game("ester", NAMES[:2], owners={"ace": "Anna", "king": "Björn"})
    game = game.deal(hands, "9S").apply("claim ace")
    scene = seen(call, begun(game.apply("claim ten"), ["Anna"]))["scene"]
    assert [line["text"] for line in scene["story"] if "Nothing" in line["text"]] == [
        "Nothing is paid, since Anna owns that field.",
        "Nothing is paid, since nobody owns that field.",
    ]


def test_a_game_can_be_ended_in_the_middle_of_a_round(call):
    state = call("end_match", state=begun(dealt(None), PEOPLE))
    outcome, standing = seen(call, state)["scene"]["outcome"], game_of(state["record"]).standing
    assert {row["player"]: row["standing"] for row in outcome["results"]} == standing
    assert max(standing, key=standing.get) in outcome["headline"]


def test_cards_are_drawn_or_named_and_never_coded(call):
    state = begun(pukk.new_game(variant("ester"), NAMES[:4], seed=4).deal(), NAMES[:1])
    said = set()
    for _, now in stops(call, state, Random(2).choice):
        said |= {move["label"] for move in now["scene"]["moves"]}
    said |= {line["text"] for line in now["scene"]["story"]}
    assert len(said) > 15
    assert not re.findall(r"\b(?:10|[2-9JQKA])[SHDC]\b", " ".join(said))


def test_kotra_tapped_step_by_step_ends_where_the_board_showed(call):
    rng = Random(5)
    state = begun(kotra.new_game("kotra", ["Anna", "Björn"], seed=3).roll(), ["Anna", "Björn"])
    for _ in range(60):
        scene, steps = seen(call, state)["scene"], []
        half = call("half_turn", state=state, steps=steps)
        while not half["move"]:
            way, men = rng.choice(half["ways"]), half["men"]
            start, end = (scene["numbers"][way[part]] for part in ("start", "end"))
            assert 0 < end - start <= 6, "the numbers are the mover's own"
            steps.append(way["step"])
            half = call("half_turn", state=state, steps=steps)
            assert any(
                new[way["end"]] > old[way["end"]] for old, new in zip(men, half["men"], strict=True)
            )
        state = call("move", state=state, move=half["move"])
        scene = seen(call, state)["scene"]
        assert scene["frames"][0]["men"] == half["men"]
        assert not any(a and b for a, b in list(zip(*half["men"], strict=True))[1:25])
        assert not re.search("bar-|-off", json.dumps(scene["story"]))
        if scene["outcome"]:
            break
        state = call("advance", state=state)


def test_a_win_by_jan_explains_the_word(call):
    sessions = (pukk.Session.start("kotra", bot=BOTS, seed=seed) for seed in range(200))
    won = next(s for s in sessions if not any(s.play()) and s.game.ending == "jan")
    [jan] = (term for term in pukk.explain("kotra").glossary if term.rule == "wins.jan")
    outcome = seen(call, begun(won.game, ["Anna"]))["scene"]["outcome"]
    assert str(jan.meaning) in outcome["cause"]


def test_a_throw_is_not_broken_across_lines(call):
    state = call("new_match", rules="kotra", players=2, people=PEOPLE[:2], bot="sensible")
    scene = seen(call, state)["scene"]
    assert "{}-\u2060{}".format(*scene["frames"][0]["dice"]) in scene["story"][-1]["text"]
