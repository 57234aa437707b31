"""The app's marks, at 360 x 740 with the CPU slowed four times. Needs what the app's tests need.

Chromium can slow a page's thread but not its workers, and other work on the machine would count in
times by the clock. So each time is CPU time multiplied by four: that of the page's thread, and of
Python's worker, which is read from Linux's /proc. Give a folder to measure a site already built.
"""

import gzip
import sys
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1]))
from extras.app_driver import LONG_NAMES, PHONE, App, build, chromium, serving

SLOWER = 4
ROUNDS = 10
QUESTIONS = ["Who leads first?", "Má smeygja undir?", "two aces or two sixes", "What is bísefi?"]
FIRST_TEXT = """window.drawn = new Promise((resolve) => new MutationObserver(() => {
  if (document.querySelector(".steps")) requestAnimationFrame(() => setTimeout(resolve));
}).observe(document, { childList: true, subtree: true }))"""
TAP = """(element) => new Promise((resolve) => {
  element.click();
  requestAnimationFrame(() => setTimeout(resolve));
})"""
MOVES = ".dock .button, .hand :enabled"
NO_PYTHON = "window.Worker = class { postMessage() {} }"


class Meter:
    def __init__(self, app):
        self.app, self.session = app, app.page.context.new_cdp_session(app.page)
        self.session.send("Performance.enable")
        self.browser = app.page.context.browser.new_browser_cdp_session()

    def cpu(self):
        """Slowed milliseconds so far, on the page's thread and in the worker."""
        metrics = self.session.send("Performance.getMetrics")["metrics"]
        [page] = (each["value"] for each in metrics if each["name"] == "ThreadTime")
        worker = sum(
            int((thread / "schedstat").read_text().split()[0]) / 1e9
            for process in self.browser.send("SystemInfo.getProcessInfo")["processInfo"]
            for thread in Path(f"/proc/{process['id']}/task").glob("*")
            if process["type"] == "renderer" and "DedicatedWorker" in _name(thread)
        )
        return 1000 * SLOWER * page, 1000 * SLOWER * worker

    def tap(self, control):
        """The page's work until its next frame, and all that it and Python do in a second."""
        element = control.element_handle()
        time.sleep(0.5)
        before = self.cpu()
        element.evaluate(TAP)
        drawn = self.cpu()[0] - before[0]
        time.sleep(1)
        return drawn, sum(self.cpu()) - sum(before)


def _name(thread):
    with suppress(OSError):  # it has just ended
        return (thread / "comm").read_text()
    return ""


def gzipped(paths):
    return sum(len(gzip.compress(path.read_bytes())) for path in paths)


def first_screen(browser, address, site):
    app = App(browser.new_context(viewport=PHONE, service_workers="block"))
    fetched = set()
    app.page.on("request", lambda request: fetched.add(request.url.removeprefix(address)))
    app.page.add_init_script(f"{FIRST_TEXT}; {NO_PYTHON}")
    meter = Meter(app)
    app.page.goto(address)
    app.page.evaluate("window.drawn")
    when = meter.cpu()[0]
    app.page.wait_for_load_state("networkidle")
    app.page.context.close()
    return when, gzipped(site / (name or "index.html") for name in fetched)


def start(context, address):
    meter = Meter(app := App(context))
    app.page.goto(address)
    app.python_is_ready()
    return meter, sum(meter.cpu())


def taps(meter):
    app, page, took = meter.app, meter.app.page, defaultdict(list)
    app.pick("7")
    app.tab("ask")
    for question in QUESTIONS:
        page.get_by_role("searchbox").fill(question)
        took["a question"].append(meter.tap(app.button("app.ask.go")))
    app.sit_down(LONG_NAMES)
    for _ in range(ROUNDS):
        took["opening a dialog"].append(meter.tap(page.locator("button.spot.ace")))
        took["entering a field"].append(meter.tap(app.button(LONG_NAMES[1])))
        app.go_out(LONG_NAMES[0], LONG_NAMES[1:])
        took["finishing a round"].append(meter.tap(app.button("app.tally.finish")))
    app.tab("play")
    app.press("app.play.start")
    for _ in range(6):
        page.wait_for_selector(MOVES)
        took["a move in a game"].append(meter.tap(page.locator(MOVES).first))
    app.tab("ours")
    app.press("app.ours.start")
    for _ in range(5):
        took["an answer in the form"].append(meter.tap(page.locator(".stepper .round").nth(1)))
    return took


def main(site):
    print(f"In all, gzipped: {gzipped(p for p in site.rglob('*') if p.is_file()) / 1e6:.1f} MB")
    with serving(site) as address, chromium() as browser:
        times, sizes = zip(*(first_screen(browser, address, site) for _ in range(5)), strict=True)
        print(f"First screen: {median(times):.0f} ms, {max(sizes) / 1e3:.0f} KB gzipped")
        context = browser.new_context(viewport=PHONE, locale="en", reduced_motion="reduce")
        for visit in ("first", "later"):
            meter, cpu = start(context, address)
            print(f"Python ready, {visit} visit: {cpu:.0f} ms")
            meter.app.is_kept_offline()
            if visit == "first":
                meter.app.page.close()
        for name, pairs in taps(meter).items():
            own, whole = zip(*pairs, strict=True)
            print(
                f"{name}: next frame {median(own):.0f} ms, in all {median(whole):.0f} ms (most {max(whole):.0f})"
            )


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        if not sys.argv[1:]:
            build(folder)
        main(Path([*sys.argv[1:], folder][0]))
