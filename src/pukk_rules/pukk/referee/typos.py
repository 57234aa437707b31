"""Mending slips of the finger in the names of cards."""

from functools import lru_cache
from itertools import takewhile
from operator import eq

from pukk_rules.cards.ranks import MANY_OF_RANK, ONE_OF_RANK, PAMFILL_NAMES, SUIT_NAMES
from pukk_rules.core.folding import fold
from pukk_rules.pukk.referee.spoken import COUNTS
from pukk_rules.rulings.classifier import classifier
from pukk_rules.rulings.words import words_of

_CARD_NAMES = sorted({*ONE_OF_RANK, *MANY_OF_RANK, *SUIT_NAMES, *PAMFILL_NAMES, *COUNTS})
_CARD_NAMES += ("trump", "trumps", "tromp", "against", "versus")
_SUITED_NAMES = [suit + rank for suit in SUIT_NAMES for rank in ONE_OF_RANK]
_SUIT_STARTS = frozenset(name[:2] for name in SUIT_NAMES)
_COMMON = 4  # samples that have a word


@lru_cache(1024)
def is_stranger(word: str) -> bool:
    """Whether it is a word that people seldom ask with: a name, a typo or a rare word."""
    uses = classifier("pukk").known
    return word[0].isalpha() and any(uses.get(each, 0) < _COMMON for each in words_of(word))


@lru_cache(1024)
def mended(word: str) -> str:
    folded = fold(word)
    names = _SUITED_NAMES + _CARD_NAMES if folded[:2] in _SUIT_STARTS else _CARD_NAMES
    if len(folded) < 4 or folded in names:
        return word
    names = names if is_stranger(word) else [*SUIT_NAMES, *MANY_OF_RANK]  # "harts" is common
    close = (n for n in names if n[0] == folded[0] and n[3:] and one_slip_apart(folded, n))
    return next(close, word)


def one_slip_apart(typed: str, known: str) -> bool:
    """Two letters swapped, or one doubled, dropped, added or mistaken for its like.

    The shorter the word, the fewer slips are forgiven: most would make another real word of it.
    """
    if abs(len(typed) - len(known)) > 1:
        return False
    at = sum(takewhile(bool, map(eq, typed, known)))
    ours, theirs, last = typed[at:], known[at:], typed[at - 1 : at]
    if theirs == ours[1::-1] + ours[2:] or ours == last + theirs or theirs == last + ours:
        return True
    if ours[1:] == theirs[1:] and ours and theirs:
        alike = ("aeiouy", "csz", "ck", "mn") if len(known) > 5 else ("iy", "ae")
        return any({ours[0], theirs[0]} <= {*letters} for letters in alike)
    return len(known) > 4 and (theirs == ours[1:] or ours == theirs[1:])
