"""Gain per seat with its interval, as a picture."""

from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.text import Lang, Text
from pukk_rules.pukk.analysis.simulation import Comparison, Simulation
from pukk_rules.pukk.present.figures import seat_name
from pukk_rules.reading.disk import StrPath, write_whole

_COLOURS = ("#1f5a3c", "#b3541e")
_MARKERS = ("o", "s")


def chart_format(path: StrPath) -> str:
    """PNG or SVG, if the chart can be drawn at all. Ask before a long simulation."""
    kind = Path(path).suffix.lower().removeprefix(".")
    if kind not in ("png", "svg"):
        raise InvalidValue(Text("problem.usage.chart", file=str(path)))
    if not find_spec("matplotlib"):
        raise InvalidValue(Text("problem.no-plot-extra"))
    return kind


def save_chart(result: Simulation | Comparison, path: StrPath, *, lang: Lang = "en") -> None:
    """Draw to a `.png` or `.svg` file. This needs the `plot` extra."""
    kind = chart_format(path)
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    runs = [result] if isinstance(result, Simulation) else [result.a, result.b]
    seats = list(zip(*(run.seats for run in runs), strict=True))
    # Variants' names are users' text, so a `$` in one must not start a formula.
    with rc_context({"text.parse_math": False, "svg.fonttype": "none"}):
        figure = Figure(figsize=(8, 1.9 + 0.5 * len(seats)), layout="constrained")
        axes = figure.subplots()
        axes.axvline(0, color="#888888", linewidth=1)
        drawn = [
            axes.errorbar(
                [seat.mean for seat in run.seats],
                [row + 0.26 * (at - (len(runs) - 1) / 2) for row in range(len(seats))],
                xerr=[seat.high - seat.mean for seat in run.seats],
                fmt=_MARKERS[at],
                color=_COLOURS[at],
                capsize=4,
            )
            for at, run in enumerate(runs)
        ]
        labels = [seat_name(at, *both).say(lang) for at, both in enumerate(seats, 1)]
        axes.set_yticks(range(len(seats)), labels)
        axes.set_ylim(len(seats) - 0.5, -0.5)
        axes.xaxis.set_major_formatter(lambda x, _: Text("number.tick", value=x + 0.0).say(lang))
        axes.set_xlabel(Text("chart.axis").say(lang))
        axes.set_title(Text("chart.title", rounds=runs[0].rounds, bot=runs[0].bot).say(lang))
        axes.spines[["top", "right"]].set_visible(False)
        markers = [bars.lines[0] for bars in drawn]
        figure.legend(
            markers,
            [run.variant for run in runs],
            loc="outside lower center",
            ncols=2,
            frameon=False,
        )
        figure.savefig(picture := BytesIO(), format=kind, dpi=120)
    write_whole(path, picture.getvalue())
