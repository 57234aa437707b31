"""Step 1: dressing the board and the púkk (að klæða)."""

from collections.abc import Iterator
from functools import lru_cache

from pukk_rules.pukk.engine.events import Reason
from pukk_rules.pukk.engine.state import State
from pukk_rules.pukk.engine.table import POT, Table


def dress(state: State) -> None:
    reason = Reason.DRESSING
    for seat, account, chips in _dues(state.table):
        state.pay(seat, account, chips, reason)


@lru_cache(maxsize=128)
def _dues(table: Table) -> tuple[tuple[int, int, int], ...]:
    return tuple(_each_due(table))


def _each_due(table: Table) -> Iterator[tuple[int, int, int]]:
    board, pukk = table.rules.board, table.rules.pukk
    seats = range(len(table.players))
    if board.dressing != "on_claim":
        for field, account in table.field_account.items():
            if board.dressing == "owner" and field in table.owners:
                yield table.owners[field], account, len(seats) * board.stake
            elif "everyone" in (board.dressing, board.unowned):
                yield from ((seat, account, board.stake) for seat in seats)
    for seat in seats:
        if pukk.dressed_by == "everyone":
            yield seat, POT, pukk.stake
        elif pukk.dressed_by == "spare_player" and seat not in table.owners.values():
            yield seat, POT, len(seats) * pukk.stake
