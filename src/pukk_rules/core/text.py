"""Messages that are built anywhere and worded later, in either language."""

from collections.abc import Iterable
from functools import singledispatch
from itertools import groupby
from string import Formatter
from typing import Literal

from attrs import frozen

from pukk_rules.core.catalogue import LANGUAGES as LANGUAGES, Lang as Lang, entries, look_up

_LONGEST_QUOTE = 60
_SEPARATORS = {"commas": ", ", "spaces": " ", "lines": "\n"}


@frozen(init=False)
class Text:
    """A key of the catalogue and its arguments. The argument `n` chooses the plural.

    In a message, `{rank:acc}` asks for a grammatical form, `{Rank}` capitalises and `{word:q}`
    quotes what a user typed. A tuple is joined with "and", or as `or`, `commas`, `spaces` or
    `lines` asks.
    """

    key: str
    args: tuple[tuple[str, object], ...]

    def __init__(self, key: str, /, **args: object) -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "args", tuple(args.items()))

    def __str__(self) -> str:
        return self.say("en")

    def say(self, lang: Lang, form: str = "") -> str:
        args = dict(self.args)
        count = args.get("n")
        plural = abs(count) if isinstance(count, int) else 1
        template = look_up(f"{self.key}.{form}", lang, plural) or look_up(self.key, lang, plural)
        if not template:
            raise KeyError(self.key)
        parts = []
        for literal, name, spec, _ in Formatter().parse(template):
            parts.append(literal)
            if name:
                words = _word(args[name.lower()], spec or "", lang)
                parts.append(words[:1].upper() + words[1:] if name[0].isupper() else words)
        return "".join(parts)


def joined(how: Literal["spaces", "lines"], *parts: Text | str | None) -> Text:
    """The parts that are not None, one after another."""
    return Text(f"join.{how}", parts=tuple(part for part in parts if part is not None))


def signed_text(value: float) -> Text:
    return Text("number.signed", value=value)


def in_catalogue(key: str) -> bool:
    return key in entries()


@singledispatch
def short(thing: object) -> Text | None:
    """The label of a card, a move or the like. It stands for the thing in every message."""
    return None


def _word(value: object, spec: str, lang: Lang) -> str:
    if isinstance(value, Text):
        return value.say(lang, spec)
    if labelled := short(value):
        value = labelled.say(lang)
    if isinstance(value, tuple):
        how, _, form = spec.partition(" ")
        if how not in (*_SEPARATORS, "or"):
            how, form = "and", spec
        words = [_word(item, form, lang) for item in value]
        if how in _SEPARATORS or len(words) < 2:
            return _SEPARATORS.get(how, "").join(words)
        return Text(f"join.{how}", first=", ".join(words[:-1]), last=words[-1]).say(lang)
    if spec == "q":
        text = " ".join(str(value).split())
        return f"`{text[:_LONGEST_QUOTE]}…`" if len(text) > _LONGEST_QUOTE else f"`{text}`"
    if spec == "count":
        return f"{value:,}".replace(",", Text("number.thousands").say(lang))
    if isinstance(value, float):
        return format(value, spec).replace(".", Text("number.point").say(lang))
    return str(value)


def spans(sizes: Iterable[int]) -> str:
    """Table sizes as they are written: `2-4, 7`."""
    counted = enumerate(sorted(sizes))
    runs = [[size for _, size in run] for _, run in groupby(counted, lambda at: at[1] - at[0])]
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
