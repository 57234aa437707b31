"""Púkk as the turn loop sees it."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import SupportsIndex

from pukk_rules.cards.cards import CardSet
from pukk_rules.core.chance import draw
from pukk_rules.core.text import Lang, Text
from pukk_rules.pukk.actions import Action, meant_among
from pukk_rules.pukk.analysis.advice import BOTS, advise, advised
from pukk_rules.pukk.analysis.statement import statement
from pukk_rules.pukk.engine.game import Game, View, state_of
from pukk_rules.pukk.engine.seating import new_game
from pukk_rules.pukk.engine.state import Phase
from pukk_rules.pukk.present.narration import Narrator
from pukk_rules.pukk.present.position import standing_text, view_text
from pukk_rules.pukk.referee import saves
from pukk_rules.pukk.spec import SPEC
from pukk_rules.rulebook.host import Host
from pukk_rules.rulebook.records import RecordFile
from pukk_rules.rulebook.variant import Variant
from pukk_rules.rulings.answers import Answer
from pukk_rules.rulings.asking import REFEREES
from pukk_rules.rulings.looking_up import Table
from pukk_rules.rulings.questions import Question


def _referee(table: Table, case: str, question: Question) -> Answer | None:
    from pukk_rules.pukk.referee import answering  # slow, and needed only for table talk

    return answering.answer_situation(table, case, question)


REFEREES["pukk"] = _referee


class GameHost(Host[Game]):
    spec = SPEC
    bots = BOTS
    advise = staticmethod(advise)
    usual_rounds = 3

    def __init__(self) -> None:
        self._narrator = Narrator()

    def seat(self, variant: Variant, players: Sequence[str], seed: SupportsIndex | None) -> Game:
        return new_game(variant, players, seed=seed)

    def read(self, file: RecordFile) -> Game:
        return saves.game_from(file)

    def dump(self, game: Game, lang: Lang) -> str:
        return saves.dump_game(game, lang=lang)

    def begin_round(self, game: Game) -> Game:
        return game.deal()

    def chance(self, game: Game) -> Random:
        return Random(draw("bot", game.seed, game.round, len(game.events), game.to_act))

    def read_move(self, view: View, typed: str) -> Action:
        return meant_among(typed, view.legal_actions())

    def advised(self, view: View) -> Action:
        return advised(view)

    def is_telling(self, game: Game) -> bool:
        return game.phase is Phase.VYING

    def rules_at_work(self, view: View) -> Sequence[str]:
        return SPEC.at_work(view.phase)

    def narrate(self, game: Game, since: int | None, open_hands: bool) -> Iterator[Text | str]:
        events = game.events if since is None else game.events_after(since)
        hands = _dealt(game) if open_hands and len(events) <= len(game.events) else None
        yield from self._narrator.tell(events, game.variant, len(game.players), hands)
        if events and not game.to_act:
            yield from (Text("play.standing"), standing_text(game))

    def situation(self, game: Game) -> Text:
        return view_text(game.view(game.to_act))

    def standing(self, game: Game) -> Text:
        return standing_text(game)

    def state(self, game: Game) -> dict[str, object]:
        return {
            "finished": game.phase in (Phase.BETWEEN_ROUNDS, Phase.OVER),
            "board": game.board,
            "statement": statement(game).to_data(),
        }


def _dealt(game: Game) -> dict[str, CardSet]:
    """The hands before any card was bought or played; none once the seating has changed."""
    return dict(zip(game.players, map(CardSet, state_of(game).dealt), strict=False))
