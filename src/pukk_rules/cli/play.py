"""The commands that play a game and referee a recorded one."""

import os
import re
import shlex
import sys

import click

from pukk_rules import (
    Game,
    IllegalAction,
    IllegalRecord,
    InvalidValue,
    Phase,
    Session,
    Text,
    explain,
    label,
    save_chart,
    statement,
)
from pukk_rules.cli.options import command, loaded, reporting
from pukk_rules.cli.output import Output
from pukk_rules.core.charts import chart_format
from pukk_rules.core.columns import Table
from pukk_rules.core.describing import indented, words
from pukk_rules.core.folding import fold
from pukk_rules.core.names import split_names
from pukk_rules.core.text import joined

_STOP = ("q", "quit", "exit", "stop", "haetta")
_HELP = ("?", "help", "hjalp")


@command("play")
@click.argument("variant", required=False)
@click.option("--players", metavar="N|NAMES")
@click.option("--human", "humans", multiple=True, metavar="NAME")
@click.option("--rounds", type=click.IntRange(1), metavar="R")
@click.option("--seed", type=int, metavar="S")
@click.option("--bot", type=click.Choice(["sensible", "strong", "random"]))
@click.option("--save", metavar="FILE")
@click.option("--resume", metavar="FILE")
@reporting
def play_command(
    out: Output,
    variant: str | None,
    players: str | None,
    humans: tuple[str, ...],
    rounds: int | None,
    seed: int | None,
    bot: str | None,
    save: str | None,
    resume: str | None,
) -> None:
    people = [name for typed in humans for name in split_names(typed)]
    if resume is None and variant is not None:
        session = Session.start(
            loaded(out, variant), _players(players), humans=people, bot=bot, seed=seed
        )
    elif resume is not None and (variant, players, seed) == (None, None, None):
        session = Session.load(resume, humans=people or None, bot=bot)
        out.problems(session.warnings)
    else:
        raise InvalidValue(Text("problem.usage.play"))
    if save is not None:
        session.save(save)
    if session.humans or not out.as_json:
        out.say(Text("play.intro", title=session.game.variant, players=session.game.players))
        out.say(explain(session.game.variant).about)
    if len(session.humans) > 1 and isinstance(session.game, Game):
        out.say(Text("play.offers"))
    try:
        _play(out, session, rounds, resume)
    except (EOFError, KeyboardInterrupt):
        out.say(joined("lines", "", Text("play.stopped")))
    finally:
        if session.file:
            session.save()
        for notice in session.notices():
            out.say(notice, aside=True)
    if out.as_json:
        return out.result(session.to_data(), None)
    if file := session.file:
        pasted = f'"{file}"' if os.name == "nt" else shlex.quote(file)
        out.say(
            Text(
                "play.saved.over" if session.game.is_over else "play.saved",
                file=file,
                pasted=pasted,
            )
        )
    if not session.humans:
        out.say(Text("play.seed", seed=session.game.seed))
    return None


def _players(typed: str | None) -> int | list[str] | None:
    if typed is None or re.fullmatch(r"-?[0-9]{1,9}", typed.strip()):
        return None if typed is None else int(typed)
    return names if (names := split_names(typed))[1:] else typed.split()


def _play(out: Output, session: Session, rounds: int | None, resumed: str | None) -> None:
    hidden = isinstance(session.game, Game) and len(session.humans) > 1 and sys.stdin.isatty()
    last = None
    _tell(out, session)
    for person in session.play(rounds):
        if resumed and not session.file:  # not before now, when it is known that it can go on
            session.save()
        _tell(out, session)
        if person:
            if hidden and person != last:
                out.ask(Text("play.call", player=person))
            _choose(out, session, last := person)
            if hidden:
                out.clear()


def _tell(out: Output, session: Session) -> None:
    for notice in session.notices():
        out.say(notice, aside=True)
    for line in session.news() if session.humans or not out.as_json else ():
        out.say(line)


def _choose(out: Output, session: Session, person: str) -> None:
    numbered = {str(at): move for at, move in enumerate(session.game.legal_actions(), 1)}
    out.say(joined("lines", "", session.situation()))
    out.say(Table(((f"{at})", label(move, out.lang)) for at, move in numbered.items()), left=2))
    before = session.game
    while session.game is before:
        answer = out.ask(Text("play.prompt", player=person))
        if fold(answer) in _STOP:
            raise EOFError
        try:
            if fold(answer) in _HELP:
                out.say(_help(session))
            elif answer in numbered or (answer and not answer.isdigit()):
                session.apply(numbered.get(answer, answer), by=person)
            else:
                out.say(Text("play.choose", most=len(numbered)))
        except (IllegalAction, InvalidValue) as error:
            out.say(error)


def _help(session: Session) -> Text:
    legend = Text(f"play.advice.{session.game.variant.game}")
    advice = (indented(words(each)) for each in session.advice())
    return joined("lines", session.explain(), legend, *advice)


@command("replay")
@click.argument("record")
@click.option("--under", metavar="VARIANT")
@click.option("--chart", metavar="FILE")
@reporting
def replay_command(out: Output, record: str, under: str | None, chart: str | None) -> int:
    if chart is not None:
        chart_format(chart)
    verdict, faulty = Text("replay.legal", file=record), {}
    try:
        session = Session.load(record, under=None if under is None else loaded(out, under))
        out.problems(session.warnings)
    except IllegalRecord as fault:
        out.problems((*fault.warnings, *(() if out.as_json else fault.problems)))
        session, faulty = Session(fault.game), {"legal": False, "fault": fault.to_data(out.lang)}
        verdict = Text(
            "replay.illegal", file=record, line=fault.line, entry=fault.entry, rule=fault.rule
        )
    game, data = session.game, session.to_data() | faulty
    said = [joined("spaces", verdict, None if faulty else _awaited(session)), words(session)]
    if isinstance(game, Game) or chart is not None:
        account = statement(game)  # type: ignore[arg-type]  # it refuses the other game
        said += [joined("lines", "", words(account))]
    if not out.as_json:
        out.say(joined("lines", *said))
    if chart is not None:
        save_chart(account, chart, lang=out.lang)
    if out.as_json:
        out.result(data, None)
    return 1 if faulty else 0


def _awaited(session: Session) -> Text | None:
    game = session.game
    if game.to_act:
        return Text("replay.to-act", player=game.to_act)
    if isinstance(game, Game) and game.phase is Phase.TALLY:
        return Text("replay.open")
    return Text("replay.over") if game.is_over else None
