"""What the commands share: help in either language, common options, and loading a variant."""

from collections.abc import Callable, Iterator
from functools import wraps
from typing import Any

import click

from pukk_rules import InvalidValue, Text, Variant, load_variant
from pukk_rules.cli.output import Output
from pukk_rules.core.text import LANGUAGES, in_catalogue, spans


class Command(click.Command):
    """Its help is `help.NAME` in the catalogue, and an option's `help.NAME.--X` or `help.--X`."""

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        def say(key: str) -> str:
            return Text(f"help.{key}").say(ctx.obj.lang if ctx.obj else "en")

        formatter.write_usage(
            ctx.command_path, " ".join(self.collect_usage_pieces(ctx)), f"{say('usage')} "
        )
        formatter.write_paragraph()
        with formatter.indentation():
            formatter.write_text(say(str(self.name)))
            if in_catalogue(f"help.{self.name}.more"):
                formatter.write_paragraph()
                formatter.write_text(say(f"{self.name}.more"))
        commands = [(name, say(name)) for name in getattr(self, "commands", ())]
        options = [(spelt, say(key)) for spelt, key in self._options(ctx)]
        for heading, rows in (("options", options), ("commands", commands)):
            if rows:
                with formatter.section(say(heading)):
                    formatter.write_dl(rows)

    def _options(self, ctx: click.Context) -> Iterator[tuple[str, str]]:
        for option in self.get_params(ctx):
            if record := isinstance(option, click.Option) and option.get_help_record(ctx):
                own = f"{self.name}.{(flag := max(option.opts, key=len))}"
                yield record[0], own if in_catalogue(f"help.{own}") else flag


class Group(Command, click.Group):
    command_class = Command


def command(name: str) -> Callable[[Callable[..., int | None]], Command]:
    return click.command(name, cls=Command)


players_option = click.option("--players", type=int, metavar="N")
lang_option = click.option("--lang", type=click.Choice(LANGUAGES), expose_value=False)


def reporting(run: Callable[..., int | None]) -> Callable[..., int | None]:
    """Add `--lang`, which `main` has read already, and `--json`. The command gets its `Output`."""

    @lang_option
    @click.option("--json", "as_json", is_flag=True)
    @click.pass_obj
    @wraps(run)
    def reported(out: Output, /, as_json: bool, **arguments: Any) -> int | None:
        out.as_json = as_json
        return run(out, **arguments)

    return reported


def loaded(out: Output, reference: str) -> Variant:
    variant = load_variant(reference)
    out.problems(variant.warnings)
    return variant


def pukk_size(players: int | None, variant: Variant) -> int:
    """The table size for a command that needs one."""
    if players is None and variant.players[1:]:
        raise InvalidValue(Text("problem.needs-players", sizes=spans(variant.players)))
    return variant.players[0] if players is None else players
