"""Any of our events, errors or results in words."""

from functools import singledispatch
from importlib import import_module

from pukk_rules.core.errors import InvalidValue, Problem, PukkError
from pukk_rules.core.text import LANGUAGES, Lang, Text

# Where the wording of each module's classes is registered. None of it loads until it is needed.
_WORDED_IN = {
    "pukk.engine": "pukk.present.narration",
    "kotra.engine": "kotra.present.narration",
    "kotra.referee": "kotra.present.throws",
    "pukk.referee": "rulings.wording",
    "rulings": "rulings.wording",
    "pukk.analysis": "pukk.present.figures",
}


def describe(thing: object, lang: Lang = "en") -> str:
    """An event, error, problem, `Text` or result, in English or Icelandic."""
    if lang not in LANGUAGES:
        raise InvalidValue(Text("problem.bad-value", word=lang, choices=LANGUAGES, hint=""))
    home = type(thing).__module__.removeprefix("pukk_rules.")
    if module := next((m for prefix, m in _WORDED_IN.items() if home.startswith(prefix)), None):
        import_module(f"pukk_rules.{module}")
    return words(thing).say(lang)


@singledispatch
def words(thing: object) -> Text:
    match thing:
        case Text():
            return thing
        case PukkError():
            return thing.text
        case Problem():
            return thing._located()
    raise TypeError(f"cannot describe {thing!r}")
