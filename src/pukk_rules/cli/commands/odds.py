import click

from pukk_rules.cli.options import players_option, pukk_size, reporting
from pukk_rules.cli.output import Output
from pukk_rules.pukk.analysis.odds import odds
from pukk_rules.rulebook.loading import load_variant


@click.command("odds")
@click.argument("variant")
@players_option
@reporting
def command(out: Output, variant: str, players: int | None) -> None:
    """Count the exact chances in Púkk."""
    rules = load_variant(variant)
    result = odds(rules, pukk_size(players, rules))
    out.result(result.to_data(), result)
