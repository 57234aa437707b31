"""Any of our events, errors or results in words, and their plain-text layout."""

from collections.abc import Iterable
from functools import singledispatch

from pukk_rules.core.errors import InvalidValue, Problem, PukkError, as_lang, located
from pukk_rules.core.text import Lang, Styled, Text, in_catalogue, joined, short


def describe(thing: object, lang: Lang = "en", *, on_screen: bool = False) -> str:
    """An event, error, problem, `Text` or result, in English or Icelandic.

    `on_screen` words it for someone who sees no file, key or flag.
    """
    return Styled(words(thing), on_screen=on_screen).say(as_lang(lang))


@singledispatch
def words(thing: object) -> Text:
    match thing:
        case Text():
            return thing
        case PukkError():
            return thing.text
        case Problem():
            return located(thing)
    raise InvalidValue(Text("problem.usage.no-words", given=repr(thing)))


Line = Text | str | None


def lines(parts: Iterable[Line]) -> Text:
    return joined("lines", *parts)


def indented(part: Text | str, depth: int = 1) -> Text:
    return joined("spaces", "  " * (depth - 1) + " ", part)


def label(thing: object, lang: Lang = "en") -> str:
    """A short name for a card, rank, suit, field, phase, move, variant or rule's key.

    What it gives for a card or a move is read back wherever one is taken.
    """
    if (text := short(thing)) is None and in_catalogue(f"label.{thing}"):
        text = Text(f"label.{thing}")
    if text is None:
        raise InvalidValue(Text("problem.usage.no-label", given=repr(thing)))
    return text.say(as_lang(lang))
