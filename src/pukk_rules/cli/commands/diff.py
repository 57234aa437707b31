import click

from pukk_rules.cli.options import reporting
from pukk_rules.cli.output import Output
from pukk_rules.rulebook.loading import load_variant
from pukk_rules.rulings.diffs import diff


@click.command("diff")
@click.argument("a")
@click.argument("b")
@reporting
def command(out: Output, a: str, b: str) -> None:
    """Show where two variants disagree."""
    result = diff(load_variant(a), load_variant(b))
    out.result(result.to_data(out.lang), result)
