"""Whether a chart can be drawn at all, which is worth asking before a long simulation."""

import os
from importlib.util import find_spec
from pathlib import Path

from pukk_rules.core.errors import InvalidValue, expect
from pukk_rules.core.text import Text


def chart_format(path: str | os.PathLike[str]) -> str:
    expect(path, str | os.PathLike, "path", "path")
    kind = Path(path).suffix.lower().removeprefix(".")
    if kind not in ("png", "svg"):
        raise InvalidValue(Text("problem.usage.chart", file=str(path)))
    if not find_spec("matplotlib"):
        raise InvalidValue(Text("problem.no-plot-extra"))
    return kind
