"""The API, as a front end uses it."""

from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Event

import pytest
from websockets import ConnectionClosed

import pukk_rules as pukk
from helpers import NAMES, variant
from hosting import moves_in, play, pushed, turn_among
from pukk_rules.web.server import limits, playing


@pytest.fixture(autouse=True)
def same_deals(seeded):
    seeded(1)


def test_a_game_from_sitting_down_to_its_record(stranger):
    anna, jon = phones = stranger.start("reykjalundur", 5, ["Anna", "<b>Jón</b>"])
    assert (anna.view, anna.get("/record").refusal) == (None, (409, "not-over"))
    assert anna.post("/next").status == 200
    game = pukk.new_game("reykjalundur", ["Anna", "<b>Jón</b>", *NAMES[1:4]], seed=1).deal()
    assert anna.view["hand"] == [str(card) for card in game.hands["Anna"]]
    assert [seat["bot"] for seat in jon.get().json["seats"]] == [False, False, True, True, True]
    assert (anna.spectator.view["hand"], anna.post("/next").status) == ([], 409)
    assert play(phones, Random(1)) >= 2
    assert anna.post("/next").json["view"]["round"] == 2
    assert anna.get("/record").status == 409
    assert anna.post("/end").json["over"]
    kept = pukk.Session.parse(jon.get("/record").json["record"])
    assert (kept.humans, kept.game.round, kept.game.seed) == (("Anna", "<b>Jón</b>"), 2, 1)
    assert kept.game.view("Anna").to_data() == anna.view
    assert [anna.post(end).status for end in ("/next", "/end")] == [409, 409]


def test_kotra_throws_its_own_dice_and_each_sits_at_the_near_side(stranger):
    anna, bjorn = phones = stranger.start("kotra", 2, NAMES[:2])
    anna.post("/next")
    with bjorn.listening(seen=0) as channel:
        assert pushed(channel)["scene"]["names"] == ["Björn", "Anna"]
        play(phones, Random(1), 1)
        assert [frame["at"] for frame in pushed(channel)["scene"]["frames"]][:2] == [2, 3]
    mover, view = turn_among(phones)
    assert mover.post("/half-turn", steps=[]).json["ways"]
    assert {mover.post("/half-turn", steps=s).status for s in ([-1], [10**9], ["1"])} <= {400, 409}
    assert mover.get("/hint").json["hint"]["move"] in moves_in(view)
    assert anna.post("/end").refusal == (409, "played-out")
    play(phones, Random(1))
    assert pukk.Session.parse(anna.get("/record").json["record"]).game.is_over


def test_a_family_plays_by_its_own_rules(stranger):
    ours = variant("ester", chips__start=31).with_rules({}, name="Jól <i>", house_rules=["a: b"])
    [anna] = stranger.start(pukk.share_code(ours), 2, ["Anna"])
    assert anna.get().json["title"] == "Jól <i>"
    assert pukk.parse_share_code(anna.get("/rules").json["code"]) == ours
    view = anna.post("/next").json["view"]
    assert sum([*view["chips"].values(), *view["board"].values()]) == 2 * 31


@pytest.mark.parametrize(("rules", "players"), [("reykjalundur", 5), ("ester", 3), ("kotra", 2)])
def test_a_move_that_is_sent_twice_is_made_once(stranger, rules, players):
    phones = stranger.start(rules, players, NAMES[:2])
    for phone in phones:
        phone.post("/offers", in_person=True)
    phones[0].post("/next")
    sent = []
    with ThreadPoolExecutor(2) as both:
        while len(sent) < 12 and (turn := turn_among(phones)):
            phone, view = turn
            move = {"move": moves_in(view)[-1], "stamp": view["stamp"]}
            twice = [both.submit(phone.post, "/moves", **move) for _ in range(2)]
            assert sorted(each.result().status for each in twice) == [200, 409]
            sent.append((phone, move))
            assert {phone.post("/moves", **move).status for phone, move in sent} == {409}
    assert len(sent) > 2


def test_who_may_do_what(stranger):
    anna, bjorn = phones = stranger.start("ester", 2, NAMES[:2])
    [other] = stranger.start("ester", 3, ["Anna"])
    assert anna.spectator.post("/seats", name="Dóra").refusal == (409, "no-room")
    assert other.spectator.post("/seats", name=" anna").refusal == (400, "repeated-player")
    assert anna.post("/moves", move="pass", stamp="").refusal == (409, "not-begun")
    assert bjorn.post("/next").refusal == (403, "not-starter")
    for token in (None, "", "guess", other.token):
        for end in ("/next", "/moves", "/end"):
            assert anna._replace(token=token).post(end).refusal == (401, "no-seat")
    assert anna._replace(token=other.token).get().status == 401
    assert anna._replace(table="0" * 32).get().refusal == (404, "no-table")
    anna.post("/next")
    assert bjorn.post("/end").status == bjorn.post("/bot", name="Anna", plays=True).status == 403
    assert anna.post("/bot", name="Björn", plays=True).refusal == (409, "not-away")
    assert anna.post("/leave", name="Anna").refusal == (409, "begun")
    mover, view = turn_among(phones)
    [waiting] = set(phones) - {mover}
    move = moves_in(view)[0]
    assert waiting.post("/moves", move=move, stamp=waiting.view["stamp"]).status == 409
    for wrong in ("banana", "play 2C", "", "pass " * 100):
        assert mover.post("/moves", move=wrong, stamp=view["stamp"]).status == 409
    assert mover.post("/moves", move="\ud800", stamp=view["stamp"]).status == 400  # not text
    assert (mover.post("/moves", move=move).status, mover.view) == (400, view)
    assert (
        "Staðan hefur breyst"
        in mover.post("/moves?lang=is", move=move, stamp="").json["problems"][0]["cause"]
    )


def test_a_seat_that_is_given_up_is_free_and_the_next_person_starts(stranger):
    anna, bjorn = stranger.start("ester", 2, NAMES[:2])
    with anna.listening() as channel:
        pushed(channel)
        assert anna.post("/leave", name="Anna").status == 200
        assert pushed(channel)["problems"][0]["code"] == "no-seat"
        with pytest.raises(ConnectionClosed, match="4401"):
            pushed(channel)
    assert anna.spectator.post("/seats", name="Anna").status == 201
    assert bjorn.post("/next").json["view"]["players"] == ["Björn", "Anna"]


def test_a_bot_plays_for_one_who_is_away_until_they_take_the_seat_back(stranger, monkeypatch):
    anna, bjorn = stranger.start("reykjalundur", 5, NAMES[:2])
    assert anna.post("/next").json["view"]["to_act"] == "Anna"
    with bjorn.listening() as channel:
        assert not pushed(channel)["you"]["leads"]
        monkeypatch.setattr(limits, "SECONDS_TO_BE_AWAY", 0.5)
        state = pushed(channel)
        assert [seat["name"] for seat in state["seats"] if seat["away"]] == ["Anna"]
        assert state["you"]["leads"]
        assert bjorn.post("/bot", name="Anna", plays=True).json["view"]["to_act"] == "Björn"
        play([bjorn], Random(1))
        assert bjorn.post("/next").status == 200
    monkeypatch.setattr(limits, "SECONDS_TO_BE_AWAY", 3600)
    seat = anna.post("/bot", name="Anna", plays=False).json["seats"][0]
    assert (seat["bot"], seat["away"], bjorn.get().json["you"]["leads"]) == (False, False, False)
    play([anna, bjorn], Random(1))
    anna.post("/next")
    play([bjorn], Random(1))
    assert anna.view["to_act"] == "Anna"


def test_one_who_drops_out_looks_on(stranger):
    rules = variant("ester", chips__start=3, chips__when_broke="drops_out")
    phones = stranger.start(pukk.share_code(rules), 4, NAMES[:4])
    while len((view := phones[0].spectator.view or {"players": NAMES[:4]})["players"]) == 4:
        assert phones[0].post("/next").status == 200
        play(phones, Random(1))
    gone = next(
        phone for phone, name in zip(phones, NAMES, strict=False) if name not in view["players"]
    )
    with gone.listening(seen=0) as channel:
        assert (gone.view, pushed(channel)["scene"]["viewer"]) == (view, None)
    assert gone.post("/moves", move="pass", stamp=view["stamp"]).status == 409


def test_a_thinking_bot_holds_up_no_other_table(stranger, monkeypatch):
    [slow], [other] = (stranger.start("ester", 2, [name]) for name in ("Slow", "Anna"))
    thinking, done, going_on = Event(), Event(), playing.going_on

    def held(game, *rest):
        if "Slow" in game.players:
            thinking.set()
            assert done.wait(30)
        return going_on(game, *rest)

    monkeypatch.setattr(playing, "going_on", held)
    with ThreadPoolExecutor() as threads:
        begun = threads.submit(slow.post, "/next")
        assert thinking.wait(30)
        assert (other.post("/next").status, slow.view) == (200, None)
        done.set()
        assert begun.result().status == 200
