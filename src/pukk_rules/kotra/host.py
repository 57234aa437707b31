from collections.abc import Iterator, Sequence
from random import Random

from pukk_rules.core.chance import draw
from pukk_rules.core.data import plain
from pukk_rules.core.text import Text, joined
from pukk_rules.kotra.bots import BOTS
from pukk_rules.kotra.engine.game import Game, new_game
from pukk_rules.kotra.notation import Turn
from pukk_rules.kotra.present.drawing import board_text
from pukk_rules.kotra.present.narration import event_text
from pukk_rules.kotra.referee import records as saves
from pukk_rules.kotra.rules import SPEC
from pukk_rules.rulebook.host import Host
from pukk_rules.rulebook.records import RecordFile
from pukk_rules.rulebook.variant import Variant


class GameHost(Host[Game]):
    spec = SPEC

    def seat(self, variant: Variant, players: Sequence[str], seed: int | None) -> Game:
        return new_game(variant, players, seed=seed)

    def read(self, file: RecordFile) -> Game:
        return saves.game_from(file)

    def dump(self, game: Game) -> str:
        return saves.dump_game(game)

    def begin_round(self, game: Game) -> Game:
        return game.roll()

    def bot_move(self, game: Game, bot: str) -> Turn:
        return BOTS[bot](game.view(game.to_act), Random(draw("bot", game.seed, game.turns)))

    def narrate(self, game: Game, since: int, open_hands: bool) -> Iterator[Text]:
        yield from map(event_text, game.events[since:])
        if game.is_over:
            yield self.standing(game)

    def situation(self, game: Game) -> Text:
        me = game.to_act or game.players[0]
        [them] = set(game.players) - {me}
        return board_text(game.position[me], game.position[them], me, them)

    def standing(self, game: Game) -> Text:
        scores = tuple(f"{name} {score}" for name, score in game.standing.items())
        return joined(
            "lines",
            self.situation(game),
            Text("kotra.score", scores=scores) if game.is_over else None,
        )

    def state(self, game: Game) -> dict[str, object]:
        return {
            "finished": game.is_over,
            "position": plain(game.position),
            "ending": plain(game.ending),
        }
