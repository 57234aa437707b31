"""The words of a game, which serve the docs, the sheet and `ask`."""

from typing import Any

from attrs import frozen

from pukk_rules.core.data import plain
from pukk_rules.core.describing import words
from pukk_rules.core.folding import fold
from pukk_rules.core.text import Lang, Text
from pukk_rules.rulebook.spec import SPECS


@frozen(kw_only=True)
class Term:
    """A word of the game in both languages, what it means, and the rule that brings it up."""

    key: str
    english: str
    icelandic: str
    meaning: Text
    rule: str

    def to_data(self, lang: Lang = "en") -> dict[str, Any]:
        """JSON data."""
        return dict(plain(self, lang))


def glossary(game: str) -> tuple[Term, ...]:
    return tuple(
        Term(
            key=key,
            english=name.say("en"),
            icelandic=name.say("is"),
            meaning=Text(f"{game}.meaning.{key}"),
            rule=rule,
        )
        for key, rule in SPECS[game].glossary.items()
        for name in [Text(f"{game}.term.{key}")]
    )


@words.register
def _term(term: Term) -> Text:
    if fold(term.english) == fold(term.icelandic):
        return Text("term.shared", word=term.english, meaning=term.meaning)
    return Text("term", english=term.english, icelandic=term.icelandic, meaning=term.meaning)
