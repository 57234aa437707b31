from collections.abc import Iterator, Sequence
from random import Random

from pukk_rules.cards.cards import CardSet
from pukk_rules.core.chance import draw
from pukk_rules.core.text import Text
from pukk_rules.pukk.actions import Action
from pukk_rules.pukk.analysis.bots import BOTS
from pukk_rules.pukk.engine.game import Game
from pukk_rules.pukk.engine.seating import new_game
from pukk_rules.pukk.present.narration import Narrator
from pukk_rules.pukk.present.position import standing_text, view_text
from pukk_rules.pukk.referee import saves
from pukk_rules.pukk.spec import SPEC
from pukk_rules.rulebook.host import Host
from pukk_rules.rulebook.records import RecordFile
from pukk_rules.rulebook.variant import Variant


class GameHost(Host[Game]):
    spec = SPEC
    usual_rounds = 3

    def __init__(self) -> None:
        self._narrator = Narrator()

    def seat(self, variant: Variant, players: Sequence[str], seed: int | None) -> Game:
        return new_game(variant, players, seed=seed)

    def read(self, file: RecordFile) -> Game:
        return saves.game_from(file)

    def dump(self, game: Game) -> str:
        return saves.dump_game(game)

    def begin_round(self, game: Game) -> Game:
        return game.deal()

    def bot_move(self, game: Game, bot: str) -> Action:
        rng = Random(draw("bot", game.seed, game.round, len(game.events), game.to_act))
        return BOTS[bot](game.view(game.to_act), rng)

    def narrate(self, game: Game, since: int, open_hands: bool) -> Iterator[Text | str]:
        events = game.events[since:]
        yield from self._narrator.tell(events, game.rules, _dealt(game) if open_hands else None)
        if events and not game.to_act:
            yield from (Text("play.standing"), standing_text(game))

    def situation(self, game: Game) -> Text:
        return view_text(game.view(game.to_act))

    def standing(self, game: Game) -> Text:
        return standing_text(game)

    def state(self, game: Game) -> dict[str, object]:
        return {"finished": game.to_act is None, "board": game.board}


def _dealt(game: Game) -> dict[str, CardSet]:
    """The hands before any card was bought or played; none once the seating has changed."""
    return dict(zip(game.players, map(CardSet, game._state.dealt), strict=False))
