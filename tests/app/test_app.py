"""What holds for the whole app: starting, storage, links, updates and every screen."""

import json
import shutil

import pytest
from app.driver import PHONE, build, every_screen

import pukk_rules as pukk
from helpers import NAMES, ROOT

SAMPLES = ROOT / "tests" / "web" / "samples"
MARKUP = "<img src=x onerror=\"document.title='taken'\"> & <b>bold</b>"
SIX = NAMES[:6]
QUESTIONS = [
    "ma smegja undir",
    "hvað er forhönd?",
    "Anna has two aces and I have two kings, who wins?",
]


def test_rules_are_read_and_a_question_is_kept_while_python_starts(visit):
    held = " window.Worker = class { postMessage() {} }"
    app = visit(before=f"if (!sessionStorage.again) {{ sessionStorage.again = 1; {held} }}")
    app.see("Remove the twos, threes and fours")
    app.page.get_by_role("searchbox").fill("pamfill")
    app.see("The jack of clubs")
    app.ask("Do sixes beat aces?")
    app.see(app.say("app.starting"))
    app.page.reload()
    app.see("sixes (póstar) are the highest")


def test_questions_are_understood_as_by_the_library_however_python_was_started(visit):
    app = visit()
    for start in (app.python_is_ready, app.page.reload):
        start()
        for question in QUESTIONS:
            app.ask(question)
            app.see(str(pukk.ask("reykjalundur", question, players=6).understood))
    marks = "performance.getEntriesByType('mark').map((mark) => mark.name)"
    assert app.page.evaluate(marks) == ["python from image"]
    app.press("app.ask.hold-up")
    assert "Anna has two aces" in app.page.inner_text("dialog .understood")


def test_a_download_that_breaks_is_told_and_a_plain_host_will_do(visit):
    app = visit(service_workers="block", before="delete Navigator.prototype.serviceWorker")
    app.page.context.route("**/*.wasm", lambda route: route.abort())
    app.page.reload()
    app.see(app.say("app.failed"))
    app.errors.clear()
    untyped = {"Content-Type": "application/octet-stream"}
    app.page.context.route(
        "**/*.wasm", lambda route: route.fulfill(response=route.fetch(), headers=untyped)
    )
    with app.page.expect_navigation():
        app.press("app.retry")
    app.python_is_ready()


def test_an_evening_outlives_its_tab_and_the_signal(visit):
    app = visit()
    app.sit_down(SIX)
    app.is_kept_offline()
    app.earn("ace", "Björn")
    app.page.close()
    app.page.context.set_offline(True)
    app = visit()
    app.stands("Björn", 50 - 7 + 6)
    app.finish_round("Anna", SIX[1:])
    app.stands("Anna", 50 - 7 + 5 * 2)
    assert pukk.parse_game(app.saved("app.save.evening")).standing["Björn"] == 49 - 2
    app.page.reload()
    app.press("app.undo")
    app.stands("Anna", 50 - 7)
    app.pick("Ester 2007")
    app.ask("May a card be slipped under?")
    app.page.wait_for_selector(".loud")


def test_what_the_first_release_stored_still_opens(visit):
    kept = json.loads((SAMPLES / "storage.json").read_text("utf-8"))
    app = visit(
        "#score",
        before=f"""for (const [name, value] of Object.entries({json.dumps(kept)}))
            localStorage.setItem(`pukk:${{location.pathname}}:${{name}}`, JSON.stringify(value))""",
    )
    app.stands("Björn", 30 - 6 + 5 - 2 - 6 + 10)
    app.tab("ours")
    assert app.page.locator("textarea").input_value() == "Sá sem tapar vaskar upp."
    app.tab("play")
    app.see("Anna takes the phone")


def test_full_storage_is_told_and_the_file_is_offered(visit):
    app = visit(before="Storage.prototype.setItem = () => { throw new DOMException('full') }")
    app.sit_down(SIX)
    app.earn("ace", "Björn")
    app.see(app.say("app.unsaved"))
    assert pukk.parse_game(app.saved("app.save.evening")).standing["Björn"] == 49


def test_a_strangers_link_stays_text_and_replaces_nothing(visit):
    theirs = pukk.load_variant("ester").with_rules({}, name=MARKUP, house_rules=[MARKUP])
    app = visit("#ours")
    app.press("app.ours.start")
    app.page.get_by_role("radio", name=app.say("pukk.rule.play.slip_under.true")).check()
    app.see(app.say("app.form.reset"))
    app = visit(f"#rules={pukk.share_code(theirs)}")
    app.press("app.sent.no")
    assert "Our own rules" in app.page.inner_text(".chosen")
    app = visit(f"#rules={pukk.share_code(theirs)}")
    app.press("app.sent.keep")
    app.page.locator(".own").get_by_text(MARKUP).wait_for()
    app.press("app.print")
    assert app.page.locator("#printed h1").text_content() == MARKUP
    assert (app.page.title(), app.page.locator("img").count()) == ("Púkk", 0)
    app.pick("Our own rules")
    app.tab("ours")
    app.press("app.share")
    code = app.page.get_by_label("The link", exact=True).input_value().partition("#rules=")[2]
    assert pukk.parse_share_code(code).rules(6).play.slip_under
    app.close()
    assert pukk.parse_variant(app.saved("app.save.rules")) == pukk.parse_share_code(code)


def test_damaged_links_and_files_are_told_and_good_files_open(visit):
    app = visit("#rules=1eJzLSM3")
    app.see("This link is damaged")
    app.close()
    app.tab("ours")
    for content in (b"\xff\xd8\xff\xe0 a photograph", b"extends: estr\n"):
        app.open_file(content)
        app.see("Nothing has been changed")
        app.close()
    app.open_file("nafn: Jólin\nbyggir á: ester\n".encode("utf-16"))
    app.page.locator(".chosen").get_by_text("Jólin").wait_for()


def test_an_update_waits_to_be_asked_and_keeps_the_evening(visit, host, write):
    shutil.copytree(host[0] / "family" / "púkk", folder := host[0] / "updated")
    app = visit(path="updated/")
    app.sit_down(SIX)
    app.earn("ace", "Björn")
    app.is_kept_offline()
    build(folder, "--variant", write("extends: ester\nname: Hjá ömmu\n"))
    assert len(list(folder.glob("assets/page-*"))) == 1
    app.page.reload()
    app.see(app.say("app.update"))
    app.pick("Kissel")  # by the old version, whose files the host no longer has
    assert "Hjá ömmu" not in app.page.content()
    with app.page.expect_navigation():
        app.press("app.update.now")
    app.stands("Björn", 49)
    app.pick("Hjá ömmu")
    app.page.evaluate("localStorage.clear()")
    app.page.reload()
    assert "Hjá ömmu" in app.page.inner_text(".chosen")


@pytest.mark.parametrize(("lang", "scheme"), [("en", "light"), ("is", "dark")])
def test_every_screen_fits_a_phone_shows_no_key_and_satisfies_axe(visit, axe, lang, scheme):
    app = visit(lang=lang, color_scheme=scheme, reduced_motion="reduce")
    app.page.evaluate(axe)
    faults = []
    for drawn in every_screen(app):
        app.page.wait_for_selector(drawn)
        found = app.page.evaluate("axe.run().then((result) => result.violations)")
        faults += [(drawn, each["id"], each["nodes"][0]["html"]) for each in found]
        widths = "[...document.querySelectorAll('html, dialog')].map((each) => each.scrollWidth)"
        assert max(app.page.evaluate(widths)) <= PHONE["width"], drawn
        text = app.page.inner_text("body")
        assert not [mark for mark in ("app.", "`", "_", "undefined", "{") if mark in text], drawn
    assert faults == []
