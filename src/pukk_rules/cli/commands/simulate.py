from typing import Any

import click

from pukk_rules.cli.output import Output
from pukk_rules.cli.simulating import run, simulation_options
from pukk_rules.pukk.analysis.simulation import simulate


@click.command("simulate")
@click.argument("variant")
@simulation_options
def command(out: Output, variant: str, **options: Any) -> None:
    """Is it fair? See what each seat wins in many rounds of Púkk."""
    run(out, simulate, [variant], **options)
