"""The words of a file in either language. The catalogue has each one's Icelandic as `word.WORD`."""

import re
from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from pukk_rules.core.catalogue import LANGUAGES, Lang, entries, look_up
from pukk_rules.core.folding import fold_key, nearest
from pukk_rules.core.text import Styled, Text


def spell(key: str, lang: Lang) -> str:
    """A word, or a dotted key, as a file in that language has it."""
    if lang == "en":
        return key
    words = (look_up(f"word.{word}", lang) or word for word in key.split("."))
    return look_up(f"word.{key}", lang) or ".".join(words)


def recognise(typed: str, known: Collection[str]) -> str | None:
    """The known word or key that was typed, in either language and whatever its accents."""
    key = fold_key(typed)
    return key if key in known else spellings(tuple(known)).get(key)


def nearest_word(typed: str, known: Iterable[str]) -> str | None:
    """The known word or key that was most likely meant, in either language."""
    spelt = spellings(tuple(known))
    return spelt.get(nearest(typed, spelt) or "")


@lru_cache(maxsize=128)
def spellings(known: tuple[str, ...]) -> dict[str, str]:
    """Each way to write each key, folded. The languages may be mixed within a dotted one."""
    found: dict[str, str] = {}
    for key in known:
        parts = ([spell(word, lang) for lang in LANGUAGES] for word in key.split("."))
        found |= {fold_key(".".join(words)): key for words in product(*parts)}
        found[fold_key(spell(key, "is"))] = key
    return found


def icelandic_words(lines: Iterable[str]) -> frozenset[str]:
    """The words that a message about this file should give in Icelandic.

    They are those that the file does, and if most of its keys are Icelandic, all that it lacks.
    """
    typed = {fold_key(part) for line in lines for part in re.split(r"[-:.,\[\]{}#]", line)}
    telling = {word: spelt for word, spelt in _words().items() if spelt != word}  # `púkk` is not
    english = telling.keys() & typed
    icelandic = {word for word, spelt in telling.items() if spelt in typed} - english
    return frozenset(_words().keys() - english if len(icelandic) > len(english) else icelandic)


@cache
def _words() -> dict[str, str]:
    words = (key.removeprefix("word.") for key in entries() if key.startswith("word."))
    return {word: fold_key(spell(word, "is")) for word in words}


def respelt(text: Text, words: frozenset[str]) -> Text:
    """The message with these words in Icelandic, wherever they stand between backticks."""
    return Styled(text, respell=_InIcelandic(words))


class _InIcelandic(NamedTuple):
    words: frozenset[str]

    def __call__(self, typed: str) -> str:
        """A dotted key is respelt whole, or not at all."""

        def respell(key: re.Match[str]) -> str:
            known = self.words.intersection(key[0].split("."))
            return spell(key[0], "is") if known else key[0]

        return re.sub(r"(?<![\w.-])\w+(?:\.\w+)*(?![\w-])", respell, typed)
