"""The turn loop, for either game: bots move until a person must."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from time import monotonic
from typing import Any, SupportsIndex

from pukk_rules.core.chain import Chain
from pukk_rules.core.data import plain
from pukk_rules.core.describing import lines, words
from pukk_rules.core.errors import IllegalAction, IllegalRecord, InvalidValue, Problem, expect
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
from pukk_rules.rulings.rulings import Ruling, nearest_size, rulings, usual_size

_NAMES = ("Anna", "Björn", "Dóra", "Einar", "Fríða", "Gunnar", "Þóra", "Helgi", "Inga", "Jón")
_SAVE_SECONDS, _SAVE_SHARE = 0.2, 0.1  # bots' moves are saved so often, in so much of the time


class Session:
    """A game in progress, with a person or a bot in each seat. Unlike a game, it changes.

    `bot` is a name or a function, or one for each seat. Only names are kept in a save.

    To stop for a private offer would show that somebody holds the card. So where there are several
    people, their offers are answered as `advice` would, except for those named `in_person`. One who
    plays alone answers their own. Give `in_person`, if only empty, where others may be watching.
    """

    warnings: tuple[Problem, ...] = ()  # about the record that it was read from

    def __init__(
        self,
        game: AnyGame,
        *,
        humans: Iterable[str] | None = None,
        bot: Bots | None = None,
        in_person: Iterable[str] | None = None,
    ) -> None:
        if not isinstance(getattr(game, "variant", None), Variant):
            expect(game, AnyGame, "game", "game")
        self._game: Any = game
        self._host = HOSTS[game.variant.game]()
        self.humans = _named(humans, game, "_humans") or ()
        self.in_person = _named(in_person, game, "_in_person")
        self._bots = self._noted_bots() if bot is None else bot
        if isinstance(self._bots, Mapping):
            self._bots = dict(zip(_seated(self._bots, game), self._bots.values(), strict=True))
        for name in game.players:
            self._bot_of(name)
        self._earlier: Chain[AnyGame] = None
        self._told: AnyGame | None = None
        self._loaded_from: StrPath | None = None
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
        in_person: Iterable[str] | None = None,
        seed: SupportsIndex | None = None,
    ) -> Session:
        """A new game. With a number of players, or none, the humans sit first among the bots."""
        variant, humans = as_variant(variant), new_names(humans)
        if players is None or isinstance(players, int):
            variant.rules(size := usual_size(variant) if players is None else players)
            spare = (name for name in _NAMES if name_key(name) not in map(name_key, humans))
            players = [*humans, *spare][:size]
        game = HOSTS[variant.game]().seat(variant, new_names(players), seed)
        return cls(game, humans=humans, bot=bot, in_person=in_person)

    @classmethod
    def load(
        cls,
        path: StrPath,
        *,
        under: Variant | StrPath | None = None,
        humans: Iterable[str] | None = None,
        bot: Bots | None = None,
        in_person: Iterable[str] | None = None,
    ) -> Session:
        """Go on with a record of either game. The seats are as they were, unless they are given."""
        file = RecordFile.load(path, under)
        session = cls._read(file, humans=humans, bot=bot, in_person=in_person)
        session._loaded_from = path
        return session

    @classmethod
    def parse(cls, text: str, *, under: Variant | StrPath | None = None) -> Session:
        """As `load`, from text."""
        return cls._read(RecordFile.parse(text, under))

    @property
    def game(self) -> AnyGame:
        """The game as it stands. Set it to make any other change, which `undo` can take back."""
        game: AnyGame = self._game
        return game

    @game.setter
    def game(self, game: AnyGame) -> None:
        expect(game, type(self._game), "game", "game")
        before, humans = self._game, _as_seated(self.humans, game)
        if set(before.standing) <= set(humans):  # where there are only people, so is a latecomer
            humans = tuple(dict.fromkeys((*humans, *game.standing)))
        self._go_on(game, humans, urgent=True)
        self._earlier = (self._earlier, before)

    @property
    def waiting_for(self) -> str | None:
        """The person who must move, if the game is waiting for one.

        A forced move is made for them, unless that would tell other people what they hold.
        """
        game, name = self._game, self.game.to_act
        if name not in self.humans:
            return None
        alone = self.in_person is None and sum(each in self.humans for each in game.players) == 1
        if game.view(None).to_act is None:  # a private offer
            waits = alone or name_key(name) in map(name_key, self.in_person or ())
        else:
            waits = len(game.legal_actions()) > 1 or (not alone and self._host.is_telling(game))
        return name if waits else None

    @property
    def file(self) -> str | None:
        """Where it is being saved. This changes if another writer saves over it."""
        return self._file.path if self._file else None

    def begin_round(self) -> None:
        """Deal, or throw the dice."""
        self._go_on(self._host.begin_round(self._game))

    def next_move(self) -> AnyMove | None:
        """The move that `step` would make, for an app that stores each move."""
        game, name = self._game, self.game.to_act
        if not name or self.waiting_for:
            return None
        moves: tuple[AnyMove, ...] = game.legal_actions()
        move, *others = moves
        if others and name in self.humans:
            move = self._host.advised(game.view(name))
        elif others:
            move = self._bot_of(name)(game.view(name), self._host.chance(game))
        return move

    def step(self) -> bool:
        """Make one move that no person is waited for. False if there is none to make."""
        if not self.game.to_act or self.waiting_for:
            return False
        self._go_on(self._game.apply(self.next_move()))
        return True

    def advance(self) -> None:
        """Step until a person must choose, or the round is over."""
        while self.step():
            pass
        self._write(self._game, self.humans)

    def play(self, rounds: int | None = None) -> Iterator[str | None]:
        """Play so many rounds, giving `waiting_for` after each move. Answer a name with `apply`.

        A round in progress counts. The usual number is three of Púkk, and kotra to the end.
        """
        expect(rounds, int | None, "rounds", "number")
        most = self._host.usual_rounds if rounds is None else rounds
        try:
            for _ in count() if most is None else range(most):
                if self.game.is_over:
                    break
                if not self.game.to_act:
                    self.begin_round()
                while self.game.to_act:
                    yield self.waiting_for
                    self.step()
                yield None
        finally:  # also when the caller breaks off
            self._write(self._game, self.humans)

    def apply(
        self, move: AnyMove | str, by: str | None = None, *, stamp: str | None = None
    ) -> None:
        """Make a person's move. It is refused if `stamp` is not that of their present view."""
        game = self._game
        view = game.view(by or game.to_act)
        if stamp is not None and stamp != view.stamp:
            raise IllegalAction("turn", Text("fault.stale"))
        try:
            self.game = game.apply(
                self._host.read_move(view, move) if isinstance(move, str) else move, by
            )
        except IllegalAction as error:
            raise with_own_words(game.variant, error) from None

    def undo(self) -> bool:
        """Go back to before the last move or change that a person made. False if there was none."""
        if not self._earlier:
            return False
        earlier, game = self._earlier
        self._go_on(game, _as_seated(self.humans, game), urgent=True)
        self._earlier, self._told = earlier, None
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
        return lines(ruling.text for ruling in self.rules_at_work(self.game.to_act))

    def rules_at_work(self, player: str | None) -> tuple[Ruling, ...]:
        """The rules that bear on the game as that player sees it, or with None a spectator."""
        game = self.game
        keys, size = (
            self._host.rules_at_work(game.view(player)),
            nearest_size(game.variant, len(game.players)),
        )
        return tuple(r for key in keys for r in rulings(game.variant, key, [size]) if r.applies)

    def advice(self) -> tuple[Advice[AnyMove], ...]:
        """The moves of the player to act, best first, judged from their view alone."""
        return self._host.advise(self.game.view(self.game.to_act)) if self.game.to_act else ()

    def dump(self, *, lang: Lang = "en") -> str:
        """The game's record, with who plays in person and which bots do."""
        return self._record(self.game, self.humans, lang)

    def save(self, path: StrPath | None = None) -> None:
        """Save now, and from now on as the game goes.

        Without `path`, to the file that it was last saved in or loaded from.
        """
        if (path := self.file or self._loaded_from if path is None else path) is None:
            raise InvalidValue(Text("problem.usage.no-file"))
        expect(path, str | os.PathLike, "path", "path")
        file = self._file
        if not file or file.path != os.fspath(path):
            file = SaveFile(os.fspath(path))
        file.save(self.dump())
        self._file = file

    def to_data(self) -> dict[str, Any]:
        """JSON data, as `play --json` prints it."""
        game = self.game
        about = {
            "game": game.variant.game,
            "legal": True,
            "over": game.is_over,
            "standing": game.standing,
        }
        result = {"results": plain(game.results), "winners": list(game.winners)}
        return about | result | self._host.state(game) | {"fault": None}

    @classmethod
    def _read(cls, file: RecordFile, **seats: Any) -> Session:
        try:
            session = cls(HOSTS[file.game]().read(file), **seats)
        except IllegalRecord as fault:
            fault.warnings = tuple(file.document.in_order())
            raise
        session.warnings = tuple(file.document.in_order())
        return session

    def _go_on(
        self, game: AnyGame, humans: tuple[str, ...] | None = None, urgent: bool = False
    ) -> None:
        """The file is written first, so that a change which cannot be saved has not happened."""
        humans = self.humans if humans is None else humans
        if urgent or game.to_act in humans or monotonic() > self._save_at:
            self._write(game, humans)
        self._game, self.humans = game, humans

    def _write(self, game: AnyGame, humans: tuple[str, ...]) -> None:
        if self._file:
            begun = monotonic()
            self._file.save(self._record(game, humans, "en"))
            self._save_at = begun + max(_SAVE_SECONDS, (monotonic() - begun) / _SAVE_SHARE)

    def _record(self, game: AnyGame, humans: tuple[str, ...], lang: Lang) -> str:
        bots = self._bots
        if isinstance(bots, Mapping):
            bots = {name: bot for name, bot in bots.items() if isinstance(bot, str)}
        kept = bots if isinstance(bots, str | Mapping) and bots != "sensible" else None
        seats = {"_humans": humans or None, "_in_person": self.in_person, "_bot": kept}
        return self._host.dump(game.with_notes(seats), lang)

    def _bot_of(self, player: str) -> Any:
        bot = self._bots.get(player, "sensible") if isinstance(self._bots, Mapping) else self._bots
        return as_bot(bot, self._host.bots)

    def _noted_bots(self) -> Bots:
        noted, known = self.game.notes.get("_bot"), list(self._host.bots)
        if isinstance(noted, dict):
            by_key = {name_key(name): bot for name, bot in noted.items() if bot in known}
            seats = (name for name in self.game.standing if name_key(name) in by_key)
            return {name: str(by_key[name_key(name)]) for name in seats}
        return str(noted) if noted in known else "sensible"


Bots = AnyBot | str | Mapping[str, AnyBot | str]


def _seated(names: Iterable[str], game: AnyGame) -> tuple[str, ...]:
    everyone = list(game.standing)
    return tuple(everyone[seat_of(name, everyone)] for name in names)


def _named(given: Iterable[str] | None, game: AnyGame, note: str) -> tuple[str, ...] | None:
    """The players who are given, or else those that the record's note names, if it has one."""
    if given is not None:
        return _seated(new_names(given), game)
    if not isinstance(noted := game.notes.get(note), list):
        return None
    keys = {name_key(str(name)) for name in noted}
    everyone = _as_seated((*game.standing, *(row.player for row in game.results)), game)
    return tuple(name for name in everyone if name_key(name) in keys)


def _as_seated(names: Iterable[str], game: AnyGame) -> tuple[str, ...]:
    """Someone who left and has joined again is the same person, however the name is now spelt."""
    seated = {name_key(name): name for name in game.standing}
    return tuple(dict.fromkeys(seated.get(name_key(name), name) for name in names))


@words.register
def _standing(session: Session) -> Text:
    return session._host.standing(session.game)
