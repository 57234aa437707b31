"""The commands that play a game and referee a recorded one."""

import os
from itertools import count
from typing import Any

import click
from attrs import define

from pukk_rules.cli.options import reporting
from pukk_rules.cli.output import Output
from pukk_rules.core.describing import Table
from pukk_rules.core.errors import IllegalRecord, InvalidValue, PukkError
from pukk_rules.core.folding import fold
from pukk_rules.core.names import name_key, seat_of, split_names
from pukk_rules.core.text import Text, joined
from pukk_rules.games import HOSTS
from pukk_rules.reading.disk import read_bytes, write_whole
from pukk_rules.reading.document import Listing, Scalar
from pukk_rules.reading.values import read_number
from pukk_rules.reading.writing import inline
from pukk_rules.rulebook.host import Host
from pukk_rules.rulebook.loading import load_variant
from pukk_rules.rulebook.records import RecordFile, save_text
from pukk_rules.rulebook.variant import Variant
from pukk_rules.rulings.summary import title_of, usual_size

_HUMANS = "_humans"


def humans_in(file: RecordFile) -> list[str]:
    """Who was playing in person when the game was saved."""
    note = file.note(_HUMANS)
    return (
        [n.text for n in note.items if isinstance(n, Scalar)] if isinstance(note, Listing) else []
    )


@define
class SaveFile:
    path: str
    humans: tuple[str, ...]

    def save(self, record: str) -> None:
        save_text(self._noted(record), self.path)

    def begin(self, record: str) -> str | None:
        """The first save. Anything else that the file held is kept, under the name returned."""
        copy = None
        if os.path.isfile(self.path):  # noqa: PTH113 (Path.is_file raises on an overlong name)
            old = read_bytes(self.path)
            if old and old != self._noted(record).encode():
                names = (f"{self.path}.{number}.bak" for number in count(1))
                copy = next(name for name in names if not os.path.lexists(name))
                write_whole(copy, old)
        self.save(record)
        return copy

    def _noted(self, record: str) -> str:
        return f"{_HUMANS}: {inline(self.humans)}\n{record}" if self.humans else record


_STOP = ("q", "quit", "exit", "stop", "haetta")


@define
class Evening:
    out: Output
    host: Host[Any]
    game: Any
    humans: tuple[str, ...]
    bot: str
    saving: SaveFile | None

    def play(self, rounds: int | None) -> None:
        """Play so many rounds, one in progress included, or to the end."""
        if self.saving and (copy := self.saving.begin(self.host.dump(self.game))):
            self.out.say(Text("play.kept", file=self.saving.path, copy=copy), aside=True)
        try:
            self._tell(since=0)
            for _ in range(rounds) if rounds else count():
                if self.game.is_over:
                    break
                self._play_round()
        except (EOFError, KeyboardInterrupt):
            self._save()
            self.out.say("")
            self.out.say(Text("play.stopped"))
        if self.saving and not self.out.as_json:
            self.out.say(Text("play.saved", file=self.saving.path))
        if not (self.humans or self.out.as_json):
            self.out.say(Text("play.seed", seed=self.game.seed))

    def _play_round(self) -> None:
        if not self.game.to_act:
            self._go_on(self.host.begin_round(self.game), since=0)
        while self.game.to_act:
            self._go_on(self._next_move(), since=len(self.game.events))

    def _next_move(self) -> Any:
        game, legal = self.game, self.game.legal_actions()
        if not legal[1:]:
            return game.apply(legal[0])
        if game.to_act not in self.humans:
            return game.apply(self.host.bot_move(game, self.bot))
        self.out.say("")
        self.out.say(self.host.situation(game))
        self.out.say(Table(((f"{at})", str(action)) for at, action in enumerate(legal, 1)), left=2))
        numbered = {str(at): action for at, action in enumerate(legal, 1)}
        while True:
            answer = self.out.ask(Text("play.prompt", player=game.to_act))
            if fold(answer) in _STOP:
                raise EOFError
            try:
                if answer in numbered or (answer and not answer.isdigit()):
                    return game.apply(numbered.get(answer, answer), by=game.to_act)
                self.out.say(Text("play.choose", most=len(legal)))
            except PukkError as error:
                self.out.say(error)

    def _go_on(self, game: Any, since: int) -> None:
        self.game = game
        self._save()
        self._tell(since)

    def _save(self) -> None:
        if self.saving:
            self.saving.save(self.host.dump(self.game))

    def _tell(self, since: int) -> None:
        if self.humans or not self.out.as_json:
            for line in self.host.narrate(self.game, since, open_hands=not self.humans):
                self.out.say(line)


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
def play_command(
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
        host = HOSTS[rules.game]()
        game = host.seat(rules, _names(rules, players, humans), seed)
    elif resume is not None and (variant, players, seed) == (None, None, None):
        file = RecordFile.load(resume)
        host = HOSTS[file.game]()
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


@click.command("replay")
@click.argument("record")
@click.option("--under", metavar="VARIANT", help="Judge it by these rules instead of its own.")
@reporting
def replay_command(out: Output, record: str, under: str | None) -> int:
    """Referee a recorded game."""
    file = RecordFile.load(record, None if under is None else load_variant(under))
    host = HOSTS[file.game]()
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
