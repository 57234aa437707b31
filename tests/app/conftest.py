"""The built app in a real browser. Needs `chromium` and `npm` on the PATH, and the `ci` extra."""

import shutil
import subprocess

import pytest
from app.driver import PHONE, App, build, chromium, serving

from helpers import ROOT


@pytest.fixture(scope="session")
def host(tmp_path_factory):
    build((folder := tmp_path_factory.mktemp("host")) / "family" / "púkk")
    with serving(folder) as address:
        yield folder, address


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def axe(tmp_path_factory):
    folder = tmp_path_factory.mktemp("axe") / "browser"
    shutil.copytree(ROOT / "src" / "pukk_rules" / "web" / "browser", folder)
    install = ["npm", "ci", "--ignore-scripts", "--prefer-offline", "--no-audit"]
    subprocess.run(install, cwd=folder, check=True, capture_output=True)
    return (folder / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8")


@pytest.fixture
def visit(browser, host):
    """Opens a tab. Afterwards none may have logged an error, or called another host."""
    contexts, tabs, requested = [], [], []

    def visit(end="", *, path="family/púkk/", lang="en", before="", hurried=False, **options):
        if not contexts:
            contexts.append(browser.new_context(viewport=PHONE, locale=lang, **options))
            contexts[0].on("request", lambda request: requested.append(request.url))
        tabs.append(app := App(contexts[0], lang, hurried))
        app.page.add_init_script(before)
        app.page.goto(host[1] + path + end)
        return app

    yield visit
    contexts[0].close()
    assert [error for app in tabs for error in app.errors] == []
    assert [url for url in requested if not url.removeprefix("blob:").startswith(host[1])] == []
