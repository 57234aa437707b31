"""Hands as people say them: "Anna: two aces", "pamfíll og ás", "par af kóngum", "3 cards"."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pukk_rules.cards.cards import PAMFILL, Card, TypedCards, as_cards, bits_of, card_text
from pukk_rules.cards.ranks import (
    MANY_OF_RANK,
    ONE_OF_RANK,
    RANK_NAMES,
    RANK_SIGNS,
    Rank,
    Suit,
    rank_text,
)
from pukk_rules.cards.typed import JOINERS, card_at, card_words, not_a_card
from pukk_rules.core.errors import AmbiguousValue, InvalidValue, expect
from pukk_rules.core.folding import fold
from pukk_rules.core.names import new_name
from pukk_rules.core.text import Text
from pukk_rules.pukk.engine.events import BestSet
from pukk_rules.rulings.words import NUMBERS

YOU = Text("case.you")  # the name of the asker's hand
COUNTS = {"a": 1, "an": 1} | {
    word: count for name, count in NUMBERS.items() if count < 6 for word in (name, str(count))
}
_GROUPS = dict.fromkeys(("pair", "par", "pari", "tvenna", "tvennu"), 2)
_GROUPS |= dict.fromkeys(("triple", "trip", "trips", "thrennu", "threnna"), 3)
_GROUPS |= dict.fromkeys(("quads", "ferna", "fernu"), 4)
_CARD_WORDS = ("card", "cards", "spil", "spili", "spilin", "spilum")


class Said(NamedTuple):
    """A hand, or a part of one."""

    cards: tuple[Card, ...] = ()
    ranks: tuple[Rank, ...] = ()  # of the cards whose suits were not said
    unnamed: int = 0  # how many were only counted
    name: Text | str | None = None

    @property
    def size(self) -> int:
        return len(self.cards) + len(self.ranks) + self.unnamed

    @property
    def bits(self) -> int:
        return bits_of(self.cards)

    def plus(self, more: "Said") -> "Said":
        return Said(
            self.cards + more.cards, self.ranks + more.ranks, self.unnamed + more.unnamed, self.name
        )

    def text(self) -> Text:
        """As it was understood."""
        cards = (Text("set.pamfill") if card == PAMFILL else card_text(card) for card in self.cards)
        ranks = (_of_rank(rank, self.ranks.count(rank)) for rank in dict.fromkeys(self.ranks))
        counted = [Text("set.unnamed", n=self.unnamed)] if self.unnamed else []
        return Text("set.all", parts=(*cards, *ranks, *counted))


def _of_rank(rank: Rank, count: int) -> Text:
    return Text(f"set.{rank}", n=count, count=Text(f"number.{min(max(count, 2), 4)}"))


def set_text(*shown: BestSet) -> Text:
    """One set, or a hand's two."""
    naturals = (_of_rank(each.rank, len(each.cards) - each.with_pamfill) for each in shown)
    parts = tuple(
        Text("set.with-pamfill", set=natural) if each.with_pamfill else natural
        for each, natural in zip(shown, naturals, strict=True)
    )
    return Text("set.all", parts=parts) if parts[1:] else parts[0]


def read_hands(hands: Iterable[TypedCards | int]) -> list[Said]:
    if isinstance(hands, str):
        raise InvalidValue(Text("problem.usage.hands", given=hands))
    expect(hands, Iterable, "hands", "cards")
    return [_read_hand(hand) for hand in hands]


def _read_hand(hand: TypedCards | int) -> Said:
    if isinstance(hand, Said):
        return hand
    if not isinstance(hand, str | int):
        return Said(as_cards(hand))
    name, colon, text = str(hand).rpartition(":")
    words, said, at = card_words(text), Said(name=new_name(name, ()) if colon else None), 0
    if len(words) == 1 and (count := count_of(words[0])):
        return said._replace(unnamed=count)
    while at < len(words):
        if found := part_at(words, at):
            said = said.plus(found[0])
        elif fold(words[at]) not in JOINERS:
            raise not_a_card(words[at])
        at = found[1] if found else at + 1
    if len(words) == 1 and len(said.ranks) == 1:
        raise not_a_card(words[0])
    return said


def part_at(words: Sequence[str], at: int) -> tuple[Said, int] | None:
    """The card, the set or the count that starts at this word, and where the rest starts."""
    word, after = fold(words[at]), fold("".join(words[at + 1 : at + 2]))
    if same := re.fullmatch(r"(10|[2-9tjgqdka])\1{1,3}", word):
        if word in ("tt", "dd"):
            raise AmbiguousValue(Text("problem.ambiguous-card.pair", word=words[at]))
        return Said(ranks=(RANK_SIGNS[same[1]],) * (len(word) // len(same[1]))), at + 1
    if card := card_at(words, at):
        return Said((Card(*card[0]),)), card[1]
    if after in _CARD_WORDS and (count := count_of(word)):
        return Said(unnamed=count), at + 2
    if COUNTS.get(word) == 1 and words[at] != "á" and after:
        single = part_at(words, at + 1) if after not in COUNTS or after in ONE_OF_RANK else None
        if single and (single[0].size == 1 or after in _GROUPS or after.endswith("par")):
            return single
        if after.isdigit() and after in RANK_SIGNS and not word.isdigit():
            return Said(ranks=(RANK_SIGNS[after],)), at + 2
    return _set_at(words, at) or (
        (Said(ranks=(ONE_OF_RANK[word],)), at + 1) if word in ONE_OF_RANK else None
    )


def _set_at(words: Sequence[str], at: int) -> tuple[Said, int] | None:
    word = fold(words[at])
    for group, size in _GROUPS.items():  # as in `kóngapar`
        if word.endswith(group) and (
            rank := (MANY_OF_RANK | ONE_OF_RANK).get(word.removesuffix(group))
        ):
            return Said(ranks=(rank,) * size), at + 1
    linked = word in _GROUPS and fold("".join(words[at + 1 : at + 2])) in ("of", "in", "af", "i")
    count, named = _GROUPS.get(word) or COUNTS.get(word, 0), "".join(words[at + 1 + linked :][:1])
    plural = re.fullmatch(r"(10|[2-9JQKA])(?:['’]?s|-?[au]r)", named)  # here `8s` is no spade
    is_name = (
        named[2:] or named in ("ás", "Ás") or (not word.isdigit() and fold(named) in RANK_SIGNS)
    )
    if count > 1 and (
        rank := RANK_NAMES.get(fold(plural[1] if plural else named if is_name else ""))
    ):
        return Said(ranks=(rank,) * count), at + 2 + linked
    return None


def count_of(word: str) -> int | None:
    return (
        int(word)
        if re.fullmatch("[0-9]|10", word)
        else None
        if fold(word) in ("a", "an")
        else COUNTS.get(fold(word))
    )


def with_suits(hands: Sequence[Said]) -> list[int]:
    """Each hand's bits, where suits do not matter. A card with none gets one that nobody has."""
    held = [hand.bits for hand in hands]
    for at, hand in enumerate(hands):
        for rank in hand.ranks:
            free = [Card(rank, suit) for suit in reversed(Suit)]
            free = [card for card in free if not sum(held) >> card.index & 1]
            if not free or (free[0] == PAMFILL and hand.ranks.count(rank) < 4):  # it would be named
                raise InvalidValue(Text("problem.repeated-card.rank", rank=rank_text(rank)))
            held[at] |= 1 << free[0].index
    return held
