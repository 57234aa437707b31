"""A text as the classifier sees it: its words, their pairs and their pieces."""

import re
from collections.abc import Container, Sequence
from functools import lru_cache
from itertools import pairwise

from pukk_rules.cards.ranks import MANY_OF_RANK, ONE_OF_RANK, PAMFILL_NAMES, SUIT_NAMES
from pukk_rules.core.folding import fold

_NUMBERS = (
    "one einn ein eitt eina einum einni einu",
    "two tveir tvaer tvo tveimur tveim",
    "three thrir thrjar thrju thrja thremur threm",
    "four fjorir fjorar fjogur fjora fjorum",
    "five fimm",
    "six sex",
    "seven sjo",
    "eight atta",
    "nine niu",
    "ten tiu",
)
NUMBERS = {word: number for number, words in enumerate(_NUMBERS, 1) for word in words.split()}

_PAMFILL = rf"\b(?:(?:jack|knave) of clubs|laufa?gos\w+|{'|'.join(PAMFILL_NAMES)})\b"
_CARD = (
    rf"(?:{'|'.join(SUIT_NAMES)})(?:{'|'.join(ONE_OF_RANK)})(?:n{{1,2}}[ai])?"
    r"|(?:10|[2-9jqk])[cdhs♣♦♥♠]|a[ch♣♦♥♠]"
)
_KINDS = (
    dict.fromkeys(ONE_OF_RANK, "#rank")
    | dict.fromkeys(MANY_OF_RANK, "#ranks")
    | dict.fromkeys(SUIT_NAMES, "#suit")
    | {word: "#number" for word, number in NUMBERS.items() if 1 < number < 6}
    | {"pamfill": "#pamfill", "as": "as"}  # without its accent, `ás` is an English word
)
_STEM = 4
_PIECE = 4


def words_of(text: str) -> list[str]:
    """Folded, and with one name for the jack of clubs."""
    plain = re.sub("['’]", "", fold(re.sub(r"\b[Áá]s\b", "asinn", text)))
    return re.findall(r"[a-z0-9♣♦♥♠]+", re.sub(_PAMFILL, "pamfill", plain))


def stem_of(word: str) -> str:
    """Its beginning, which most endings in both languages leave alone."""
    return (word.removesuffix("s") if word[3:] else word)[:_STEM]


def features(words: Sequence[str], known: Container[str]) -> set[str]:
    """Each word, each run of four of its letters, and each pair of neighbours.

    In a pair, a card or a number stands for its kind, and so does a word that is not `known`.
    `two kings win` has `<kings>`, `<kin`, `ings`, `#number #ranks` and `#ranks win` among others.
    """
    paired = (word for word in words if word != "the")
    kinds = [kind_of(word) or (stem_of(word) if word in known else "#new") for word in paired]
    pairs = (f"{first} {second}" for first, second in pairwise(["^", *kinds, "$"]))
    return {*pairs, *(kind for kind in kinds if kind[0] == "#")}.union(*map(_pieces, words))


@lru_cache(4096)
def kind_of(word: str) -> str | None:
    if word.isdigit():
        return "#number"
    return "#card" if re.fullmatch(_CARD, word) else _KINDS.get(word)


@lru_cache(4096)
def _pieces(word: str) -> tuple[str, ...]:
    marked = f"<{word}>"
    return (marked, *(marked[at : at + _PIECE] for at in range(len(marked) - _PIECE + 1)))
