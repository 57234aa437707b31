"""What a variant says on one rule, and how sure that is."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Any

from attrs import evolve, frozen

from pukk_rules.core.data import plain
from pukk_rules.core.describing import Line, indented, lines, words
from pukk_rules.core.text import Lang, Text, joined
from pukk_rules.rulebook.basis import Basis, Setting, Source
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulebook.switches import spans
from pukk_rules.rulebook.variant import Variant

HOUSE_RULES = "house_rules"


@frozen(kw_only=True)
class Ruling:
    """One rule at the table sizes in `players`.

    `text` words it, and `grounds` words its basis with the citation. It `applies` unless another
    rule leaves it without effect, and then `text` says which.
    """

    rule: str
    players: tuple[int, ...]
    value: Any
    basis: Basis
    source: Source | None
    text: Text
    grounds: Text
    applies: bool = True

    def to_data(self, lang: Lang = "en") -> dict[str, Any]:
        """JSON data, with `text` as `ruling`."""
        return {"ruling" if k == "text" else k: v for k, v in plain(self, lang).items()}


def table_sizes(variant: Variant, players: int | None) -> tuple[int, ...]:
    return variant.players if players is None else (variant._allowed(players),)


def rulings(variant: Variant, rule: str, sizes: Iterable[int] | None = None) -> tuple[Ruling, ...]:
    """One ruling for each group of table sizes that agree."""
    groups: dict[Ruling, list[int]] = defaultdict(list)
    for size in variant.players if sizes is None else sizes:
        groups[ruling_at(variant, rule, size)].append(size)
    return tuple(evolve(ruling, players=tuple(group)) for ruling, group in groups.items())


def ruling_at(variant: Variant, rule: str, size: int) -> Ruling:
    """The ruling for one table size, with `players` left empty so that equal ones compare equal."""
    spec, rules, settings = SPECS[variant.game], variant.rules(size), variant._settings[size]
    setting, text = settings[rule], spec.sentence(rule, rules)
    if cause := spec.idle_because(rule, rules, size):
        because, basis = spec.sentence(cause, rules), basis_tag(settings[cause].basis)
        text = Text("ruling.idle", because=because, basis=basis)
    return Ruling(
        rule=rule,
        players=(),
        value=setting.value,
        basis=setting.basis,
        source=setting.source,
        text=text,
        grounds=_grounds(variant, setting),
        applies=not cause,
    )


def house_rulings(variant: Variant, sizes: tuple[int, ...]) -> tuple[Ruling, ...]:
    return tuple(
        Ruling(
            rule=HOUSE_RULES,
            players=sizes,
            value=rule,
            basis=Basis.HOUSE,
            source=None,
            text=joined("spaces", rule),
            grounds=Text("grounds.house-text"),
        )
        for rule in variant.house_rules
    )


def basis_tag(basis: Basis) -> Text:
    return Text(f"basis.{basis}")


def citation(source: Source) -> str:
    return f"{source} ({source.url})" if source.url and source.url != str(source) else str(source)


def _grounds(variant: Variant, setting: Setting) -> Text:
    if setting.source:
        cited = Text(f"grounds.{setting.basis}", source=citation(setting.source))
        nearer = takewhile(lambda source: source != setting.source, variant.sources)
        unread = tuple(str(source) for source in nearer if source.partial)
        borrowed = unread and not setting.source.partial
        return joined(
            "spaces", cited, Text("grounds.borrowed", sources=unread) if borrowed else None
        )
    unchecked = setting.basis is Basis.UNCHECKED
    sources = tuple(str(source) for source in variant.sources if source.partial == unchecked)
    if setting.basis in (Basis.HOUSE, Basis.READING) or not sources:
        return Text(f"grounds.{setting.basis}.unsourced")
    return Text(f"grounds.{setting.basis}", sources=sources, n=len(sources))


@words.register
def _ruling(ruling: Ruling) -> Text:
    return lines(with_grounds([ruling]))


def with_grounds(rulings: Sequence[Ruling]) -> Iterator[Line]:
    for ruling in rulings:
        by_size = sum(other.rule == ruling.rule for other in rulings) > 1
        yield at_sizes(ruling.text, ruling.players) if by_size else ruling.text
        if ruling.applies:
            yield indented(ruling.grounds)


def at_sizes(text: Text, sizes: Iterable[int]) -> Text:
    return Text("ruling.at-sizes", sizes=spans(sizes), text=text)
