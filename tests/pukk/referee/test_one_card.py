"""The verdict on one card."""

import pytest
from hypothesis import given

import pukk_rules as pukk
from helpers import variant
from strategies import evenings

ESTER, NO_SEVENS = variant("ester"), variant("ester-no-sevens")
GAP = variant("ester-no-sevens", deck__close_gaps=False)


@pytest.mark.parametrize(
    ("rules", "card", "how", "rule", "words"),
    [
        (ESTER, "JH", {"on": "10H"}, None, "Yes: the jack of hearts is next"),
        (ESTER, "QH", {"on": "10H"}, "play.run", "No: the jack of hearts is next"),
        (ESTER, "JS", {"on": "10H"}, "play.run", "No: the jack of hearts is next"),
        (ESTER, "JC", {"on": "10H"}, "play.pamfill_plain", "No: the jack of hearts is next"),
        (ESTER, "JC", {"on": "10C"}, None, "Yes"),
        (ESTER, "6H", {"on": "AH"}, "play.run", "the run stops at the ace of hearts"),
        (ESTER, "JH", {"on": "10H", "last": True}, None, "Yes"),
        (NO_SEVENS, "8H", {"on": "6H"}, None, "Yes"),
        (GAP, "8H", {"on": "6H"}, "deck.close_gaps", "the run stops at the six of hearts"),
        (ESTER, "9H", {"under": "10H"}, None, "Yes: the nine of hearts may be slipped"),
        (ESTER, "8H", {"under": "10H"}, "play.one_slip", "only the nine of hearts"),
        (ESTER, "AH", {"under": "6H"}, "play.one_slip", "nor any other card"),
        (ESTER, "9H", {"under": "10H", "last": True}, "play.slip_to_go_out", "your last card"),
        (NO_SEVENS, "6H", {"under": "8H"}, None, "Yes"),
        (GAP, "6H", {"under": "8H"}, "deck.close_gaps", "nor any other card"),
        (variant("kissel"), "9H", {"under": "10H"}, "play.slip_under", "allow no slipping"),
        (variant("ester", play__slip_by="next_player"), "9H", {"under": "10H"}, None, "only if"),
    ],
)
def test_a_card_on_or_under_another(rules, card, how, rule, words):
    judged = pukk.judge_card(rules, card, **how)
    assert (judged.outcome, judged.rule) == (rule is None, rule)
    assert words in str(judged.summary)
    assert judged.summary.say("is").startswith("Nei" if rule else "Já")
    assert rule in (None, judged.rulings[0].rule)


def test_the_command_gives_the_rule_and_the_traditions_that_differ(run):
    result = run("judge", "card", "ester-no-slipping", "hjartanía", "--under", "10H", "--json")
    assert (result.code, result.json["legal"], result.json["rule"]) == (1, False, "play.slip_under")
    assert [(o["variant"], o["legal"]) for o in result.json["elsewhere"]] == [("ester", True)]
    allowed = run("judge", "card", "ester", "JH", "--on", "10H", "--json")
    assert (allowed.code, allowed.json["legal"], allowed.json["rule"]) == (0, True, None)


@pytest.mark.parametrize(
    ("card", "how", "code"),
    [
        ("9H", {}, "usage"),
        ("9H", {"on": "8H", "under": "10H"}, "usage"),
        ("9H", {"on": "9H"}, "repeated-card"),
        ("6H", {"on": "5H"}, "impossible"),
    ],
)
def test_what_cannot_be_judged_is_refused(card, how, code):
    with pytest.raises(pukk.InvalidValue) as caught:
        pukk.judge_card(ESTER, card, **how)
    assert caught.value.code == code


@given(evenings)
def test_what_a_game_offers_is_judged_legal(evening):
    for game in [g for g in evening if g.phase in (pukk.Phase.SLIP, pukk.Phase.FOLLOW)][:3]:
        view, how = game.view(game.to_act), "under" if game.phase == "slip" else "on"
        card, last = view.legal_actions()[0].card, len(view.hand) == 1
        size = len(game.players)
        assert pukk.judge_card(
            game.variant, card, **{how: view.top}, last=last, players=size
        ).outcome
