"""Finding the variants that come with the package."""

import os
from functools import cache
from pathlib import Path

from pukk_rules.core.folding import fold_key
from pukk_rules.reading.disk import StrPath

_PACKAGE = Path(__file__).parent.parent
_IN_WHEEL = _PACKAGE / "variants"
FOLDER = _IN_WHEEL if _IN_WHEEL.is_dir() else _PACKAGE.parent.parent / "variants"


@cache
def shipped_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in FOLDER.glob("*.yaml")))


def shipped_name(typed: str) -> str | None:
    return next((name for name in shipped_names() if fold_key(name) == fold_key(typed)), None)


def is_path(reference: StrPath) -> bool:
    return isinstance(reference, os.PathLike) or any(mark in reference for mark in "/\\.")
