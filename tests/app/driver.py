"""Building the app, serving it and using it in Chromium, for its tests and its benchmark."""

import os
import shutil
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path

from app.scoring import Scoring, score_screens
from playwright.sync_api import sync_playwright

from pukk_rules import Text
from pukk_rules.web.site.serving import server_for

PHONE = {"width": 360, "height": 740}
LONG_NAMES = [
    "Guðríður Þorbjarnardóttir",
    "Sigurbjörn Hallgrímsson",
    "Aðalheiður Ragnheiður",
    "Þorvaldur Steingrímur",
    "Hrafnhildur Ásgerður",
    "Sveinbjörn Friðþjófur",
    "Ingibjörg Sólveig amma",
]


# The app ignores a hurried second tap. This makes a second pass between taps, without waiting.
UNHURRIED = """{
    let taps = 0;
    Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => 1000 * ++taps });
}"""


def build(folder, *options):
    command = Path(sys.executable).with_name("pukk-variant")
    subprocess.run([command, "site", folder, *options], check=True, capture_output=True)


@contextmanager
def serving(folder):
    with server_for(folder, port=0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            env=os.environ | {"TZ": "UTC"},  # in Iceland the app would open in Icelandic
            args=["--no-proxy-server", "--host-resolver-rules=MAP laptop.test 127.0.0.1"],
        )


class App(Scoring):
    """One tab. Controls are found by their role and the catalogue's words, as a reader would."""

    def __init__(self, context, lang="en", hurried=False):
        self.page, self.lang, self.errors = context.new_page(), lang, []
        self.page.set_default_timeout(60_000)
        self.page.add_init_script("" if hurried else UNHURRIED)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on(
            "console", lambda m: m.type in ("error", "warning") and self.errors.append(m.text)
        )

    def say(self, key, **arguments):
        return Text(key, **arguments).say(self.lang)

    def until(self, condition):
        for _ in range(1200):
            if self.page.evaluate(condition):
                return
            time.sleep(0.05)
        raise TimeoutError(condition)

    def python_is_ready(self):
        self.until("performance.getEntriesByType('mark').length")

    def is_kept_offline(self):
        self.until("navigator.serviceWorker.controller !== null")

    def tab(self, name):
        self.page.get_by_role("link", name=self.say(f"app.tab.{name}"), exact=True).click()

    def button(self, name):
        """By its key or its words, in the dialog if one is open."""
        words = self.say(name) if name.startswith("app.") else name
        dialogs = self.page.get_by_role("dialog")
        within = dialogs if dialogs.count() else self.page
        return within.get_by_role("button", name=words).first

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def see(self, text):
        self.page.get_by_text(text).first.wait_for()

    def close(self):
        self.page.keyboard.press("Escape")

    def pick(self, *options):
        self.page.click(".chosen")
        for option in options:
            self.page.get_by_role("dialog").get_by_role("radio", name=option).first.check()
        self.press("app.done")

    def ask(self, question):
        self.tab("ask")
        self.page.get_by_role("searchbox").fill(question)
        self.page.keyboard.press("Enter")

    def saved(self, button):
        return self.downloaded(button).decode()

    def open_file(self, content):
        file = {"name": "ours.yaml", "mimeType": "text/plain", "buffer": content}
        self.page.locator("[type=file]").first.set_input_files(file)


def every_screen(app):
    """Stops at each screen and dialog, with a selector that shows that it has been drawn."""
    page = app.page
    page.click(".chosen")
    page.get_by_role("radio", name="7", exact=True).check()
    yield "dialog"
    app.close()
    for fold in page.locator("summary").all():
        fold.click()
    yield ".terms"
    for button, drawn in (("app.compare", ".sides"), ("app.settings", "dialog")):
        app.press(button)
        yield drawn
        app.close()
    app.tab("ask")
    app.press("app.ask.pukk.1")
    page.locator(".deck button").first.click()
    page.locator(".deck button").nth(1).click()
    yield ".loud"
    app.press("app.judge.settle")
    yield "dialog .loud"
    app.close()
    yield from score_screens(app, LONG_NAMES)
    app.tab("ours")
    app.press("app.ours.start", "app.house.add")
    page.get_by_role("checkbox", name="9", exact=True).first.check()
    for fold in page.locator("summary").all():
        fold.click()
    yield ".clash"
    app.press("app.form.reset", "app.share")
    yield ".qr"
    app.close()
    app.tab("play")
    for at, name in enumerate(LONG_NAMES):
        app.press(*["app.add-player"] * bool(at))
        page.locator(".names input").nth(at).fill(name)
    yield ".names"
    app.press("app.play.start")
    yield ".cover"
    assert page.locator(".hand").count() == 0
    app.press("app.play.uncover")
    yield ".hand"
    app.press("app.play.new", "app.play.new")
    app.pick("Kotra")
    app.press("app.play.start")
    page.click(".movable")
    yield ".target"
    page.locator(".target").first.click()
    app.see(app.say("app.undo"))
