"""Messages that are built anywhere and worded later, in either language."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import singledispatch
from itertools import groupby
from string import Formatter
from typing import Any, Literal, NamedTuple

from attrs import frozen

from pukk_rules.core.catalogue import LANGUAGES as LANGUAGES, Lang as Lang, entries, look_up

_LONGEST_QUOTE = 60
_SEPARATORS = {"commas": ", ", "spaces": " ", "lines": "\n"}


class Style(NamedTuple):
    """How a message is put into words, along with every message within it."""

    lang: Lang
    on_screen: bool = False  # for someone who sees no file, key or flag
    with_mend: bool = True
    respell: Callable[[str], str] = str  # what is done to the words between backticks

    def quoted(self, words: str) -> str:
        if not self.on_screen:
            return f"`{self.respell(words)}`"
        name = look_up(f"label.{words}", self.lang)  # a rule's key gives way to its name
        return look_up("quoted.screen", self.lang).format(words=name or words)


@frozen(init=False)
class Text:
    """A key of the catalogue and its arguments. The argument `n` chooses the plural.

    In a message, `{rank:acc}` asks for a grammatical form, `{Rank}` capitalises and `{word:q}`
    quotes what a user typed. A tuple is joined with "and", or as `or`, `commas`, `spaces` or
    `lines` asks.

    A complaint is followed by its mend: the catalogue's `KEY.mend`, and then the argument `hint`.
    Where a message or a mend names a key or a flag, `KEY.screen` says it without.
    """

    key: str
    args: tuple[tuple[str, object], ...]

    def __init__(self, key: str, /, **args: object) -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "args", tuple(args.items()))

    def __str__(self) -> str:
        return self.say("en")

    def say(self, lang: Lang, form: str = "") -> str:
        return self._worded(Style(lang), form)

    def _worded(self, style: Style, form: str) -> str:
        args = dict(self.args)
        count = args.get("n")
        plural = abs(count) if isinstance(count, int) else 1
        keys = (f"{self.key}.{form}", f"{self.key}.screen" * style.on_screen, self.key)
        template = look_up(next(filter(in_catalogue, keys), ""), style.lang, plural)
        if not template:
            raise KeyError(self.key)
        pieces = [_filled(piece, args, style) for piece in template.split("`")]
        pieces[1::2] = map(style.quoted, pieces[1::2])
        mends = self._own_mends() if style.with_mend else ()
        return " ".join(["".join(pieces), *(mend._worded(style, "") for mend in mends)])

    def _own_mends(self) -> Iterator["Text"]:
        args = dict(self.args)
        hint = args.pop("hint", None)
        if in_catalogue(key := f"{self.key}.mend"):
            yield Text(key, **args)
        if isinstance(hint, Text):
            yield hint


class Styled(Text):
    """Another message, in a style that is changed as given. It keeps that message's key."""

    def __init__(self, text: Text, **changes: object) -> None:
        super().__init__(text.key, text=text, changes=tuple(changes.items()))

    def _worded(self, style: Style, form: str) -> str:
        args: dict[str, Any] = dict(self.args)
        text: Text = args["text"]
        return text._worded(style._replace(**dict(args["changes"])), form)


def cause_of(text: Text) -> Text:
    """A complaint without its mend."""
    return Styled(text, with_mend=False)


def mend_of(text: Text) -> Text | None:
    """What a complaint says to do, with the mends of any complaints that it quotes."""
    args: dict[str, Any] = dict(text.args)
    if isinstance(text, Styled):
        mend = mend_of(args["text"])
        return mend and Styled(mend, **dict(args["changes"]))
    within = (each for arg in args.values() for each in (arg if isinstance(arg, tuple) else (arg,)))
    quoted = filter(None, (mend_of(each) for each in within if isinstance(each, Text)))
    mends = (*quoted, *text._own_mends())
    return joined("spaces", *mends) if mends else None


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


def _filled(template: str, args: Mapping[str, object], style: Style) -> str:
    parts = []
    for literal, name, spec, _ in Formatter().parse(template):
        parts.append(literal)
        if name:
            words = _word(args[name.lower()], spec or "", style)
            parts.append(words[:1].upper() + words[1:] if name[0].isupper() else words)
    return "".join(parts)


def _word(value: object, spec: str, style: Style) -> str:
    lang = style.lang
    if isinstance(value, Text):
        return value._worded(style, spec)
    if labelled := short(value):
        value = labelled.say(lang)
    if isinstance(value, tuple):
        how, _, form = spec.partition(" ")
        if how not in (*_SEPARATORS, "or"):
            how, form = "and", spec
        words = [_word(item, form, style) for item in value]
        if how in _SEPARATORS or len(words) < 2:
            return _SEPARATORS.get(how, "").join(words)
        return Text(f"join.{how}", first=", ".join(words[:-1]), last=words[-1]).say(lang)
    if spec == "q":
        text = " ".join(str(value).split())
        return style.quoted(f"{text[:_LONGEST_QUOTE]}…" if len(text) > _LONGEST_QUOTE else text)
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
