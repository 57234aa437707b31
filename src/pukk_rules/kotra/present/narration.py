"""The events of kotra and a judged throw in words."""

from pukk_rules.core.columns import Table
from pukk_rules.core.describing import Line, indented, lines, words
from pukk_rules.core.text import Text, joined, short
from pukk_rules.kotra.engine.events import Event, GameEnded, Moved, Rolled, Started
from pukk_rules.kotra.notation import dice_text
from pukk_rules.kotra.referee.throws import ThrowJudgement


@words.register
def event_text(event: Event) -> Text:
    match event:
        case Started():
            own, other = event.dice
            return Text("kotra.event.started", player=event.player, own=own, other=other)
        case Rolled():
            return Text("kotra.event.rolled", player=event.player, dice=dice_text(event.dice))
        case Moved(turn=turn) if turn.steps:
            killed = Text("kotra.event.moved.killed", n=event.killed) if event.killed else None
            return joined(
                "spaces", Text("kotra.event.moved", player=event.player, move=turn), killed
            )
        case Moved():
            return Text("kotra.event.moved.pass", player=event.player)
        case GameEnded():
            return Text(
                f"kotra.event.game_ended.{event.ending}", player=event.winner, n=event.score
            )


@words.register
def _judgement(judgement: ThrowJudgement) -> Text:
    said: list[Line] = []
    if judgement.legal:
        said += [Text("kotra.judge.legal"), ""]
    elif judgement.cause:
        said.append(Text("kotra.judge.illegal", cause=judgement.cause, rule=judgement.rule))
        said += (indented(ruling.grounds) for ruling in judgement.rulings)
        others = judgement.allowed_under
        said += [Text("kotra.judge.allowed" + ("" if others else ".nowhere"), variants=others), ""]
    header = [Text(f"kotra.judge.column.{name}") for name in ("move", "mine", "theirs")]
    rows = ([short(each.move), str(each.mine), str(each.theirs)] for each in judgement.results)
    return lines(
        [*said, Text("kotra.judge.turns", n=len(judgement.results)), Table([header, *rows], left=3)]
    )
