"""Every rule of a variant, in playing order."""

from typing import Any

from attrs import frozen

from pukk_rules.core.data import plain
from pukk_rules.core.describing import Line, indented, lines, words
from pukk_rules.core.text import Lang, Text, joined
from pukk_rules.rulebook.basis import Basis
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulebook.variant import Variant
from pukk_rules.rulings.rulings import (
    Ruling,
    at_sizes,
    basis_tag,
    citation,
    rulings,
    table_sizes,
)
from pukk_rules.rulings.summary import description_of, mark_of, title_of


@frozen(kw_only=True)
class Sheet:
    """A rule sheet for the table sizes in `players`: headings, each with its rulings."""

    variant: Variant
    players: tuple[int, ...]
    sections: tuple[tuple[Text, tuple[Ruling, ...]], ...]

    def to_data(self, lang: Lang = "en") -> dict[str, Any]:
        """JSON data, as `explain --json` prints it."""
        every = [ruling for _, section in self.sections for ruling in section]
        details = ("value", "basis", "source", "text", "applies")
        return {
            "name": self.variant.name,
            "rules": {
                str(size): {
                    ruling.rule: {name: plain(getattr(ruling, name), lang) for name in details}
                    for ruling in every
                    if size in ruling.players
                }
                for size in self.players
            },
            "house_rules": list(self.variant.house_rules),
        }


def explain(variant: Variant, *, players: int | None = None) -> Sheet:
    """The rule sheet for one table size, or for all."""
    sizes = table_sizes(variant, players)
    sections = tuple(
        (
            Text(f"{variant.game}.heading.{heading}"),
            tuple(ruling for key in keys for ruling in rulings(variant, key, sizes)),
        )
        for heading, keys in SPECS[variant.game].sheet.items()
    )
    return Sheet(variant=variant, players=sizes, sections=sections)


@words.register
def _sheet(sheet: Sheet) -> Text:
    variant = sheet.variant
    said: list[Line] = [
        title_of(variant),
        description_of(variant),
        "",
        Text(f"{variant.game}.about"),
    ]
    for heading, section in sheet.sections:
        said += ["", heading]
        for ruling in filter(lambda ruling: ruling.applies, section):
            text = joined("spaces", ruling.text, Text("sheet.mark", mark=mark_of(variant, ruling)))
            said.append(
                indented(
                    text if ruling.players == sheet.players else at_sizes(text, ruling.players)
                )
            )
    if variant.house_rules:
        said += ["", Text("sheet.house-rules"), *map(indented, variant.house_rules)]
    said += ["", Text("sheet.marks"), *(indented(line) for line in legend_of(sheet))]
    if variant.sources:
        said += ["", Text("sheet.sources")]
    for number, source in enumerate(variant.sources, 1):
        partial = Text("sheet.partial") if source.partial else None
        said.append(indented(joined("spaces", f"{number}.", citation(source), partial)))
    return lines(said)


def legend_of(sheet: Sheet) -> list[Text]:
    used = {ruling.basis for _, section in sheet.sections for ruling in section if ruling.applies}
    return [Text(f"legend.{basis}", mark=basis_tag(basis)) for basis in Basis if basis in used]
