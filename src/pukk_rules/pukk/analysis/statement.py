"""An evening's account: how everyone stood after each round, and what they won and lost by."""

from collections import Counter, defaultdict
from typing import Any

from attrs import frozen

from pukk_rules.core.data import plain
from pukk_rules.core.describing import Table, words
from pukk_rules.core.text import Text, short
from pukk_rules.pukk.engine.events import Reason, Transfer, of_kind
from pukk_rules.pukk.engine.game import Game
from pukk_rules.rulebook.records import as_game


@frozen(kw_only=True)
class Statement:
    """Each mapping is by player, those who have left included.

    `standings` starts before the first round, and has None where the player had no seat.
    A latecomer's first figure is what they sat down with.
    `won` and `lost` are by cause. What passes to or from the bank is neither.
    """

    standings: dict[str, tuple[int | None, ...]]
    won: dict[str, dict[Reason, int]]
    lost: dict[str, dict[Reason, int]]

    def to_data(self) -> dict[str, Any]:
        """JSON data: the `statement` of `replay --json`."""
        return dict(plain(self))


def statement(game: Game) -> Statement:
    """The account of the evening so far, for played and tallied rounds alike."""
    rounds = as_game(game, Game, "pukk").rounds
    names = dict.fromkeys(name for each in rounds for name in each.standing)
    won, lost = (
        defaultdict[str, Counter[Reason]](Counter),
        defaultdict[str, Counter[Reason]](Counter),
    )
    for paid in of_kind(game.events_after(0), Transfer):
        for account, other, sums in ((paid.payee, paid.payer, won), (paid.payer, paid.payee, lost)):
            if account.kind == "player" and other.kind != "bank":
                sums[account.name][paid.reason] += paid.chips
    return Statement(
        standings={name: tuple(each.standing.get(name) for each in rounds) for name in names},
        won={name: dict(won[name]) for name in names},
        lost={name: dict(lost[name]) for name in names},
    )


@words.register
def _statement(account: Statement) -> Text:
    names = list(account.standings)
    by_round = (
        [
            Text("statement.round", n=number) if number else Text("statement.start"),
            *("" if n is None else n for n in row),
        ]
        for number, row in enumerate(zip(*account.standings.values(), strict=True))
    )
    rows: list[list[object]] = [[Text("column.standing"), *names], *map(list, by_round)]
    for heading, sums in (("statement.won", account.won), ("statement.lost", account.lost)):
        if causes := [cause for cause in Reason if any(cause in own for own in sums.values())]:
            rows += [[""] * len(rows[0]), [Text(heading), *names]]
            rows += ([short(c), *(sums[name].get(c, "") for name in names)] for c in causes)
    return Table(rows)


@short.register
def _reason_label(reason: Reason) -> Text:
    return Text(f"label.reason.{reason}")
