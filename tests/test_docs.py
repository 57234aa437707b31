"""The docs say what the product does: their commands and examples run, and nothing is stale."""

import doctest
import re
import shlex
import shutil

import pytest

from generate import generated_files
from helpers import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"^```(\w+)(?: title=\"(.*?)\")?\n(.*?)^```", re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_examples_give_what_it_shows(run, write, tmp_path, page):
    """A titled block is a file, a console block is run, and `...` stands for any text."""
    shutil.copytree(ROOT / "variants", tmp_path / "variants")
    text, names = page.read_text("utf-8"), {}
    for kind, title, body in FENCE.findall(text):
        if title:
            write(body, title)
        elif kind == "console":
            for step in body.split("$ pukk-variant ")[1:]:
                command, _, shown = step.partition("\n")
                result = run(*shlex.split(command))
                printed = (result.err + result.out).strip()
                assert doctest.OutputChecker().check_output(
                    shown.strip(), printed, doctest.ELLIPSIS
                ), printed
        elif kind == "pycon":
            test = doctest.DocTestParser().get_doctest(body, names, page.name, None, 0)
            assert (
                doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
                .run(test, clear_globs=False)
                .failed
                == 0
            )
            names = test.globs
    for link in re.findall(r"\]\((?!http)([^)#]+)", text):
        assert (page.parent / link).exists(), link


def test_the_generated_files_are_up_to_date():
    stale = [path.name for path, content in generated_files() if path.read_bytes() != content]
    assert stale == [], "run `python .ci/generate.py`"
