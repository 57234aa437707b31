"""The installed library and what it needs, as plain files for Python in the browser."""

import re
import shutil
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

_PACKAGE = Path(__file__).parents[2]
_NOT_IN_A_BROWSER = {"click", "wcwidth"}
_LEFT_OUT = shutil.ignore_patterns("__pycache__", "cli", "browser", "site", "server", "testing.py")


def stage(folder: Path) -> None:
    shutil.copytree(_PACKAGE, ours := folder / "pukk_rules", ignore=_LEFT_OUT)
    if not (ours / "variants").is_dir():  # a checkout keeps them at its top
        shutil.copytree(_PACKAGE.parents[1] / "variants", ours / "variants")
    for needed in _needed("pukk-rules").values():
        for file in needed.files or ():
            if file.suffix == ".py" and ".." not in file.parts:
                (folder / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file.locate(), folder / file)


def licences() -> Iterator[str]:
    for each in (distribution("pukk-rules"), *_needed("pukk-rules").values()):
        for file in each.files or ():
            if file.name.upper().startswith("LICEN"):
                yield f"{each.name} {each.version}\n\n{file.read_text('utf-8')}"
    if (pythons := Path(sysconfig.get_path("stdlib"), "LICENSE.txt")).is_file():
        yield f"Python\n\n{pythons.read_text('utf-8')}"


def _needed(name: str) -> dict[str, Distribution]:
    """Requirements with a condition are extras, or are for Pythons older than the browser's."""
    found: dict[str, Distribution] = {}
    for requirement in distribution(name).requires or ():
        needed = re.split(r"[^\w.-]", requirement)[0].lower()
        if ";" not in requirement and needed not in _NOT_IN_A_BROWSER:
            found |= {needed: distribution(needed)} | _needed(needed)
    return found
