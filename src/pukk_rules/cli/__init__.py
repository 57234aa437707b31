"""The command `pukk-variant`."""

import errno
import gc
import os
import re
import sys
from collections.abc import Sequence

import click

from pukk_rules.cli import figures, host, judge, new, play, rules, site
from pukk_rules.cli.options import Group, lang_option
from pukk_rules.cli.output import Output, locale_language, prepare_streams
from pukk_rules.core.errors import InvalidValue, PukkError
from pukk_rules.core.text import Text

_COMMANDS = (
    *(rules.validate_command, rules.list_command, new.new_command, rules.schema_command),
    *(rules.explain_command, rules.ask_command, judge.judge_command, rules.diff_command),
    *(play.play_command, play.replay_command),
    *(figures.odds_command, figures.simulate_command, figures.compare_command),
    *(site.site_command, host.host_command),
)
_INTERRUPTED, _PIPE_CLOSED = 130, 141  # as a shell reports those signals

gc.freeze()  # nothing imported is garbage, and going through it at exit is slow


class _Group(Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:  # click would exit with 1, which means an invalid file
            return _drop_output(_PIPE_CLOSED)


@click.group(
    "pukk-variant",
    cls=_Group,
    commands=_COMMANDS,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="pukk-rules")
@lang_option
def _group() -> None:
    pass


def main(args: Sequence[str] | None = None) -> int:
    """Run the command. The exit code is 1 for a bad file or game, and 2 for wrong usage."""
    prepare_streams()
    try:
        code = _run([_as_typed(arg) for arg in (sys.argv[1:] if args is None else args)])
        sys.stdout.flush()
    except OSError as error:
        if error.errno in (errno.EPIPE, errno.EINVAL):  # on Windows a closed pipe gives the second
            return _drop_output(_PIPE_CLOSED)
        print(f"pukk-variant: {error.strerror}", file=sys.stderr)
        return _drop_output(1)
    return code


def _drop_output(code: int) -> int:
    """Python would try again to write what is left as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return code


def _as_typed(arg: str) -> str:
    """An ASCII locale garbles accents. Only a file's name must stay as the system gave it."""
    if re.search("[\udc80-\udcff]", arg) and not re.search(r"[/\\]|\.\w+$", arg):
        return os.fsencode(arg).decode(errors="replace")
    return arg


def _run(args: list[str]) -> int:
    # The help and the errors need the language before the options have been parsed.
    given = re.findall(
        r"\0--lang[\0=](en|is)(?=\0)", "\0".join(["", *args, ""]).partition("\0--\0")[0] + "\0"
    )
    out = Output(given[-1] if given else locale_language(), "--json" in args)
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
