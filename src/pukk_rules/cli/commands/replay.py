import click

from pukk_rules.cli.options import reporting
from pukk_rules.cli.output import Output
from pukk_rules.core.errors import IllegalRecord
from pukk_rules.core.text import Text, joined
from pukk_rules.rulebook.host import host_for
from pukk_rules.rulebook.loading import load_variant
from pukk_rules.rulebook.records import RecordFile


@click.command("replay")
@click.argument("record")
@click.option("--under", metavar="VARIANT", help="Judge it by these rules instead of its own.")
@reporting
def command(out: Output, record: str, under: str | None) -> int:
    """Referee a recorded game."""
    file = RecordFile.load(record, None if under is None else load_variant(under))
    host = host_for(file.game)
    try:
        game = host.read(file)
    except IllegalRecord as fault:
        if not out.as_json:
            out.problems(fault.problems)
        verdict = Text("replay.illegal", file=record, line=fault.line, rule=fault.rule)
        out.result(
            host.report(fault.game, fault, out.lang),
            joined("lines", verdict, host.standing(fault.game)),
        )
        return 1
    verdict = Text("replay.legal", file=record)
    state = None
    if game.to_act:
        state = Text("replay.to-act", player=game.to_act)
    elif game.is_over:
        state = Text("replay.over")
    out.result(
        host.report(game, None, out.lang),
        joined("lines", joined("spaces", verdict, state), host.standing(game)),
    )
    return 0
