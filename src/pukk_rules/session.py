"""The turn loop, for either game: bots move until a person must."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from time import monotonic
from typing import Any, SupportsIndex

from pukk_rules.core.chain import Chain
from pukk_rules.core.describing import lines, words
from pukk_rules.core.errors import IllegalAction, IllegalRecord, Problem, expect
from pukk_rules.core.names import name_key, new_names, seat_of
from pukk_rules.core.text import Lang, Text
from pukk_rules.games import HOSTS, AnyBot, AnyGame, AnyMove
from pukk_rules.reading.disk import StrPath
from pukk_rules.rulebook.advice import Advice
from pukk_rules.rulebook.autosave import SaveFile
from pukk_rules.rulebook.host import as_bot
from pukk_rules.rulebook.loading import as_variant
from pukk_rules.rulebook.records import RecordFile
from pukk_rules.rulebook.variant import Variant
from pukk_rules.rulings.house import with_own_words
from pukk_rules.rulings.rulings import rulings, usual_size

_NAMES = ("Anna", "Björn", "Dóra", "Einar", "Fríða", "Gunnar", "Þóra", "Helgi", "Inga", "Jón")
_SAVE_SECONDS, _SAVE_SHARE = 0.2, 0.1  # bots' moves are saved so often, in so much of the time


class Session:
    """A game in progress, with a person or a bot in each seat. Unlike a game, it changes.

    `bot` is a name or a function, or one for each seat. Only names are kept in a save.
    """

    warnings: tuple[Problem, ...] = ()  # about the record that it was read from

    def __init__(
        self, game: AnyGame, *, humans: Iterable[str] | None = None, bot: Bots | None = None
    ) -> None:
        if not isinstance(getattr(game, "variant", None), Variant):
            expect(game, AnyGame, "game", "game")
        self._game: Any = game
        self._host = HOSTS[game.variant.game]()
        self.humans = _noted_humans(game) if humans is None else _seated(new_names(humans), game)
        self._bots = self._noted_bots() if bot is None else bot
        if isinstance(self._bots, Mapping):
            self._bots = dict(zip(_seated(self._bots, game), self._bots.values(), strict=True))
        for name in game.players:
            self._bot_of(name)
        self._earlier: Chain[AnyGame] = None
        self._told: AnyGame | None = None
        self._file: SaveFile | None = None
        self._save_at = 0.0

    @classmethod
    def start(
        cls,
        variant: Variant | StrPath,
        players: int | Iterable[str] | None = None,
        *,
        humans: Iterable[str] = (),
        bot: Bots | None = None,
        seed: SupportsIndex | None = None,
    ) -> Session:
        """A new game. With a number of players, or none, the humans sit first among the bots."""
        variant, humans = as_variant(variant), new_names(humans)
        if players is None or isinstance(players, int):
            variant.rules(size := usual_size(variant) if players is None else players)
            spare = (name for name in _NAMES if name_key(name) not in map(name_key, humans))
            players = [*humans, *spare][:size]
        game = HOSTS[variant.game]().seat(variant, new_names(players), seed)
        return cls(game, humans=humans, bot=bot)

    @classmethod
    def load(
        cls,
        path: StrPath,
        *,
        under: Variant | StrPath | None = None,
        humans: Iterable[str] | None = None,
        bot: Bots | None = None,
    ) -> Session:
        """Go on with a record of either game. The seats are as they were, unless they are given."""
        return cls._read(RecordFile.load(path, under), humans, bot)

    @classmethod
    def parse(cls, text: str, *, under: Variant | StrPath | None = None) -> Session:
        """As `load`, from text."""
        return cls._read(RecordFile.parse(text, under), None, None)

    @property
    def game(self) -> AnyGame:
        """The game as it stands. Set it to make any other change, which `undo` can take back."""
        game: AnyGame = self._game
        return game

    @game.setter
    def game(self, game: AnyGame) -> None:
        expect(game, type(self._game), "game", "game")
        self._earlier = (self._earlier, self._game)
        self._go_on(game, urgent=True)

    @property
    def waiting_for(self) -> str | None:
        """The person who has a choice to make, if the game is waiting for one."""
        game = self.game
        return game.to_act if game.to_act in self.humans and game.legal_actions()[1:] else None

    @property
    def file(self) -> str | None:
        """Where it is being saved. This changes if another writer saves over it."""
        return self._file.path if self._file else None

    def begin_round(self) -> None:
        """Deal, or throw the dice."""
        self._go_on(self._host.begin_round(self._game))

    def step(self) -> bool:
        """Make one bot's move or one forced move. False if there is none to make."""
        game = self._game
        if not game.to_act or self.waiting_for:
            return False
        move, *others = game.legal_actions()
        if others:
            move = self._bot_of(game.to_act)(game.view(game.to_act), self._host.chance(game))
        self._go_on(game.apply(move))
        return True

    def advance(self) -> None:
        """Step until a person must choose, or the round is over."""
        while self.step():
            pass

    def play(self, rounds: int | None = None) -> Iterator[str | None]:
        """Play so many rounds, giving `waiting_for` after each move. Answer a name with `apply`.

        A round in progress counts. The usual number is three of Púkk, and kotra to the end.
        """
        expect(rounds, int | None, "rounds", "number")
        most = self._host.usual_rounds if rounds is None else rounds
        for _ in count() if most is None else range(most):
            if self.game.is_over:
                return
            if not self.game.to_act:
                self.begin_round()
            while self.game.to_act:
                yield self.waiting_for
                self.step()
            yield None

    def apply(
        self, move: AnyMove | str, by: str | None = None, *, stamp: str | None = None
    ) -> None:
        """Make a person's move. It is refused if `stamp` is not that of their present view."""
        game = self._game
        if stamp is not None and stamp != game.view(by or game.to_act).stamp:
            raise IllegalAction("turn", Text("fault.stale"))
        try:
            self.game = game.apply(
                self._host.read_move(game, move) if isinstance(move, str) else move, by
            )
        except IllegalAction as error:
            raise with_own_words(game.variant, error) from None

    def undo(self) -> bool:
        """Go back to before the last move or change that a person made. False if there was none."""
        if not self._earlier:
            return False
        (self._earlier, game), self._told = self._earlier, None
        self._go_on(game, urgent=True)
        return True

    def news(self) -> list[Text | str]:
        """The story since it was last asked for, in lines. Bots alone play with open hands."""
        told, self._told = self._told, self.game
        if told is self.game:
            return []
        return list(
            self._host.narrate(self.game, told.event_count if told else None, not self.humans)
        )

    def notices(self) -> list[Text]:
        """What has been done, since this was last asked, so that a save should lose nothing."""
        if not self._file:
            return []
        found, self._file.notices = self._file.notices, []
        return found

    def situation(self) -> Text:
        """What the player to act needs to see, their hand included."""
        return self._host.situation(self.game)

    def explain(self) -> Text:
        """The rules that bear on the choice at hand."""
        game, keys = self.game, self._host.rules_at_work(self.game)
        found = (
            ruling for key in keys for ruling in rulings(game.variant, key, [len(game.players)])
        )
        return lines(ruling.text for ruling in found if ruling.applies)

    def advice(self) -> tuple[Advice[AnyMove], ...]:
        """The moves of the player to act, best first, judged from their view alone."""
        return self._host.advise(self.game.view(self.game.to_act)) if self.game.to_act else ()

    def dump(self, *, lang: Lang = "en") -> str:
        """The game's record, with who plays in person and which bots do."""
        bots = self._bots
        if isinstance(bots, Mapping):
            bots = {name: bot for name, bot in bots.items() if isinstance(bot, str)}
        kept = bots if isinstance(bots, str | Mapping) and bots != "sensible" else None
        return self._host.dump(
            self.game.with_notes({"_humans": self.humans or None, "_bot": kept}), lang
        )

    def save(self, path: StrPath | None = None) -> None:
        """Save now, and from now on as the game goes. Without `path`, to the same file if any."""
        if path is not None:
            expect(path, str | os.PathLike, "path", "path")
            self._file = self._file if os.fspath(path) == self.file else SaveFile(os.fspath(path))
        if self._file:
            begun = monotonic()
            self._file.save(self.dump())
            self._save_at = begun + max(_SAVE_SECONDS, (monotonic() - begun) / _SAVE_SHARE)

    def to_data(self) -> dict[str, Any]:
        """JSON data, as `play --json` prints it."""
        game = self.game
        about = {
            "game": game.variant.game,
            "legal": True,
            "over": game.is_over,
            "standing": game.standing,
        }
        return about | self._host.state(game) | {"fault": None}

    @classmethod
    def _read(cls, file: RecordFile, humans: Iterable[str] | None, bot: Bots | None) -> Session:
        try:
            session = cls(HOSTS[file.game]().read(file), humans=humans, bot=bot)
        except IllegalRecord as fault:
            fault.warnings = tuple(file.document.in_order())
            raise
        session.warnings = tuple(file.document.in_order())
        return session

    def _go_on(self, game: AnyGame, urgent: bool = False) -> None:
        self._game = game
        if self._file and (urgent or self.waiting_for or monotonic() > self._save_at):
            self.save()

    def _bot_of(self, player: str) -> Any:
        bot = self._bots.get(player, "sensible") if isinstance(self._bots, Mapping) else self._bots
        return as_bot(bot, self._host.bots)

    def _noted_bots(self) -> Bots:
        noted, known = self.game.notes.get("_bot"), list(self._host.bots)
        if isinstance(noted, dict):
            return {
                name: str(bot)
                for name, bot in noted.items()
                if name in self.game.players and bot in known
            }
        return str(noted) if noted in known else "sensible"


Bots = AnyBot | str | Mapping[str, AnyBot | str]


def _seated(names: Iterable[str], game: AnyGame) -> tuple[str, ...]:
    return tuple(game.players[seat_of(name, game.players)] for name in names)


def _noted_humans(game: AnyGame) -> tuple[str, ...]:
    noted = game.notes.get("_humans")
    return tuple(
        name for name in game.players if isinstance(noted, list) and name in map(str, noted)
    )


@words.register
def _standing(session: Session) -> Text:
    return session._host.standing(session.game)
