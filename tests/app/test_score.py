"""Score in a browser. Six play by the 1954 rules: each lays six on a field and one in the púkk."""

import json

import pytest
from app.driver import LONG_NAMES

import pukk_rules as pukk
from helpers import NAMES, ROOT

SIX = NAMES[:6]
SHORT = {"width": 375, "height": 553}
SAMPLES = ROOT / "tests" / "web" / "samples"
BOXES = """() => JSON.stringify([...document.querySelectorAll(".players button")]
    .map((button) => button.getBoundingClientRect()))"""
WHOLLY_IN_VIEW = """(element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const at = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
    return at(top + 2) && at(bottom - 2);
}"""


@pytest.fixture
def app(visit):
    app = visit()
    app.sit_down(SIX)
    return app


def test_an_ordinary_round_takes_21_taps_and_nothing_moves_or_scrolls(app):
    app.page.set_viewport_size(SHORT)
    app.finish_round("Anna", SIX[1:], cards=1)
    app.see("Round 2")
    app.page.evaluate("window.taps = 0; addEventListener('click', () => window.taps++)")
    places = app.page.evaluate(BOXES)
    player, button = app.player, app.page.locator(".keys").get_by_text
    for control in (
        *map(player, SIX),  # the six fields
        *map(player, ("Anna", "Björn", "Dóra", "Anna", "Björn")),
        button("No more bids"),
        player("Björn"),
        player("Dóra"),  # went out
        *map(button, "12345"),
        player("Gunnar"),  # held the free card
        button("Finish the round"),
    ):
        assert control.evaluate(WHOLLY_IN_VIEW)
        control.click()
        assert (app.page.evaluate(BOXES), app.page.evaluate("scrollY")) == (places, 0)
    app.see("Round 3")
    assert app.page.evaluate("taps") <= 21
    # Each has laid 7 twice, and won a field of 12. The púkk held 12 and five bids.
    dressed = 50 - 14 + 12
    app.stands("Anna", dressed + 5 - 2 - 1)
    app.stands("Björn", dressed - 1 - 2 + 17 - 2)
    app.stands("Dóra", dressed - 1 - 1 + (1 + 2 + 3 + 4 + 4))
    app.stands("Gunnar", dressed - 1 - 4)


def test_seven_long_names_are_told_apart_and_the_next_step_is_in_view(visit):
    names = ["Guðmundur Þorsteinsson eldri", "Guðmundur Þorsteinsson yngri", *LONG_NAMES[:5]]
    app = visit("#score", lang="is")
    app.page.set_viewport_size(SHORT)
    assert app.button("app.score.start").evaluate(WHOLLY_IN_VIEW)
    app.sit_down(names)
    assert "eldri" in app.player(names[0]).inner_text()
    cut = "(all) => all.filter((name) => name.scrollWidth > name.clientWidth).length"
    assert app.page.locator(".players b").evaluate_all(cut) == 0
    for control in app.page.locator(".bar button, .entering button").all():
        assert control.evaluate(WHOLLY_IN_VIEW), control.inner_text()
    app.page.mouse.wheel(0, 2000)
    app.until("scrollY > 100")
    assert app.button("app.undo").evaluate(WHOLLY_IN_VIEW)


def test_a_double_tap_answers_one_question_but_counts_two_bids(visit):
    app = visit(hurried=True)
    app.sit_down(SIX)

    def twice(control):
        app.page.wait_for_timeout(800)
        control.dblclick()

    twice(app.player("Björn"))
    app.step("bids")
    twice(app.player("Anna"))
    app.page.wait_for_timeout(800)
    app.press("app.tally.bids.over")
    app.player("Anna").click()
    twice(app.player("Dóra"))
    for _ in range(5):
        twice(app.page.locator(".keys").get_by_text("1"))
    twice(app.button("app.nobody"))
    twice(app.button("app.score.finish"))
    app.see("Round 2")
    game = pukk.parse_game(app.saved("app.save.evening"))
    assert (game.round, game.open_tally) == (1, None)
    assert [game.standing[name] for name in SIX[:3]] == [43 - 2 + 8 - 1, 43 + 6 - 1, 43 + 5]


def test_undo_says_what_it_undid_and_can_be_redone_after_a_reload(app):
    app.earn("king", "Björn")
    app.press("app.undo")
    app.see("Undone: King: Björn won it")
    app.see("King: who won it?")
    app.stands("Björn", 50)
    app.page.reload()
    app.press("app.redo")
    app.stands("Björn", 49)


def test_a_winner_chosen_by_mistake_pays_no_bid_and_the_pukk_can_be_shared(app):
    for name in ("Björn", "Anna"):
        app.step("pukk")
        app.player(name).click()
    app.stands("Anna", 43 - 1 + 7)
    app.stands("Björn", 43)
    app.step("pukk")
    app.press("app.tally.shared")
    app.player("Dóra").click()
    app.stands("Dóra", 43 - 1 + 4)


def test_an_earlier_round_is_corrected_and_the_later_ones_follow(app):
    app.earn("ace", "Björn")
    app.finish_round("Anna", SIX[1:])
    app.earn("ace", "Dóra")
    app.finish_round("Anna", SIX[1:])
    app.earn("king", "Einar")
    app.press("app.change", "app.correct", "Round 1")
    app.page.wait_for_selector("[data-part=finish]")
    app.page.click("button.spot.ace")
    app.press("app.nobody", "app.correct.keep")
    app.stands("Björn", 50 - 21 - 4)
    app.stands("Dóra", 50 - 21 - 4 + 12)
    app.stands("Einar", 50 - 21 - 4 + 18)
    app.press("app.undo")
    app.see("Undone: Round 1 was corrected")
    app.stands("Björn", 50 - 21 - 4 + 6)


def test_a_fine_is_checked_and_waits_in_the_pukk_for_the_next_round(app):
    app.step("pukk")
    app.player("Anna").click()
    app.change("pay", "Gunnar")
    app.page.get_by_role("radio", name="Púkk").check()
    app.page.get_by_role("textbox", name="Chips").fill("2.5")
    place = app.button("app.confirm").bounding_box()
    app.press("app.confirm")
    app.page.wait_for_selector("dialog .error")
    assert app.button("app.confirm").bounding_box()["y"] == pytest.approx(place["y"], abs=1)
    app.page.get_by_role("textbox", name="Chips").fill("5")
    app.press("app.confirm")
    app.stands("Gunnar", 43 - 5)
    app.finish_round("Anna", SIX[1:], cards=1)
    game = pukk.parse_game(app.saved("app.save.evening"))
    assert (game.board["pukk"], game.standing["Anna"]) == (5, 43 - 1 + 7 + 5)


def test_the_heading_follows_the_table_and_a_last_leaver_is_warned_of(app):
    heading = app.page.locator(".chosen")
    app.change("sit_out", "Björn")
    heading.get_by_text("5 players").wait_for()
    app.change("leave", "Dóra")
    app.see("too few are left")
    app.press("app.cancel", "app.undo")
    heading.get_by_text("6 players").wait_for()
    app.press("app.redo")
    app.change("sit_in", "Björn")
    app.player("Björn").wait_for()
    heading.click()
    app.page.get_by_role("radio", name="7", exact=True).click()
    app.press("app.done")
    heading.get_by_text("6 players").wait_for()


def test_names_are_asked_for_too_many_get_a_mend_and_a_child_gets_more_chips(visit):
    app = visit("#score")
    app.press("app.score.start")
    app.see("Write the players' names first.")
    app.close()
    app.press(*["app.add-player"] * 3)
    for at, name in enumerate([*SIX, "Ása", "Óli", "Una"]):
        app.page.locator(".names input").nth(at).fill(name)
    app.press("app.score.start")
    with pytest.raises(pukk.InvalidValue) as refusal:
        pukk.load_variant("reykjalundur").rules(9)
    app.see(pukk.describe(refusal.value.mend, on_screen=True))
    app.close()
    app.press("Remove: Una", "Remove: Óli")
    app.page.get_by_text("Some start with more chips").click()
    app.page.get_by_role("spinbutton", name="Chips: Ása").fill("80")
    app.press("app.score.start")
    app.stands("Ása", 80)
    app.stands("Anna", 50)


def test_two_tabs_keep_one_evening(app, visit):
    second = visit("#score")
    second.earn("ace", "Björn")
    app.stands("Björn", 49)
    app.earn("king", "Dóra")
    for tab in (app, second):
        tab.stands("Björn", 49)
        tab.stands("Dóra", 49)


def stored(sample):
    return f"localStorage[`pukk:${{location.pathname}}:evening`] = {json.dumps(json.dumps(sample))}"


def test_a_stored_evening_goes_on_and_is_ended_without_its_unfinished_round(visit):
    app = visit("#score", before=stored(json.loads((SAMPLES / "evening.json").read_text("utf-8"))))
    app.see("Ace: Björn won it")
    app.stands("Björn", 49)
    app.change("end")
    app.see("share first place")
    app.stands("Björn", 50)


def test_the_first_releases_evening_can_be_undone_to_its_start_and_redone(visit):
    kept = json.loads((SAMPLES / "storage.json").read_text("utf-8"))
    app = visit("#score", before=stored(kept["evening"]))
    app.see("Queen: who won it?")
    app.press("app.undo")
    app.stands("Björn", 30 - 6 + 5 - 2)
    app.press(*["app.undo"] * 7)
    app.stands("Björn", 30)
    app.press("app.undo", "app.redo", *["app.redo"] * 8)
    app.stands("Björn", 30 - 6 + 5 - 2 - 6 + 10)


def test_the_screen_is_kept_awake_until_the_evening_ends(visit):
    app = visit(
        before="""window.held = 0; WakeLock.prototype.request =
            async () => (held++, { release: () => held-- })"""
    )
    app.sit_down(SIX)
    app.until("held === 1")
    app.change("end")
    app.until("held === 0")
