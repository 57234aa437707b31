"""One set of steps in WebKit, which every iPhone uses, in Firefox and in Chromium."""

import shutil

import pytest
from app.driver import build, serving
from app.engines import ENGINES
from app.phone import Phone, say

import pukk_rules as pukk
from helpers import NAMES

SIX = NAMES[:6]
ON_OFFER = ".hand button, .dock .button"
NEW_RULES = "Hjá ömmu"
# Selenium warns of how it opens WebKitGTK itself.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


@pytest.fixture(params=ENGINES)
def driver(request):
    with ENGINES[request.param]() as driver:
        yield driver


@pytest.fixture(scope="session")
def second_build(tmp_path_factory):
    folder = tmp_path_factory.mktemp("second")
    (rules := folder / "ours.yaml").write_text(f"extends: ester\nname: {NEW_RULES}\n", "utf-8")
    build(folder / "site", "--variant", rules)
    return folder / "site"


def python_starts_from(phone, source):
    phone.until("performance.getEntriesByType('mark').length")
    assert phone.run("return performance.getEntriesByType('mark')[0].name").endswith(source)


def test_a_reload_an_update_and_no_signal(driver, host, second_build, tmp_path):
    site = shutil.copytree(host[0] / "family" / "púkk", tmp_path / "site")
    with serving(site) as address:
        phone = Phone(driver, address)
        phone.ask("Do sixes beat aces?")
        phone.find("main", "sixes (póstar) are the highest")
        python_starts_from(phone, "files")
        phone.until("navigator.serviceWorker.controller")

        phone.reload()
        phone.find("main", "sixes (póstar) are the highest")
        python_starts_from(phone, "image")

        shutil.rmtree(site)
        shutil.copytree(second_build, site, copy_function=shutil.copy)
        phone.reload()
        phone.find(".banner", say("app.update"))
        assert NEW_RULES not in driver.page_source
        phone.reload(by="app.update.now")
        phone.find(".chosen", NEW_RULES)

    phone.reload()
    phone.find(".chosen", NEW_RULES)
    phone.ask("What is the pamfíll?")
    phone.find("main", "jack of clubs")
    assert phone.errors() == ""


def rules(phone):
    phone.find(".steps")
    phone.type("[type=search]", "pamfill")
    phone.find("section", "The jack of clubs")
    phone.press("app.compare")
    phone.find(".sides")
    phone.escape()


def ask(phone):
    phone.ask("May a card be slipped under?")
    phone.find(".understood", "Slipping under")
    phone.click(".deck button")
    phone.click(".deck button", index=1)
    phone.press("app.judge.settle")
    phone.find(".loud")
    phone.escape()


def score(phone):
    for at, name in enumerate(SIX):
        phone.type(".names input", name, index=at)
    phone.press("app.score.start")
    phone.click("button.spot.ace")
    phone.click(".players button", "Björn")
    phone.click(".parts button", say("app.part.out"))
    phone.click("[data-part=out] .players button", "Anna")
    for name in SIX[1:]:
        phone.find("[data-part=cards] h3", name)
        phone.click(".keys button", "2")
    phone.click(".parts button", say("app.part.finish"))
    phone.press("app.score.finish")
    phone.find("[data-part=earned]")
    phone.find(".standings li:first-child", "Anna")
    phone.find(".standings li:first-child", str(50 - 7 + 5 * 2))


def play(phone):
    phone.type(".names input", "Anna")
    phone.press("app.play.start")
    phone.find(ON_OFFER)
    before = phone.stored("match")
    phone.click(ON_OFFER)
    phone.wait(lambda: phone.stored("match") != before, "a move")
    phone.press("app.play.end", "app.play.end")
    phone.find(".results")
    phone.press("app.play.new")
    phone.pick("Kotra")
    phone.press("app.play.start")
    first = phone.find(".movable, .dock .main")
    if first.text == say("app.kotra.roll"):  # the bot has begun
        phone.press("app.kotra.roll")
    phone.click(".movable")
    phone.click(".target")
    phone.find("button", say("app.undo"))


def ours(phone):
    phone.press("app.ours.start")
    phone.click("label", say("pukk.rule.play.slip_under.true"))
    phone.find("button", say("app.form.reset"))
    phone.press("app.share")
    phone.find(".qr")
    link = phone.find("input[readonly]").get_property("value")
    assert pukk.parse_share_code(link.partition("#rules=")[2]).rules(6).play.slip_under
    phone.escape()


def test_the_main_path_through_each_tab(driver, host):
    phone = Phone(driver, f"{host[1]}family/púkk/")
    phone.run("localStorage[`pukk:${location.pathname}:pace`] = '\"quick\"'")
    phone.reload()
    for steps in (rules, ask, score, ours, play):
        phone.tab(steps.__name__)
        steps(phone)
        assert phone.run("return document.documentElement.scrollWidth <= innerWidth")
    assert phone.errors() == ""
