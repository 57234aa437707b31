"""The one grammar of cards as people type them.

A card is two signs (`AS`, `♠10`), a suit's name joined to a rank (`spaðaás`), a rank and a suit
apart (`ace of spades`), or Pamfíll. A sign is never joined to a name, so `aces` is no card.
"""

import re
from collections.abc import Sequence

from pukk_rules.cards.ranks import (
    MANY_OF_RANK,
    ONE_OF_RANK,
    PAMFILL_NAMES,
    RANK_NAMES,
    RANK_SIGNS,
    SUIT_NAMES,
    SUIT_SIGNS,
    Rank,
    Suit,
    rank_text,
)
from pukk_rules.core.errors import AmbiguousValue, InvalidValue
from pukk_rules.core.folding import fold
from pukk_rules.core.text import Text

Face = tuple[Rank, Suit]
JOINERS = frozenset((",", ";", "+", "-", "&", "the", "and", "og"))
_RANKS, _SUITS = RANK_SIGNS | ONE_OF_RANK, SUIT_SIGNS | SUIT_NAMES
_SYMBOLS = {sign: suit for sign, suit in SUIT_SIGNS.items() if not sign.isalpha()}
_GLUED = r"(?:10|[2-9TJQKA])[cdhs]|(?:10|[2-9])[CDHS]|(?:10|[^\W_])[♣♦♥♠]"  # as in `AsAh`
_LONGEST_NAME = 24


def card_words(text: str) -> list[str]:
    words = re.findall(r"[,;+&-]|[^\s,;+&-]+", re.sub("[‐‑‒–—−]", "-", text.replace("\ufe0f", "")))
    glued = (re.findall(_GLUED, w) if re.fullmatch(f"(?:{_GLUED})+", w) else [w] for w in words)
    return [word for parts in glued for word in parts]


def read_cards(text: str) -> list[Face]:
    words, cards, at = card_words(text), list[Face](), 0
    while at < len(words):
        if found := card_at(words, at):
            cards.append(found[0])
        elif fold(words[at]) not in JOINERS:
            raise not_a_card(words[at])
        at = found[1] if found else at + 1
    return cards


def not_a_card(word: str) -> InvalidValue:
    if rank := RANK_NAMES.get(fold(word)):
        case = "many" if fold(word) in MANY_OF_RANK else "rank"
        return InvalidValue(Text(f"problem.bad-card.{case}", word=word, rank=rank_text(rank)))
    return InvalidValue(Text("problem.bad-card", word=word))


def card_at(words: Sequence[str], at: int) -> tuple[Face, int] | None:
    """The card that starts at this word, and where the words after it start."""
    found = _card_at(words, at)
    after = found and words[found[1] : found[1] + 1] == ["-"] and _card_at(words, found[1] + 1)
    if found and after and found[0][1] is after[0][1] and abs(found[0][0] - after[0][0]) > 1:
        raise AmbiguousValue(Text("problem.ambiguous-card.run", word="".join(words[at : after[1]])))
    return found


def _card_at(words: Sequence[str], at: int) -> tuple[Face, int] | None:
    word, second, third = (*words[at : at + 3], "", "", "")[:3]
    first, linked = fold(word), fold(second) in ("of", "-", "i")
    other = fold(third if linked else second)
    counts = word == "a" or (_RANKS.get(first, Rank.ACE) <= Rank.FIVE and other in SUIT_NAMES)
    apart = _pairs(first, other, _RANKS, _SUITS) if linked or not counts else set()
    whole = _in_one_word(words, at) if not apart or first != "as" or word == "AS" else set()
    if len(readings := whole or apart) > 1:
        raise AmbiguousValue(Text("problem.ambiguous-card", word=word if whole else word + second))
    return (min(readings), at + (1 if whole else 3 if linked else 2)) if readings else None


def _in_one_word(words: Sequence[str], at: int) -> set[Face]:
    word, folded = words[at] if at < len(words) else "", fold("".join(words[at : at + 1]))
    if folded in PAMFILL_NAMES:
        return {(Rank.JACK, Suit.CLUBS)}
    if folded == "as" and word != "AS":  # among words it is the ace, with or without its accent
        in_words = any(len(other) > 3 and other.isalpha() for other in words)
        if in_words or word in ("ás", "Ás"):
            return set()
    found: set[Face] = set()
    for cut in range(1, min(len(folded), _LONGEST_NAME)):
        first, rest = folded[:cut], folded[cut:]
        if not {*word.lower()} & {*"ðþ"}:  # which fold to signs
            found |= _pairs(first, rest, RANK_SIGNS, SUIT_SIGNS)
        found |= _pairs(first, rest, ONE_OF_RANK, _SYMBOLS)
        if first in SUIT_NAMES and (rest in ONE_OF_RANK or (rest.isdigit() and rest in RANK_SIGNS)):
            found.add((_RANKS[rest], SUIT_NAMES[first]))
    return found


def _pairs(one: str, other: str, ranks: dict[str, Rank], suits: dict[str, Suit]) -> set[Face]:
    ways = ((one, other), (other, one))
    return {(ranks[rank], suits[suit]) for rank, suit in ways if rank in ranks and suit in suits}


def suit_named(word: str) -> Suit | None:
    """`D` and `T` alone are not taken, since they are ranks too."""
    name = fold(word.strip().replace("\ufe0f", ""))
    return None if name in RANK_SIGNS else _SUITS.get(name)
