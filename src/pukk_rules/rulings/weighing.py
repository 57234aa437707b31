"""How likely each answer is, by the cues and by the samples together."""

from functools import lru_cache
from math import exp

from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulings.hearing import vocabulary
from pukk_rules.rulings.likeness import samples
from pukk_rules.rulings.matching import Question, heard

NOT_COVERED, VERDICT, WORD, HOW = "not_covered", "verdict", "word", "how"

# What each counts for, as the logarithm of a factor in the odds.
_WORDS, _IDEAS, _EVIDENCE = 0.43, 0.6, 0.45
_KINDS = {NOT_COVERED: 3.1, WORD: 2.3, VERDICT: 0.8, HOW: 0.8}  # a rule has its evidence instead
_SUBJECT, _NEW_WORD = 1.9, 1.6  # for not being covered
_CUED = {WORD: 8, HOW: 4.4}  # for the answer that the cues alone would give
_BRIEF = 20  # the same, and the more as there are fewer words for the samples to go by

_CUED_ENOUGH, _DOUBTFUL = 2.6, 0.1  # the evidence, or the chance, that links a house rule to a rule


def chances(question: Question, cued: str | None) -> dict[str, float]:
    """By answer, the likeliest first: a rule's key, `how.STEP`, `how.all`, or another kind."""
    known = samples(question.game)
    if cued and cued not in known.answers:  # so the samples cannot speak for it
        return {cued: 1}
    if cued == NOT_COVERED and _is_unruled(question):  # no likeness outweighs that
        return {NOT_COVERED: 1}
    scores = _scores(question)
    if cued and cued != NOT_COVERED:
        scores[cued] += _CUED.get(cued.partition(".")[0], 0) + _BRIEF / len(question.words) ** 2
    ranked = sorted(scores, key=lambda answer: -scores[answer])
    odds = {answer: exp(scores[answer] - scores[ranked[0]]) for answer in ranked}
    total = sum(odds.values())
    return {answer: each / total for answer, each in odds.items()}


def _scores(question: Question) -> dict[str, float]:
    known, words_for = samples(question.game), vocabulary(question.game).words_for
    ideas = (words_for[idea] for idea in sorted(words_for) if question.weights.get(idea))
    by_words, by_ideas = known.likeness(question.text), known.likeness_of_ideas(ideas)
    scores = {
        answer: _WORDS * by_words.get(answer, 0)
        + _IDEAS * by_ideas.get(answer, 0)
        + _EVIDENCE * question.evidence.get(answer, 0)
        + _KINDS.get(answer.partition(".")[0], 0)
        for answer in (NOT_COVERED, *SPECS[question.game].keys, *by_words)
    }
    new = sum(known.uses(word.spelt).keys() <= {NOT_COVERED} for word in question.strangers)
    scores[NOT_COVERED] += _NEW_WORD * min(new, 2) + _SUBJECT * bool(question.subject())
    return scores


def _is_unruled(question: Question) -> bool:
    """Its subject is one that the samples lack, or mostly have as not covered."""
    if not (subject := question.subject()):
        return False
    uses = samples(question.game).uses(subject)
    return uses.total() - uses[NOT_COVERED] <= max(uses[NOT_COVERED], 1)


@lru_cache(256)
def rules_about(game: str, text: str, chance: float = _DOUBTFUL) -> tuple[str, ...]:
    """The rules that a house rule seems to be about, the likeliest first. In doubt, it is."""
    said = heard(game, text)
    # A statement answers a question that it does not put.
    cued = said.evidence_with(implied=("who", "what", "how", "when", "how_many"))
    least = max(_CUED_ENOUGH, max(cued.values(), default=0) / 2)
    alike = (key for key, each in chances(said, None).items() if each >= chance)
    found = (*alike, *(key for key in cued if cued[key] >= least))
    return tuple(key for key in dict.fromkeys(found) if key in SPECS[game].keys)
