"""What `play` and `replay` need of a game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, Generic, TypeVar

from pukk_rules.core.errors import IllegalRecord
from pukk_rules.core.text import Lang, Text
from pukk_rules.rulebook.records import RecordFile
from pukk_rules.rulebook.spec import GameSpec
from pukk_rules.rulebook.variant import Variant

AnyGame = TypeVar("AnyGame")


class Host(ABC, Generic[AnyGame]):
    """Seats, deals or throws, narrates and keeps the score."""

    spec: GameSpec
    usual_rounds: int | None = None  # None plays to the end

    @abstractmethod
    def seat(self, variant: Variant, players: Sequence[str], seed: int | None) -> AnyGame: ...

    @abstractmethod
    def read(self, file: RecordFile) -> AnyGame: ...

    @abstractmethod
    def dump(self, game: AnyGame) -> str: ...

    @abstractmethod
    def begin_round(self, game: AnyGame) -> AnyGame:
        """Deal, or throw the dice."""

    @abstractmethod
    def bot_move(self, game: AnyGame, bot: str) -> Any:
        """The same in a resumed game as in one that never stopped."""

    @abstractmethod
    def narrate(self, game: AnyGame, since: int, open_hands: bool) -> Iterable[Text | str]:
        """The game's events, from number `since`."""

    @abstractmethod
    def situation(self, game: AnyGame) -> Text:
        """What the player to act needs to see."""

    @abstractmethod
    def standing(self, game: AnyGame) -> Text: ...

    @abstractmethod
    def state(self, game: AnyGame) -> dict[str, object]:
        """The game's own part of the JSON report."""

    def report(self, game: Any, fault: IllegalRecord | None, lang: Lang) -> dict[str, object]:
        return {
            "game": game.variant.game,
            "legal": fault is None,
            "over": game.is_over,
            "standing": game.standing,
            **self.state(game),
            "fault": fault and fault.to_data(lang),
        }
