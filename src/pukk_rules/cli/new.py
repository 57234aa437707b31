"""The command that writes down a family's rules."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import click

from pukk_rules import (
    Interview,
    InvalidFile,
    InvalidValue,
    Place,
    Problem,
    PukkError,
    Text,
    list_variants,
    load_variant,
    save_variant,
    validate,
)
from pukk_rules.cli.options import command, reporting
from pukk_rules.cli.output import Output
from pukk_rules.core.columns import Table
from pukk_rules.core.describing import words
from pukk_rules.core.folding import fold
from pukk_rules.core.text import joined

_Answer = TypeVar("_Answer")


@command("new")
@click.argument("file")
@click.option("--from", "parent", metavar="VARIANT")
@click.option("--set", "settings", multiple=True, metavar="KEY=VALUE")
@click.option("--force", is_flag=True)
@reporting
def new_command(
    out: Output, file: str, parent: str | None, settings: tuple[str, ...], force: bool
) -> None:
    # Said now, so that no interview is in vain.
    if os.path.lexists(file) and not force:
        raise InvalidFile([Problem(Text("problem.exists"), Place(file))])
    if not os.path.isdir(Path(file).parent):  # noqa: PTH112 (Path.is_dir raises on an overlong name)
        raise InvalidFile([Problem(Text("problem.unwritable.missing"), Place(file))])
    if parent is not None:
        interview = Interview(load_variant(parent))
    elif sys.stdin and sys.stdin.isatty() and not settings:
        interview = _interview(out)
    else:
        raise InvalidValue(Text("problem.usage.new"))
    for setting in settings:
        key, _, value = setting.partition("=")
        if not value.strip():
            raise InvalidValue(Text("problem.usage.set", setting=setting))
        interview.set(key, value)
    variant = save_variant(interview.variant(), file, lang=out.lang, replace=force)
    warnings = validate(variant)
    if not out.as_json:
        out.problems(warnings)
    data = {"file": file, "problems": [warning.to_data(out.lang) for warning in warnings]}
    out.result(data, joined("lines", Text("done.written", file=file), words(variant)))


def _interview(out: Output) -> Interview:
    out.say(Text("new.intro"))
    interview = _closest_tradition(out)
    for common in (True, False):
        if common or _until_valid(out, Text("new.more"), _is_yes):
            for question, prompt in interview.questions(common=common, lang=out.lang):
                out.say(joined("lines", "", question))
                _until_valid(out, prompt, interview.answer)
        out.say("")
    out.say(Text("new.house-rules"))
    while rule := out.ask(joined("spaces", ">")):
        interview.set("house_rules", rule)
    if name := out.ask(Text("new.name")):
        interview.set("name", name)
    return interview


def _closest_tradition(out: Output) -> Interview:
    shipped = sorted(map(load_variant, list_variants()), key=lambda each: each.game != "pukk")
    rows = [
        [f"{at})", v.label, v.to_data(out.lang)["description"]] for at, v in enumerate(shipped, 1)
    ]
    out.say(Table(rows, left=3))
    names = {str(at): variant.label for at, variant in enumerate(shipped, 1)}
    prompt = Text("new.closest", default=names["1"])
    return _until_valid(out, prompt, lambda answer: Interview(names.get(answer or "1", answer)))


def _is_yes(answer: str) -> bool:
    if fold(answer) not in ("y", "yes", "j", "ja", "", "n", "no", "nei"):
        raise InvalidValue(Text("problem.bad-value.yes-no", word=answer))
    return fold(answer)[:1] in ("y", "j")


def _until_valid(out: Output, prompt: Text, read: Callable[[str], _Answer]) -> _Answer:
    while True:
        try:
            return read(out.ask(prompt))
        except PukkError as error:
            out.say(error)
