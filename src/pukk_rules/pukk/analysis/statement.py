"""An evening's account: how everyone stood after each round, and what they won and lost by."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import Any

from attrs import Factory, frozen

from pukk_rules.core.columns import Table
from pukk_rules.core.data import plain
from pukk_rules.core.describing import indented, lines, words
from pukk_rules.core.names import name_key
from pukk_rules.core.text import Text, short
from pukk_rules.pukk.engine.events import Reason, Transfer, of_kind
from pukk_rules.pukk.engine.game import Game, state_of
from pukk_rules.pukk.engine.people import people
from pukk_rules.rulebook.records import as_game
from pukk_rules.rulebook.results import Placing


@frozen(kw_only=True)
class Statement:
    """Each mapping is by person, under the name as first spelt, those who have left included.

    `standings` starts before the first round, and has None where the person had no seat.
    A latecomer's first figure is what they sat down with. `board` has the chips that lay on the
    fields and in the púkk at the same moments. `won` and `lost` are by cause.

    What someone `started` with, plus all that they won, less all that they lost, is their standing
    in `results`. `bank` is what they have had from the bank beyond that, by leaving or joining
    again; it is negative if the bank gained. Loans are in neither, as a standing counts the debt.
    """

    standings: dict[str, tuple[int | None, ...]]
    won: dict[str, dict[Reason, int]]
    lost: dict[str, dict[Reason, int]]
    board: tuple[int, ...] = ()
    started: dict[str, int] = Factory(dict)
    bank: dict[str, int] = Factory(dict)
    results: tuple[Placing, ...] = ()

    def to_data(self) -> dict[str, Any]:
        """JSON data: the `statement` of `replay --json`."""
        return dict(plain(self))


def statement(game: Game) -> Statement:
    """The account of the evening so far, for played and tallied rounds alike."""
    rounds, events = as_game(game, Game, "pukk").rounds, game.events_after(0)
    everyone = people(state_of(game).opening.players, events)
    person_of = cache(lambda name: everyone[name_key(name)].name)
    names = [person.name for person in everyone.values()]
    won, lost = ({name: Counter[Reason]() for name in names} for _ in range(2))
    for paid in of_kind(events, Transfer):
        for account, other, sums in ((paid.payee, paid.payer, won), (paid.payer, paid.payee, lost)):
            if account.kind == "player" and other.kind != "bank":
                sums[person_of(account.name)][paid.reason] += paid.chips
    standings = [{person_of(name): n for name, n in each.standing.items()} for each in rounds]
    result = {row.player: row.standing for row in game.results}
    return Statement(
        standings={name: tuple(each.get(name) for each in standings) for name in names},
        won={name: dict(won[name]) for name in names},
        lost={name: dict(lost[name]) for name in names},
        board=tuple(sum(each.board.values()) for each in rounds),
        started={name: result[name] - won[name].total() + lost[name].total() for name in names},
        bank={person.name: -person.banked for person in everyone.values()},
        results=game.results,
    )


@words.register
def _statement(account: Statement) -> Text:
    names = list(account.standings)
    rows: list[list[object]] = [[Text("column.standing"), *names]]
    for number, row in enumerate(zip(*account.standings.values(), strict=True)):
        when = Text("statement.round", n=number) if number else Text("statement.start")
        rows.append([when, *("" if n is None else n for n in row)])

    def section(heading: str, *parts: tuple[Text | None, Iterable[object]]) -> None:
        if parts:
            rows.extend(([""] * len(rows[0]), [Text(heading), *names]))
            rows.extend([title, *figures] for title, figures in parts)

    for heading, sums in (("statement.won", account.won), ("statement.lost", account.lost)):
        causes = [cause for cause in Reason if any(cause in own for own in sums.values())]
        section(heading, *((short(c), [sums[name].get(c, "") for name in names]) for c in causes))
    result, bank = {row.player: row for row in account.results}, account.bank.values()
    in_all = {
        "started": account.started.values(),
        "won": (sum(own.values()) for own in account.won.values()),
        "lost": (sum(own.values()) for own in account.lost.values()),
        "result": (result[name].standing for name in names),
        "place": (result[name].place for name in names),
    }
    section("statement.in-all", *((Text(f"statement.{key}"), n) for key, n in in_all.items()))
    passed = {"to": [-n if n < 0 else "" for n in bank], "from": [n if n > 0 else "" for n in bank]}
    section(
        "statement.bank",
        *((Text(f"statement.bank.{way}"), n) for way, n in passed.items() if any(n)),
    )
    held, left = sum(row.standing for row in account.results), account.board[-1]
    total = Text("statement.total", held=held, board=left, total=held + left)
    return lines([Table(rows), "", indented(total)])


@short.register
def _reason_label(reason: Reason) -> Text:
    return Text(f"label.reason.{reason}")
