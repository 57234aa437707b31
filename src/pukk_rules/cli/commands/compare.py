from typing import Any

import click

from pukk_rules.cli.output import Output
from pukk_rules.cli.simulating import run, simulation_options
from pukk_rules.pukk.analysis.simulation import compare


@click.command("compare")
@click.argument("a")
@click.argument("b")
@simulation_options
def command(out: Output, a: str, b: str, **options: Any) -> None:
    """See what a change of rules does, on the same deals."""
    run(out, compare, [a, b], **options)
