"""Hearing the ideas in a text, whatever its language, accents and slips of the finger.

`ideas.toml`, here and in each game's folder, lists the words for each idea.
"""

import re
import tomllib
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from os.path import commonprefix
from pathlib import Path
from typing import NamedTuple

from attrs import define, field

from pukk_rules.core.folding import fold

LONGEST_QUESTION = 1000
NAME, NUMBER = "name", "number"
_WEIGHTS = {"idle": 0, "faint": 1, "plain": 2, "telling": 3, "unruled": 3}
_STEM = 5
_SHORTEST_TYPO = 4


class Word(NamedTuple):
    """A word as it was typed, and the ideas that it stands for. A stranger has none."""

    typed: str
    spelt: str  # folded, and mended if it was a typo
    ideas: frozenset[str]
    aside: bool  # it comes before the asking begins

    @property
    def stem(self) -> str:
        return self.spelt[:_STEM]


@define
class _Phrases:
    """A trie of word patterns."""

    ideas: set[str] = field(factory=set)
    then: defaultdict[str, "_Phrases"] = field(factory=lambda: defaultdict(_Phrases))


@cache
def tables(game: str) -> dict[str, dict[str, str]]:
    """The shared word lists, with the game's own lists and cues added to them."""
    merged: dict[str, dict[str, str]] = defaultdict(dict)
    for folder in (Path(__file__).parent, Path(__file__).parents[1] / game):
        for path in sorted(folder.glob("*.toml")):
            parting = ", " if path.stem == "cues" else " "
            for name, table in tomllib.loads(path.read_text("utf-8")).items():
                for key, listed in table.items():
                    merged[name][key] = f"{merged[name].get(key, '')}{parting}{listed}"
    return merged


class Vocabulary:
    """The words that a game's questions are made of."""

    def __init__(self, game: str) -> None:
        self.weights: dict[str, int] = {}
        self.unruled = frozenset(tables(game)["unruled"])
        self._askers = frozenset(tables(game)["idle"]["asking"].split())
        self._phrases, self._patterns = _Phrases(), set[str]()
        for name, weight in _WEIGHTS.items():
            for idea, listed in tables(game)[name].items():
                self.weights[idea] = weight
                for phrase in listed.split():
                    self._add(phrase.split("_"), idea)
        self._inner = [
            (pattern, pattern.strip("-")) for pattern in self._patterns if pattern[0] == "-"
        ]
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for pattern in sorted(self._patterns, key=lambda each: (-len(each), each)):
            # A wrong guess at one of these would deny the question its ruling.
            alone = self._phrases.then.get(pattern)
            if not (alone and alone.ideas & self.unruled and len(pattern) <= _STEM + 1):
                self._by_initial[pattern[0]].append(pattern)
        self._fitting = lru_cache(4096)(self._patterns_for)

    def _add(self, patterns: list[str], idea: str) -> None:
        node = self._phrases
        for pattern in patterns:
            node = node.then[pattern]
        node.ideas.add(idea)
        self._patterns.update(patterns)

    def hear(self, text: str, proper: frozenset[str] = frozenset()) -> list[Word]:
        """Each word with its ideas. Given more `proper` stems, it mends what looks like a typo."""
        typed = list(_split(text))
        spelt = [_spelt(word) for word, _ in typed]
        found = self._ideas(spelt)
        if proper:
            for at, word in enumerate(spelt):
                if not (found[at] or word[:_STEM] in proper or _is_short_name(*typed[at])):
                    spelt[at] = self._mended(word)
            found = self._ideas(spelt)
        opening = (at for at, (_, opens) in enumerate(typed) if opens and spelt[at] in self._askers)
        asking, heard = next(opening, 0), []
        for at, ((word, _), ideas) in enumerate(zip(typed, found, strict=True)):
            if not ideas and word[0].isdigit():
                ideas = {NUMBER}
            elif not ideas and proper and word.istitle() and spelt[at][:_STEM] not in proper:
                # After "in" it is no person, and may be another game.
                ideas = set() if at and spelt[at - 1] in ("in", "i") else {NAME}
            heard.append(Word(word, spelt[at], frozenset(ideas), aside=at < asking))
        return heard

    def _ideas(self, words: Sequence[str]) -> list[set[str]]:
        """A phrase speaks for its words: "jack of clubs" says nothing of clubs."""
        fitting = [self._fitting(word) for word in words]
        found: list[set[str]] = [set() for _ in words]
        phrases = [
            each for at in range(len(words)) for each in _phrases_from(self._phrases, fitting, at)
        ]
        hiding = [set(places) for places, _ in phrases if places[1:]]
        for places, ideas in phrases:
            for at in () if any(set(places) < other for other in hiding) else places:
                found[at] |= ideas
        return found

    def _patterns_for(self, word: str) -> set[str]:
        starts = (f"{word[:end]}-" for end in range(2, min(len(word), 20) + 1))
        inner = (
            pattern
            for pattern, part in self._inner
            if part in word and (pattern[-1] == "-" or word.endswith(part))
        )
        return self._patterns.intersection((word, *starts, *inner))

    def _mended(self, word: str) -> str:
        if len(word) < _SHORTEST_TYPO or word in self._patterns:
            return word
        for pattern in self._by_initial.get(word[0], ()):
            known = pattern.rstrip("-")
            if known != pattern and word.startswith(known):
                continue
            ends = [len(word)] if known == pattern else [len(known) + by for by in (0, 1, -1)]
            for end in ends:
                if (known == pattern or end > _SHORTEST_TYPO) and one_slip_apart(word[:end], known):
                    return known + word[end:]
        return word


def _phrases_from(
    node: _Phrases, fitting: Sequence[Iterable[str]], at: int, places: tuple[int, ...] = ()
) -> Iterator[tuple[tuple[int, ...], set[str]]]:
    if node.ideas:
        yield places, node.ideas
    for pattern in (*fitting[at], "*") if at < len(fitting) else ():
        if pattern in node.then:
            own = places if pattern == "*" else (*places, at)
            yield from _phrases_from(node.then[pattern], fitting, at + 1, own)


def one_slip_apart(typed: str, known: str) -> bool:
    """Two letters swapped, or one doubled, dropped, added or mistaken for its like.

    The shorter the word, the fewer slips are forgiven: most would make another real word of it.
    """
    if abs(len(typed) - len(known)) > 1:
        return False
    at = len(commonprefix((typed, known)))
    ours, theirs, last = typed[at:], known[at:], typed[at - 1 : at]
    if theirs == ours[1::-1] + ours[2:] or ours == last + theirs or theirs == last + ours:
        return True
    if ours[1:] == theirs[1:] and ours and theirs:
        alike = ("aeiouy", "csz", "ck", "mn") if len(known) > 5 else ("iy",)
        return any({ours[0], theirs[0]} <= {*letters} for letters in alike)
    return len(known) > 4 and (theirs == ours[1:] or ours == theirs[1:])


def _split(text: str) -> Iterator[tuple[str, bool]]:
    """Each word, and whether it opens a clause."""
    for clause in re.split(r"[.?!,;:]", unicodedata.normalize("NFC", text)):
        for at, word in enumerate(re.findall(r"[^\W_]+(?:['’][^\W_]+)?|[♣♦♥♠]", clause)):
            yield word, at == 0


def _is_short_name(word: str, opens: bool) -> bool:
    return word[0].isupper() and not opens and len(word) <= _STEM


def _spelt(word: str) -> str:
    if word.lower() == "ás":  # which would fold to the English "as"
        return "asinn"
    return re.sub("['’]", "", fold(word)) or word


@cache
def vocabulary(game: str) -> Vocabulary:
    return Vocabulary(game)
