"""Answering table talk: with a ruling, a verdict, a word or a step, or with what is not known."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cache

from attrs import evolve

from pukk_rules.core.errors import expect
from pukk_rules.core.folding import fold
from pukk_rules.core.text import Text
from pukk_rules.reading.disk import StrPath
from pukk_rules.rulebook.basis import Basis
from pukk_rules.rulebook.loading import as_variant, traditions
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulebook.variant import Variant, provenance_of, stack_of
from pukk_rules.rulings.answers import Answer, Elsewhere
from pukk_rules.rulings.glossary import glossary
from pukk_rules.rulings.house import MOST_SEARCHED, bearing_on
from pukk_rules.rulings.matching import Candidates, Question, own_wording
from pukk_rules.rulings.rulings import (
    Ruling,
    exceptions,
    house_ruling,
    house_rulings,
    rulings,
    table_sizes,
)
from pukk_rules.rulings.sheet import steps_of
from pukk_rules.rulings.weighing import HOW, NOT_COVERED, VERDICT, WORD, chances

# A game that can judge a situation puts its referee here. It gives None if none is told, unless
# the flag says that one surely is.
REFEREES: dict[str, Callable[[Variant, Question, int | None, bool], Answer | None]] = {}

# How like a question a house rule must be: where no rule is sure, and to stand before one that is.
_ALIKE, _OWN_WORDS = 0.6, 1.01
_SURE = 0.66  # the chance that an answer must have
_CLOSE, _MOST_CHOICES = 0.1, 3  # a candidate has at least this share of the best one's chance


def ask(variant: Variant | StrPath, question: str, *, players: int | None = None) -> Answer:
    """Answer a question in Icelandic or English, or say that the rules do not."""
    variant = as_variant(variant)
    expect(question, str, "question", "text")
    table = _Table(variant, players)
    if key := _named_rules(variant.game).get(fold(question.strip(" ?"))):
        return table.with_own_words(table.ruling(key))
    return table.answer(Question(variant.game, question))


@cache
def _named_rules(game: str) -> dict[str, str]:
    """Each rule by its key, and by its label and its question in either language."""
    said = ((key, text) for key, texts in own_wording(game).items() for text in (*texts, key))
    return {fold(text.strip(" ?")): key for key, text in said}


def _cued(question: Question, found: Candidates) -> str | None:
    """The answer that the cues alone would give, if they are sure of one."""
    if question.term():
        return WORD
    if steps := question.steps():
        return f"{HOW}.{'all' if steps[1:] else steps[0]}"
    return found.keys[0] if found.sure else None if found.keys else NOT_COVERED


class _Table:
    """A variant at the table sizes that are asked about."""

    def __init__(self, variant: Variant, players: int | None) -> None:
        self.variant, self.players = variant, players
        self.spec, self.sizes = SPECS[variant.game], table_sizes(variant, players)

    def answer(self, question: Question) -> Answer:
        found = question.rules()
        own, replaced = self._house_rules_like(question, found)
        if judged := self._verdict(question, found):
            return self.with_own_words(judged, own, self._nearby(judged))
        likely = chances(question, _cued(question, found))
        best, sure = next(iter(likely)), max(likely.values()) >= _SURE
        if replaced and not (sure and best in self.spec.keys):
            best, sure = replaced, True
        if best == VERDICT or not (sure and best in self.spec.keys):
            judged = self._verdict(question, found, surely=True)
            if judged and (judged.verdict or (sure and best == VERDICT)):
                return self.with_own_words(judged, own, self._nearby(judged))
        if sure and best == WORD and (term := question.term(surely_asked=True)):
            return self.with_own_words(self._word(term, found), own)
        if sure and best.startswith(HOW):
            steps = tuple(s for s in self.spec.walk if best in (f"{HOW}.{s}", f"{HOW}.all"))
            keys = [key for step in steps for key in self.spec.sheet[step]]
            return self.with_own_words(self._how(steps), own, keys)
        if sure and best in self.spec.keys:
            return self.with_own_words(self.ruling(best), own)
        if own:
            return Answer(matches=own)
        if best != NOT_COVERED:
            return self.with_own_words(self._unsure(likely))
        subject = question.subject()
        about = Text("ask.about.unruled", subject=subject) if subject else Text("ask.about.nothing")
        return Answer(matches=(), understood=about, note=Text("ask.agree"))

    def ruling(self, key: str) -> Answer:
        """One rule, and after it those that complete it or make an exception to it."""
        first = self._rulings_on(key)
        if not first:
            return Answer(matches=(), note=Text("ask.agree"))
        fixed, given = self.spec.fixed, first[0].rule
        more = (each for each, rule in fixed.items() if given in rule.completes)
        rest = (r for each in more for r in rulings(self.variant, each, self.sizes) if r.applies)
        limits = exceptions(self.variant, [given], self.sizes) if first[0].enforced else ()
        return Answer(matches=(*first, *rest, *limits))

    def with_own_words(
        self, answer: Answer, own: Collection[Ruling] = (), keys: Iterable[str] = ()
    ) -> Answer:
        """The answer, after the house rules that may contradict it, and beside other traditions."""
        shown = {match.rule for match in answer.matches}  # a text that replaces one is there now
        near = bearing_on(self.variant, {*keys, *shown})
        rules = (rule for rule in near if not shown & {*rule.replaces})
        first = dict.fromkeys((*own, *(house_ruling(rule.text, self.sizes) for rule in rules)))
        best = tuple(match for match in answer.matches if match.rule == answer.matches[0].rule)
        elsewhere = tuple(self._elsewhere(best)) if best else ()
        return evolve(answer, matches=(*first, *answer.matches), elsewhere=elsewhere)

    def _house_rules_like(
        self, question: Question, found: Candidates
    ) -> tuple[tuple[Ruling, ...], str | None]:
        """The plain house rules that the question's words find, and a rule that is replaced."""
        rules = provenance_of(self.variant).house_rules[:MOST_SEARCHED]
        likeness = {rule.text: question.likeness(rule.text) for rule in rules}
        least = max([_OWN_WORDS if found.sure else _ALIKE, *likeness.values()])
        plain = house_rulings(self.variant, self.sizes)
        replaced = (key for rule in rules if likeness[rule.text] >= least for key in rule.replaces)
        keys = sorted(replaced, key=lambda key: key not in found.keys)
        return tuple(r for r in plain if likeness.get(str(r.value), 0) >= least), next(
            iter(keys), None
        )

    def _verdict(
        self, question: Question, found: Candidates, surely: bool = False
    ) -> Answer | None:
        referee = None if question.subject() else REFEREES.get(self.variant.game)
        answer = referee and referee(self.variant, question, self.players, surely)
        if not answer or not answer.verdict:
            return answer
        # The rule that the words point to comes first, if it belongs with those that decided.
        belongs = self._nearby(answer).intersection(found.keys[:1])
        first = self._rulings_on(found.keys[0]) if belongs else ()
        return evolve(answer, matches=tuple(dict.fromkeys((*first, *answer.matches))))

    def _nearby(self, answer: Answer) -> set[str]:
        """All the rules of the step at which a situation arises."""
        given = {match.rule for match in answer.matches[:1]}
        return {key for keys in self.spec.sheet.values() if given & {*keys} for key in keys}

    def _word(self, key: str, found: Candidates) -> Answer:
        term = next(term for term in glossary(self.variant.game) if term.key == key)
        related = self._rulings_on(found.keys[0]) if found.sure else ()
        own = rulings(self.variant, term.rule, self.sizes)
        unused = () if any(ruling.applies for ruling in own) else own  # it says why
        return Answer(
            kind="word",
            understood=Text("ask.about.word", word=Text(f"{self.variant.game}.term.{key}")),
            term=term,
            note=Text("ask.unused") if unused else None,
            matches=unused or tuple(ruling for ruling in related if ruling.applies),
        )

    def _how(self, steps: tuple[str, ...]) -> Answer:
        walk = list(self.spec.walk)
        # A step that this variant lacks gives way to the next.
        for chosen in [steps] if steps[1:] else [(step,) for step in walk[walk.index(steps[0]) :]]:
            if parts := steps_of(self.variant, self.sizes, chosen):
                break
        whole = Text(f"{self.variant.game}.walk")
        return Answer(
            kind="how",
            understood=Text("ask.about.how", step=parts[0][0] if len(parts) == 1 else whole),
            steps=parts,
            matches=tuple(ruling for _, part in parts for ruling in part),
        )

    def _unsure(self, likely: Mapping[str, float]) -> Answer:
        keys = [key for key in likely if key in self.spec.keys][:_MOST_CHOICES]
        close = (key for key in keys if likely[key] >= _CLOSE * likely[keys[0]])
        matches = tuple(dict.fromkeys(r for key in close for r in self._rulings_on(key)))
        topics = tuple(dict.fromkeys(Text(f"label.{match.rule}") for match in matches))
        understood = Text("ask.about.several", topics=topics)
        return Answer(
            kind="unsure", understood=understood, matches=matches, note=Text("ask.choose")
        )

    def _rulings_on(self, key: str) -> tuple[Ruling, ...]:
        found, otherwise = rulings(self.variant, key, self.sizes), self.spec.rule(key).otherwise
        if otherwise and not any(ruling.applies for ruling in found):
            return rulings(self.variant, otherwise, self.sizes)
        return found

    def _elsewhere(self, ours: tuple[Ruling, ...]) -> Iterator[Elsewhere]:
        """What each tradition says in its own right. A borrowed value counts under its lender."""
        rule = ours[0].rule
        for tradition in traditions(self.variant.game):
            sizes = [size for size in tradition.players if self.players in (None, size)]
            for theirs in rulings(tradition, rule, sizes) if tradition != self.variant else ():
                own = stack_of(tradition).sets_itself(rule, theirs.players[0])
                if not theirs.applies or (tradition.parent and not own):
                    continue
                beside = [r for r in ours if set(r.players) & set(theirs.players)] or ours
                agrees = all(ruling.meaning == theirs.meaning for ruling in beside)
                cited = any((r.basis, r.source) == (theirs.basis, theirs.source) for r in beside)
                adds_weight = theirs.basis not in (Basis.SILENT, Basis.UNCHECKED) and not cited
                if adds_weight or not agrees:
                    yield Elsewhere(variant=tradition.label, ruling=theirs, agrees=agrees)
