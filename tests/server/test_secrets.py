"""What goes over the wire, held against the record that is given out at the end."""

import json
import re
from contextlib import ExitStack
from random import Random

import pytest
from hypothesis import Phase, given, settings

import pukk_rules as pukk
from helpers import NAMES
from hosting import moves_in, play, pushed, turn_among
from pukk_rules.web.bridge.wording import card_name
from pukk_rules.web.server import hall
from strategies import seeds, variants

DECK = [pukk.Card(rank, suit) for rank in pukk.Rank for suit in pukk.Suit]
WORDS = {card_name(card).say("en").lower(): str(card) for card in DECK}


def cards_in(data):
    """In notation or in words. The rules, which name cards, are no part of the deal."""
    if data.get("scene"):
        data = data | {"scene": data["scene"] | {"why": None}}
    text = json.dumps(data)
    lower = text.lower()
    coded = re.findall(r"\b(?:10|[2-9JQKA])[CDHS]\b", text)
    return {*coded, *(code for words, code in WORDS.items() if words in lower)}


def told_by(state):
    return state["view"]["event_count"] if state["view"] else state["scene"]["frames"][-1]["at"]


def until_over(channel):
    while not (state := pushed(channel))["over"]:
        yield state
    yield state


@settings(max_examples=10, phases=[Phase.generate])
@given(rules=variants, seed=seeds)
def test_no_reply_or_push_has_a_card_or_the_seed_that_its_receiver_may_not_know(
    stranger, rules, seed
):
    rng, size, secret = Random(seed), rules.players[0], Random(seed).getrandbits(128)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(hall.secrets, "randbits", lambda _: secret)
        phones = stranger.start(pukk.share_code(rules), size, NAMES[: min(size, 3)])
    names = dict(zip(phones, NAMES, strict=False)) | {phones[0].spectator: None}
    heard = []  # who, after how many events, and what
    with ExitStack() as stack:
        ways = [(phone, hello) for phone in names for hello in ({}, {"seen": 0})]
        channels = [(phone, stack.enter_context(phone.listening(**hello))) for phone, hello in ways]
        phones[1].post("/offers", in_person=True)
        phones[0].post("/next")
        for _ in range(6):
            phone = rng.choice([*names])
            view = phone.view
            replies = [phone.get("/hint"), phone.get("/record"), phone.get()]
            if wrong := sorted({"pukk", "pass", "claim pukk"} - {*moves_in(view)}):
                replies.append(phone.post("/moves", move=rng.choice(wrong), stamp=view["stamp"]))
            if view["phase"] != "over":
                heard += [(phone, view["event_count"], reply.json) for reply in replies]
            if not play(phones, rng, 2):
                break
        phones[0].post("/end")
        for phone, channel in channels:
            states = (each for each in until_over(channel) if each["view"] or each["scene"])
            heard += [(phone, told_by(state), state) for state in states]

    game = pukk.parse_game(phones[0].get("/record").json["record"])
    dealt = pukk.new_game(
        rules, [seat["name"] for seat in phones[0].get().json["seats"]], seed=secret
    ).deal()
    events = [event.to_data() for event in game.events_after(0)]
    shown = [cards_in(event) for event in events]
    bought = {f"7{str(dealt.turned)[-1]}"}  # bísefi lies face up once it has bought
    for phone, told, data in heard:
        known = set().union(*shown[:told]) | {
            str(card) for card in dealt.hands.get(names[phone], ())
        }
        known |= bought if any(event["type"] == "bought" for event in events[:told]) else set()
        assert cards_in(data) <= known, data
        assert str(secret) not in json.dumps(data)
    assert game.seed == secret
    assert all(any(cards_in(data) for who, _, data in heard if who == phone) for phone in names)


def test_the_scan_finds_a_card_in_notation_and_in_words():
    assert cards_in({"a": ["play 10H"], "b": "Anna holds the king of spades."}) == {"10H", "KS"}


def gains_by_claiming(game, name):
    if (game.to_act, game.phase) != (name, "honours"):
        return False
    return game.apply(game.legal_actions()[0]).standing[name] > game.standing[name]


def two_with_honours():
    """A seed under which Anna and Björn are both asked, and each gains by claiming."""
    for seed in range(1000):
        game = pukk.new_game("ester", NAMES[:3], seed=seed).deal()
        if gains_by_claiming(game, "Anna") and gains_by_claiming(game.apply("pass"), "Björn"):
            return seed
    raise LookupError


def test_nobody_else_hears_of_an_offer_that_is_declined(stranger, seeded):
    seeded(two_with_honours())
    anna, bjorn, dora = stranger.start("ester", 3, NAMES[:3])
    with dora.listening(seen=0) as channel:
        assert pushed(channel)["scene"] is None
        for phone in (anna, bjorn):
            phone.post("/offers", in_person=True)
        anna.post("/next")
        assert pushed(channel)["scene"]["frames"][-1]["turn"] is None
        before = dora.get().text
        assert dora.get("/hint").json == {"hint": None}
        assert anna.post("/moves", move="pass", stamp=anna.view["stamp"]).status == 200
        assert turn_among([anna, bjorn, dora])[0] == bjorn
        assert (dora.get().text, before.count("in_person")) == (before, 1)
        bjorn.post("/offers", in_person=False)  # so the claim is made for him
        assert any(
            line["text"].startswith("Björn shows") for line in pushed(channel)["scene"]["story"]
        )


def test_offers_that_are_answered_for_people_never_show(stranger, seeded):
    seeded(two_with_honours())
    [anna] = stranger.start("ester", 3, ["Anna"])
    with anna.spectator.listening() as channel:
        pushed(channel)
        anna.post("/next")
        view = pushed(channel)["view"]
    assert view["phase"] in ("play", "between_rounds")
    assert "Anna" in [event["player"] for event in view["events"] if event["type"] == "earned"]


def test_the_vying_waits_for_a_lone_person_with_no_set(stranger, seeded):
    deals = (pukk.new_game("reykjalundur", NAMES[:5], seed=seed).deal() for seed in range(100))
    seeded(next(game.seed for game in deals if game.legal_actions() == (pukk.Pass(),)))
    [anna] = stranger.start("reykjalundur", 5, ["Anna"])
    assert anna.post("/next").json["view"]["legal_actions"] == ["pass"]
