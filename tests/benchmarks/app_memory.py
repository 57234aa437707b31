"""WebKit's peak memory on a first visit, and how soon Python is ready on a later one.

Give the folders of several built sites to compare them in turn. It reads Linux's /proc.
"""

import re
import sys
import time
from pathlib import Path
from statistics import median

import psutil

sys.path.insert(0, str(Path(__file__).parents[1]))
from app.driver import serving
from app.engines import webkit
from app.phone import Phone

VISITS, RELOADS = 3, 3
READY = "performance.getEntriesByType('mark')[0]"


def page_process(driver):
    family = psutil.Process(driver.service.process.pid).children(recursive=True)
    [process] = (each for each in family if each.name() == "WebKitWebProcess")
    return process


def peak(process):
    """The most that has been resident at once, in MB."""
    return (
        int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024
    )


def seconds(process):
    return sum(process.cpu_times()[:2])


def settle(process):
    """WebKit goes on compiling long after Python is ready, and that takes memory too."""
    before = 0
    while seconds(process) - before > 0.05:
        before = seconds(process)
        time.sleep(1)


def visit(address):
    with webkit() as driver:
        driver.get(f"{address}licences.txt")
        process = page_process(driver)
        yield "a page of plain text, peak MB", peak(process)
        phone = Phone(driver, address)
        phone.ask("Do sixes beat aces?")
        phone.find(".loud")
        phone.until("navigator.serviceWorker.controller")
        settle(process)
        yield "a first visit with a question, peak MB", peak(process)
        phone.tab("rules")
        for _ in range(RELOADS):
            before = seconds(process)
            phone.reload()
            phone.until(READY)
            yield "Python ready, later visit, CPU ms", 1000 * (seconds(process) - before)
            yield "Python ready, later visit, clock ms", phone.run(f"return {READY}.startTime")
            settle(process)


def main(*sites):
    found = {}
    for site in sites * VISITS:
        with serving(site) as address:
            for name, figure in visit(address):
                found.setdefault((name, site), []).append(figure)
    for (name, site), figures in sorted(found.items()):
        which = f" [{site}]" * (len(sites) > 1)
        print(f"WebKit, {name}{which}: {median(figures):.0f} (most {max(figures):.0f})")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
