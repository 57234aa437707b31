"""The commands that read rules and answer from them."""

import click

from pukk_rules.cli.options import players_option, reporting
from pukk_rules.cli.output import Output
from pukk_rules.core.data import plain
from pukk_rules.core.describing import Table
from pukk_rules.core.errors import InvalidFile, InvalidValue
from pukk_rules.core.text import Text, joined
from pukk_rules.reading.disk import write_whole
from pukk_rules.rulebook.loading import load_variant, load_with_warnings, shipped_variants
from pukk_rules.rulebook.schema import variant_schema
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulebook.switches import spans
from pukk_rules.rulebook.variant import Variant
from pukk_rules.rulings.asking import ask
from pukk_rules.rulings.diffs import diff
from pukk_rules.rulings.sheet import explain
from pukk_rules.rulings.summary import description_of, summary_of, title_of


@click.command("validate")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@reporting
def validate_command(out: Output, files: tuple[str, ...]) -> int:
    """Check variant files, and sum up the rules as understood."""
    reports = [_validate(out, file) for file in files]
    if out.as_json:
        out.result({"files": reports}, None)
    return 0 if all(report["valid"] for report in reports) else 1


def _validate(out: Output, file: str) -> dict[str, object]:
    try:
        variant, problems = load_with_warnings(file)
    except InvalidFile as error:
        variant, problems = None, error.problems
    if not out.as_json:
        out.problems(problems)
        if variant:
            title = Text("summary.title", title=title_of(variant)) if variant.name else None
            out.say(joined("spaces", Text("summary.valid", file=file), title))
            out.say(summary_of(variant))
    return {
        "file": file,
        "valid": variant is not None,
        "problems": [problem.to_data(out.lang) for problem in problems],
        "rules": {str(n): _rules(variant, n) for n in variant.players} if variant else {},
    }


def _rules(variant: Variant, players: int) -> dict[str, object]:
    settings = variant.settings(players)
    return {key: plain(settings[key].value) for key in SPECS[variant.game].switches}


@click.command("list")
@reporting
def list_command(out: Output) -> None:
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


@click.command("schema")
@reporting
def schema_command(out: Output) -> None:
    """Print the JSON Schema of variant files, for editors."""
    out.as_json = True
    out.result(variant_schema(out.lang), None)


@click.command("explain")
@click.argument("variant")
@players_option
@click.option("--html", metavar="FILE", help="Write a page to read or print, with the board.")
@reporting
def explain_command(out: Output, variant: str, players: int | None, html: str | None) -> None:
    """Print the whole rule sheet, in playing order."""
    rules = load_variant(variant)
    sheet = explain(rules, players=players)
    if html is not None:
        from pukk_rules.rulings.page import rule_sheet_html  # Jinja is slow to import

        if html.lower().endswith((".yaml", ".yml")):
            raise InvalidValue(Text("problem.usage.html", file=html))
        write_whole(html, rule_sheet_html(rules, players=players, lang=out.lang))
    out.result(sheet.to_data(out.lang), sheet if html is None else Text("done.written", file=html))


@click.command("ask")
@click.argument("variant")
@click.argument("question", nargs=-1, required=True)
@players_option
@reporting
def ask_command(out: Output, variant: str, question: tuple[str, ...], players: int | None) -> None:
    """Get a ruling, with its source. Ask in Icelandic or English."""
    answer = ask(load_variant(variant), " ".join(question), players=players)
    out.result(answer.to_data(out.lang), answer)


@click.command("diff")
@click.argument("a")
@click.argument("b")
@reporting
def diff_command(out: Output, a: str, b: str) -> None:
    """Show where two variants disagree."""
    result = diff(load_variant(a), load_variant(b))
    out.result(result.to_data(out.lang), result)
