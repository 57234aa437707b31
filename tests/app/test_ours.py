"""Writing down a family's rules, and reading and sharing them."""

import io

import pytest
import zxingcpp
from PIL import Image

import pukk_rules as pukk


@pytest.fixture
def ours(visit):
    def start(tradition="Reykjalundur"):
        app = visit("#ours")
        app.pick(tradition)
        app.press("app.ours.start")
        app.page.wait_for_selector(".switch")
        return app

    return start


def saved(app):
    return pukk.parse_variant(app.saved("app.save.rules"))


def question(app, key):
    return app.page.locator(".switch", has_text=app.say(f"pukk.topic.{key}")).last


def test_the_qr_code_is_the_link(ours):
    app = ours()
    app.press("app.share")
    picture = Image.open(io.BytesIO(app.page.locator(".qr").screenshot()))
    link = app.page.get_by_label("The link", exact=True).input_value()
    assert zxingcpp.read_barcode(picture).text == link
    assert pukk.parse_share_code(link.partition("#rules=")[2]).name == "Our own rules"


def test_a_clash_says_its_mend_and_no_older_rules_go_out(ours):
    app = ours("Ester")
    question(app, "deck.remove").get_by_role("checkbox", name="7").check()
    app.see("Allow only 2-6 players")
    for button in ("app.share", "app.save.rules", "app.ours.copy"):
        app.press(button)
        app.see(app.say("app.ours.unmended"))
        app.close()
    app.tab("ask")
    app.see(app.say("app.ours.older"))


def test_each_table_size_is_seen_and_set_and_a_change_back_leaves_no_trace(ours):
    app = ours()
    chips = question(app, "chips.start")
    chips.get_by_role("spinbutton").fill("30")
    chips.get_by_role("checkbox", name="Only when we are 6").check()
    app.pick("5")
    assert chips.get_by_role("spinbutton").input_value() == "50"
    chips.get_by_role("spinbutton").fill("40")
    for choice in (2, 0):
        question(app, "pukk.dressed_by").locator(".options input").nth(choice).check()
    rules = [saved(app).rules(size) for size in (5, 6, 7)]
    assert [each.chips.start for each in rules] == [40, 30, 40]
    assert [each.pukk.dressed_by for each in rules] == ["everyone", "everyone", "spare_player"]


def test_a_house_rule_is_asked_about_beside_it_and_can_be_brought_back(ours):
    app, text = ours(), "The play goes anticlockwise, to the right."
    app.press("app.house.add")
    app.page.locator("textarea").fill(text)
    app.page.locator(".tie").get_by_role("radio", name="Replaces it").check()
    app.see(app.say("app.house.switch"))
    app.press("Remove: House rule 1", "Bring back")
    assert saved(app).replaced == {"table.direction": (text,)}


def test_a_pasted_link_with_our_own_name_is_told_apart(ours):
    theirs = pukk.load_variant("ester").with_rules({}, name="Our own rules")
    app = ours()
    app.press("app.paste")
    app.page.get_by_label("The link").fill(
        f"Sjáðu https://x.test/#rules={pukk.share_code(theirs)} 🎄"
    )
    app.press("app.file.open")
    app.see("They start from “Ester 2007”")
    app.press("app.sent.keep")
    app.page.locator(".chosen").get_by_text("Our own rules (2)").wait_for()


def test_the_picker_remembers_each_games_rules_and_back_closes_it(visit):
    app = visit("#rules")
    app.tab("ask")
    app.pick("Ester", "Kotra", "Púkk")
    assert "Ester" in app.page.inner_text(".chosen")
    app.page.click(".chosen")
    app.page.go_back()
    app.page.wait_for_selector("dialog", state="detached")
    assert app.page.url.endswith("#ask")
    app.pick("Kissel")
    app.page.go_back()
    app.page.wait_for_selector("main.rules")


def test_the_rules_are_found_by_peoples_words_in_the_language_on_offer(visit):
    app = visit(lang="is")
    app.press("English")
    for words, found in (("deck", "twos"), ("remove", "twos"), ("jack of clubs", "Pamfíll")):
        app.page.get_by_role("searchbox").fill(words)
        app.page.locator(".column").first.locator(".rulings").get_by_text(found).first.wait_for()
