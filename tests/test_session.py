"""The turn loop, and what else a front end stands on."""

import copy
import re
import shutil
from operator import index

import pytest
from hypothesis import given, strategies as st

import pukk_rules as pukk
from helpers import NAMES, ROOT
from pukk_rules import Session, kotra, testing


def played(session, rounds):
    for person in session.play(rounds):
        if person:
            session.apply(session.game.legal_actions()[0], by=person)
    return session


@pytest.mark.parametrize("name", ["reykjalundur", "kotra"])
def test_a_resumed_session_has_the_same_seats_and_goes_the_same_way(name):
    def start():
        return Session.start(name, humans=["Amma"], bot="random", seed=3)

    resumed = Session.parse(played(start(), 2).dump(lang="is"))
    assert resumed.humans == ("Amma",)
    assert played(resumed, 3).game == played(start(), 5).game


def test_bots_move_until_a_person_must_and_undo_goes_back_to_that():
    session = Session.start("reykjalundur", 5, humans=["Amma"], seed=1)
    session.begin_round()
    session.advance()
    asked = session.game
    assert (session.waiting_for, session.step(), session.undo()) == ("Amma", False, False)
    session.apply(asked.legal_actions()[0])
    session.advance()
    assert session.game != asked
    assert (session.undo(), session.game) == (True, asked)


@pytest.mark.parametrize("name", ["ester", "kotra"])
def test_a_move_against_a_stale_view_is_refused(name):
    session = Session.start(name, 2, humans=NAMES[:2], seed=1)
    session.begin_round()
    old = session.game.view(player := session.game.to_act)
    session.apply(old.legal_actions()[0], player, stamp=old.stamp)
    with pytest.raises(pukk.IllegalAction, match="moved on"):
        session.apply(old.legal_actions()[0], player, stamp=old.stamp)


@given(testing.evenings())
def test_a_client_that_asks_for_what_is_new_hears_every_event_once(evening):
    heard = []
    for game in evening:
        heard += game.events_after(len(heard))
        assert len(heard) == game.event_count == game.view(None).event_count
    assert heard == [event for each in game.rounds for event in each.events]
    assert game.rounds[-1].standing.items() >= game.standing.items()


@given(testing.kotra_games(), st.integers(0, 200))
def test_kotras_events_are_numbered_alike_after_a_restart(game, number):
    every = game.events_after(0)
    assert len(every) == game.event_count
    assert kotra.parse_game(kotra.dump_game(game, lang="is")).events_after(number) == every[number:]


@given(testing.games() | testing.kotra_games(), st.sampled_from(["en", "is"]))
def test_a_moves_label_is_read_back(game, lang):
    assert all(
        game.apply(pukk.label(move, lang)) == game.apply(move) for move in game.legal_actions()
    )
    assert copy.deepcopy(game) is game


@pytest.mark.parametrize("lang", ["en", "is"])
def test_everything_on_a_button_has_a_label(lang):
    keys = [key for name in ("ester", "kotra") for key in pukk.load_variant(name).settings(2)]
    assert all(
        pukk.label(thing, lang)
        for thing in (*pukk.Field, *pukk.Phase, *pukk.Reason, *pukk.Suit, *pukk.Rank, *keys)
    )


def test_notes_survive_in_records():
    text = "_app: {a: [1, x]}\nvariant: ester\nplayers: [A, B, C]\nrounds:\n  - _at: noon\n  - {leave: C, _why: bed}\n"
    again = pukk.dump_game(pukk.parse_game(pukk.dump_game(pukk.parse_game(text))))
    assert pukk.parse_game(again).notes == {"_app": {"a": [1, "x"]}}
    assert again.endswith("  - _at: noon\n  - _why: bed\n    leave: C\n")
    turns = "variant: kotra\nplayers: [A, B]\nturns:\n  - {_at: noon, dice: 4-2, move: 1-5 1-3}\n"
    assert kotra.dump_game(kotra.parse_game(turns)).endswith(turns.partition("turns:")[2])


def test_a_seed_is_any_integer():
    class Seven:
        def __index__(self):
            return 7

    assert pukk.new_game("ester", NAMES[:2], seed=Seven()).seed == index(Seven())


KOTRA = kotra.new_game("kotra", NAMES[:2])
GAME = pukk.new_game("ester", NAMES[:2])


@pytest.mark.parametrize(
    "call",
    [
        lambda: pukk.new_game("ester", 4),
        lambda: pukk.new_game("kotra", NAMES[:2]),
        lambda: pukk.new_game(None, NAMES[:2]),
        lambda: pukk.new_game("ester", NAMES[:2], chips=[1]),
        lambda: pukk.judge_honours("ester", ["AS"], turned="9S", bought="no"),
        lambda: pukk.judge_showdown("ester", "two aces"),
        lambda: pukk.judge_showdown("ester", [None]),
        lambda: pukk.list_variants("chess"),
        lambda: pukk.ask("ester", None),
        lambda: pukk.explain("ester", players="5"),
        lambda: pukk.diff("ester", 3),
        lambda: pukk.odds("ester", None),
        lambda: pukk.simulate("ester", 3, 10, bot=3),
        lambda: pukk.dump_game(KOTRA),
        lambda: kotra.dump_game(GAME),
        lambda: pukk.dump_game("game.yaml"),
        lambda: pukk.dump_variant("ester", lang="da"),
        lambda: pukk.parse_game(b"variant: ester"),
        lambda: pukk.load_game(None),
        lambda: pukk.save_game(GAME, None),
        lambda: pukk.describe(object()),
        lambda: pukk.Card.parse(10),
        lambda: pukk.Card(1, "hearts"),
        lambda: pukk.Claim(None),
        lambda: Session(GAME.variant),
        lambda: pukk.validate(),
        lambda: pukk.statement(KOTRA),
        lambda: GAME.variant.rules(2, kotra.Rules),
        lambda: GAME.variant.with_rules("chips.start"),
        lambda: GAME.tally(cards=3),
        lambda: GAME.pay("Anna", 1.5, to="Björn"),
        lambda: GAME.view(3),
        lambda: Session("ester"),
        lambda: Session(GAME, bot="clever"),
        lambda: Session(GAME, humans="Anna"),
    ],
)
def test_an_odd_call_is_refused_at_the_door(call):
    with pytest.raises(pukk.PukkError) as caught:
        call()
    assert pukk.describe(caught.value, "is") != pukk.describe(caught.value)


def test_a_games_name_is_read_in_any_case():
    assert pukk.list_variants("Pukk") == pukk.list_variants("pukk")


def test_no_module_reaches_into_anothers_private_names():
    for path in (ROOT / "src" / "pukk_rules").rglob("*.py"):
        source = (
            "" if "node_modules" in path.parts else re.sub("`.*?`", "", path.read_text("utf-8"))
        )
        used = set(re.findall(r"(?<!self)(?<!cls)[\w)\]]\.(_[a-z]\w*)", source)) - {
            "_replace",
            "_asdict",
            "_fields",
        }
        own = set(re.findall(r"(?:self\.|def |^ +)(_[a-z]\w*)", source, re.MULTILINE))
        assert used <= own, path


def test_a_loaded_session_saves_where_it_came_from_and_one_with_no_file_refuses(tmp_path):
    pukk.save_game(GAME, path := tmp_path / "evening.yaml")
    session = Session.load(path)
    session.game = session.game.pay("Anna", 3, to="Björn")
    assert pukk.load_game(path).standing["Anna"] == 50
    session.save()
    assert pukk.load_game(path).standing["Anna"] == 47
    with pytest.raises(pukk.InvalidValue, match="no file"):
        Session(GAME).save()


def test_the_file_is_up_to_date_when_play_ends_and_when_advance_returns(tmp_path):
    session = Session.start("ester", 3, seed=1)
    session.save(path := tmp_path / "bots.yaml")
    assert pukk.load_game(played(session, 3).file) == session.game
    session.begin_round()
    session.advance()
    assert (pukk.load_game(path), session.game.round) == (session.game, 4)


def test_the_file_is_up_to_date_when_play_is_broken_off(tmp_path, monkeypatch):
    monkeypatch.setattr("pukk_rules.session.monotonic", lambda: 0.0)  # no save falls due
    session = Session.start("ester", 3, seed=1)
    session.save(path := tmp_path / "bots.yaml")
    for _ in session.play(3):
        if session.game.round == 2:
            break
    assert (pukk.load_game(path), session.game.round) == (session.game, 2)


@pytest.mark.parametrize("reopened", [False, True])
def test_no_bot_plays_for_a_person_who_left_and_came_back(reopened):
    session = Session.start("ester", ["Anna", "Björn", "Dóra"], humans=["Anna", "Björn"])
    session.game = session.game.leave("Björn")
    session = Session.parse(session.dump()) if reopened else session
    session.game = session.game.join("björn")
    assert session.humans == Session.parse(session.dump()).humans == ("Anna", "björn")


def test_a_change_that_cannot_be_saved_has_not_happened(tmp_path):
    (folder := tmp_path / "gone").mkdir()
    session = Session(GAME)
    session.save(folder / "evening.yaml")
    shutil.rmtree(folder)
    with pytest.raises(pukk.InvalidFile):
        session.game = session.game.pay("Anna", 3, to="Björn")
    assert (session.game, session.undo()) == (GAME, False)


def asked_privately(annas, **seats):
    hands = {"Anna": annas, "Björn": "7C 8D 9H 10H QD"}
    return Session(GAME.deal(hands, "9S"), **{"humans": NAMES[:2]} | seats)


@pytest.mark.parametrize("move", ["pukk", "ace", "AS", "pass"])
def test_a_refusal_depends_only_on_the_movers_view(move):
    refusals = set()
    for annas in ("6H 6D 8C 9C KD", "AS 7D 8C 9C KD"):
        with pytest.raises(pukk.IllegalAction) as caught:
            asked_privately(annas).apply(move, by="Björn")
        refusals.add(str(caught.value))
    assert len(refusals) == 1


@pytest.mark.parametrize(
    ("seats", "phase"),
    [
        ({}, "play"),
        ({"in_person": ["Björn"]}, "play"),
        ({"in_person": ["anna"]}, "honours"),
        ({"humans": ["Anna"]}, "honours"),
        ({"humans": ["Anna"], "in_person": []}, "play"),
    ],
)
def test_private_offers_are_answered_for_several_people_unless_they_ask(seats, phase):
    session = Session.parse(asked_privately("AS 7D 8C 9C KD", **seats).dump())
    session.advance()
    assert (session.waiting_for, session.game.phase) == ("Anna", phase)
    claimed = any(isinstance(event, pukk.Earned) for event in session.game.events)
    assert claimed == (phase == "play")


def test_one_who_is_watched_passes_for_themselves_with_no_set():
    hands = {"Anna": "AS KD 8C 9C 10H", "Björn": "7C 8D 9H 10D QD"}
    rules = pukk.load_variant("reykjalundur").with_rules({"players": 2})
    game = pukk.new_game(rules, NAMES[:2]).deal(hands, "9S")
    assert (game.phase, game.legal_actions()) == (pukk.Phase.VYING, (pukk.Pass(),))
    alone, watched = (Session(game, humans=["Anna"], in_person=each) for each in (None, ()))
    assert (alone.next_move(), watched.next_move()) == (pukk.Pass(), None)


@pytest.mark.parametrize("name", ["ester", "reykjalundur"])
def test_an_offer_is_answered_as_the_hint_would(name):
    rules = pukk.load_variant(name).with_rules({"play.must_follow": False})
    session, phases = Session.start(rules, NAMES[:5], humans=NAMES[:5], seed=3), set()
    for person in session.play(2):
        game = session.game
        if person:
            session.apply(game.legal_actions()[0], by=person)
        elif game.legal_actions()[1:]:
            phases.add(game.phase)
            assert session.next_move() == session.advice()[0].move
    assert len(phases) > 1


def test_with_several_people_the_vying_waits_for_everyone():
    session = Session.start("reykjalundur", NAMES[:5], humans=NAMES[:5], seed=1)
    asked, without_a_set = [], 0
    for person in session.play(1):
        if person:
            moves = session.game.legal_actions()
            asked += [person] * (session.game.phase is pukk.Phase.VYING)
            without_a_set += moves == (pukk.Pass(),)
            session.apply(moves[0], by=person)
    assert (asked, without_a_set > 0) == (NAMES[:5], True)


@pytest.mark.parametrize(("humans", "is_a_person"), [(NAMES[:3], True), (NAMES[:2], False)])
def test_where_there_are_only_people_a_latecomer_is_one(humans, is_a_person):
    session = Session.start("ester", NAMES[:3], humans=humans)
    session.game = session.game.join("Gestur")
    assert ("Gestur" in Session.parse(session.dump()).humans) == is_a_person
