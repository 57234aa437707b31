"""Pictures: the gain of each seat with its interval, or an evening's standings."""

import warnings
from io import BytesIO
from math import nan
from typing import TYPE_CHECKING

from pukk_rules.core.charts import chart_format
from pukk_rules.core.errors import as_lang, expect
from pukk_rules.core.intervals import Estimate
from pukk_rules.core.text import Lang, Text
from pukk_rules.pukk.analysis.simulation import Comparison, Seat, Simulation
from pukk_rules.pukk.analysis.statement import Statement
from pukk_rules.pukk.present.figures import bot_name, seat_name
from pukk_rules.reading.disk import StrPath
from pukk_rules.rulebook.saving import write_output

if TYPE_CHECKING:
    from matplotlib.artist import Artist
    from matplotlib.axes import Axes

_COLOURS = ("#1f5a3c", "#b3541e")
_MARKERS = "os^Dv<>pXP"


def save_chart(
    result: Simulation | Comparison | Statement, path: StrPath, *, lang: Lang = "en"
) -> None:
    """Draw to a `.png` or `.svg` file. This needs the `plot` extra."""
    expect(result, Simulation | Comparison | Statement, "result", "figures")
    kind, lang = chart_format(path), as_lang(lang)
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    # Names are users' text: a `$` must not start a formula, and the font may lack a letter.
    with rc_context({"text.parse_math": False, "svg.fonttype": "none"}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")
        figure = Figure(figsize=(8, 5), layout="constrained")
        axes = figure.subplots()
        axes.spines[["top", "right"]].set_visible(False)
        drawn = (
            _evening(axes, result, lang)
            if isinstance(result, Statement)
            else _gains(axes, result, lang)
        )
        figure.legend(
            *zip(*drawn, strict=True),
            loc="outside lower center",
            ncols=min(len(drawn), 4),
            frameon=False,
        )
        figure.savefig(picture := BytesIO(), format=kind, dpi=120)
    write_output(path, picture.getvalue())


def _evening(axes: "Axes", account: Statement, lang: Lang) -> list[tuple["Artist", str]]:
    axes.set(title=Text("chart.evening").say(lang), xlabel=Text("chart.rounds").say(lang))
    axes.locator_params(integer=True)
    return [
        (
            axes.plot(
                [nan if n is None else n for n in row],
                marker=_MARKERS[at % 10],
                markevery=1 + len(row) // 30,
            )[0],
            name,
        )
        for at, (name, row) in enumerate(account.standings.items())
    ]


def _gains(axes: "Axes", result: Simulation | Comparison, lang: Lang) -> list[tuple["Artist", str]]:
    runs = [result] if isinstance(result, Simulation) else [result.a, result.b]
    seats = zip(*(run.seats for run in runs), strict=True)
    labels = [bot_name(name) for name in runs[0].bots or ()]
    labels += [seat_name(at, *both) for at, both in enumerate(seats, 1)]
    gains: list[list[Estimate | Seat]] = [[*(run.bots or {}).values(), *run.seats] for run in runs]
    axes.axvline(0, color="#888888", linewidth=1)
    drawn = [
        axes.errorbar(
            [gain.mean for gain in own],
            [row + 0.26 * (at - (len(runs) - 1) / 2) for row in range(len(labels))],
            xerr=[gain.high - gain.mean for gain in own],
            fmt=_MARKERS[at],
            color=_COLOURS[at],
            capsize=4,
        )
        for at, own in enumerate(gains)
    ]
    axes.set_yticks(range(len(labels)), [label.say(lang) for label in labels])
    axes.set_ylim(len(labels) - 0.5, -0.5)
    axes.xaxis.set_major_formatter(lambda x, _: Text("number.tick", value=x + 0.0).say(lang))
    axes.set_xlabel(Text("chart.axis").say(lang))
    bots = tuple(runs[0].bots or [runs[0].bot])
    axes.set_title(Text("chart.title", rounds=runs[0].rounds, bot=bots).say(lang))
    return [(bars.lines[0], run.variant) for bars, run in zip(drawn, runs, strict=True)]
