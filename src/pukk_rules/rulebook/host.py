"""What the turn loop needs of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, Generic, SupportsIndex, TypeVar

from pukk_rules.core.errors import InvalidValue, PukkError
from pukk_rules.core.text import Lang, Text
from pukk_rules.rulebook.advice import Advice
from pukk_rules.rulebook.records import RecordFile
from pukk_rules.rulebook.spec import GameSpec
from pukk_rules.rulebook.variant import Variant

_Game = TypeVar("_Game")
_Bot = TypeVar("_Bot")


class Host(ABC, Generic[_Game]):
    """Seats, deals or throws, narrates and keeps the score. A session has one of its own."""

    spec: GameSpec
    bots: Mapping[str, Callable[[Any, Random], Any]]
    usual_rounds: int | None = None  # None plays to the end

    @staticmethod
    def advise(view: Any, rng: Random | None = None, /) -> tuple[Advice[Any], ...]:
        """Every legal move of that view, the best first. A game need not give advice."""
        return ()

    def advised(self, view: Any) -> Any:
        """The best of those moves."""
        return self.advise(view)[0].move

    @abstractmethod
    def seat(
        self, variant: Variant, players: Sequence[str], seed: SupportsIndex | None
    ) -> _Game: ...

    @abstractmethod
    def read(self, file: RecordFile) -> _Game: ...

    @abstractmethod
    def dump(self, game: _Game, lang: Lang) -> str: ...

    @abstractmethod
    def begin_round(self, game: _Game) -> _Game:
        """Deal, or throw the dice."""

    @abstractmethod
    def chance(self, game: _Game) -> Random:
        """For a bot's move: the same in a resumed game as in one that never stopped."""

    def read_move(self, view: Any, typed: str) -> object:
        """A move as it is said at the table, where that may be shorter than in a record."""
        return typed

    def is_telling(self, game: _Game) -> bool:
        """Whether having no choice just now would say something about the player's hand."""
        return False

    @abstractmethod
    def narrate(self, game: _Game, since: int | None, open_hands: bool) -> Iterable[Text | str]:
        """The game's events after so many, or with None those of the present round."""

    @abstractmethod
    def situation(self, game: _Game) -> Text:
        """What the player to act needs to see."""

    @abstractmethod
    def rules_at_work(self, view: Any) -> Iterable[str]:
        """The keys of the rules that explain the choice at hand."""

    @abstractmethod
    def standing(self, game: _Game) -> Text: ...

    @abstractmethod
    def state(self, game: _Game) -> dict[str, object]:
        """The game's own part of the JSON report."""


def as_bot(bot: _Bot | str, known: Mapping[str, _Bot]) -> _Bot:
    found = known.get(bot) if isinstance(bot, str) else bot
    if not callable(found):
        raise InvalidValue(Text("problem.bad-bot", name=bot, names=tuple(known)))
    return found


def seat_bots(
    bot: _Bot | str | Sequence[_Bot | str], known: Mapping[str, _Bot], players: int
) -> tuple[_Bot, ...]:
    """A bot for each seat. The last that is named takes those that are left."""
    given = bot if isinstance(bot, Sequence) and not isinstance(bot, str) else [bot]
    if not 0 < len(given) <= players:
        raise InvalidValue(Text("problem.bad-bot.count", given=len(given), players=players))
    bots = tuple(as_bot(each, known) for each in given)
    return bots + bots[-1:] * (players - len(bots))


def bot_names(bots: Sequence[object]) -> list[str]:
    """Each seat's bot by name. Different bots of one name are told apart by their first seat."""
    names = [getattr(bot, "__name__", type(bot).__name__).removesuffix("_bot") for bot in bots]
    return [
        name if names.index(name) == (first := bots.index(bot)) else f"{name} {first + 1}"
        for name, bot in zip(names, bots, strict=True)
    ]


def bot_failure(error: Exception) -> InvalidValue:
    """Whatever went wrong in or after a call to a bot, which may be anyone's."""
    cause = error.text if isinstance(error, PukkError) else repr(error)
    return InvalidValue(Text("problem.bad-bot.failed", cause=cause))
