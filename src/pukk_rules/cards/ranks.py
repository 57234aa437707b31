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
_RANKS = {  # the signs, the names of one card, and the names of several
    Rank.TWO: "2 | two deuce tvistur tvist tvisti tvisturinn tvistinn "
    "| twos deuces tvistar tvista tvistum tvistarnir tvistana",
    Rank.THREE: "3 | three thristur thrist thristi thristurinn thristinn "
    "| threes thristar thrista thristum thristarnir thristana",
    Rank.FOUR: "4 | four fjarki fjarka fjarkinn fjarkann "
    "| fours fjarkar fjorkum fjarkarnir fjarkana",
    Rank.FIVE: "5 | five fimma fimmu fimm fimman fimmuna fimmunni | fives fimmur fimmum fimmurnar",
    Rank.SIX: "6 | six sexa sexu sex sexan sexuna sexunni postur post posti posturinn postinn "
    "| sixes sexur sexum sexurnar sexin postar posta postum postarnir postana",
    Rank.SEVEN: "7 | seven sjoa sjou sjo sjoan sjouna sjounni | sevens sjour sjoum sjournar sjoin",
    Rank.EIGHT: "8 | eight atta attu attan attuna attunni | eights attur attum atturnar",
    Rank.NINE: "9 | nine nia niu nian niuna niunni | nines niur nium niurnar",
    Rank.TEN: "10 t | ten tia tiu tian tiuna tiunni | tens tiur tium tiurnar",
    Rank.JACK: "j g | jack knave gosi gosa gosinn gosann gosanum "
    "| jacks knaves gosar gosum gosarnir gosana",
    Rank.QUEEN: "q d | queen drottning drottningu drottningin drottninguna drottningunni "
    "dama domu daman domuna "
    "| queens drottningar drottninga drottningum drottningarnar",
    Rank.KING: "k | king kongur kong kongi kongurinn konginn kongnum konginum "
    "| kings kongar konga kongum kongarnir kongana",
    Rank.ACE: "a | ace as asi asinn asnum asinum | aces asar asa asum asarnir asana",
}
RANK_SIGNS, ONE_OF_RANK, MANY_OF_RANK = (
    _by_name({rank: names.split("|")[part] for rank, names in _RANKS.items()}) for part in range(3)
)
RANK_NAMES = RANK_SIGNS | ONE_OF_RANK | MANY_OF_RANK
SUIT_SIGNS = _by_name(
    {Suit.CLUBS: "c l ♣ ♧", Suit.DIAMONDS: "d t ♦ ♢", Suit.HEARTS: "h ♥ ♡ ❤", Suit.SPADES: "s ♠ ♤"}
)
SUIT_NAMES = _by_name(
    {
        Suit.CLUBS: "club clubs lauf laufa laufi laufid",
        Suit.DIAMONDS: "diamond diamonds tigull tigul tigla tigli tigullinn",
        Suit.HEARTS: "heart hearts hjarta hjartad",
        Suit.SPADES: "spade spades spadi spada spadinn",
    }
)
PAMFILL_NAMES = {f"pa{m}fil{end}" for m in "mn" for end in ("", "l", "inn", "linn", "i", "num")}
