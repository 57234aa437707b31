import click

from pukk_rules.cli.options import reporting
from pukk_rules.cli.output import Output
from pukk_rules.core.data import plain
from pukk_rules.core.errors import InvalidFile
from pukk_rules.core.text import Text, joined
from pukk_rules.rulebook.loading import load_with_warnings
from pukk_rules.rulebook.variant import Variant
from pukk_rules.rulings.summary import summary_of, title_of


@click.command("validate")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@reporting
def command(out: Output, files: tuple[str, ...]) -> int:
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
    return {key: plain(settings[key].value) for key in variant._spec.switches}
