"""A variant in brief, and the short forms in which rulings are shown."""

from pukk_rules.core.describing import Line, indented, lines
from pukk_rules.core.text import Text, in_catalogue, joined
from pukk_rules.rulebook.basis import Basis
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulebook.variant import Variant
from pukk_rules.rulings.rulings import Ruling, at_sizes, basis_tag, rulings

_USUAL_TABLE = 6


def usual_size(variant: Variant) -> int:
    """The table size to take when none is given."""
    return min(variant.players, key=lambda size: abs(size - _USUAL_TABLE))


def summary_of(variant: Variant) -> Text:
    """The switches that families differ on, and all that this family has set for itself."""
    said: list[Line] = []
    for key, switch in SPECS[variant.game].switches.items():
        groups = rulings(variant, key)
        if switch.common or switch.required or any(r.basis is Basis.HOUSE for r in groups):
            for ruling in filter(lambda ruling: ruling.applies, groups):
                said.append(
                    at_sizes(tagged(ruling), ruling.players) if groups[1:] else tagged(ruling)
                )
    said += (Text("summary.house-rule", rule=rule) for rule in variant.house_rules)
    said += (Text("summary.source", source=str(source)) for source in variant.sources)
    return lines(indented(line) for line in said if line)


def title_of(variant: Variant) -> Text | str:
    """Users' text is shown as it is. A shipped variant's has a translation."""
    return _translated("name", variant.label, variant.name) or variant.label


def description_of(variant: Variant) -> Line:
    return _translated("description", variant.label, variant.description)


def _translated(part: str, label: str, text: str | None) -> Line:
    key = f"tradition.{label}.{part}"
    return Text(key) if in_catalogue(key) and str(Text(key)) == text else text


def tagged(ruling: Ruling, cite: bool = False) -> Text:
    """The ruling, with its basis in brackets."""
    if not ruling.applies:
        return ruling.text
    mark = basis_tag(ruling.basis)
    if cite and ruling.source:
        mark = Text("ruling.cited", basis=mark, source=str(ruling.source))
    return joined("spaces", ruling.text, Text("sheet.mark", mark=mark))


def mark_of(variant: Variant, ruling: Ruling) -> Text:
    """The basis, with the source's number if there are several."""
    several = ruling.source and variant.sources[1:]
    number = str(variant.sources.index(ruling.source) + 1) if several and ruling.source else None
    return joined("spaces", basis_tag(ruling.basis), number)
