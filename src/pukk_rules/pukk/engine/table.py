"""Who sits where and owns what. A table changes only between rounds."""

from collections.abc import Mapping
from typing import NamedTuple

from pukk_rules.pukk.engine.deck import deck_of
from pukk_rules.pukk.engine.events import Account
from pukk_rules.pukk.fields import PUKK, Field
from pukk_rules.pukk.rules import Rules

# Accounts are numbered: the seats, the fields in board order, and then these two.
POT, BANK = -2, -1


class Table:
    """The seating, with everything that follows from it worked out once."""

    __slots__ = ("accounts", "deck", "field_account", "orders", "owners", "players", "rules")

    def __init__(self, rules: Rules, players: tuple[str, ...], owners: Mapping[Field, int]) -> None:
        fields, size = rules.board.fields, len(players)
        self.rules = rules
        self.players = players
        self.owners = {field: owners[field] for field in fields if field in owners}
        self.deck = deck_of(rules)
        self.field_account = {field: size + at for at, field in enumerate(fields)}
        self.accounts = (
            *(Account("player", name) for name in players),
            *(Account("field", field.value) for field in fields),
            Account("pukk", PUKK),
            Account("bank", "bank"),
        )
        # For each dealer, the seats clockwise from forehand.
        self.orders = tuple((*range(seat + 1, size), *range(seat + 1)) for seat in range(size))

    def named_owners(self) -> dict[Field, str]:
        return {field: self.players[seat] for field, seat in self.owners.items()}

    def __reduce__(self) -> tuple[object, ...]:
        return Table, (self.rules, self.players, self.owners)


def hand_out(rules: Rules, players: int, owners: Mapping[Field, int]) -> dict[Field, int]:
    """Give each unowned field to the first-named among those who have the fewest."""
    given = {field: seat for field, seat in owners.items() if field in rules.board.fields}
    for field in rules.board.fields:
        counts = [list(given.values()).count(seat) for seat in range(players)]
        if field not in given and (min(counts) == 0 or rules.board.unowned == "shared_out"):
            given[field] = counts.index(min(counts))
    return given


class Position(NamedTuple):
    """Everything about a game that is not cards. All of it is public."""

    table: Table
    round: int
    dealer: int
    balances: tuple[int, ...]
    debts: tuple[int, ...]

    def key(self) -> tuple[object, ...]:
        """What equality compares. The bank's own balance is only history."""
        table = self.table
        seating = table.rules, table.players, tuple(table.owners.items())
        return seating, self.round, self.dealer, self.balances[:BANK], self.debts
