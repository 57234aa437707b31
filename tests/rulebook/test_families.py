"""A family's variant: made in code, written in Icelandic, shared by link, and truly cited."""

import pytest
from hypothesis import given, strategies as st

import pukk_rules as pukk
from helpers import DATA, NAMES, problems_of, record, variant
from pukk_rules.core.folding import fold_key
from pukk_rules.core.spelling import spell
from pukk_rules.core.text import in_catalogue
from pukk_rules.rulebook.spec import SPECS
from strategies import kotra_variants, variants

AMMA = """nafn: Jólin hjá ömmu
byggir á: ester
spilarar: 2-6
húsreglur:
  - Sá sem tapar vaskar upp.
  - texti: Sá sem gefur vitlaust borgar fimm í púkkið.
    í stað: gjöf.vitlaus gjöf
spilaborð:
  att: rangsaelis
play.smeygja undir: nei
"""
FINE = "Sá sem gefur vitlaust borgar fimm í púkkið."
texts = st.text(min_size=1).filter(str.strip) | st.sampled_from(
    ["slip_under bannað", "null", "a #2", "- x", "„a“", "players 3", "x\n  * y", "Table: no"]
)


def ruling(rules, key, players=6):
    return next(
        r
        for _, part in pukk.explain(rules, players=players).sections
        for r in part
        if r.rule == key
    )


def test_a_file_in_icelandic_or_in_both_languages():
    ours = pukk.parse_variant(AMMA)
    assert (
        ours.name,
        ours.players[-1],
        ours.rules(2).table.direction,
        ours.rules(2).play.slip_under,
    ) == ("Jólin hjá ömmu", 6, "anticlockwise", False)
    assert ours.house_rules == ("Sá sem tapar vaskar upp.", FINE)
    [twice] = problems_of(pukk.parse_variant, AMMA + "players: 3\n")
    assert twice.code == "duplicate-key"
    [typo] = problems_of(pukk.parse_variant, AMMA + "kvarnir: {byrjum: 3}\n")
    assert "`byrjun`" in typo.message


@pytest.mark.parametrize("game", SPECS)
def test_every_word_of_a_file_has_one_icelandic_spelling(game):
    spec = SPECS[game]
    for switch in spec.switches.values():
        words = [choice for choice in switch.choices if isinstance(choice, str)]
        assert all(in_catalogue(f"word.{word}") for word in words)
        assert len({fold_key(spell(word, "is")) for word in words}) == len(words)
    assert all(in_catalogue(f"word.{word}") for key in spec.keys for word in key.split("."))
    assert len({fold_key(spell(key, "is")) for key in spec.keys}) == len(spec.keys)


@given(
    variants | kotra_variants,
    texts,
    st.lists(texts, max_size=3),
    st.sampled_from(["en", "is"]),
    st.booleans(),
)
def test_whatever_a_variant_holds_it_loads_again_equal(parent, name, rules, lang, full):
    replacing = [{"text": rule, "replaces": ["turn"]} for rule in rules[:1]]
    ours = parent.with_rules(
        {"_app": [name]}, name=name, description=name, house_rules=[*rules, *replacing]
    )
    for again in (
        pukk.parse_variant(pukk.dump_variant(ours, lang=lang, full=full)),
        pukk.parse_share_code(pukk.share_code(ours)),
    ):
        assert (again, again.notes) == (ours, {"_app": [name]})


@given(st.lists(texts, min_size=2, max_size=2), texts, st.sampled_from(["en", "is"]))
def test_whatever_a_game_holds_it_loads_again_equal(names, why, lang):
    try:
        game = pukk.new_game(
            pukk.load_variant("ester").with_rules({}, house_rules=[why]), names, chips={names[0]: 7}
        )
    except pukk.InvalidValue:
        return
    one, other = game.players
    game = (
        game.tally(earned={"ace": one}, pukk=[one], out=one, cards={other: 1})
        .pay(one, 1, to=other, why=why)
        .take_field(one, "ten")
    )
    again = pukk.parse_game(pukk.dump_game(game, lang=lang))
    assert (again, again.events, again.variant) == (game, game.events, game.variant)


def test_a_variant_made_in_code_extends_its_parent_and_is_dumped_as_its_differences():
    ours = pukk.load_variant("reykjalundur").with_rules(
        {"chips": {"start": 30}, "with_players": {6: {"play.slip_under": True}}}, name="Jól"
    )
    assert (
        ours.label,
        ours.parent.label,
        len(ours.rules(5).board.fields),
        ours.rules(6).play.slip_under,
    ) == ("Jól", "reykjalundur", 5, True)
    lines = [line for line in pukk.dump_variant(ours, full=False).splitlines() if "#" not in line]
    assert lines == [
        "name: Jól",
        "extends: reykjalundur",
        "chips:",
        "  start: 30",
        "with_players:",
        "  6:",
        "    play:",
        "      slip_under: true",
    ]
    assert len(pukk.share_code(ours)) < 200


def test_a_share_code_of_version_1_opens_and_a_damaged_one_is_refused():
    code = (DATA / "format-1" / "share-code.txt").read_text().strip()
    assert pukk.parse_share_code(code) == pukk.parse_variant(AMMA)
    for damaged, cause in (
        (code[:-6], "bad-code"),
        (code[:9] + code[10:], "bad-code"),
        ("", "bad-code"),
        ("2" + code[1:], "newer-format"),
    ):
        assert problems_of(pukk.parse_share_code, damaged)[0].code == cause


@pytest.mark.parametrize("game", SPECS)
def test_a_form_can_be_made_from_the_switches_alone(game):
    english, icelandic = pukk.switches(game), pukk.switches(game, "is")
    assert {switch.key for switch in english} == set(SPECS[game].switches)
    assert all(
        one.question != other.question for one, other in zip(english, icelandic, strict=True)
    )
    assert all(switch.choices or switch.least is not None for switch in english)


def test_a_replaced_rule_gives_way_to_the_familys_text_everywhere():
    ours = pukk.parse_variant(AMMA)
    given = ruling(ours, "deal.misdeal").to_data()
    assert (given["ruling"], given["basis"], given["enforced"]) == (FINE, "house", False)
    assert ruling(ours, "play.run").enforced
    assert pukk.ask(ours, "deal.misdeal").matches[0].text == ruling(ours, "deal.misdeal").text
    assert "deal.misdeal" in [each.key for each in pukk.diff("ester", ours).differences]
    sheet = pukk.describe(pukk.explain(ours))
    assert sheet.index("\nThe deal") < sheet.index(FINE) < sheet.index("\nThe honours")
    with pytest.raises(pukk.IllegalRecord) as caught:
        pukk.parse_game(record("6H 6D QS KS AS, 6H 8C 9H 10H JS", "9S"), under=ours)
    assert caught.value.to_data()["message"].index(FINE) < caught.value.to_data()["message"].index(
        "twice"
    )


@pytest.mark.parametrize("replaces", ["", "\n    replaces: pukk.sixes_threshold"])
def test_a_verdict_quotes_the_family_first(replaces):
    ours = pukk.parse_variant(
        f"extends: ester\nhouse_rules:\n  - text: Þrír póstar vinna tvo.{replaces}"
    )
    assert (
        "Þrír póstar vinna tvo."
        in pukk.describe(pukk.judge_showdown(ours, ["6H 6D JC", "6S 6C"])).splitlines()[0]
    )


def test_a_house_rule_that_seems_to_be_a_switch_gets_a_hint():
    [hint] = pukk.validate(
        text="extends: ester\nhouse_rules:\n  - Sá sem tapar vaskar upp.\n  - Gjöfin gengur til hægri"
    )
    assert (hint.severity, hint.line, hint.key in ("table.direction", "deal.rotation")) == (
        "warning",
        4,
        True,
    )


def test_a_source_speaks_only_for_its_own_table_sizes():
    wide = variant("reykjalundur", players="3-9", deck__remove=[])
    assert [ruling(wide, "pukk.won_by", size).basis for size in (7, 9)] == ["stated", "reading"]
    saved = pukk.parse_game(pukk.dump_game(pukk.new_game(wide, NAMES[:9]))).variant
    assert "only of 5-7 players" in str(ruling(saved, "pukk.won_by", 9).grounds)
    assert "unpaid-field" in [problem.code for problem in pukk.validate(wide)]


def test_esters_sheet_speaks_of_no_board_and_no_bids():
    sheet = pukk.describe(pukk.explain("ester")).lower()
    assert [word for word in ("board", "field", "bid", "vying") if word in sheet] == []


@pytest.mark.parametrize(
    ("name", "key", "basis"),
    [
        ("ester", "pukk.pamfill", "stated"),
        ("ester", "board.owners", "stated"),
        ("ester", "deck.small_table", "stated"),
        ("ester", "table.sulkers_king", "stated"),
        ("ester", "table.taking_field", "reading"),
        ("reykjalundur", "pukk.last_two_show", "stated"),
        ("reykjalundur", "pukk.refund", "reading"),
        ("reykjalundur", "deal.rotation", "silent"),
        ("lesbok", "chips.start", "reading"),
    ],
)
def test_what_the_sources_say(name, key, basis):
    assert ruling(name, key).basis == basis


def test_borrowing_support_and_the_sister_game_are_named(run):
    assert "[borrowed from Reykjalundur" in run("validate", "lesbok").out
    assert "Spilin tilheyrðu jólum" in str(ruling("reykjalundur", "pukk.spare_amount", 7).grounds)
    scores = [ruling("kotra", key, 2) for key in ("wins.bearing_off", "wins.jan")]
    assert [(each.basis, "Piprjall" in str(each.grounds)) for each in scores] == [
        ("stated", False),
        ("reading", True),
    ]


def test_the_board_is_drawn_as_in_the_1954_diagram():
    page = pukk.rule_sheet_html("reykjalundur").partition("<svg")[2]
    clockwise = [
        page.index(f">{name}<") for name in ("Ace", "King", "Queen", "Jack", "Ten", "Pamfíll")
    ]
    assert clockwise == sorted(clockwise)
