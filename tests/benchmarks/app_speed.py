"""The size and the speed of the app. Needs what .ci/app needs.

Times are Chromium's at 360 x 740, by the clock and as CPU time multiplied by four, which stands for
a slow phone. That is the time of the page's thread and of Python's worker together, and the worker's
is read from Linux's /proc. Give a folder to measure a built site.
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
from app.driver import LONG_NAMES, PHONE, App, build, chromium, serving

SLOWER = 4
VISITS, ROUNDS, MOVES = 3, 5, 5
QUESTIONS = ["Who leads first?", "Má smeygja undir?", "two aces or two sixes", "What is bísefi?"]
ON_OFFER = ".dock .button, .hand :enabled"
NO_PYTHON = "window.Worker = class { postMessage() {} }"
QUICK = """localStorage["pukk:/:pace"] = '"quick"'"""
# `drawn` gives the time of the first frame in which what is selected has new text.
WATCH = """window.drawn = (selector) => new Promise((resolve) => {
  const text = () => document.querySelector(selector)?.textContent;
  const before = text();
  const watch = new MutationObserver(() => {
    if (!text() || text() === before) return;
    watch.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  });
  watch.observe(document, { childList: true, characterData: true, subtree: true });
});
window.readable = drawn(".steps");
const mark = performance.mark.bind(performance);
window.ready = new Promise((resolve) => { performance.mark = (name) => resolve(mark(name).startTime) })"""
TAP = """async (element, selector) => {
  const [answered, begun] = [drawn(selector), performance.now()];
  element.click();
  return await answered - begun;
}"""


class Meter:
    """A new tab. Each time is a pair: by the clock, and by the CPU."""

    def __init__(self, context, before=""):
        self.app = App(context)
        self.app.page.add_init_script(f"{WATCH}; {before}")
        self.session = context.new_cdp_session(self.app.page)
        self.session.send("Performance.enable")
        self.browser = context.browser.new_browser_cdp_session()

    def cpu(self):
        metrics = self.session.send("Performance.getMetrics")["metrics"]
        [page] = (each["value"] for each in metrics if each["name"] == "ThreadTime")
        workers = sum(
            _worker_seconds(thread)
            for process in self.browser.send("SystemInfo.getProcessInfo")["processInfo"]
            for thread in Path(f"/proc/{process['id']}/task").glob("*")
            if process["type"] == "renderer"
        )
        return 1000 * SLOWER * (page + workers)

    def visit(self, address, until):
        self.app.page.goto(address, wait_until="commit")
        return self.app.page.evaluate(until), self.cpu()

    def tap(self, control, changes):
        element = control.element_handle()
        element.evaluate("element => element.scrollIntoViewIfNeeded()")
        time.sleep(0.5)
        before = self.cpu()
        return element.evaluate(TAP, changes), self.cpu() - before


def _worker_seconds(thread):
    with suppress(OSError):  # it has just ended
        if "DedicatedWorker" in (thread / "comm").read_text():
            return int((thread / "schedstat").read_text().split()[0]) / 1e9
    return 0


def gzipped(paths):
    return sum(len(gzip.compress(path.read_bytes())) for path in paths)


def new_phone(browser):
    return browser.new_context(viewport=PHONE, locale="en", reduced_motion="reduce")


def first_screen_size(browser, address, site):
    with new_phone(browser) as phone:
        fetched = set()
        phone.on("request", lambda request: fetched.add(request.url.removeprefix(address)))
        phone.add_init_script(NO_PYTHON)
        phone.new_page().goto(address, wait_until="networkidle")
    return gzipped(site / (name or "index.html") for name in fetched)


def visits(browser, address):
    with new_phone(browser) as phone:
        yield "something to read", Meter(phone, NO_PYTHON).visit(address, "readable")
    with new_phone(browser) as phone:
        for visit in ("first", "later"):
            meter = Meter(phone)
            yield f"Python ready, {visit} visit", meter.visit(address, "ready")
            meter.app.is_kept_offline()
            meter.app.page.close()


def taps(browser, address):
    with new_phone(browser) as phone:
        meter = Meter(phone, QUICK)
        meter.visit(address, "ready")
        app, page = meter.app, meter.app.page
        app.is_kept_offline()
        app.pick("7")
        app.tab("ask")
        for question in QUESTIONS * 2:
            page.get_by_role("searchbox").fill(question)
            yield "a question", meter.tap(app.button("app.ask.go"), ".understood")
        app.sit_down(LONG_NAMES)
        for _ in range(ROUNDS):
            yield "a field won", meter.tap(app.player(LONG_NAMES[1]), ".standings")
            app.step("out")
            app.player(LONG_NAMES[0]).click()
            for _ in LONG_NAMES[1:]:
                app.count(2)
            app.step("finish")
            yield "a round finished", meter.tap(app.button("app.score.finish"), ".bar h2")
        app.tab("play")
        app.press("app.play.start")
        for _ in range(MOVES):
            page.wait_for_selector(ON_OFFER)
            yield "a move in Púkk", meter.tap(page.locator(ON_OFFER).first, ".table")


def main(site):
    print(f"In all, gzipped: {gzipped(p for p in site.rglob('*') if p.is_file()) / 1e6:.1f} MB")
    took = defaultdict(list)
    with serving(site) as address, chromium() as browser:
        print(f"First screen, gzipped: {first_screen_size(browser, address, site) / 1e3:.0f} KB")
        for measure in (*[visits] * VISITS, taps):
            for name, times in measure(browser, address):
                took[name].append(times)
    for name, times in took.items():
        clock, cpu = map(median, zip(*times, strict=True))
        print(f"{name}: clock {clock:.0f} ms, CPU x {SLOWER} {cpu:.0f} ms")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        if not sys.argv[1:]:
            build(folder)
        main(Path([*sys.argv[1:], folder][0]))
