"""Finding what a question is about: a rule, a word of the game or a step of the round.

A rule is found by its own wording in both languages, and by the cues in its game's `cues.toml`.
Words that no rule knows count against it.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from math import log
from typing import NamedTuple

from pukk_rules.core.catalogue import LANGUAGES, entries, forms
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulings.hearing import LONGEST_QUESTION, Word, tables, vocabulary

_OWN_WORD = 3  # the weight of a word that stands for no idea
_CUED, _UNCUED = 0.6, 1.5  # what likeness counts for, in a rule with cues and in one without
_UNWORDED = 0.5  # what an idea counts for in likeness, if only a rule's cues know it
_MOSTLY = 0.75  # the share of a question that a rule must know, if no cue of its own is met
_ENOUGH = 0.5  # and the share that it must know to be sure
_STRANGER, _STRANGER_ASIDE = 1.5, 0.3  # against a rule: in the asking, and in the story before it
_SURE, _POSSIBLE, _FAINT = 2.6, 2.0, 0.8  # the evidence for a ruling, and for a candidate
_CLEAR_LEAD = 0.5  # over the next rule, to be sure
_CLOSE = 0.75  # the share of the best rule's evidence that another candidate must have
_LEEWAY, _LEEWAY_IF_PLAIN = 1.5, 0.5  # what else a question about a step may hold
_MOST_CANDIDATES = 3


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
        senses = {
            frozenset(filter(self.weights.get, _weights(game, [word])))
            for word in self.words
            if word not in self.strangers
        }
        self._weighed = [
            (max(map(self.weights.__getitem__, each)), each) for each in senses if each
        ]
        self._unruled = vocabulary(game).unruled.intersection(self.weights)

    def asks(self, kind: str) -> bool:
        """Whether it meets a cue under `asks`."""
        return bool(_cues(self.game, "asks")[kind].met_by(self.weights))

    def subject(self) -> str | None:
        """The words, if any, that name something which no rule is about."""
        named = [word for word in self.words if word.ideas & self._unruled]
        first = " ".join(word.typed for word in named if word.ideas == named[0].ideas)
        return first or next(self._strange_things(), None)

    def rules(self) -> Candidates:
        """The rules for which there is more evidence than doubt."""
        known, doubt = _profiles(self.game), self.doubt()
        found = {key: score for key, score in self.evidence.items() if self._is_ruled_by(key)}
        best = max(found.values(), default=0)
        # Where every word is the game's, a faint likeness is no ground to say "not covered".
        least = _POSSIBLE + doubt if self.strangers or not self._weighed[1:] else _FAINT
        if best < least or any(self._strange_things()):
            return Candidates()
        first, *others = (key for key in found if found[key] >= best * _CLOSE)
        ahead = not others or best - found[others[0]] >= _CLEAR_LEAD
        sure = ahead and best - doubt >= _SURE and self._share(known[first]) >= _ENOUGH
        return Candidates((first, *others)[:_MOST_CANDIDATES], sure)

    @cached_property
    def evidence(self) -> dict[str, float]:
        """For each rule that has any, the likeliest first."""
        return self.evidence_with(())

    def evidence_with(self, implied: Iterable[str]) -> dict[str, float]:
        """The same, where cues may use the `implied` ideas too."""
        scores, rarity = {}, _rarity(self.game)
        ideas = dict.fromkeys(implied, 0) | self.weights
        for key, known in _profiles(self.game).items():
            cues, wording = _cues(self.game, "rules").get(key), _wordings(self.game)[key]
            cued = self._weigh(cues.met_by(ideas)) if cues else 0
            likeness = sum(
                weight * rarity[each] * (1 if each in wording else _UNWORDED)
                for each, weight in self.weights.items()
                if each in known
            )
            if cued or self._share(known) >= _MOSTLY:
                # Wording counts for more in a rule with no cues, or if it has the whole question.
                alone = not cues or (self._share(wording) == 1 and self._weighed[3:])
                scores[key] = cued + likeness * self._share(known) * (_UNCUED if alone else _CUED)
        return dict(sorted(scores.items(), key=lambda scored: -scored[1]))

    def term(self, surely_asked: bool = False) -> str | None:
        """The word of the glossary whose meaning is asked for."""
        named = {term: cues.met_by(self.weights) for term, cues in _terms(self.game).items()}
        terms = sorted(filter(named.get, named), key=lambda each: -self._weigh(named[each]))
        for term in terms:
            rest = self._rest(_terms(self.game)[term].ideas, "word")
            if self.asks("meaning") and self._weigh(rest) <= _OWN_WORD and not self._unruled:
                return term
            if (self.asks("identity") or not self.words[1:]) and not rest and not self.strangers:
                return term
        return terms[0] if surely_asked and len(terms) == 1 else None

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
        leeway = _LEEWAY if shift or "explain" in self.weights else _LEEWAY_IF_PLAIN
        if self._weigh(self._rest(known, "step")) + self.doubt() > leeway:
            return ()
        places = sorted(map(walk.index, named))
        if not places:
            return walk if self.asks("whole") and self.doubt() < _STRANGER else ()
        at = places[0] if shift < 0 else places[-1]
        return (walk[min(max(at + shift, 0), len(walk) - 1)],)

    def likeness(self, text: str) -> float:
        """The share of the question that a house rule has, plus 1 if no rule has a word of it."""
        theirs = heard(self.game, text)
        own = {word.stem[:4] for word in theirs.strangers} | theirs._unruled
        shared = {each for each in self.weights if each in theirs.weights or each[1:5] in own}
        ours = {word.stem[:4] for word in self.strangers} | self._unruled
        share = self._weigh(shared) / (self._weigh(self.weights) or 1)
        return 1 + share if own & ours else share

    def _is_ruled_by(self, key: str) -> bool:
        """A subject that no rule is about bars this one, unless its wording or its cue names it."""
        cues = _cues(self.game, "rules").get(key)
        named = cues.met_by(self.weights) if cues and self._unruled else set()
        return self._unruled <= named | _wordings(self.game)[key]

    def _strange_things(self) -> Iterator[str]:
        """The unknown words of the asking that stand where a noun would: "a napkin", "með húfu"."""
        leading = tables(self.game)["idle"]["before_noun"].split()
        for at, (last, word) in enumerate(pairwise(self.words)):
            describes = any(self._weigh(after.ideas) > 1 for after in self.words[at + 2 : at + 3])
            asked_of = word in self.strangers and not word.aside
            if asked_of and last.spelt in leading and not describes:
                yield word.typed

    def _share(self, known: Set[str]) -> float:
        """How much of the question a rule knows. A word counts once, by its weightiest idea."""
        total = sum(weight for weight, _ in self._weighed)
        return sum(w for w, ideas in self._weighed if not known.isdisjoint(ideas)) / (total or 1)

    def _weigh(self, ideas: Iterable[str]) -> int:
        return sum(self.weights.get(idea, 0) for idea in self.weights.keys() & ideas)

    def doubt(self) -> float:
        """What the unknown words count for."""
        return sum(_STRANGER_ASIDE if word.aside else _STRANGER for word in self.strangers)

    def _met(self, table: str) -> dict[str, frozenset[str]]:
        """For each entry whose cues are met, all the ideas that they name."""
        listed = _cues(self.game, table).items()
        return {key: cues.ideas for key, cues in listed if cues.met_by(self.weights)}

    def _rest(self, named: Set[str], kind: str) -> set[str]:
        """The ideas of the words that neither name the thing nor merely stand around it."""
        harmless = {*named, *_cues(self.game, "around")[kind].ideas}
        rest = (word.ideas for word in self.words if word.ideas.isdisjoint(harmless))
        return {idea for ideas in rest for idea in ideas if self.weights[idea]}


@lru_cache(256)
def heard(game: str, text: str) -> Question:
    return Question(game, text)


def _weights(game: str, words: Iterable[Word]) -> dict[str, int]:
    """Each idea's weight. A word that has no idea stands for itself, as `'stem`."""
    known, found = vocabulary(game).weights, dict[str, int]()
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
def own_wording(game: str) -> dict[str, list[str]]:
    """Each rule's label, question and sentences, in both languages."""
    keys, texts = SPECS[game].keys, defaultdict[str, list[str]](list)
    for message in entries():
        for prefix in filter(message.startswith, ("label.", f"{game}.topic.", f"{game}.rule.")):
            parts = message.removeprefix(prefix).split(".")
            key = parts[0] if parts[0] in keys else ".".join(parts[:2])
            texts[key] += (forms(message, lang)[-1] for lang in LANGUAGES if key in keys)
    return {key: [re.sub("{.*?}", "", text) for text in texts[key]] for key in keys}


@cache
def _wordings(game: str) -> dict[str, frozenset[str]]:
    """The ideas and the words in them."""
    hear, said = vocabulary(game).hear, own_wording(game)
    return {key: frozenset(_weights(game, hear(". ".join(said[key])))) for key in said}


@cache
def _profiles(game: str) -> dict[str, frozenset[str]]:
    """All that each rule knows of."""
    cues = _cues(game, "rules")
    return {
        key: own | cues[key].ideas if key in cues else own for key, own in _wordings(game).items()
    }


@cache
def _rarity(game: str) -> dict[str, float]:
    """For each idea and word, from 1 if only one rule knows it to 0 if all do."""
    rules = _profiles(game).values()
    counts = Counter(each for known in rules for each in known)
    return {each: 1 - log(count, len(rules)) for each, count in counts.items()}


@cache
def _proper_stems(game: str) -> frozenset[str]:
    return frozenset(word[1:] for own in _wordings(game).values() for word in own if word[0] == "'")
