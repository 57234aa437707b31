import click

from pukk_rules.cli.options import reporting
from pukk_rules.cli.output import Output
from pukk_rules.rulebook.schema import variant_schema


@click.command("schema")
@reporting
def command(out: Output) -> None:
    """Print the JSON Schema of variant files, for editors."""
    out.as_json = True
    out.result(variant_schema(out.lang), None)
