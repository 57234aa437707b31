"""A book of a hundred evenings of 30 rounds: its size, and how quick it is. As `app_speed.py` needs.

Seven players with long names make the longest records. Give a folder to measure a built site.
"""

import random
import sys
import time
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

sys.path.insert(0, str(Path(__file__).parents[1]))
from app.driver import LONG_NAMES, PHONE, App, build, chromium, serving

import pukk_rules as pukk

EVENINGS, ROUNDS, SLOWER = 100, 30, 4
LETTERS = "Object.entries(localStorage).reduce((sum, pair) => sum + pair.join('').length, 0)"
OPEN = """(cover) => new Promise((resolve) => {
  const begun = performance.now();
  cover.click();
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - begun)));
})"""


def evening(seed):
    chance, game = random.Random(seed), pukk.new_game("reykjalundur", LONG_NAMES, seed=seed)
    for _ in range(ROUNDS):
        out, *others = chance.sample(LONG_NAMES, len(LONG_NAMES))
        game = game.tally(
            earned={field: chance.choice(LONG_NAMES) for field in game.rules.board.fields},
            bids=dict.fromkeys(bidders := chance.sample(LONG_NAMES, 3), chance.randint(1, 4)),
            pukk=bidders[:1],
            out=out,
            cards={name: chance.randint(1, 5) for name in others},
            free=others[0],
        )
    return game.with_notes({"_date": f"{2025 - seed // 4}-12-{24 + seed % 4}"})


def main(site):
    with ZipFile(backup := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for seed in range(EVENINGS):
            archive.writestr(f"book/{seed}.yaml", pukk.dump_game(evening(seed).end()))
        archive.writestr("evening.yaml", pukk.dump_game(evening(EVENINGS)))
        unpacked = sum(each.file_size for each in archive.infolist())
    print(f"The backup: {backup.tell() / 1e6:.2f} MB, and {unpacked / 1e6:.1f} MB unpacked")
    with serving(site) as address, chromium() as browser:
        app = App(phone := browser.new_context(viewport=PHONE, locale="en"))
        app.page.set_default_timeout(600_000)
        app.page.goto(f"{address}#score")
        app.python_is_ready()
        begun = time.perf_counter()
        app.open_file(backup.getvalue())
        app.see(f"{EVENINGS + 1} evenings were added")
        print(f"Opening it on an empty phone: {time.perf_counter() - begun:.0f} s")
        app.press("app.book.back")
        for _ in range(6):  # which fills the undo history
            app.finish_round(LONG_NAMES[0], LONG_NAMES[1:])
        print(f"All that is stored, in UTF-16: {2 * app.page.evaluate(LETTERS) / 1e6:.2f} MB")
        app.press("app.change", "app.score.new", "app.score.new")
        app.page.wait_for_selector(".names")
        app.page.add_init_script("window.Worker = class { postMessage() {} }")
        slowing = phone.new_cdp_session(app.page)
        slowing.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
        took = []
        for _ in range(5):
            app.page.reload()
            took.append(app.page.locator(".book-cover").evaluate(OPEN))
            assert app.page.locator(".years button").count() == EVENINGS + 1
        print(f"The book opens, with no Python and the page slowed: {median(took):.0f} ms")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        if not sys.argv[1:]:
            build(folder)
        main(Path([*sys.argv[1:], folder][0]))
