"""How likely each answer is, by the cues and by the samples together."""

from math import exp

from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulings.likeness import samples
from pukk_rules.rulings.matching import Question

NOT_COVERED, VERDICT, WORD, HOW = "not_covered", "verdict", "word", "how"

# What each counts for, as the logarithm of a factor in the odds.
_LIKENESS, _EVIDENCE, _DOUBT, _SUBJECT = 0.8, 0.6, 0.35, 2.8
_KINDS = {NOT_COVERED: 4.3, WORD: 4.2, VERDICT: 2.6, HOW: 1.6}  # a rule has its evidence instead
_CUED, _CUED_STEP = 1.3, 5.4  # for the answer that the cues alone would give
_BRIEF = 45  # and for a cued rule, the more as there are fewer words for the samples to go by


def chances(question: Question, cued: str | None) -> dict[str, float]:
    """By answer, the likeliest first: a rule's key, `how.STEP`, `how.all`, or another kind."""
    known, evidence = samples(question.game), question.evidence()
    if cued and cued not in known.answers:  # so the samples cannot speak for it
        return {cued: 1}
    if cued == NOT_COVERED and _is_unruled(question):  # no likeness outweighs that
        return {NOT_COVERED: 1}
    likeness = known.likeness(question.text)
    scores = {
        answer: _LIKENESS * likeness.get(answer, 0)
        + _EVIDENCE * evidence.get(answer, 0)
        + _KINDS.get(answer.partition(".")[0], 0)
        for answer in (NOT_COVERED, *SPECS[question.game].keys, *likeness)
    }
    scores[NOT_COVERED] += _DOUBT * question.doubt() + _SUBJECT * bool(question.subject())
    if cued:
        brevity = _BRIEF / len(question.words) ** 2 if cued in evidence else 0
        scores[cued] += _CUED_STEP if cued.startswith(HOW) else _CUED + brevity
    ranked = sorted(scores, key=lambda answer: -scores[answer])
    odds = {answer: exp(scores[answer] - scores[ranked[0]]) for answer in ranked}
    total = sum(odds.values())
    return {answer: each / total for answer, each in odds.items()}


def _is_unruled(question: Question) -> bool:
    """Its subject is one that no rule's samples speak of, unless by chance."""
    subject = question.subject()
    return bool(subject and len(samples(question.game).uses(subject) - {NOT_COVERED}) < 2)
