"""Reading cards as people type them."""

import re

from pukk_rules.cards.ranks import PAMFILL_NAMES, RANK_NAMES, SUIT_NAMES, Rank, Suit
from pukk_rules.core.errors import AmbiguousValue, InvalidValue
from pukk_rules.core.folding import fold
from pukk_rules.core.text import Text

_SEPARATORS = re.compile(r"[\s,;+-]+")
_FILLERS = {"", "of", "the", "and", "og"}
_LONGEST_NAME = 24


def card_words(text: str) -> list[str]:
    return [word for word in _SEPARATORS.split(text) if fold(word) not in _FILLERS]


def read_cards(text: str) -> list[tuple[Rank, Suit]]:
    """Every card named in the text, each in one word or in two."""
    cards: list[tuple[Rank, Suit]] = []
    words = iter(card_words(text))
    for word in words:
        readings = _in_one_word(fold(word)) or _in_two(fold(word), fold(next(words, "")))
        if not readings:
            raise InvalidValue(Text("problem.bad-card", word=word))
        if len(readings) > 1:
            raise AmbiguousValue(Text("problem.ambiguous-card", word=word))
        cards.extend(readings)
    return cards


def _in_one_word(word: str) -> set[tuple[Rank, Suit]]:
    if word in PAMFILL_NAMES:
        return {(Rank.JACK, Suit.CLUBS)}
    cuts = range(1, min(len(word), _LONGEST_NAME))
    return {card for cut in cuts for card in _in_two(word[:cut], word[cut:])}


def _in_two(first: str, second: str) -> set[tuple[Rank, Suit]]:
    return {
        (RANK_NAMES[rank], SUIT_NAMES[suit])
        for rank, suit in ((first, second), (second, first))
        if rank in RANK_NAMES and suit in SUIT_NAMES
    }
