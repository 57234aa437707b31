"""A variant checked, and in brief."""

from pukk_rules.core.describing import Line, indented, lines, words
from pukk_rules.core.errors import InvalidFile, InvalidValue, Problem
from pukk_rules.core.text import Text
from pukk_rules.reading.disk import StrPath
from pukk_rules.rulebook.basis import Basis
from pukk_rules.rulebook.loading import as_variant, parse_variant
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulebook.variant import Variant, stack_of
from pukk_rules.rulings.house import hints
from pukk_rules.rulings.rulings import at_sizes, rulings, tagged


def validate(
    variant: StrPath | Variant | None = None, *, text: str | None = None
) -> tuple[Problem, ...]:
    """Every error, warning and hint in a variant or a file's `text`. Only errors stop loading."""
    if (variant is None) == (text is None):
        raise InvalidValue(Text("problem.usage.validate"))
    try:
        found = parse_variant(text) if text is not None else as_variant(variant or "")
    except InvalidFile as error:
        return error.problems
    return (*(found.warnings or stack_of(found).problems()), *hints(found))


@words.register
def _summary(variant: Variant) -> Text:
    """The house rules, the switches that families differ on, and all that this one has set."""
    said: list[Line] = [Text("summary.house-rule", rule=rule) for rule in variant.house_rules]
    for key, switch in SPECS[variant.game].switches.items():
        bases = (settings[key].basis for settings in stack_of(variant).settings.values())
        if switch.common or switch.required or Basis.HOUSE in bases:
            groups = [ruling for ruling in rulings(variant, key) if ruling.enforced]
            for ruling in filter(lambda ruling: ruling.applies, groups):
                said.append(
                    at_sizes(tagged(ruling), ruling.players) if groups[1:] else tagged(ruling)
                )
    said += (
        Text("summary.source", source=str(source))
        for source in variant.sources
        if not source.supports
    )
    return lines(indented(line) for line in said if line)
