"""`diff` and `explain`."""

import re

import pukk_rules as pukk
from helpers import DATA, variant


def differences(run, a, b):
    return [
        (d["key"], d["players"], d["a"], d["b"])
        for d in run("diff", a, b, "--json").json["differences"]
    ]


def test_only_what_differs_and_at_which_sizes(run):
    six = ["ace", "king", "queen", "jack", "pamfill", "ten"]
    assert differences(run, "reykjalundur", "husfreyjan") == [
        ("board.fields", [7], six, [*six, "nine"]),
        ("pukk.dressed_by", [7], "spare_player", "everyone"),
    ]
    assert differences(run, "kotra", "kotra-old-wall") == [
        ("points.wall", [2], "breakable", "unbreakable")
    ]


def test_sizes_that_only_one_allows(run):
    assert differences(run, "ester", "ester-no-sevens")[0] == (
        "players",
        [7],
        [2, 3, 4, 5, 6, 7],
        [2, 3, 4, 5, 6],
    )
    assert "Only Ester 2007 allows 7." in run("diff", "ester", "ester-no-sevens").out


def test_each_side_has_its_basis(run):
    out = run("diff", "ester", "ester-no-slipping").out
    assert "[disputed: Ester" in out.splitlines()[1]
    assert "[stated: Ester" in out.splitlines()[2]


def test_differences_that_cannot_affect_play_are_left_out_of_the_text():
    result = pukk.diff(
        variant("ester"), variant("ester", pukk__rejoin=False, pukk__pamfill="breaks_ties")
    )
    assert [(each.key, each.affects_play) for each in result.differences] == [
        ("pukk.pamfill", False),
        ("pukk.rejoin", False),
    ]
    assert "differ in nothing that affects the play" in pukk.describe(result)


def test_two_games_cannot_be_compared(run):
    assert run("diff", "ester", "kotra").code == 2


def test_the_sheet_is_in_playing_order_with_its_marks(run, write):
    out = run(
        "explain",
        write("extends: reykjalundur\nchips.start: 21\nhouse_rules: Amma ræður."),
        "--players",
        6,
    ).out
    places = [
        out.index(words)
        for words in (
            "Amma ræður.",
            "21 chips. [house rule]",
            "\nDressing",
            "\nThe deal",
            "\nThe púkk",
            "\nThe play",
            "\nFiner points",
        )
    ]
    assert places == sorted(places)
    assert "may still join in once someone does. [reading]" in out
    assert "may slip it" not in out


def test_the_sheet_as_data(run):
    rules = run("explain", "ester", "--json").json["rules"]
    assert list(rules) == ["2", "3", "4", "5", "6", "7"]
    slip = rules["5"]["play.slip_under"]
    assert (slip["value"], slip["basis"], slip["source"]["year"]) == (True, "disputed", 2007)
    assert rules["5"]["deal.misdeal"]["basis"] == "silent"


def test_the_page_escapes_users_text_and_links_only_to_the_web():
    text = "extends: ester\nname: <b>x</b>\nhouse_rules: <script>y</script>\nsource: {url: 'javascript:z'}"
    page = pukk.rule_sheet_html(pukk.parse_variant(text))
    assert "&lt;script&gt;y" in page
    assert not any(raw in page for raw in ("<b>", "<script", 'href="javascript'))


def test_house_rules_and_tables_that_never_meet(run, write):
    out = run("diff", write("extends: ester\nplayers: 2\nhouse_rules: Amma ræður."), "lesbok").out
    assert "No table size suits both" in out
    assert out.endswith("has:\n  Amma ræður.\n")


def test_families_are_named_and_the_biggest_difference_comes_first(run, write):
    ours = write("extends: reykjalundur\nname: Hjá ömmu")
    lines = run("diff", ours, "ester").out.splitlines()
    assert lines[0] == "How is the púkk won?"
    assert lines[1].startswith("  Hjá ömmu: ")
    theirs = write("extends: ester\nname: Hjá ömmu", "theirs.yaml")
    assert "theirs.yaml: " in run("diff", ours, theirs).out
    twins = (pukk.load_variant(each).with_rules({}, name="Við") for each in (ours, theirs))
    assert "Við (second): " in pukk.describe(pukk.diff(*twins))


def test_on_a_sheet_for_several_sizes_each_sentence_stands_once():
    ours = pukk.load_variant(DATA / "big-family.yaml")
    lines = [line.strip() for line in pukk.describe(pukk.explain(ours)).splitlines() if "[" in line]
    said = [re.sub(r"^With [-\d, ]+ players: | \[.*", "", line) for line in lines]
    assert len(said) == len(set(said))
    assert set(ours.house_rules) <= set(said)
    assert said[said.index("Börn byrja með tíu aukakvarnir.") - 1].endswith("40 chips.")
    assert next(line for line in lines if "dealt 5 cards" in line).endswith("[stated for 6-7]")


def test_the_board_shows_what_is_laid_unless_a_house_rule_says_otherwise():
    def laid(rules, players):
        return re.findall('class="amount".*?>(.*?)<', pukk.rule_sheet_html(rules, players=players))

    seven = [
        "Player with no field lays 7 chips",
        "Owner lays 14 chips",
        *["Owner lays 7 chips"] * 5,
    ]
    assert laid(variant("reykjalundur", board__stakes={"ace": 2}), 7) == seven
    assert laid(variant("ester"), 3) == ["Everyone lays 1 chip", *["Owner pays 1 chip"] * 6]
    own = [{"text": "Afi klæðir.", "replaces": "board.dressing"}]
    assert laid(variant("reykjalundur").with_rules({}, house_rules=own), 6) == []


def test_the_ranking_ends_at_the_weakest_set_that_may_bid():
    page = pukk.rule_sheet_html(variant("kissel", pukk__least_set="sixes"))
    assert re.findall("<li>(.*)</li>", page)[-1] == "Two sixes"
