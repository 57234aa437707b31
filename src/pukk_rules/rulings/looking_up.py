"""Each kind of answer, once it is known what is asked."""

from collections.abc import Iterable, Iterator, Sequence

from attrs import evolve

from pukk_rules.core.text import Text
from pukk_rules.rulebook.basis import Basis
from pukk_rules.rulebook.free_text import WrittenRule
from pukk_rules.rulebook.loading import traditions
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulebook.variant import Variant, stack_of
from pukk_rules.rulings.answers import Answer, Elsewhere, about
from pukk_rules.rulings.glossary import glossary
from pukk_rules.rulings.house import bearing_on
from pukk_rules.rulings.rulings import Ruling, exceptions, house_ruling, rulings, table_sizes
from pukk_rules.rulings.sheet import steps_of


class Table:
    """A variant at the table sizes that are asked about."""

    def __init__(self, variant: Variant, players: int | None) -> None:
        self.variant, self.players = variant, players
        self.spec, self.sizes = SPECS[variant.game], table_sizes(variant, players)

    def ruling(self, best: str, *others: str) -> Answer:
        """The best rule with all that it needs to be the whole truth, and then the others."""
        if not (first := self._rulings_on(best)):
            return self.not_covered()
        given = first[0].rule
        halves = (key for key in self.spec.keys if given in self.spec.rule(key).completes)
        limits = exceptions(self.variant, [given], self.sizes) if first[0].enforced else ()
        whole = (*first, *self.in_effect(halves), *limits)
        rest = [each for key in others for each in self._rulings_on(key) if each not in whole]
        understood = about(ruling.rule for ruling in (*first, *rest))
        return Answer(matches=tuple(dict.fromkeys((*whole, *rest))), understood=understood)

    def word(self, key: str, related: Iterable[str]) -> Answer:
        """A word's meaning. If these rules have no use for it, the rule that tells why."""
        term = next(term for term in glossary(self.spec.name) if term.key == key)
        own = rulings(self.variant, term.rule, self.sizes)
        unused = () if any(ruling.applies for ruling in own) else own
        return Answer(
            kind="word",
            understood=Text("ask.about.word", word=Text(f"{self.spec.name}.term.{key}")),
            term=term,
            matches=unused or self.in_effect(related),
            note=Text("ask.unused") if unused else None,
        )

    def how(self, step: str) -> Answer:
        """One step, or `all`. A step that this variant lacks gives way to the next."""
        walk = list(self.spec.walk)
        for steps in [walk] if step == "all" else [[each] for each in walk[walk.index(step) :]]:
            if parts := steps_of(self.variant, self.sizes, steps):
                break
        heading = parts[0][0] if len(parts) == 1 else Text(f"{self.spec.name}.walk")
        return Answer(
            kind="how",
            understood=Text("ask.about.how", step=heading),
            steps=parts,
            matches=tuple(ruling for _, part in parts for ruling in part),
        )

    def unsure(self, keys: Iterable[str]) -> Answer:
        matches = tuple(dict.fromkeys(each for key in keys for each in self._rulings_on(key)))
        topics = tuple(dict.fromkeys(Text(f"label.{match.rule}") for match in matches))
        understood = Text("ask.about.several", topics=topics)
        return Answer(
            kind="unsure", understood=understood, matches=matches, note=Text("ask.choose")
        )

    def not_covered(self) -> Answer:
        return Answer(matches=(), note=Text("ask.agree"))

    def in_effect(self, keys: Iterable[str]) -> tuple[Ruling, ...]:
        return tuple(r for key in keys for r in rulings(self.variant, key, self.sizes) if r.applies)

    def with_own_words(self, answer: Answer, found: Sequence[WrittenRule] = ()) -> Answer:
        """The answer, after the house rules that were `found` or are tied to it.

        Other traditions are heard on its best rule.
        """
        shown = {match.rule for match in answer.matches}  # a text that replaces one is there now
        steps = {self.spec.rule(key).step for key in shown} if answer.steps else ()
        tied = bearing_on(self.variant, {*shown, *(k for s in steps for k in self.spec.sheet[s])})
        if answer.kind in ("ruling", "unsure") and shown:  # no guess is added to a second guess
            sure = {match.rule for match in self.ruling(answer.matches[0].rule).matches}
            tied = [rule for rule in tied if rule.seems_about in (None, *sure)]
        texts = [rule.text for rule in found if shown.isdisjoint(rule.replaces)]
        texts += (rule.text for rule in tied if shown.isdisjoint(rule.replaces))
        own = (house_ruling(text, self.sizes) for text in dict.fromkeys(texts))
        best = tuple(match for match in answer.matches if match.rule == answer.matches[0].rule)
        elsewhere = tuple(self._elsewhere(best)) if best else ()
        return evolve(answer, matches=(*own, *answer.matches), elsewhere=elsewhere)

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
