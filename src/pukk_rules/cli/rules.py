"""The commands that read rules and answer from them."""

import os
from glob import glob

import click

from pukk_rules import (
    ask,
    diff,
    explain,
    list_variants,
    load_variant,
    save_rule_sheet,
    validate,
    variant_schema,
)
from pukk_rules.cli.options import command, loaded, players_option, reporting
from pukk_rules.cli.output import Output
from pukk_rules.core.columns import Table
from pukk_rules.core.errors import InvalidFile
from pukk_rules.core.text import Text, joined, spans


@command("validate")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@reporting
def validate_command(out: Output, files: tuple[str, ...]) -> int:
    reports = [_validate(out, each) for file in files for each in _expanded(file)]
    if out.as_json:
        out.result({"files": reports}, None)
    return 0 if all(report["valid"] for report in reports) else 1


def _expanded(file: str) -> list[str]:
    """On Windows the shell leaves `*.yaml` as it is."""
    is_pattern = ("*" in file or "?" in file) and not os.path.lexists(file)
    return (is_pattern and sorted(glob(file))) or [file]  # noqa: PTH207 (it may be absolute)


def _validate(out: Output, file: str) -> dict[str, object]:
    try:
        variant = load_variant(file)
        problems = validate(variant)
    except InvalidFile as error:
        variant, problems = None, error.problems
    if not out.as_json:
        out.problems(problems)
        if variant:
            title = Text("summary.title", title=variant) if variant.name else None
            out.say(joined("spaces", Text("summary.valid", file=file), title))
            out.say(variant)
    return {
        "file": file,
        "valid": variant is not None,
        "problems": [problem.to_data(out.lang) for problem in problems],
        "rules": variant.to_data()["rules"] if variant else {},
    }


@command("list")
@reporting
def list_command(out: Output) -> None:
    variants = sorted(map(load_variant, list_variants()), key=lambda each: each.game != "pukk")
    data = [variant.to_data(out.lang) for variant in variants]
    rows = (
        [v["name"], Text(f"game.{v['game']}"), spans(v["players"]), v["description"] or ""]
        for v in data
    )
    out.result({"variants": data}, Table(rows, left=4))


@command("schema")
@reporting
def schema_command(out: Output) -> None:
    out.as_json = True
    out.result(variant_schema(out.lang), None)


@command("explain")
@click.argument("variant")
@players_option
@click.option("--html", metavar="FILE")
@reporting
def explain_command(out: Output, variant: str, players: int | None, html: str | None) -> None:
    rules = loaded(out, variant)
    sheet = explain(rules, players=players)
    if html is not None:
        save_rule_sheet(rules, html, players=players, lang=out.lang)
    out.result(sheet.to_data(out.lang), sheet if html is None else Text("done.written", file=html))


@command("ask")
@click.argument("variant")
@click.argument("question", nargs=-1, required=True)
@players_option
@reporting
def ask_command(out: Output, variant: str, question: tuple[str, ...], players: int | None) -> None:
    answer = ask(loaded(out, variant), " ".join(question), players=players)
    out.result(answer.to_data(out.lang), answer)


@command("diff")
@click.argument("a")
@click.argument("b")
@reporting
def diff_command(out: Output, a: str, b: str) -> None:
    result = diff(loaded(out, a), loaded(out, b))
    out.result(result.to_data(out.lang), result)
