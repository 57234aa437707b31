"""The loop of `play`: bots and people take their turns, and each is told and saved."""

from itertools import count
from typing import Any

from attrs import define

from pukk_rules.cli.output import Output
from pukk_rules.cli.saving import SaveFile
from pukk_rules.core.errors import PukkError
from pukk_rules.core.folding import fold
from pukk_rules.core.layout import Table
from pukk_rules.core.text import Text
from pukk_rules.rulebook.host import Host

_STOP = ("q", "quit", "exit", "stop", "haetta")


@define
class Evening:
    out: Output
    host: Host[Any]
    game: Any
    humans: tuple[str, ...]
    bot: str
    saving: SaveFile | None

    def play(self, rounds: int | None) -> None:
        """Play so many rounds, one in progress included, or to the end."""
        if self.saving and (copy := self.saving.begin(self.host.dump(self.game))):
            self.out.say(Text("play.kept", file=self.saving.path, copy=copy), aside=True)
        try:
            self._tell(since=0)
            for _ in range(rounds) if rounds else count():
                if self.game.is_over:
                    break
                self._play_round()
        except (EOFError, KeyboardInterrupt):
            self._save()
            self.out.say("")
            self.out.say(Text("play.stopped"))
        if self.saving and not self.out.as_json:
            self.out.say(Text("play.saved", file=self.saving.path))
        if not (self.humans or self.out.as_json):
            self.out.say(Text("play.seed", seed=self.game.seed))

    def _play_round(self) -> None:
        if not self.game.to_act:
            self._go_on(self.host.begin_round(self.game), since=0)
        while self.game.to_act:
            self._go_on(self._next_move(), since=len(self.game.events))

    def _next_move(self) -> Any:
        game, legal = self.game, self.game.legal_actions()
        if not legal[1:]:
            return game.apply(legal[0])
        if game.to_act not in self.humans:
            return game.apply(self.host.bot_move(game, self.bot))
        self.out.say("")
        self.out.say(self.host.situation(game))
        self.out.say(Table(((f"{at})", str(action)) for at, action in enumerate(legal, 1)), left=2))
        numbered = {str(at): action for at, action in enumerate(legal, 1)}
        while True:
            answer = self.out.ask(Text("play.prompt", player=game.to_act))
            if fold(answer) in _STOP:
                raise EOFError
            try:
                if answer in numbered or (answer and not answer.isdigit()):
                    return game.apply(numbered.get(answer, answer), by=game.to_act)
                self.out.say(Text("play.choose", most=len(legal)))
            except PukkError as error:
                self.out.say(error)

    def _go_on(self, game: Any, since: int) -> None:
        self.game = game
        self._save()
        self._tell(since)

    def _save(self) -> None:
        if self.saving:
            self.saving.save(self.host.dump(self.game))

    def _tell(self, since: int) -> None:
        if self.humans or not self.out.as_json:
            for line in self.host.narrate(self.game, since, open_hands=not self.humans):
                self.out.say(line)
