import click

from pukk_rules.cli.options import players_option, reporting
from pukk_rules.cli.output import Output
from pukk_rules.rulebook.loading import load_variant
from pukk_rules.rulings.asking import ask


@click.command("ask")
@click.argument("variant")
@click.argument("question", nargs=-1, required=True)
@players_option
@reporting
def command(out: Output, variant: str, question: tuple[str, ...], players: int | None) -> None:
    """Get a ruling, with its source. Ask in Icelandic or English."""
    answer = ask(load_variant(variant), " ".join(question), players=players)
    out.result(answer.to_data(out.lang), answer)
