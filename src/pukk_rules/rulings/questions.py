"""Finding the questions in a piece of table talk."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pukk_rules.core.folding import fold
from pukk_rules.rulings.classifier import ASIDE, NOT_COVERED, classifier

_MOST_TOLD = 2  # sentences of a story that have a say in what is asked

# The words that open a question, in `plain` text.
WH = r"(?:who|whose|what|which|how|where|why|hv[aeo]\w*|(?:af|i|a|fra|med) hv\w+)(?:'?s)?\b"
VERB = (
    r"(?:(?:when )?(?:do|does|is|are|am|can|could|may|must|should|will|would)"
    r"|a (?:eg|ad|madur|hann|hun)|ma|meg\w+|th?[au]rf\w*|verd\w*|eru?|fa(?= eg)|fae?r|fae|get[ua]r?"
    r"|gild\w+|telst|kostar|vinnur|fae?st|dug[ai]r|nae?gir|hefur|breytist|gengur|matti)\b"
)
_OPENS = rf"(?:^|[,;:] )(?:(?:and|also|og|en),? )?{VERB}"
_ASKS = rf"\b{WH}|{_OPENS}|\b(?:can|do|may|must|ma|megum) (?:i|we|eg|vid)\b|\?"
_AND = r"(?:and also|and|also|og svo|og lika|og|en)"
_NEXT_QUESTION = rf"(?<!eins)[,;]? {_AND},? (?={WH}|{VERB})|, {_AND} (?=[ie]f )"


class Question(NamedTuple):
    """One question, as the sentences that tell it and ask it."""

    sentences: tuple[str, ...]
    asking: str

    @property
    def text(self) -> str:
        return " ".join(self.sentences)

    def gist(self, game: str) -> str:
        """The asking, and those sentences of a story that have most to do with the game."""
        story = [each for each in self.sentences if each != self.asking]
        story = sorted(story, key=lambda each: _idleness(game, each))[:_MOST_TOLD]
        return " ".join(each for each in self.sentences if each in (*story, self.asking))


def is_idle(game: str, sentence: str) -> bool:
    """Whether it more likely than not has nothing to do with any rule."""
    return _idleness(game, sentence) > 0.5


def _idleness(game: str, sentence: str) -> float:
    chances = classifier(game).chances(sentence)
    return chances.get(ASIDE, 0) + chances.get(NOT_COVERED, 0)


def questions_in(game: str, talk: str) -> list[Question]:
    """Each with the story that leads up to it. "Is that right?" is no question of its own."""
    found: list[Question] = []
    story: tuple[str, ...] = ()
    for sentence in _sentences(game, talk):
        story += (sentence,)
        is_told = "?" in talk and sentence.endswith((".", "!"))  # by one who uses question marks
        asks = not is_told and re.search(_ASKS, plain(sentence))
        if asks and next(iter(classifier(game).chances(sentence))) != ASIDE:
            found.append(Question(story, sentence))
            story = ()
    last = found.pop() if found else Question((), "")
    return [*found, last._replace(sentences=last.sentences + story)]


def _sentences(game: str, talk: str) -> Iterator[str]:
    """A sentence also ends where "and" leads from one question to another."""
    for sentence in re.split(r"(?<=[.?!]) ", talk):
        folded, start = plain(sentence), 0
        for joint in re.finditer(_NEXT_QUESTION, folded):
            first = sentence[start : joint.start()]
            if re.search(_ASKS, plain(first)):
                yield first
            elif joint[0].startswith(", og") and not is_idle(game, first):
                yield f"{first}?"  # in Icelandic, any verb may open a question
            else:
                continue
            start = joint.end()
        yield sentence[start:]


def plain(text: str) -> str:
    """Folded letter for letter, so that each word keeps its place."""
    return "".join((fold(letter) or letter)[0] for letter in text.replace("’", "'"))
