"""The driver's steps in Score and the book."""

from pathlib import Path


class Scoring:
    """A part of `App`."""

    def sit_down(self, names):
        self.tab("score")
        boxes = self.page.locator(".names input")
        boxes.first.wait_for()
        for at, name in enumerate(names):
            self.press(*["app.add-player"] * (at >= boxes.count()))
            boxes.nth(at).fill(name)
        self.press("app.score.start")
        self.page.wait_for_selector("button.spot")

    def player(self, name):
        return self.page.locator(".players").get_by_title(name, exact=True)

    def step(self, part):
        self.page.locator(".parts").get_by_text(self.say(f"app.part.{part}"), exact=True).click()

    def earn(self, field, name):
        self.page.click(f"button.spot.{field}")
        self.player(name).click()

    def count(self, cards):
        self.page.locator(".keys").get_by_text(str(cards), exact=True).click()

    def finish_round(self, out, others, cards=2):
        """Someone goes out, and each of the others has so many cards left."""
        self.step("out")
        self.player(out).click()
        for _ in others:
            self.count(cards)
        self.step("finish")
        self.press("app.score.finish")
        self.page.wait_for_selector("[data-part=finish]", state="detached")

    def change(self, kind, name=None):
        self.page.locator(".bar").get_by_role("button", name=self.say("app.change")).click()
        self.press(f"app.change.{kind}")
        if kind == "join":
            self.page.get_by_role("textbox").fill(name)
        elif name:
            self.page.get_by_role("radio", name=name).first.check()
        self.press(*["app.confirm"] * (kind != "pay"))

    def stands(self, name, chips):
        row = self.page.locator(".standings li", has_text=name)
        row.get_by_text(f"{chips}".replace("-", "−"), exact=True).wait_for()

    def enter_counts(self, counts, year=""):
        """From the book, as far as the button that writes them in it."""
        self.press("app.counts")
        rows = self.page.locator(".names li")
        for at, (name, chips) in enumerate(counts.items()):
            self.press(*["app.add-player"] * (at >= rows.count()))
            rows.nth(at).get_by_role("textbox").fill(name)
            rows.nth(at).get_by_role("spinbutton").fill(str(chips))
        self.page.get_by_label(self.say("app.counts.year")).fill(str(year))

    def downloaded(self, button):
        with self.page.expect_download() as download:
            self.press(button)
        return Path(download.value.path()).read_bytes()


def score_screens(app, names):
    """Score's and the book's part of `every_screen`."""
    page, (first, second, *_) = app.page, names
    app.tab("score")
    yield ".names"
    app.sit_down(names)
    yield ".players"
    app.earn("ace", first)
    app.step("bids")
    app.player(second).click()
    yield ".mark"
    app.step("finish")
    yield ".problems"
    app.step("pukk")
    app.player(second).click()
    app.player(first).click()
    app.count(3)
    yield "[data-part=cards]"
    app.finish_round(first, names[2:])
    app.see(app.say("app.score.causes"))  # which comes once Python has added the round up
    for fold in page.locator("summary").all():
        fold.click()
    yield "table"
    app.press(app.say("app.correct.round", n=1, name=first))
    yield "[data-part=finish]"
    app.press("app.cancel", "app.change")
    yield ".menu"
    app.press("app.change.pay")
    yield "dialog .segments"
    app.close()
    app.change("end")
    yield ".offer"
    app.press("app.book")
    app.enter_counts({first: 70, second: -5, "Óli": 70}, 1998)
    page.locator("select").select_option("")
    yield "dialog .names"
    app.press("app.counts.keep")
    yield "dialog .results"
    app.close()
    yield ".years"
