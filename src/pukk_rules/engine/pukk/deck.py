"""What the rules say about each card. Here a card is its index, and a hand is a set of bits."""

from functools import lru_cache
from itertools import pairwise

from attrs import frozen

from pukk_rules.model.cards import CARDS, PAMFILL, Card, bits_of
from pukk_rules.model.fields import Field
from pukk_rules.model.pukk.rules import Rules
from pukk_rules.model.ranks import Rank, Suit


@frozen
class Deck:
    cards: tuple[int, ...]
    bits: int
    above: dict[int, int]  # the card that follows in a run, for those that have one
    below: dict[int, int]
    honours: dict[Suit, tuple[tuple[Field, int], ...]]  # by trump: each field and its card

    def earned(self, hand: int, trump: Suit) -> list[tuple[Field, int]]:
        """The fields that these cards earn, in board order, each with its card."""
        return [(field, card) for field, card in self.honours[trump] if hand >> card & 1]


@lru_cache(maxsize=128)
def deck_of(rules: Rules) -> Deck:
    cards = [card for card in CARDS if card.rank not in rules.deck.remove]
    above = {
        low.index: high.index
        for low, high in pairwise(cards)
        if low.suit is high.suit and (rules.deck.close_gaps or high.rank == low.rank + 1)
    }
    return Deck(
        tuple(card.index for card in cards),
        bits_of(cards),
        above,
        {high: low for low, high in above.items()},
        {trump: _honours(rules, trump) for trump in Suit},
    )


def card_for(field: Field, trump: Suit) -> Card:
    return PAMFILL if field is Field.PAMFILL else Card(field.rank, trump)


def bisefi_of(trump: Suit) -> int:
    return Card(Rank.SEVEN, trump).index


def _honours(rules: Rules, trump: Suit) -> tuple[tuple[Field, int], ...]:
    fields = rules.board.fields
    once = (
        trump is Suit.CLUBS and Field.PAMFILL in fields and not rules.board.pamfill_collects_twice
    )
    return tuple(
        (field, card_for(field, trump).index)
        for field in fields
        if not (once and field is Field.JACK)
    )
