"""Every message exists in both languages, and every rule and event has one."""

import re
from string import Formatter
from typing import get_args

import pytest
from babel.messages.pofile import read_po
from hypothesis import given

import pukk_rules as pukk
from helpers import ROOT, variant
from pukk_rules import Text
from pukk_rules.core import catalogue
from pukk_rules.core.data import tag_of
from pukk_rules.rulebook.spec import SPECS
from strategies import evenings, kotra_game, kotra_variants, seeds, variants


def messages():
    """Each key's singular and plural, by language."""
    found = {"en": {}, "is": {}}
    for path in sorted((ROOT / "src").rglob("*.po")):
        with path.open("rb") as file:
            for message in filter(lambda message: message.id, read_po(file, abort_invalid=True)):
                if message.context in found["en"]:
                    raise ValueError(f"{path.name}: {message.context} is there twice")
                for lang, forms in (("en", message.id), ("is", message.string)):
                    found[lang][message.context] = forms if message.pluralizable else (forms, forms)
    return found


MESSAGES = messages()
SOURCE = "".join(
    p.read_text("utf-8") for p in (ROOT / "src").rglob("*") if p.suffix in (".py", ".html")
)


def arguments(template):
    return {name.lower() for _, name, _, _ in Formatter().parse(template) if name}


def test_we_read_the_catalogues_as_babel_does():
    for lang, by_key in MESSAGES.items():
        ours = {key: catalogue.forms(key, lang) for key in catalogue.entries()}
        assert {key: (forms[0], forms[-1]) for key, forms in ours.items()} == by_key


def test_each_message_has_icelandic_with_the_same_arguments():
    for key, english in MESSAGES["en"].items():
        icelandic = MESSAGES["is"][key]
        assert all(icelandic), key
        assert arguments("".join(icelandic)) == arguments("".join(english)), key
        assert (
            icelandic != english
            or key.startswith(("word.", "label.wins.", "kotra.term."))
            or len(re.findall("[a-z]{3}", re.sub("{.*?}", "", english[0]))) < 3
        ), key


def test_each_key_in_the_source_is_in_the_catalogue():
    named = set(re.findall(r'Text\(\s*"([\w.-]+)"\s*[,)]', SOURCE)) | set(
        re.findall(r'"(problem\.[\w.-]+)"', SOURCE)
    )
    assert len(named) > 200
    assert named <= MESSAGES["en"].keys()


@pytest.mark.parametrize("game", SPECS)
def test_each_rule_and_value_is_worded(game):
    spec = SPECS[game]
    texts = [Text(f"label.{key}") for key in spec.keys]
    texts += (Text(f"{game}.rule.{key}") for key in spec.fixed)
    for key, switch in spec.switches.items():
        values = (
            (*switch.choices, switch.least, 2) if switch.kind == "number" else switch.few_values
        )
        texts += (spec.topic(key), *(spec.value_sentence(key, value) for value in values))
    assert [text.key for text in texts if text.key not in MESSAGES["is"]] == [], "word these"


def test_each_event_reason_and_ending_is_worded():
    stems = [f"event.{tag_of(kind)}" for kind in get_args(pukk.Event)]
    stems += [f"kotra.event.{tag_of(kind)}" for kind in get_args(pukk.kotra.Event)]
    stems += [f"event.transfer.{reason}" for reason in pukk.Reason]
    stems += [f"kotra.event.game_ended.{ending}" for ending in pukk.kotra.Ending]
    assert [stem for stem in stems if not any(key.startswith(stem) for key in MESSAGES["is"])] == []


@pytest.mark.parametrize(
    ("chips", "words"),
    [(1, "1 kvörn"), (2, "2 kvarnir"), (11, "11 kvarnir"), (21, "21 kvörn"), (111, "111 kvarnir")],
)
def test_icelandic_plurals(chips, words):
    ruling = pukk.ask(variant("ester", chips__start=chips), "chips.start").matches[0]
    assert ruling.text.say("is") == f"Hver spilari byrjar með {words}."


def test_icelandic_gender_and_case():
    judged = pukk.judge_showdown(variant("kissel"), ["three tens", "two kings"])
    assert "Þrjár tíur eru hærri en tveir kóngar" in pukk.describe(judged, "is")
    event = pukk.Earned(
        player="Björn", field=pukk.Field.KING, card=pukk.Card.parse("KH"), face_up=False
    )
    assert pukk.describe(event, "is") == "Björn sýnir hjartakóng og vinnur kóngsreitinn."


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match="'en' or 'is'"):
        Text("play.stopped").say("da")
    with pytest.raises(pukk.InvalidValue, match="en or is"):
        pukk.describe(Text("play.stopped"), "da")


@given(evenings, kotra_variants, seeds)
def test_whatever_happens_is_told_in_both_languages(evening, kotra_rules, seed):
    ends = [game for game in evening if not game.to_act]
    for event in {
        e for game in (*ends, *kotra_game(kotra_rules, seed, turns=20)) for e in game.events
    }:
        assert pukk.describe(event, "en") != pukk.describe(event, "is")


@given(variants)
def test_any_variant_is_explained_and_compared_in_both_languages(rules):
    for result in (
        pukk.explain(rules),
        pukk.diff(rules, variant("ester")),
        pukk.odds(rules, rules.players[0]),
    ):
        assert pukk.describe(result, "en") != pukk.describe(result, "is")
    assert "<svg" in pukk.rule_sheet_html(rules, lang="is")


def test_a_problem_has_a_cause_and_a_mend_and_a_screen_sees_no_key():
    [problem] = pukk.validate(text="extends: ester\nplayers: 2-7\ndeck.remove: 2-5, 7")
    data = problem.to_data()
    assert data["cause"].endswith("so 7 cannot play.")
    assert data["mend"].startswith("Set `players: 2-6`")
    assert problem.message == f"{data['cause']} {data['mend']}"
    assert pukk.describe(problem.mend, on_screen=True).startswith("Allow only 2-6 players")


def test_a_refusals_mend_is_what_may_be_done_instead():
    game = pukk.new_game("ester", ["Anna", "Björn"]).deal(
        {"Anna": "6H 8D QC KC AC", "Björn": "7C 8C 9H 10H AS"}, "9S"
    )
    with pytest.raises(pukk.IllegalAction) as caught:
        game.apply("claim king")
    assert str(caught.value.cause) == "Björn does not hold KS."
    assert str(caught.value.mend) == "Björn may: claim ace or pass."
    assert caught.value.problems[0].to_data()["mend"] == str(caught.value.mend)


def test_a_problem_without_a_mend_has_null():
    with pytest.raises(pukk.InvalidValue) as caught:
        pukk.new_game("ester", ["Anna", "Björn"]).view("Xerxes")
    assert caught.value.problems[0].to_data()["mend"] is None
