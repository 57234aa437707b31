"""The command `pukk-variant`. Each subcommand has a module, which is loaded only when it runs."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

import click

from pukk_rules.cli.output import Output, locale_language, prepare_streams
from pukk_rules.errors import InvalidValue, PukkError
from pukk_rules.language.text import Text

_COMMANDS = "validate list new schema explain ask judge diff play replay odds simulate compare"
_INTERRUPTED = 130


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return _COMMANDS.split()

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"pukk_rules.cli.commands.{cmd_name}").command
        return command


@click.group(
    "pukk-variant", cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="pukk-rules")
def _group() -> None:
    """Check, explain, referee and play the rules of Púkk and kotra.

    A VARIANT is a shipped name, such as ester, or the path of a variant file.
    """


def main(args: Sequence[str] | None = None) -> int:
    """Run the command. The exit code is 1 for a bad file or game, and 2 for wrong usage."""
    prepare_streams()
    try:
        code = _run(list(sys.argv[1:] if args is None else args))
        sys.stdout.flush()
    except OSError as error:
        # The output is closed or full. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            print(f"pukk-variant: {error.strerror}", file=sys.stderr)
        return 1
    return code


def _run(args: list[str]) -> int:
    # Until the options have been parsed, this is the best guess at how to report.
    asked = next(
        (lang for lang in ("is", "en") if f"--lang {lang}" in " ".join(args).replace("=", " ")),
        None,
    )
    out = Output("is" if (asked or locale_language()) == "is" else "en", "--json" in args)
    try:
        return int(_group.main(args, "pukk-variant", standalone_mode=False, obj=out) or 0)
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message(), err=True)
        return 2
    except click.ClickException as error:
        context = getattr(error, "ctx", None)
        command = context.command_path if context else "pukk-variant"
        text = Text("problem.usage", cause=error.format_message(), command=command)
        out.fail(InvalidValue(text).problems)
        return 2
    except PukkError as error:
        out.fail(error.problems)
        return 2 if isinstance(error, InvalidValue) else 1
    except (click.Abort, KeyboardInterrupt):
        out.fail(PukkError(Text("problem.interrupted")).problems)
        return _INTERRUPTED
