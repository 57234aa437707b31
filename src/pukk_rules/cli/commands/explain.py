import click

from pukk_rules.cli.options import players_option, reporting
from pukk_rules.cli.output import Output
from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.text import Text
from pukk_rules.reading.disk import write_whole
from pukk_rules.rulebook.loading import load_variant
from pukk_rules.rulings.sheet import explain


@click.command("explain")
@click.argument("variant")
@players_option
@click.option("--html", metavar="FILE", help="Write a page to read or print, with the board.")
@reporting
def command(out: Output, variant: str, players: int | None, html: str | None) -> None:
    """Print the whole rule sheet, in playing order."""
    rules = load_variant(variant)
    sheet = explain(rules, players=players)
    if html is not None:
        from pukk_rules.rulings.page import rule_sheet_html  # Jinja is slow to import

        if html.lower().endswith((".yaml", ".yml")):
            raise InvalidValue(Text("problem.usage.html", file=html))
        write_whole(html, rule_sheet_html(rules, players=players, lang=out.lang))
    out.result(sheet.to_data(out.lang), sheet if html is None else Text("done.written", file=html))
