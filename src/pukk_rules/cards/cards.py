"""Cards, and sets of cards that are an int inside."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence, Set
from functools import lru_cache
from itertools import product
from typing import TypeVar

from attrs import field, frozen

from pukk_rules.cards.ranks import Rank, Suit, rank_text, suit_text
from pukk_rules.cards.typed import read_cards
from pukk_rules.core.data import Immutable, Notated
from pukk_rules.core.errors import InvalidValue, expect
from pukk_rules.core.text import Text, short

_Item = TypeVar("_Item")
_INDEXES = {face: index for index, face in enumerate(product(Suit, Rank))}


@frozen(repr=False)
class Card(Notated):
    """A playing card. `str()` gives `AS` or `10H`."""

    rank: Rank
    suit: Suit
    index: int = field(init=False, eq=False)  # 0 to 51: clubs, diamonds, hearts, spades, two first

    def __attrs_post_init__(self) -> None:
        try:
            object.__setattr__(self, "index", _INDEXES[self.suit, self.rank])
        except (KeyError, TypeError):
            raise InvalidValue(Text("problem.bad-card", word=f"{self.rank} {self.suit}")) from None

    @classmethod
    def parse(cls, text: str) -> Card:
        """Read `AS`, `♠A`, `SÁ`, `ace of spades`, `spaðaás` and the like."""
        expect(text, str, "text")
        cards = parse_cards(text)
        if len(cards) != 1:
            raise InvalidValue(Text("problem.bad-card", word=text))
        return cards[0]

    def __str__(self) -> str:
        return f"{self.rank}{self.suit.name[0]}"

    def __repr__(self) -> str:
        return f"<Card {self}>"


CARDS = tuple(Card(rank, suit) for suit in Suit for rank in Rank)
PAMFILL = Card(Rank.JACK, Suit.CLUBS)

TypedCards = str | Iterable[Card | str]


@lru_cache(maxsize=512)
def parse_cards(text: str) -> tuple[Card, ...]:
    return tuple(Card(rank, suit) for rank, suit in read_cards(text))


def as_card(card: Card | str) -> Card:
    expect(card, Card | str, "card", "card")
    return card if isinstance(card, Card) else Card.parse(card)


def as_cards(cards: TypedCards) -> tuple[Card, ...]:
    expect(cards, Iterable, "cards", "cards")
    return parse_cards(cards) if isinstance(cards, str) else tuple(map(as_card, cards))


def card_text(card: Card) -> Text:
    return Text("card", rank=rank_text(card.rank), suit=suit_text(card.suit))


def members(bits: int, by_index: Sequence[_Item]) -> list[_Item]:
    """The items at the positions of the set bits, lowest first."""
    found = []
    while bits:
        found.append(by_index[highest := bits.bit_length() - 1])
        bits ^= 1 << highest
    found.reverse()
    return found


def indexes(bits: int) -> list[int]:
    return members(bits, range(len(CARDS)))


def bits_of(cards: Iterable[Card]) -> int:
    return sum({1 << card.index for card in cards})


def rank_bits(rank: Rank) -> int:
    return bits_of(Card(rank, suit) for suit in Suit)


class CardSet(Set[Card], Immutable):
    """An immutable set of cards, in the order of `Card.index`. `int()` gives its bits."""

    __slots__ = ("_bits",)

    def __init__(self, cards: TypedCards | int = 0) -> None:
        self._bits = cards if isinstance(cards, int) else bits_of(as_cards(cards))

    def __int__(self) -> int:
        return self._bits

    def __contains__(self, card: object) -> bool:
        return isinstance(card, Card) and bool(self._bits >> card.index & 1)

    def __iter__(self) -> Iterator[Card]:
        return iter(members(self._bits, CARDS))

    def __len__(self) -> int:
        return self._bits.bit_count()

    def __hash__(self) -> int:
        return hash(frozenset(self))

    def __reduce__(self) -> tuple[type[CardSet], tuple[int]]:
        return CardSet, (self._bits,)

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def __repr__(self) -> str:
        return f"CardSet('{self}')"


@short.register
def _card_label(card: Card) -> Text:
    return Text("card.label", rank=card.rank, suit=suit_text(card.suit))


@short.register
def _cards_label(cards: CardSet) -> Text:
    return Text("join.spaces", parts=tuple(cards))
