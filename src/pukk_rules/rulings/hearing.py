"""Hearing the ideas in a text, whatever its language, accents and slips of the finger.

`ideas.toml` and `unruled.toml`, here and in each game's folder, list the words for each idea.
"""

import re
import tomllib
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import takewhile
from operator import eq
from pathlib import Path
from typing import NamedTuple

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


@cache
def tables(game: str) -> dict[str, dict[str, str]]:
    """The shared word lists, with the game's own lists and cues added to them."""
    merged: dict[str, dict[str, str]] = defaultdict(dict)
    for folder in (Path(__file__).parent, Path(__file__).parents[1] / game):
        for path in sorted(folder.glob("*.toml")):
            for name, table in tomllib.loads(path.read_text("utf-8")).items():
                parting, known = " " if name in _WEIGHTS else ", ", merged[name]
                for key, listed in table.items():
                    known[key] = known[key] + parting + listed if key in known else listed
    return merged


class Vocabulary:
    """The words that a game's questions are made of."""

    def __init__(self, game: str) -> None:
        listed = tables(game)
        self.weights = {idea: weight for name, weight in _WEIGHTS.items() for idea in listed[name]}
        self.unruled = frozenset(listed["unruled"])
        self._askers = frozenset(listed["idle"]["asking"].split())
        self._phrases: dict[str, list[str]] = defaultdict(list)
        self.words_for = {
            idea: tuple(words.split()) for name in _WEIGHTS for idea, words in listed[name].items()
        }
        for idea, phrases in self.words_for.items():
            for phrase in phrases:
                self._phrases[phrase].append(idea)
        long = [phrase.split("_") for phrase in self._phrases if "_" in phrase]
        self._beginnings = {"_".join(words[:end]) for words in long for end in range(1, len(words))}
        self._patterns = set("_".join(self._phrases).split("_"))
        self._inner = [(each, each.strip("-")) for each in self._patterns if each[0] == "-"]
        self._fitting = lru_cache(4096)(self._patterns_for)

    def hear(self, text: str, proper: frozenset[str] = frozenset()) -> list[Word]:
        """Each word with its ideas. Given the `proper` stems too, it mends typos and sees names."""
        heard, asking = list[Word](), False
        for typed in _clauses(text):
            spelt = [_spelt(word) for word in typed]
            found = self._ideas(spelt)
            unknown = [at for at, ideas in enumerate(found) if not ideas] if proper else []
            for at in (at for at in unknown if spelt[at][:_STEM] not in proper):
                may_be_name = (at or heard) and typed[at].istitle() and len(typed[at]) <= _STEM
                if not may_be_name:
                    spelt[at] = self._mended(spelt[at])
            found = self._ideas(spelt) if unknown else found
            asking = asking or spelt[0] in self._askers
            for at, ideas in enumerate(found):
                ideas = ideas or _by_its_look(typed[at], spelt[at - 1] if at else "", proper)
                heard.append(Word(typed[at], spelt[at], frozenset(ideas), aside=not asking))
        return heard if asking else [word._replace(aside=False) for word in heard]

    def _ideas(self, words: Sequence[str]) -> list[set[str]]:
        """A phrase speaks for its words: "jack of clubs" says nothing of clubs."""
        fitting = [self._fitting(word) for word in words]
        phrases = [each for at in range(len(words)) for each in self._phrases_from(fitting, at)]
        long = [set(places) for places, _ in phrases if places[1:]]
        found: list[set[str]] = [set() for _ in words]
        for places, ideas in phrases:
            if not any(other > set(places) for other in long):
                for at in places:
                    found[at].update(ideas)
        return found

    def _phrases_from(
        self, fitting: Sequence[set[str]], at: int, begun: str = "", places: tuple[int, ...] = ()
    ) -> Iterator[tuple[tuple[int, ...], list[str]]]:
        """The phrases that go on at this word: the places of their words, and their ideas."""
        for pattern in (*fitting[at], "*") if begun else fitting[at]:
            phrase, own = begun + pattern, places if pattern == "*" else (*places, at)
            if phrase in self._phrases:
                yield own, self._phrases[phrase]
            if phrase in self._beginnings and at + 1 < len(fitting):
                yield from self._phrases_from(fitting, at + 1, f"{phrase}_", own)

    @cached_property
    def _by_initial(self) -> dict[str, list[str]]:
        """What a typo may be mended to, the longest first."""
        found = defaultdict(list)
        for pattern in sorted(self._patterns, key=lambda each: (-len(each), each)):
            # A wrong guess at one of these would deny the question its ruling.
            if len(pattern) > _STEM + 1 or self.unruled.isdisjoint(self._phrases.get(pattern, ())):
                found[pattern[0]].append(pattern)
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


def one_slip_apart(typed: str, known: str) -> bool:
    """Two letters swapped, or one doubled, dropped, added or mistaken for its like.

    The shorter the word, the fewer slips are forgiven: most would make another real word of it.
    """
    if abs(len(typed) - len(known)) > 1:
        return False
    at = sum(takewhile(bool, map(eq, typed, known)))
    ours, theirs, last = typed[at:], known[at:], typed[at - 1 : at]
    if theirs == ours[1::-1] + ours[2:] or ours == last + theirs or theirs == last + ours:
        return True
    if ours[1:] == theirs[1:] and ours and theirs:
        alike = ("aeiouy", "csz", "ck", "mn") if len(known) > 5 else ("iy", "ae")
        return any({ours[0], theirs[0]} <= {*letters} for letters in alike)
    return len(known) > 4 and (theirs == ours[1:] or ours == theirs[1:])


def _clauses(text: str) -> Iterator[list[str]]:
    for clause in re.split(r"[.?!,;:]", unicodedata.normalize("NFC", text)):
        if words := re.findall(r"[^\W_]+(?:['’][^\W_]+)?|[♣♦♥♠]", clause):
            yield words


def _by_its_look(word: str, last: str, proper: frozenset[str]) -> set[str]:
    if word[0].isdigit():
        return {NUMBER}
    # After "in" it is no person, and may be another game.
    is_name = word.istitle() and last not in ("in", "i") and _spelt(word)[:_STEM] not in proper
    return {NAME} if proper and (is_name or word.endswith(("'s", "’s"))) else set()


@lru_cache(4096)
def _spelt(word: str) -> str:
    if word.lower() == "ás":  # which would fold to the English "as"
        return "asinn"
    return re.sub("['’]", "", fold(word)) or word


@cache
def vocabulary(game: str) -> Vocabulary:
    return Vocabulary(game)
