import click

from pukk_rules.cli.evening import Evening
from pukk_rules.cli.options import reporting
from pukk_rules.cli.output import Output
from pukk_rules.cli.saving import SaveFile, humans_in
from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.names import name_key, seat_of, split_names
from pukk_rules.core.text import Text
from pukk_rules.rulebook.host import host_for
from pukk_rules.rulebook.loading import load_variant
from pukk_rules.rulebook.records import RecordFile
from pukk_rules.rulebook.values import read_number
from pukk_rules.rulebook.variant import Variant
from pukk_rules.rulings.summary import title_of, usual_size

_NAMES = ("Anna", "Björn", "Dóra", "Einar", "Fríða", "Gunnar", "Þóra", "Helgi", "Inga", "Jón")


@click.command("play")
@click.argument("variant", required=False)
@click.option("--players", metavar="N|NAMES", help="A number, or names with commas between.")
@click.option("--human", "humans", multiple=True, metavar="NAME", help="A seat for a person.")
@click.option(
    "--rounds",
    type=click.IntRange(1),
    metavar="R",
    help="Rounds of Púkk (default 3), or turns of kotra.",
)
@click.option("--seed", type=int, metavar="S", help="Gives the same game again.")
@click.option(
    "--bot",
    type=click.Choice(["sensible", "random"]),
    default="sensible",
    help="Default: sensible.",
)
@click.option("--save", metavar="FILE", help="Save after every move.")
@click.option("--resume", metavar="FILE", help="Go on with a saved game, and keep saving it.")
@reporting
def command(
    out: Output,
    variant: str | None,
    players: str | None,
    humans: tuple[str, ...],
    rounds: int | None,
    seed: int | None,
    bot: str,
    save: str | None,
    resume: str | None,
) -> None:
    """Play a narrated game. Bots take the seats without a human."""
    humans = tuple(name for typed in humans for name in split_names(typed))
    if resume is None and variant is not None:
        rules = load_variant(variant)
        host = host_for(rules.game)
        game = host.seat(rules, _names(rules, players, humans), seed)
    elif resume is not None and (variant, players, seed) == (None, None, None):
        file = RecordFile.load(resume)
        host = host_for(file.game)
        game = host.read(file)
        humans = humans or tuple(n for n in humans_in(file) if n in game.players)
    else:
        raise InvalidValue(Text("problem.usage.play"))
    humans = tuple(game.players[seat_of(name, game.players)] for name in humans)
    path = resume if save is None else save
    saving = None if path is None else SaveFile(path, humans)
    evening = Evening(out, host, game, humans, bot, saving)
    if not out.as_json or humans:
        out.say(Text("play.intro", title=title_of(game.variant), players=game.players))
        out.say(Text(f"{game.variant.game}.about"))
    evening.play(rounds or host.usual_rounds)
    if out.as_json:
        out.result(host.report(evening.game, None, out.lang), None)


def _names(variant: Variant, players: str | None, humans: tuple[str, ...]) -> list[str]:
    if players is not None and not players.strip().lstrip("-").isdigit():
        return names if (names := split_names(players))[1:] else players.split()
    size = usual_size(variant) if players is None else variant._allowed(read_number(players, -99))
    taken = {name_key(name) for name in humans}
    return [*humans, *(name for name in _NAMES if name_key(name) not in taken)][:size]
