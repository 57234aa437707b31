"""Every rule of a variant, in playing order."""

from typing import Any

from attrs import frozen

from pukk_rules.core.data import plain
from pukk_rules.core.text import Lang, Text
from pukk_rules.rulebook.variant import Variant
from pukk_rules.rulings.rulings import Ruling, rulings, table_sizes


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
        for heading, keys in variant._spec.sheet.items()
    )
    return Sheet(variant=variant, players=sizes, sections=sections)
