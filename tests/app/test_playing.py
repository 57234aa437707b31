"""Games on one phone, in hurried hands and on short screens."""

from itertools import pairwise

import pytest
from app.driver import LONG_NAMES

import pukk_rules as pukk
from helpers import NAMES

QUICK = "localStorage[`pukk:${location.pathname}:pace`] = '\"quick\"'"


def opened(visit, game, people, **options):
    app = visit("#play", before=QUICK, **options)
    app.open_file(pukk.Session(game, humans=people).dump().encode())
    return app


def is_in_view(app, control):
    box, tabs = control.bounding_box(), app.page.locator("nav").bounding_box()
    return box["y"] >= 0 and box["y"] + box["height"] <= tabs["y"]


def vying(names):
    session = pukk.Session.start("reykjalundur", names, humans=names, seed=1)
    session.begin_round()
    session.advance()
    return session.game


def test_no_repeated_tap_makes_a_move_or_uncovers_a_hand(visit):
    game = vying(NAMES[:5])
    app = opened(visit, game, NAMES[:5], hurried=True)
    # Each second tap is timed by the page, so that a slow machine cannot make it unhurried.
    app.page.evaluate("""() => {
        let now = 0;
        Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => (now += window.gap) });
    }""")

    def tap_twice(name, appears):
        box = app.button(name).bounding_box()
        spot = 140, box["y"] + box["height"] / 2
        for gap in (5000, 500):
            app.page.evaluate(f"window.gap = {gap}")
            app.page.mouse.click(*spot)
            app.page.wait_for_selector(appears)
            assert app.page.evaluate(
                "([x, y]) => !!document.elementFromPoint(x, y).closest('button')", spot
            )
        app.page.wait_for_timeout(1000)
        app.page.evaluate("window.gap = 5000")

    tap_twice("app.play.uncover", ".hand")
    assert pukk.parse_game(app.saved("app.save.match")) == game
    app.page.evaluate("scrollTo(0, 0)")
    tap_twice("app.play.pass", ".cover")
    assert app.page.locator(".hand").count() == 0
    app.see("Björn takes the phone")
    app.press("app.play.uncover", app.say("app.play.cover", name="Björn"))
    app.page.wait_for_selector(".cover")


@pytest.mark.parametrize("size", [(375, 553), (360, 640), (390, 664), (390, 844)])
def test_the_next_step_is_in_view_with_seven_long_names(visit, size):
    app = opened(visit, vying(LONG_NAMES), LONG_NAMES, lang="is")
    app.page.set_viewport_size({"width": size[0], "height": size[1]})
    app.page.wait_for_selector(".cover")
    assert is_in_view(app, app.button("app.play.uncover"))
    app.press("app.play.uncover")
    for part in app.page.locator(".table > *").all():
        assert is_in_view(app, part)


def test_the_whole_of_kotra_is_in_view_on_a_short_screen(visit):
    app = opened(visit, pukk.kotra.new_game("kotra", LONG_NAMES[:2]).roll((4, 2)), LONG_NAMES[:2])
    app.page.set_viewport_size({"width": 375, "height": 553})
    app.page.wait_for_selector(".movable")
    boxes = [part.bounding_box() for part in app.page.locator(".table > *").all()]
    assert all(a["y"] + a["height"] <= b["y"] for a, b in pairwise(boxes))
    assert is_in_view(app, app.page.locator(".dock"))


def test_names_that_begin_alike_are_told_apart(visit):
    names = [f"Guðmundur Þorsteinsson {which}" for which in ("eldri", "yngri")]
    app = opened(visit, pukk.new_game("ester", [*names, "Anna"]).deal(), names)
    app.page.wait_for_selector(".seats")
    assert app.page.locator(".seats b").all_inner_texts() == ["Gu… eldri", "Gu… yngri", "Anna"]


@pytest.mark.parametrize(("motion", "flies"), [("no-preference", True), ("reduce", False)])
def test_chips_are_seen_to_move_and_a_game_ends_with_a_result(visit, motion, flies):
    app = opened(visit, pukk.new_game("reykjalundur", NAMES[:5]), ["Anna"], reduced_motion=motion)
    app.page.evaluate("""() => new MutationObserver(() => {
        window.flew ||= !!document.querySelector(".flying");
    }).observe(document.body, { childList: true })""")
    app.press("app.play.deal")
    app.see("Anna lays 5 chips")
    app.page.wait_for_selector(".hand .card")
    assert bool(app.page.evaluate("window.flew")) == flies
    app.press("app.play.end", "app.play.end")
    app.page.wait_for_selector(".results")
    [winner, *_] = pukk.parse_game(app.saved("app.save.match")).winners
    assert winner in app.page.inner_text(".results h2")


@pytest.mark.parametrize(("rules", "players"), [("ester", 7), ("kotra", 2)])
def test_a_saved_game_brings_its_rules_and_is_played_without_scrolling(visit, rules, players):
    variant = pukk.load_variant(rules)
    session = pukk.Session.start(variant, players, humans=["Player 1"], seed=1)
    session.begin_round()
    while session.step():
        pass
    app = visit("#play")
    app.open_file(session.dump().encode())
    app.page.wait_for_selector(".dock .buttons > *")
    assert app.page.inner_text(".chosen") == f"{variant.name}\n{players} players"
    assert app.page.locator(".table b").get_by_text("Player 1", exact=True).count() == 1
    for width, height in ((667, 340), (932, 430), (1366, 650), (1366, 768)):
        app.page.set_viewport_size({"width": width, "height": height})
        for part in app.page.locator(".table > *").all():
            box = part.bounding_box()
            assert box["y"] + box["height"] <= height, (width, height)


def test_a_round_is_played_by_keyboard_across_a_reload(visit):
    app = visit("#play", before=QUICK)
    app.pick("Ester 2007", "3")
    app.page.get_by_role("radio", name="Hard").check()
    app.press("app.play.start")
    app.page.wait_for_selector(".hand")
    seed = pukk.parse_game(app.saved("app.save.match")).seed
    app.page.reload()
    for _ in range(400):
        app.page.wait_for_selector(controls := ".hand :enabled, .dock .button")
        if app.button("app.play.deal").count():
            break
        app.page.evaluate("(any) => document.querySelector(any)?.focus()", controls)
        app.page.keyboard.press("Enter")
        app.page.wait_for_timeout(450)
    game = pukk.parse_game(app.saved("app.save.match"))
    assert (game.seed, game.round, game.to_act) == (seed, 1, None)
    seeds = set()
    for _ in range(2):
        app.page.reload()
        app.press("app.play.new", "app.play.new", "app.play.start")
        seeds.add(pukk.parse_game(app.saved("app.save.match")).seed)
    assert len(seeds - {seed}) == 2
