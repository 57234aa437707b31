"""The app's marks, at 360 x 740 with the CPU slowed four times. Needs what the app's tests need.

Chromium slows a page's thread and not its workers. Other work on the machine would also count in
times by the clock. So each time here is CPU time at full speed, multiplied by four: the page's
thread for what it does alone, and the whole renderer process when Python's worker is waited for.
Give a folder to measure a site that is built already.
"""

import gzip
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1]))
from extras.app_driver import LONG_NAMES, PHONE, App, build, chromium, serving

SLOWER = 4
ROUNDS = 10
QUESTIONS = ["Who leads first?", "Má smeygja undir?", "two aces or two sixes", "What is bísefi?"]
FIRST_TEXT = """new MutationObserver((_, observer) => {
  if (!document.querySelector(".steps")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => performance.mark("text")));
}).observe(document, { childList: true, subtree: true })"""
NO_PYTHON = "window.Worker = class { postMessage() {} }"


class Meter:
    def __init__(self, app):
        self.app, self.session = app, app.page.context.new_cdp_session(app.page)
        self.session.send("Performance.enable")

    def cpu(self):
        """Milliseconds so far on the page's thread, and in its whole process, slowed."""
        found = {
            m["name"]: m["value"] for m in self.session.send("Performance.getMetrics")["metrics"]
        }
        return tuple(1000 * SLOWER * found[name] for name in ("ThreadTime", "ProcessTime"))

    def tap(self, control):
        """The page's share of a tap, and the time until Python has answered it too."""
        page, element = self.app.page, control.element_handle()
        time.sleep(0.3)
        page.evaluate("performance.clearMeasures()")
        before = self.cpu()
        element.evaluate("element => element.click()")
        time.sleep(0.8)
        own = self.cpu()[0] - before[0]
        python = page.evaluate("performance.getEntriesByType('measure').map((m) => m.duration)")
        return own, own + SLOWER * sum(python)


def gzipped(paths):
    return sum(len(gzip.compress(path.read_bytes())) for path in paths)


def first_screen(browser, address, site):
    app = App(browser.new_context(viewport=PHONE, service_workers="block"))
    fetched = set()
    app.page.on("request", lambda request: fetched.add(request.url.removeprefix(address)))
    app.page.add_init_script(f"{FIRST_TEXT}; {NO_PYTHON}")
    Meter(app).session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
    app.page.goto(address)
    app.until("performance.getEntriesByName('text').length")
    when = app.page.evaluate("performance.getEntriesByName('text')[0].startTime")
    app.page.wait_for_load_state("networkidle")
    app.page.context.close()
    return when, gzipped(site / (name or "index.html") for name in fetched)


def start(context, address):
    meter = Meter(app := App(context))
    app.page.goto(address)
    app.python_is_ready()
    when = app.page.evaluate("performance.getEntriesByName('python ready')[0].startTime")
    return meter, when, meter.cpu()[1]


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
        context = browser.new_context(viewport=PHONE, locale="en")
        for visit in ("first", "later"):
            meter, clock, cpu = start(context, address)
            print(
                f"Python ready, {visit} visit: {clock:.0f} ms unslowed, {cpu:.0f} ms of slowed CPU"
            )
            meter.app.is_kept_offline()
            if visit == "first":
                meter.app.page.close()
        for name, pairs in taps(meter).items():
            own, whole = zip(*pairs, strict=True)
            print(
                f"{name}: page {median(own):.0f} ms, with Python {median(whole):.0f} ms (most {max(whole):.0f})"
            )


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        if not sys.argv[1:]:
            build(folder)
        main(Path([*sys.argv[1:], folder][0]))
