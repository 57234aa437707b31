"""The commands that count and simulate, with their progress bar and chart."""

import sys
from collections.abc import Callable
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import click

from pukk_rules import (
    Bot,
    Comparison,
    Simulation,
    Variant,
    compare,
    kotra,
    odds,
    save_chart,
    simulate,
)
from pukk_rules.cli.options import command, loaded, players_option, pukk_size, reporting
from pukk_rules.cli.output import Output
from pukk_rules.core.charts import chart_format
from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.text import Text

_ROUNDS = {"pukk": 10_000, "kotra": 200}


def simulation_options(run: Callable[..., None]) -> Callable[..., int | None]:
    decorated = reporting(run)
    for option in (
        click.option("--chart", metavar="FILE"),
        click.option("--bot", multiple=True, default=["sensible"], metavar="NAME"),
        click.option("--jobs", type=click.IntRange(1), metavar="J"),
        click.option("--seed", type=int, metavar="S"),
        click.option("--rounds", type=click.IntRange(2), metavar="R"),
        players_option,
    ):
        decorated = option(decorated)
    return decorated


def run(
    out: Output,
    function: Callable[..., Simulation | Comparison | kotra.Simulation],
    variants: list[Variant],
    *,
    players: int | None,
    rounds: int | None,
    seed: int | None,
    jobs: int | None,
    bot: tuple[str, ...],
    chart: str | None,
) -> None:
    from pukk_rules.cli.workers import workers  # slow, and needed by no other command

    size, rounds = pukk_size(players, variants[0]), rounds or _ROUNDS[variants[0].game]
    bots = [_find_bot(name.strip()) for names in bot for name in names.split(",")]
    if chart is not None:
        chart_format(chart)
    bar = click.progressbar(length=rounds, file=sys.stderr, hidden=not sys.stderr.isatty())
    with workers(jobs, bots) as executor, bar:
        result = function(
            *variants, size, rounds, seed=seed, bot=bots, executor=executor, progress=bar.update
        )
    if not out.as_json:
        out.say(result)  # first, so that a chart that cannot be written does not lose it
    if chart is not None and not isinstance(result, kotra.Simulation):
        save_chart(result, chart, lang=out.lang)
    if out.as_json:
        out.result(result.to_data(), None)


def _simulate_kotra(variant: Variant, size: int, rounds: int, **options: Any) -> kotra.Simulation:
    variant.rules(size)  # refuses any but two
    return kotra.simulate(variant, rounds, **options)


def _find_bot(name: str) -> Bot | str:
    if ":" not in name:
        return name
    sys.path.insert(0, str(Path.cwd()))
    try:
        bot: Bot = resolve_name(name)
    except Exception as error:  # importing runs the user's code
        raise InvalidValue(Text("problem.bad-bot.import", name=name, cause=str(error))) from None
    return bot


@command("odds")
@click.argument("variant")
@players_option
@reporting
def odds_command(out: Output, variant: str, players: int | None) -> None:
    rules = loaded(out, variant)
    result = odds(rules, pukk_size(players, rules))
    out.result(result.to_data(), result)


@command("simulate")
@click.argument("variant")
@simulation_options
def simulate_command(out: Output, variant: str, **options: Any) -> None:
    rules = loaded(out, variant)
    if rules.game == "kotra" and options["chart"] is not None:
        raise InvalidValue(Text("problem.usage.no-chart"))
    run(out, _simulate_kotra if rules.game == "kotra" else simulate, [rules], **options)


@command("compare")
@click.argument("a")
@click.argument("b")
@simulation_options
def compare_command(out: Output, a: str, b: str, **options: Any) -> None:
    run(out, compare, [loaded(out, a), loaded(out, b)], **options)
