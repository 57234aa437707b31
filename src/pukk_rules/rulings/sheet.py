"""Every rule of a variant, in playing order."""

from collections.abc import Iterable
from operator import attrgetter
from typing import Any

from attrs import frozen

from pukk_rules.core.data import plain
from pukk_rules.core.text import Lang, Text, joined
from pukk_rules.reading.disk import StrPath
from pukk_rules.rulebook.basis import Basis
from pukk_rules.rulebook.loading import as_variant
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulebook.variant import Variant
from pukk_rules.rulings.glossary import Term, glossary
from pukk_rules.rulings.rulings import (
    Ruling,
    at_sizes,
    basis_tag,
    exceptions,
    house_rulings,
    rulings,
    table_sizes,
)

Part = tuple[Text, tuple[Ruling, ...]]
_UNSAID = (Basis.SILENT, Basis.UNCHECKED)


@frozen(kw_only=True)
class Sheet:
    """A rule sheet for the table sizes in `players`: headings, each with its rulings."""

    variant: Variant
    players: tuple[int, ...]
    sections: tuple[Part, ...]

    @property
    def about(self) -> Text:
        """What the game is, in a sentence or two."""
        return _worded(self.variant, self.players, "about")

    @property
    def own(self) -> tuple[Ruling, ...]:
        """What is particular to this family: its house rules, and the switches that it has set."""
        chosen = sorted(
            (r for r in self._given if r.basis is Basis.HOUSE), key=attrgetter("enforced")
        )
        once = {(r.text, r.enforced and r.players): r for r in chosen}  # a text may replace several
        return *house_rulings(self.variant, self.players), *once.values()

    @property
    def steps(self) -> tuple[Part, ...]:
        """How a round goes, in a few lines."""
        return tuple(self.walk.values())

    @property
    def walk(self) -> dict[str, Part]:
        """The same, by the name of each step."""
        steps = SPECS[self.variant.game].walk
        return {
            step: part for step in steps for part in steps_of(self.variant, self.players, [step])
        }

    @property
    def details(self) -> tuple[Ruling, ...]:
        """The finer points that rest on a source or on a reading."""
        return tuple(ruling for ruling in self._rest if ruling.basis not in _UNSAID)

    @property
    def defaults(self) -> tuple[Ruling, ...]:
        """The finer points on which we know of no source, where a quarrel is likely."""
        spec = SPECS[self.variant.game]
        rare = {key for key, switch in spec.switches.items() if switch.quiet}
        return tuple(r for r in self._rest if r.basis in _UNSAID and r.rule not in rare)

    @property
    def glossary(self) -> tuple[Term, ...]:
        """The words that these rules have a use for."""
        keys = {ruling.rule for ruling in self._given}
        return tuple(term for term in glossary(self.variant.game) if term.rule in keys)

    @property
    def legend(self) -> tuple[Text, ...]:
        """What each mark on this sheet means."""
        used = {ruling.basis for ruling in self._given}
        return tuple(
            Text(f"legend.{basis}", mark=basis_tag(basis)) for basis in Basis if basis in used
        )

    def line(self, ruling: Ruling) -> Text:
        """A ruling's text, with its table sizes if those are not the whole sheet's."""
        return (
            ruling.text if ruling.players == self.players else at_sizes(ruling.text, ruling.players)
        )

    def mark(self, ruling: Ruling) -> Text:
        """A ruling's mark, with its source's number if there are several."""
        sources = [source for source in self.variant.sources if not source.supports]
        numbered = (
            sources[1:] and ruling.source in sources and ruling.mark == basis_tag(ruling.basis)
        )
        return joined(
            "spaces",
            ruling.mark,
            str(self.variant.sources.index(ruling.source) + 1) if numbered else None,
        )

    def to_data(self, lang: Lang = "en") -> dict[str, Any]:
        """JSON data, as `explain --json` prints it."""
        every = [ruling for _, section in self.sections for ruling in section]
        details = ("value", "basis", "source", "text", "applies", "enforced")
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

    @property
    def _given(self) -> list[Ruling]:
        return [ruling for _, section in self.sections for ruling in section if ruling.applies]

    @property
    def _rest(self) -> list[Ruling]:
        told = {ruling for _, step in self.steps for ruling in step}
        return [r for r in self._given if r not in told and r.basis is not Basis.HOUSE]


def steps_of(variant: Variant, sizes: tuple[int, ...], steps: Iterable[str]) -> tuple[Part, ...]:
    """Each of these steps that the variant has, with the few rules that tell it."""
    spec, parts = SPECS[variant.game], []
    for step in steps:
        keys = spec.walk[step]
        told = [r for key in keys for r in rulings(variant, key, sizes) if r.applies]
        told += (r for r in exceptions(variant, keys, sizes) if r.rule not in keys)
        parts += [(_worded(variant, sizes, f"heading.{step}"), tuple(told))] if told else []
    return tuple(parts)


def _worded(variant: Variant, sizes: tuple[int, ...], key: str) -> Text:
    """In the words that suit every one of these sizes."""
    general = Text(f"{variant.game}.{key}")
    suited = {SPECS[variant.game].worded(general, variant.rules(size)) for size in sizes}
    return suited.pop() if len(suited) == 1 else general


def explain(variant: Variant | StrPath, *, players: int | None = None) -> Sheet:
    """The rule sheet for one table size, or for all."""
    variant = as_variant(variant)
    sizes = table_sizes(variant, players)
    sections = tuple(
        (
            _worded(variant, sizes, f"heading.{heading}"),
            tuple(ruling for key in keys for ruling in rulings(variant, key, sizes)),
        )
        for heading, keys in SPECS[variant.game].sheet.items()
    )
    return Sheet(variant=variant, players=sizes, sections=sections)
