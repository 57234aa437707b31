"""Players' names: what may be one, and when two are the same."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from pukk_rules.core.errors import InvalidValue, expect
from pukk_rules.core.folding import did_you_mean
from pukk_rules.core.text import Text

LONGEST_NAME = 100
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_ODD_SPACE = re.compile("[\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\x0c]")


def as_seen(text: str) -> str:
    """The text as it looks: plain spaces, nothing invisible, and each accent on its letter."""
    return unicodedata.normalize("NFC", _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text)))


def name_key(name: str) -> str:
    return caseless(as_seen(name))


def caseless(name: str) -> str:
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", name.strip()).casefold())


def new_name(typed: str, taken: Iterable[str]) -> str:
    """The name as it is kept, if it is a proper one and nobody has it."""
    name = as_seen(typed).strip() if isinstance(typed, str) else ""
    if not name or name[0] == "_" or len(name) > LONGEST_NAME or _UNPRINTABLE.search(name):
        raise InvalidValue(Text("problem.bad-name", name=repr(typed)[1:-1], most=LONGEST_NAME))
    if name_key(name) in map(name_key, taken):
        raise InvalidValue(Text("problem.repeated-player", name=name))
    return name


def new_names(typed: Iterable[str]) -> tuple[str, ...]:
    if isinstance(typed, str):
        raise InvalidValue(Text("problem.bad-name.list", name=typed))
    expect(typed, Iterable, "players", "names")
    names: list[str] = []
    for name in typed:
        names.append(new_name(name, names))
    return tuple(names)


def split_names(typed: str) -> list[str]:
    """The names in `Anna, Björn og Dóra`."""
    return [name.strip() for name in re.split(r"[,;]| og | and | & ", typed) if name.strip()]


def seat_of(name: str, players: Sequence[str]) -> int:
    if name in players:
        return players.index(name)
    keys = [name_key(player) for player in players]
    if (key := name_key(str(name))) in keys:
        return keys.index(key)
    raise unknown_player(str(name), players)


def unknown_player(name: str, players: Sequence[str]) -> InvalidValue:
    hint = did_you_mean(name, players)
    return InvalidValue(
        Text("problem.unknown-player", name=name, players=tuple(players), hint=hint)
    )


def tidy(text: str) -> str:
    """Free text as it is kept."""
    return unicodedata.normalize("NFC", re.sub("[\ud800-\udfff]", "\ufffd", text)).strip()
