"""Who sits where and owns what, and what the rules say about each card, as its index."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from attrs import frozen

from pukk_rules.cards.cards import CARDS, PAMFILL, Card, bits_of
from pukk_rules.cards.ranks import Rank, Suit
from pukk_rules.pukk.engine.events import Account
from pukk_rules.pukk.fields import PUKK, Field
from pukk_rules.pukk.rules import Rules

_SEVENS = {suit: Card(Rank.SEVEN, suit).index for suit in Suit}


@frozen(eq=False)
class Deck:
    cards: tuple[int, ...]
    bits: int
    above: dict[int, int]  # the card that follows in a run, for those that have one
    below: dict[int, int]
    honours: dict[Suit, dict[Field, int]]  # by trump: the card that earns each field
    honour_bits: dict[Suit, int]

    def earned(self, hand: int, trump: Suit) -> tuple[tuple[Field, int], ...]:
        """The fields that these cards earn, in board order, each with its card."""
        return _earned(self, hand & self.honour_bits[trump], trump)


@lru_cache(maxsize=1024)
def _earned(deck: Deck, honours: int, trump: Suit) -> tuple[tuple[Field, int], ...]:
    return tuple(
        (field, card) for field, card in deck.honours[trump].items() if honours >> card & 1
    )


@lru_cache(maxsize=128)
def deck_of(rules: Rules) -> Deck:
    cards = [card for card in CARDS if card.rank not in rules.deck.remove]
    above = {
        low.index: high.index
        for low, high in pairwise(cards)
        if low.suit is high.suit and (rules.deck.close_gaps or high.rank == low.rank + 1)
    }
    honours = {trump: _honours(rules, trump) for trump in Suit}
    return Deck(
        tuple(card.index for card in cards),
        bits_of(cards),
        above,
        {high: low for low, high in above.items()},
        honours,
        {trump: sum({1 << card for card in honours[trump].values()}) for trump in Suit},
    )


def card_for(field: Field, trump: Suit) -> Card:
    return PAMFILL if field is Field.PAMFILL else Card(field.rank, trump)


def bisefi_of(trump: Suit) -> int:
    return _SEVENS[trump]


def _honours(rules: Rules, trump: Suit) -> dict[Field, int]:
    fields = rules.board.fields
    once = (
        trump is Suit.CLUBS and Field.PAMFILL in fields and not rules.board.pamfill_collects_twice
    )
    return {f: card_for(f, trump).index for f in fields if not (once and f is Field.JACK)}


# Accounts are numbered: the seats, the fields in board order, and then these two.
POT, BANK = -2, -1


class Away(NamedTuple):
    """Someone who is sitting out, and what waits for them."""

    name: str
    seat: int  # counted among everyone, whether they play or sit out
    chips: int
    debt: int


class Table:
    """The seating, with everything that follows from it worked out once."""

    __slots__ = (
        "accounts",
        "away",
        "deck",
        "field_account",
        "orders",
        "owners",
        "players",
        "rules",
    )

    def __init__(
        self,
        rules: Rules,
        players: tuple[str, ...],
        owners: Mapping[Field, int],
        away: tuple[Away, ...] = (),
    ) -> None:
        fields, size = rules.board.fields, len(players)
        self.rules = rules
        self.players = players
        self.away = away  # in the order of their seats
        self.owners = {field: owners[field] for field in fields if field in owners}
        self.deck = deck_of(rules)
        self.field_account = {field: size + at for at, field in enumerate(fields)}
        self.accounts = (
            *(Account("player", name) for name in players),
            *(Account("field", field.value) for field in fields),
            Account("pukk", PUKK),
            Account("bank", "bank"),
        )
        # For each dealer, the seats in order from forehand.
        step = 1 if rules.table.direction == "clockwise" else -1
        self.orders = tuple(
            tuple((seat + step * away) % size for away in range(1, size + 1))
            for seat in range(size)
        )

    def everyone(self) -> tuple[str, ...]:
        """The players, with those who sit out in their places among them."""
        names = list(self.players)
        for each in self.away:
            names.insert(each.seat, each.name)
        return tuple(names)

    def named_owners(self) -> dict[Field, str]:
        return {field: self.players[seat] for field, seat in self.owners.items()}

    def __reduce__(self) -> tuple[object, ...]:
        return Table, (self.rules, self.players, self.owners, self.away)


@lru_cache(maxsize=64)
def table_of(rules: Rules, players: tuple[str, ...], *owners: tuple[Field, int]) -> Table:
    """Games with the same seating share a table, and with it their recurring events."""
    return Table(rules, players, dict(owners))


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
    told: int = 0  # how many events came before this round's

    def purses(self) -> dict[str, tuple[int, int]]:
        """Everyone's chips and debt, also of those who sit out."""
        table = self.table
        held = dict(zip(table.players, zip(self.balances, self.debts, strict=False), strict=True))
        held |= {each.name: (each.chips, each.debt) for each in table.away}
        return {name: held[name] for name in table.everyone()}

    def standing(self) -> dict[str, int]:
        return {name: chips - debt for name, (chips, debt) in self.purses().items()}

    def board(self) -> dict[str, int]:
        piles = list(zip(self.table.accounts, self.balances, strict=True))[len(self.debts) : BANK]
        return {account.name: chips for account, chips in piles}

    def key(self) -> tuple[object, ...]:
        """What equality compares. The bank's own balance is only history."""
        table = self.table
        seating = table.rules, table.players, tuple(table.owners.items()), table.away
        return seating, self.round, self.dealer, self.balances[:BANK], self.debts
