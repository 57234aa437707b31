"""Ranks and suits, and the names that people give them."""

from enum import IntEnum, StrEnum
from typing import TypeVar

from pukk_rules.core.text import Text, joined, short

_Named = TypeVar("_Named")


class Rank(IntEnum):
    """From 2 up to the ace, 14. `str()` gives `10` or `J`."""

    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    def __str__(self) -> str:
        return str(self.value) if self.value <= 10 else self.name[0]

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


class Suit(StrEnum):
    """The four suits. Each equals its name in lower case."""

    CLUBS = "clubs"
    DIAMONDS = "diamonds"
    HEARTS = "hearts"
    SPADES = "spades"


def rank_text(rank: Rank) -> Text:
    return Text(f"rank.{rank}")


@short.register
def _rank_label(rank: Rank) -> Text:
    return Text(f"sign.{rank}") if rank > Rank.TEN else joined("spaces", str(rank))


@short.register
def suit_text(suit: Suit) -> Text:
    return Text(f"suit.{suit}")


def _by_name(names: dict[_Named, str]) -> dict[str, _Named]:
    return {name: named for named, listed in names.items() for name in listed.split()}


# All names are folded. The Icelandic ones come in the cases that cards are spoken of in.
RANK_NAMES = _by_name(
    {
        Rank.TWO: "2 two twos deuce deuces tvistur tvist tvistar tvista tvisturinn tvistarnir "
        "tvistana",
        Rank.THREE: "3 three threes thristur thrist thristar thrista thristurinn thristarnir "
        "thristana",
        Rank.FOUR: "4 four fours fjarki fjarka fjarkar fjarkinn fjarkarnir fjarkana",
        Rank.FIVE: "5 five fives fimma fimmu fimmur fimm fimman fimmurnar",
        Rank.SIX: "6 six sixes sexa sexu sexur sex sexan sexurnar sexin postur post postar posta",
        Rank.SEVEN: "7 seven sevens sjoa sjou sjour sjo sjoan sjournar sjoin",
        Rank.EIGHT: "8 eight eights atta attu attur attan atturnar",
        Rank.NINE: "9 nine nines nia niu niur nian niuna niurnar",
        Rank.TEN: "10 t ten tens tia tiu tiur tian tiuna tiurnar",
        Rank.JACK: "j g jack jacks knave gosi gosa gosar gosinn gosann gosarnir gosana",
        Rank.QUEEN: "q d queen queens drottning drottningu drottningar drottningin drottninguna",
        Rank.KING: "k king kings kongur kong kongar konga kongurinn konginn kongarnir kongana",
        Rank.ACE: "a ace aces as asar asa asinn asarnir asana",
    }
)
SUIT_NAMES = _by_name(
    {
        Suit.CLUBS: "c l ♣ ♧ club clubs lauf laufa",
        Suit.DIAMONDS: "d t ♦ ♢ diamond diamonds tigull tigul tigla",
        Suit.HEARTS: "h ♥ ♡ ❤ heart hearts hjarta",
        Suit.SPADES: "s ♠ ♤ spade spades spadi spada",
    }
)
_PAMFILL_NAMES = "pamfill pamfil pamfillinn pamfilinn panfill panfil panfillinn panfilinn"
PAMFILL_NAMES = frozenset(_PAMFILL_NAMES.split())
