"""The rule sheet in a real browser. Needs `chromium` on the PATH, and the `ci` extra."""

import shutil
from io import BytesIO
from unicodedata import normalize

import pytest
from playwright.sync_api import sync_playwright
from pypdf import PdfReader

import pukk_rules as pukk
from helpers import DATA

MARKUP = """
extends: reykjalundur
name: <script>document.title = 'taken'</script> & <b>bold</b>
house_rules:
  - </li></ul></svg><img src="https://example.org/x" onerror="document.title = 'taken'">
  - Oneveryverylongwordthatwouldneverfitonaphonescreenunlessthepagewerereadytobreakit
"""


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def page(browser):
    """A phone with no network, which notes whatever the page asks for."""
    page = browser.new_page(viewport={"width": 375, "height": 667}, offline=True)
    page.requested = []
    page.on("request", lambda request: page.requested.append(request.url))
    yield page
    page.close()


def printed(page):
    """The text of the three pages: how to play, the finer points, and the board."""
    pages = PdfReader(BytesIO(page.pdf(prefer_css_page_size=True))).pages
    assert len(pages) == 3
    return [normalize("NFKC", each.extract_text()) for each in pages]


@pytest.mark.parametrize("lang", ["en", "is"])
@pytest.mark.parametrize("name", pukk.list_variants())
def test_it_fits_a_phone_and_prints_on_two_pages_and_the_board(page, name, lang):
    page.set_content(pukk.rule_sheet_html(pukk.load_variant(name), lang=lang))
    assert (page.evaluate("document.documentElement.scrollWidth"), page.requested) == (375, [])
    assert printed(page)[2].startswith(page.inner_text("#board h2"))


@pytest.mark.parametrize("lang", ["en", "is"])
@pytest.mark.parametrize("players", [6, 7, 10, None])
def test_a_big_familys_own_words_are_all_on_a_first_page_without_marks(page, players, lang):
    ours = pukk.load_variant(DATA / "big-family.yaml")
    page.set_content(pukk.rule_sheet_html(ours, players=players, lang=lang))
    first = "".join(printed(page)[0].split())
    assert [rule for rule in ours.house_rules if "".join(rule.split()) not in first] == []
    assert page.locator("main .mark").count() == 0 < page.locator("#more .mark").count()


@pytest.mark.parametrize(("players", "fields"), [(5, 5), (6, 6), (7, 7)])
def test_the_board_has_the_fields_for_the_table_and_fills_the_sheet(page, players, fields):
    page.set_content(pukk.rule_sheet_html(pukk.load_variant("husfreyjan"), players=players))
    assert page.locator("svg .field").count() == page.locator("svg .owner").count() == fields
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 703, "height": 1000})  # A4 less its margins
    assert page.locator("svg").bounding_box()["width"] / 96 * 25.4 > 180


def test_the_kotra_board_has_davidssons_labels(page):
    page.set_content(pukk.rule_sheet_html(pukk.load_variant("kotra")))
    labels = page.locator(".point text:first-of-type").all_text_contents()
    assert labels == [*"abcdefghijkl", *map(str, range(1, 13))]


def test_markup_in_users_text_stays_text(page):
    variant = pukk.parse_variant(MARKUP)
    page.set_content(pukk.rule_sheet_html(variant))
    assert page.title() == page.inner_text("h1") == variant.name
    assert {*page.locator("main .own").all_inner_texts()} == {*variant.house_rules}
    assert (page.locator("script, img, b").count(), page.requested) == (0, [])
    assert page.evaluate("document.documentElement.scrollWidth") == 375
