"""Several phones at a table that `pukk-variant host` serves."""

import time

import pytest
from app.driver import LONG_NAMES, App

from hosting import in_a_process

SMALL_PHONE, TELEVISION = {"width": 375, "height": 553}, {"width": 1920, "height": 1080}
LAPTOP = "laptop.test"  # not a secure context, as a laptop at home is not
HURRY = "if (location.host) localStorage.setItem('pukk:/:pace', '\"quick\"')"
TURN = ".hand :enabled, .dock .buttons .button"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("tables")


@pytest.fixture
def server(folder):
    with in_a_process(folder) as started:
        yield started


@pytest.fixture
def phone(browser):
    """Opens an address on a device of its own. Afterwards none may have met an error."""
    apps = []

    def phone(address, lang="en", viewport=SMALL_PHONE):
        context = browser.new_context(viewport=viewport, locale=lang)
        apps.append(app := App(context, lang))
        app.requested = []
        context.on("request", lambda request: app.requested.append(request.url))
        app.page.add_init_script(HURRY)
        app.page.goto(address)
        return app

    yield phone
    for app in apps:
        app.page.context.close()
    assert [error for app in apps for error in app.errors if "WebSocket" not in error] == []


def give_name(app, name, button):
    app.page.get_by_label(app.say("app.table.name")).fill(name)
    app.press(button)
    app.page.locator(".people li", has_text=name).wait_for()


def start_table(phone, port, name, *rules):
    """The starter's phone, and the link that it shows."""
    app = phone(f"http://{LAPTOP}:{port}/#play")
    app.pick(*rules)
    give_name(app, name, "app.table.start")
    return app, app.page.get_by_role("textbox", name=app.say("app.share.link")).input_value()


def hand_of(app):
    app.page.wait_for_selector(".hand .card")
    return set(
        app.page.locator(".hand .card").evaluate_all("all => all.map((card) => card.ariaLabel)")
    )


def play_the_round(apps, after_a_move):
    deadline = time.monotonic() + 240
    while not apps[0].button("app.play.deal").is_visible():
        assert time.monotonic() < deadline
        for app in apps:
            if app.page.locator(TURN).count():
                told = (lines := app.page.locator("[role=log] p")).count()
                app.page.locator(TURN).first.click()
                lines.nth(told).wait_for()
                after_a_move(app)
        apps[0].page.wait_for_timeout(100)


def test_three_phones_play_a_round_and_one_reloads_in_the_middle(phone, server):
    anna, link = start_table(phone, server[1], LONG_NAMES[0], "Reykjalundur", "5")
    guests = [phone(link, "is"), phone(link)]
    for guest, name in zip(guests, LONG_NAMES[1:], strict=False):
        give_name(guest, name, "app.table.sit")
    television = phone(link, viewport=TELEVISION)
    anna.page.evaluate("scrollTo(0, 0)")
    assert anna.button("app.play.start").bounding_box()["y"] < SMALL_PHONE["height"] - 100
    anna.press("app.play.start")
    apps, reloaded = [anna, *guests], []
    assert len(set().union(*map(hand_of, apps))) == 3 * 5

    def reload_once(app):
        if app is guests[0] and not reloaded:
            reloaded.append(hand_of(app))
            app.page.reload()
            assert hand_of(app) == reloaded[0]

    play_the_round(apps, reload_once)
    for app in (*guests, television):
        app.see(app.say("app.play.wait-for-deal"))
    standings = {
        tuple(
            app.page.locator(".seats .count").evaluate_all(
                "all => all.map((e) => e.lastChild.data)"
            )
        )
        for app in (*apps, television)
    }
    assert (len(reloaded), len(standings), television.page.locator(".hand").count()) == (1, 1, 0)
    for guest in (*guests, television):
        assert not guest.page.evaluate("isSecureContext")
        assert [url for url in guest.requested if url.endswith((".wasm", ".zip", "sw.js"))] == []

    anna.press("app.play.end", "app.play.end")
    guests[0].press("app.table.keep")
    guests[0].see(guests[0].say("app.table.kept"))
    assert LONG_NAMES[2] in guests[0].page.evaluate("localStorage.getItem('pukk:/:book')")


def mover_first(*apps):
    """A throw that leaves no choice is played unasked, so either may be the first to choose."""
    for _ in range(600):
        for order in (apps, apps[::-1]):
            if order[0].page.locator(".movable").count():
                return order
        apps[0].page.wait_for_timeout(100)
    raise TimeoutError


def test_kotra_goes_on_when_the_server_comes_back(phone, folder):
    with in_a_process(folder) as (_, port):
        anna, link = start_table(phone, port, "Anna", "Kotra")
        bjorn = phone(link)
        bjorn.page.locator(".chosen", has_text="Kotra").wait_for()
        give_name(bjorn, "Björn", "app.table.sit")
        anna.press("app.play.start")
        mover, other = mover_first(anna, bjorn)
    other.see(other.say("app.table.connecting"))
    with in_a_process(folder, port=port):
        mover.page.wait_for_selector(".notice", state="detached")
        mover.press("app.play.hint")
        mover.page.wait_for_selector(".hinted")
        while not mover.button("app.done").is_visible():
            mover.page.locator(".target, .movable:not(.held), .dock .main").first.wait_for()
            for kind in (".target", ".movable:not(.held)"):
                if mover.page.locator(kind).count():
                    mover.page.locator(kind).first.click()
                    break
        told = other.page.locator("[role=log] p").count()
        mover.press("app.done")
        other.page.locator("[role=log] p").nth(told).wait_for()


def test_the_computer_plays_for_a_starter_who_is_away_until_she_is_back(phone, server):
    anna, link = start_table(phone, server[1], "Anna", "Reykjalundur", "5")
    give_name(bjorn := phone(link), "Björn", "app.table.sit")
    anna.press("app.play.start")
    anna.page.wait_for_selector(TURN)
    hand = hand_of(anna)
    anna.page.goto("about:blank")
    bjorn.see(bjorn.say("app.table.is-away", name="Anna"))
    bjorn.press("app.table.let-bot")
    bjorn.page.wait_for_selector(TURN)
    anna.page.goto(link)
    anna.press("app.table.take-back")
    anna.page.wait_for_selector(".notice", state="detached")
    bjorn.page.wait_for_selector(".away", state="detached")
    assert hand_of(anna) == hand


def test_the_static_app_has_no_tables(visit):
    app = visit("#table=abc")
    app.tab("play")
    app.button("app.play.start").wait_for()
    assert not app.button("app.table.start").is_visible()
