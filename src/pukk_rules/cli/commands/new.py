import os
import sys
from pathlib import Path

import click

from pukk_rules.cli.interview import Draft, interview
from pukk_rules.cli.options import reporting
from pukk_rules.cli.output import Output
from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.text import Text, joined
from pukk_rules.reading.disk import refusal, write_whole
from pukk_rules.rulebook.loading import Finder, load_variant, read_with_warnings
from pukk_rules.rulebook.shipped import is_path
from pukk_rules.rulebook.starter import starter_text
from pukk_rules.rulings.summary import summary_of


@click.command("new")
@click.argument("file")
@click.option(
    "--from", "parent", metavar="VARIANT", help="The closest tradition. Nothing is asked."
)
@click.option(
    "--set", "settings", multiple=True, metavar="KEY=VALUE", help="As in play.slip_under=no."
)
@click.option("--force", is_flag=True, help="Replace the file if it exists.")
@reporting
def command(
    out: Output, file: str, parent: str | None, settings: tuple[str, ...], force: bool
) -> None:
    """Write down a family's rules, by interview or from options."""
    _check_target(file, force)
    if parent is not None:
        draft = Draft(load_variant(parent)).with_settings(settings)
    elif sys.stdin and sys.stdin.isatty() and not settings:
        draft = interview(out)
    else:
        raise InvalidValue(Text("problem.usage.new"))
    extends = _from_folder_of(file, parent) if parent and is_path(parent) else draft.parent.label
    text = starter_text(extends, draft.parent, draft.changes, draft.about, out.lang)
    finder = Finder(Path(file).parent, (os.path.realpath(file),))
    variant, warnings = read_with_warnings(text, file, finder)
    _check_target(file, force)  # again, as the interview may have taken a while
    write_whole(file, text)
    if not out.as_json:
        out.problems(warnings)
    data = {"file": file, "problems": [warning.to_data(out.lang) for warning in warnings]}
    out.result(data, joined("lines", Text("done.written", file=file), summary_of(variant)))


def _check_target(file: str, force: bool) -> None:
    if os.path.lexists(file) and not force:
        raise refusal(Text("problem.exists"), file)
    if not os.path.isdir(Path(file).parent):  # noqa: PTH112 (Path.is_dir raises on an overlong name)
        raise refusal(Text("problem.unwritable.missing"), file)


def _from_folder_of(file: str, parent: str) -> str:
    relative = Path(os.path.relpath(Path(parent).resolve(), Path(file).parent.resolve())).as_posix()
    return relative if is_path(relative) else f"./{relative}"
