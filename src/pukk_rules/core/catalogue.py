"""The wording of the whole package, from the `.po` files that lie beside the code.

Each entry has its key as the context, its English as the id and its Icelandic as the translation.
They are read as they are, so there is nothing to compile. A library's reader would add a sixth to
the time that a command takes to start; the tests hold this one to Babel's result.
"""

import json
import re
from functools import cache
from pathlib import Path
from typing import Literal, get_args

Lang = Literal["en", "is"]
LANGUAGES: tuple[Lang, ...] = get_args(Lang)

_STRING = re.compile(r'^msg\S+ (".*")$', re.MULTILINE)


def look_up(key: str, lang: Lang, count: int = 1) -> str:
    """The key's template for that many things, or nothing if there is no such key."""
    if lang not in LANGUAGES:
        raise ValueError(f"lang must be 'en' or 'is', not {lang!r}")
    singular = count == 1 if lang == "en" else count % 10 == 1 and count % 100 != 11
    return forms(key, lang)[0 if singular else -1] if key in entries() else ""


@cache
def forms(key: str, lang: Lang) -> list[str]:
    """The singular, and the plural if there is one."""
    strings = [json.loads(string) for string in _STRING.findall(entries()[key])]
    half = len(strings) // 2
    return strings[:half] if lang == "en" else strings[half:]


@cache
def entries() -> dict[str, str]:
    """Each key's entry, not yet parsed."""
    texts = (path.read_text("utf-8") for path in Path(__file__).parents[1].rglob("*.po"))
    found = (entry for text in texts for entry in text.replace('"\n"', "").split('\nmsgctxt "')[1:])
    return {key: rest for key, _, rest in (entry.partition('"') for entry in found)}
