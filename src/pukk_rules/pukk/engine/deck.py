"""What the rules say about each card. Here a card is its index, and a hand is a set of bits."""

from functools import lru_cache
from itertools import pairwise

from attrs import frozen

from pukk_rules.cards.cards import CARDS, PAMFILL, Card, bits_of
from pukk_rules.cards.ranks import Rank, Suit
from pukk_rules.pukk.fields import Field
from pukk_rules.pukk.rules import Rules

_SEVENS = {suit: Card(Rank.SEVEN, suit).index for suit in Suit}


@frozen
class Deck:
    cards: tuple[int, ...]
    bits: int
    above: dict[int, int]  # the card that follows in a run, for those that have one
    below: dict[int, int]
    honours: dict[Suit, dict[Field, int]]  # by trump: the card that earns each field
    honour_bits: dict[Suit, int]

    def earned(self, hand: int, trump: Suit) -> list[tuple[Field, int]]:
        """The fields that these cards earn, in board order, each with its card."""
        if not hand & self.honour_bits[trump]:
            return []
        return [(field, card) for field, card in self.honours[trump].items() if hand >> card & 1]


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
