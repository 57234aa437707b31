"""The builder, as far as it goes without Node.js. `tests/app` has the rest."""

import re
import shutil

from helpers import ROOT
from pukk_rules.core.catalogue import entries
from pukk_rules.web.site import contents

WEB = ROOT / "src" / "pukk_rules" / "web"
SOURCE = WEB / "browser" / "src"
CODE = "".join(
    p.read_text("utf-8") for p in WEB.rglob("*") if p.suffix in (".ts", ".tsx", ".py", ".html")
)


def test_without_npm_it_says_so_and_writes_nothing(run, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", "")
    result = run("site", "app")
    assert (result.code, list(tmp_path.iterdir())) == (1, [])
    assert "Install Node.js" in result.err


def test_someone_elses_page_is_not_written_over(run, write, monkeypatch):
    monkeypatch.setattr(shutil, "which", str)
    page = write("<h1>Our family</h1>", "www/index.html")
    result = run("site", "www")
    assert (result.code, page.read_text()) == (1, "<h1>Our family</h1>")
    assert "Choose an empty folder" in result.err


def test_each_message_that_the_code_names_is_in_the_page():
    named = set(re.findall(r'(?:\bt\(\s*"|"(?=app\.\w))([\w.-]+)"', CODE))
    assert len(named) > 100
    assert named - contents.words(SOURCE, "is").keys() == set()


def test_each_of_the_apps_messages_is_used():
    stems = re.findall(r'["`](app\.[\w.-]*)(["$\{])', CODE)
    used = re.compile("|".join(re.escape(stem) + "$" * (end == '"') for stem, end in stems))
    assert [key for key in entries() if key.startswith("app.") and not used.match(key)] == []


def test_the_packages_are_pinned_and_name_no_host():
    assert not re.search(r'"[~^>]', (WEB / "browser" / "package.json").read_text())
    assert '"resolved"' not in (WEB / "browser" / "package-lock.json").read_text()
