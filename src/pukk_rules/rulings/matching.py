"""Finding what a question is about: a rule, a word of the game or a step of the round.

A rule is found by its own wording in both languages, and by the cues in its game's `cues.toml`.
Words that no rule knows count against it.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Set
from functools import cache, lru_cache
from typing import NamedTuple

from pukk_rules.core.catalogue import LANGUAGES, entries, forms
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulings.hearing import LONGEST_QUESTION, Word, tables, vocabulary

_OWN_WORD = 3  # the weight of a word that stands for no idea
_SUPPORT = 0.25  # what an idea counts for when a rule knows it, and its cue does not need it
_BESIDE = 0.75  # against a rule, for each telling idea that it does not know
_CUED = 0.5  # what its wording alone counts for, if a rule has cues
_MOSTLY = 0.75  # the share of a question that a rule's wording must have, to be evidence alone
_STRANGER, _STRANGER_ASIDE = 1.0, 0.3  # against a rule: in the asking, and in the story before it
_SURE, _POSSIBLE = 3.0, 2.0
_CLEAR_LEAD, _CLOSE = 0.2, 0.75
_MOST_CANDIDATES = _FEW_RULES = 3


class Cues:
    """Alternatives, each of which needs some ideas and may bar others."""

    def __init__(self, listed: str) -> None:
        cues = [cue.split() for cue in listed.split(",") if cue.strip()]
        self._cues = [
            (
                [frozenset(part.split("|")) for part in cue if part[0] != "!"],
                frozenset(part[1:] for part in cue if part[0] == "!"),
            )
            for cue in cues
        ]
        self.ideas = frozenset(idea for needs, _ in self._cues for need in needs for idea in need)

    def met_by(self, weights: Mapping[str, int]) -> set[str]:
        """The ideas that meet the weightiest cue, or none."""
        met = (
            {max(sorted(need.intersection(weights)), key=weights.__getitem__) for need in needs}
            for needs, barred in self._cues
            if barred.isdisjoint(weights) and not any(need.isdisjoint(weights) for need in needs)
        )
        return max(met, key=lambda ideas: sum(map(weights.__getitem__, ideas)), default=set())


class Candidates(NamedTuple):
    """The rules that a question may be about, the likeliest first."""

    keys: tuple[str, ...] = ()
    sure: bool = False


class Question:
    """A question, or a house rule, as one game hears it."""

    def __init__(self, game: str, text: str) -> None:
        self.game, self.text = game, text[:LONGEST_QUESTION]
        self.words = vocabulary(game).hear(self.text, _proper_stems(game))
        self.weights = _weights(game, self.words)
        self.strangers = [
            word for word in self.words if not word.ideas and word.stem not in _proper_stems(game)
        ]
        self._ideas = {idea for word in self.words for idea in word.ideas}
        self._unruled = vocabulary(game).unruled.intersection(self.weights)

    def subject(self) -> str | None:
        """The words, if any, that name something which no rule is about."""
        named = [word for word in self.words if word.ideas & self._unruled]
        return " ".join(word.typed for word in named if word.ideas == named[0].ideas) or None

    def rules(self) -> Candidates:
        """The rules for which there is more evidence than doubt."""
        scores = {
            key: score - self._doubt()
            for key, score in self.evidence().items()
            if self._unruled <= _profiles(self.game)[key]
        }
        best = max(scores.values(), default=0)
        if best < _POSSIBLE:
            return Candidates(self._nearest())
        keys = [key for key in scores if scores[key] >= best * _CLOSE][:_MOST_CANDIDATES]
        ahead = not keys[1:] or best - scores[keys[1]] >= _CLEAR_LEAD
        return Candidates(tuple(keys), sure=best >= _SURE and ahead)

    def evidence(self) -> dict[str, float]:
        """For each rule that has any, the likeliest first."""
        scores, total = {}, self._weigh(self.weights)
        for key, known in _profiles(self.game).items():
            cues = _cues(self.game, "rules").get(key)
            shared = self._weigh(known)
            found = self._weigh(cues.met_by(self.weights)) if cues else 0
            worded = self._weigh(_wordings(self.game)[key])
            rare = self._weigh(_wordings(self.game)[key] & _rare(self.game))
            if worded >= total * _MOSTLY and worded > _OWN_WORD and rare >= _OWN_WORD:
                found = max(found, worded * (_CUED if cues else 1) * worded / total)
            if found:
                beside = sum(self.weights[each] > 2 for each in self._ideas - known)
                scores[key] = found + _SUPPORT * (shared - found) - _BESIDE * beside
        return dict(sorted(scores.items(), key=lambda scored: -scored[1]))

    def term(self) -> str | None:
        """The word of the glossary whose meaning is asked for."""
        named = {term: cues.met_by(self.weights) for term, cues in _terms(self.game).items()}
        for term in sorted(filter(named.get, named), key=lambda each: -self._weigh(named[each])):
            rest = self._rest(named[term], "word")
            if self.asks("meaning") and self._weigh(rest) <= _OWN_WORD and not self._unruled:
                return term
            if self.asks("identity") and not rest and not self.strangers:
                return term
        return None

    def steps(self) -> tuple[str, ...]:
        """The steps of a round that are asked for: one, all or none."""
        walk = tuple(SPECS[self.game].walk)
        shift = 1 if self.asks("after") else -1 if self.asks("before") else 0
        if not (shift or self.asks("how")) or self._unruled:
            return ()
        named = self._met("steps")
        if shift > 0:
            named |= self._met("done")
        known = {idea for ideas in named.values() for idea in ideas}
        if self._rest(known, "step") or self._doubt() >= self._weigh(self.weights) // 6 + 1:
            return ()
        places = sorted(map(walk.index, named))
        if not places:
            return walk if self.weights.keys() & {"whole", "play", "explain", "game"} else ()
        at = places[0] if shift < 0 else places[-1]
        return (walk[min(max(at + shift, 0), len(walk) - 1)],)

    def likeness(self, text: str) -> float:
        """The share of the question that a house rule has, if they have a word of their own."""
        theirs = _heard(self.game, text)
        own = {word.stem[:4] for word in theirs.strangers} | theirs._unruled
        shared = {each for each in self.weights if each in theirs.weights or each[1:5] in own}
        ours = {word.stem[:4] for word in self.strangers} | self._unruled
        share = self._weigh(shared) / (self._weigh(self.weights) or 1)
        return 1 + share if own & ours else share

    def _nearest(self) -> tuple[str, ...]:
        """If all its words are the game's, it may well be covered: the rules that know the most."""
        total = self._weigh(self.weights)
        if self.strangers or self._unruled or total <= _OWN_WORD:
            return ()
        shares = {
            key: self._weigh(known) + self._weigh(_wordings(self.game)[key]) / 2
            for key, known in _profiles(self.game).items()
            if self._weigh(known) >= total * _MOSTLY
        }
        return tuple(sorted(shares, key=lambda key: -shares[key])[:_MOST_CANDIDATES])

    def _weigh(self, ideas: Iterable[str]) -> int:
        return sum(self.weights.get(idea, 0) for idea in self.weights.keys() & ideas)

    def _doubt(self) -> float:
        return sum(_STRANGER_ASIDE if word.aside else _STRANGER for word in self.strangers)

    def asks(self, kind: str) -> bool:
        """Whether it meets a cue under `asks`."""
        return bool(_cues(self.game, "asks")[kind].met_by(self.weights))

    def _met(self, table: str) -> dict[str, frozenset[str]]:
        """For each entry whose cues are met, all the ideas that they name."""
        listed = _cues(self.game, table).items()
        return {key: cues.ideas for key, cues in listed if cues.met_by(self.weights)}

    def _rest(self, named: Set[str], kind: str) -> set[str]:
        """The ideas of the words that neither name the thing nor merely stand around it."""
        harmless = {*named, *tables(self.game)["around"][kind].split()}
        rest = (word.ideas for word in self.words if word.ideas.isdisjoint(harmless))
        return {idea for ideas in rest for idea in ideas if self.weights[idea]}


def rules_about(game: str, text: str) -> list[str]:
    """The rules that a house rule seems to be about, the likeliest first. In doubt, it is."""
    scores = _heard(game, text).evidence()
    least = max(_SURE, max(scores.values(), default=0) / 2)
    return [key for key, score in scores.items() if score >= least]


@lru_cache(256)
def _heard(game: str, text: str) -> Question:
    return Question(game, text)


def _weights(game: str, words: Iterable[Word]) -> dict[str, int]:
    """Each idea's weight. A word that has no idea stands for itself, as `'stem`."""
    known, found = vocabulary(game).weights, {}
    for word in words:
        found |= {idea: known[idea] for idea in word.ideas} or {f"'{word.stem}": _OWN_WORD}
    return found


@cache
def _cues(game: str, table: str) -> dict[str, Cues]:
    return {key: Cues(listed) for key, listed in tables(game)[table].items()}


@cache
def _terms(game: str) -> dict[str, Cues]:
    return {term: Cues(term) for term in SPECS[game].glossary} | _cues(game, "terms")


@cache
def _wordings(game: str) -> dict[str, frozenset[str]]:
    """The ideas and the words in each rule's label, question and sentences."""
    keys, texts = SPECS[game].keys, defaultdict[str, list[str]](list)
    for message in entries():
        for prefix in filter(message.startswith, ("label.", f"{game}.topic.", f"{game}.rule.")):
            parts = message.removeprefix(prefix).split(".")
            key = parts[0] if parts[0] in keys else ".".join(parts[:2])
            texts[key] += (forms(message, lang)[-1] for lang in LANGUAGES if key in keys)
    said = {key: re.sub("{.*?}", "", ". ".join(texts[key])) for key in keys}
    return {key: frozenset(_weights(game, vocabulary(game).hear(said[key]))) for key in keys}


@cache
def _profiles(game: str) -> dict[str, frozenset[str]]:
    """All that each rule knows of."""
    cues = _cues(game, "rules")
    return {
        key: own | cues[key].ideas if key in cues else own for key, own in _wordings(game).items()
    }


@cache
def _rare(game: str) -> frozenset[str]:
    """The ideas and words that are in the wording of few rules."""
    counts = Counter(each for own in _wordings(game).values() for each in own)
    return frozenset(each for each, rules in counts.items() if rules <= _FEW_RULES)


@cache
def _proper_stems(game: str) -> frozenset[str]:
    return frozenset(word[1:] for own in _wordings(game).values() for word in own if word[0] == "'")
