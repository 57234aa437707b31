"""Kotra as the turn loop sees it."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import SupportsIndex

from pukk_rules.core.chance import draw
from pukk_rules.core.data import plain
from pukk_rules.core.text import Lang, Text, joined
from pukk_rules.kotra.analysis.advice import advise
from pukk_rules.kotra.bots import BOTS
from pukk_rules.kotra.engine.game import Game, new_game
from pukk_rules.kotra.engine.view import View
from pukk_rules.kotra.notation import BAR
from pukk_rules.kotra.present.drawing import board_text
from pukk_rules.kotra.present.narration import event_text
from pukk_rules.kotra.referee import records as saves
from pukk_rules.kotra.rules import SPEC
from pukk_rules.rulebook.host import Host
from pukk_rules.rulebook.records import RecordFile
from pukk_rules.rulebook.variant import Variant


class GameHost(Host[Game]):
    spec = SPEC
    bots = BOTS
    advise = staticmethod(advise)

    def seat(self, variant: Variant, players: Sequence[str], seed: SupportsIndex | None) -> Game:
        return new_game(variant, players, seed=seed)

    def read(self, file: RecordFile) -> Game:
        return saves.game_from(file)

    def dump(self, game: Game, lang: Lang) -> str:
        return saves.dump_game(game, lang=lang)

    def begin_round(self, game: Game) -> Game:
        return game.roll()

    def chance(self, game: Game) -> Random:
        return Random(draw("bot", game.seed, game.turns))

    def rules_at_work(self, view: View) -> Sequence[str]:
        dead = view.mine[BAR]
        return SPEC.at_work("entry" if dead else "moving")

    def narrate(self, game: Game, since: int | None, open_hands: bool) -> Iterator[Text]:
        yield from map(event_text, game.events if since is None else game.events_after(since))
        if game.is_over:
            yield self.standing(game)

    def situation(self, game: Game) -> Text:
        me = game.to_act or game.players[0]
        [them] = set(game.players) - {me}
        return board_text(game.position[me], game.position[them], me, them)

    def standing(self, game: Game) -> Text:
        scores, won = tuple(f"{row.player} {row.standing}" for row in game.results), game.winners
        return joined(
            "lines",
            self.situation(game),
            Text("kotra.score", scores=scores) if won else None,
            Text("play.winners", names=won, n=len(won)) if won else None,
        )

    def state(self, game: Game) -> dict[str, object]:
        return {
            "finished": game.is_over,
            "position": plain(game.position),
            "ending": plain(game.ending),
        }
