"""Answering a question about the rules, and saying what other traditions do."""

from collections.abc import Iterator

from pukk_rules.core.errors import expect
from pukk_rules.reading.disk import StrPath
from pukk_rules.rulebook.basis import Basis
from pukk_rules.rulebook.loading import as_variant, traditions
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulebook.variant import Variant, stack_of
from pukk_rules.rulings.answers import Answer as Answer, Elsewhere as Elsewhere
from pukk_rules.rulings.matching import match_rules, overlap
from pukk_rules.rulings.rulings import (
    Ruling,
    house_rulings,
    rulings,
    table_sizes,
)

_MOST_RULES = 3


def ask(variant: Variant | StrPath, question: str, *, players: int | None = None) -> Answer:
    """Find the rule that a question in Icelandic or English is about."""
    variant = as_variant(variant)
    expect(question, str, "question", "text")
    sizes, game, keys = table_sizes(variant, players), variant.game, SPECS[variant.game].keys
    scores = {question: 1.0} if question in keys else match_rules(game, question)
    found = [(score, _rulings_on(variant, rule, sizes)) for rule, score in scores.items()]
    for house_rule in house_rulings(variant, sizes):
        found.append((overlap(game, question, house_rule.value), (house_rule,)))
    found.sort(key=lambda scored: -scored[0])
    best = [group for score, group in found[:_MOST_RULES] if score]
    matches = tuple(dict.fromkeys(ruling for group in best for ruling in group))
    others = _elsewhere(variant, best[0], players) if matches and matches[0].rule in keys else ()
    return Answer(matches=matches, elsewhere=tuple(others))


def _rulings_on(variant: Variant, rule: str, sizes: tuple[int, ...]) -> tuple[Ruling, ...]:
    found, otherwise = rulings(variant, rule, sizes), SPECS[variant.game].rule(rule).otherwise
    if otherwise and not any(ruling.applies for ruling in found):
        return rulings(variant, otherwise, sizes)
    return found


def _elsewhere(
    variant: Variant, ours: tuple[Ruling, ...], players: int | None
) -> Iterator[Elsewhere]:
    """What each tradition says in its own right. A borrowed value counts under its lender."""
    rule = ours[0].rule
    for tradition in traditions(variant.game):
        sizes = [size for size in tradition.players if players in (None, size)]
        for theirs in rulings(tradition, rule, sizes) if tradition != variant else ():
            own = stack_of(tradition).sets_itself(rule, theirs.players[0])
            if not theirs.applies or (tradition.parent and not own):
                continue
            beside = [r for r in ours if set(r.players) & set(theirs.players)] or ours
            agrees = all(ruling.meaning == theirs.meaning for ruling in beside)
            cited_already = any(
                (r.basis, r.source) == (theirs.basis, theirs.source) for r in beside
            )
            adds_weight = theirs.basis not in (Basis.SILENT, Basis.UNCHECKED) and not cited_already
            if adds_weight or not agrees:
                yield Elsewhere(variant=tradition.label, ruling=theirs, agrees=agrees)
