import click

from pukk_rules.cli.options import reporting
from pukk_rules.cli.output import Output
from pukk_rules.core.data import plain
from pukk_rules.core.layout import Table
from pukk_rules.core.text import Text
from pukk_rules.rulebook.loading import shipped_variants
from pukk_rules.rulebook.switches import spans
from pukk_rules.rulings.summary import description_of


@click.command("list")
@reporting
def command(out: Output) -> None:
    """List the shipped variants."""
    variants = shipped_variants()
    data = [
        {"name": v.label, "game": v.game, "players": v.players, "description": description_of(v)}
        for v in variants
    ]
    rows = (
        [v.label, Text(f"game.{v.game}"), spans(v.players), description_of(v) or ""]
        for v in variants
    )
    out.result({"variants": plain(data, out.lang)}, Table(rows, left=4))
