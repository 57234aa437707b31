"""What the app makes of the device that it finds itself on."""

from io import BytesIO

import pytest
from app.engines import IPHONE
from pypdf import PdfReader

import pukk_rules as pukk

NO_PYTHON = "window.Worker = class { postMessage() {} };"
NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker;"
ANDROID = "Mozilla/5.0 (Linux; Android 14; Pixel 6{}) AppleWebKit/537.36 Chrome/140.0 Mobile Safari/537.36"


@pytest.mark.parametrize(
    ("listed", "zone", "lang"),
    [
        (["en-GB"], "Atlantic/Reykjavik", "is"),
        (["da", "en", "is-IS"], "Europe/Copenhagen", "is"),
        (["en-GB"], "Europe/London", "en"),
        (["isv", "fr"], "Africa/Abidjan", "en"),  # the same clock as Reykjavík's
    ],
)
def test_it_is_in_icelandic_for_those_who_list_it_or_are_in_iceland(visit, listed, zone, lang):
    languages = f"Object.defineProperty(navigator, 'languages', {{ value: {listed} }})"
    app = visit(before=NO_PYTHON + languages, timezone_id=zone)
    app.see(pukk.Text("app.tab.ours").say(lang))
    assert app.page.get_attribute("html", "lang") == lang


def test_a_chosen_language_outweighs_the_time_zone(visit):
    chosen = "localStorage[`pukk:${location.pathname}:lang`] = '\"en\"'"
    app = visit(before=NO_PYTHON + chosen, timezone_id="Atlantic/Reykjavik")
    app.see("Our rules")
    assert app.page.get_attribute("html", "lang") == "en"


@pytest.mark.parametrize(
    "lack",
    [
        "delete Document.prototype.adoptedStyleSheets",
        "delete window.WebAssembly",
        "CSS.supports = (test) => !test.includes(':has')",
    ],
)
def test_an_old_browser_is_told_in_both_languages_and_never_runs_the_app(visit, lack):
    page = visit(before=lack).page
    told = page.inner_text("body")
    assert "This browser cannot run" in told
    assert "Þessi vafri getur ekki keyrt" in told
    assert page.locator("script[src]").count() == 0


@pytest.mark.parametrize(
    ("agent", "before", "warned"),
    [
        (f"{IPHONE} [FBAN/MessengerForiOS;FBAV/500.0]", "", True),
        (IPHONE, NO_SERVICE_WORKER, True),
        (ANDROID.format("; wv"), "", True),
        (IPHONE, "", False),
        (ANDROID.format(""), NO_SERVICE_WORKER, False),
    ],
)
def test_a_browser_inside_another_app_is_told_to_open_a_real_one(visit, agent, before, warned):
    app = visit(before=NO_PYTHON + before, user_agent=agent)
    app.page.wait_for_selector(".steps")
    assert ("Open this in your browser" in app.page.inner_text("body")) == warned
    assert app.page.is_hidden("#too-old")


def test_an_ipads_worker_can_tell_that_it_needs_the_guard(visit):
    app = visit(before="Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })")
    app.python_is_ready()
    assert [worker.evaluate("navigator.maxTouchPoints") for worker in app.page.workers] == [5]


def test_an_image_with_a_part_missing_is_made_again(visit):
    app = visit()
    app.python_is_ready()
    app.page.evaluate("""async () => {
        const cache = await caches.open((await caches.keys()).find((name) => /^python/.test(name)));
        await cache.delete((await cache.keys())[3]);
    }""")
    for source in ("files", "image"):
        app.page.reload()
        app.python_is_ready()
        assert app.page.evaluate("performance.getEntriesByType('mark')[0].name").endswith(source)
    assert len(app.errors) == 1  # the warning that it was no good
    app.errors.clear()


def test_what_is_printed_is_the_librarys_sheet_and_then_the_app_is_back(visit):
    def printed(page):
        pages = PdfReader(BytesIO(page.pdf(prefer_css_page_size=True))).pages
        return [each.extract_text() for each in pages]

    app = visit(before="print = () => { window.printing = true }", color_scheme="dark")
    app.press("app.print")
    app.until("window.printing")
    assert app.page.is_hidden("#printed")
    alone = app.page.context.new_page()
    alone.set_content(pukk.rule_sheet_html("reykjalundur", players=6))
    assert printed(app.page) == printed(alone)
    app.tab("ask")
    assert "Our rules" in "".join(printed(app.page))
