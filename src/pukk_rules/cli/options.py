"""Options that several commands share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from pukk_rules.cli.output import Output, locale_language
from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.text import LANGUAGES, Lang, Text
from pukk_rules.rulebook.switches import spans
from pukk_rules.rulebook.variant import Variant, require_game

players_option = click.option("--players", type=int, metavar="N", help="The table size.")


def reporting(command: Callable[..., int | None]) -> Callable[..., int | None]:
    """Add `--lang` and `--json`, and hand the command its `Output`."""

    @click.option("--lang", type=click.Choice(LANGUAGES), help="Default: from the locale.")
    @click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
    @click.pass_obj
    @wraps(command)
    def run(out: Output, /, lang: Lang | None, as_json: bool, **arguments: Any) -> int | None:
        out.lang, out.as_json = lang or locale_language(), as_json
        return command(out, **arguments)

    return run


def pukk_size(players: int | None, *variants: Variant) -> int:
    """The table size for a command that is only for Púkk, and that needs one."""
    for variant in variants:
        require_game(variant, "pukk")
    if players is None and variants[0].players[1:]:
        raise InvalidValue(Text("problem.needs-players", sizes=spans(variants[0].players)))
    return variants[0].players[0] if players is None else players
