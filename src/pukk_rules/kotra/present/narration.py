"""The events of kotra in words."""

from pukk_rules.core.describing import words
from pukk_rules.core.text import Text, joined
from pukk_rules.kotra.engine.events import Event, GameEnded, Moved, Rolled, Started
from pukk_rules.kotra.turn import dice_text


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
                "spaces", Text("kotra.event.moved", player=event.player, move=str(turn)), killed
            )
        case Moved():
            return Text("kotra.event.moved.pass", player=event.player)
        case GameEnded():
            return Text(
                f"kotra.event.game_ended.{event.ending}", player=event.winner, n=event.score
            )
