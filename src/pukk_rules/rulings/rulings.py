"""What a variant says on one rule, and how sure that is."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from operator import attrgetter
from typing import Any

from attrs import Factory, evolve, field, frozen

from pukk_rules.core.data import plain
from pukk_rules.core.describing import Line, indented, lines, words
from pukk_rules.core.text import Lang, Text, joined, spans
from pukk_rules.rulebook.basis import Basis, Setting, Source, Value
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulebook.variant import Variant, lineage, provenance_of, stack_of, title_of

HOUSE_RULES = "house_rules"
_USUAL_TABLE = 6


@frozen(kw_only=True)
class Ruling:
    """One rule at the table sizes in `players`.

    `text` words it, `grounds` words its basis with the citation, and `mark` does so in a word.
    It `applies` unless another rule leaves it without effect, and then `text` says which, and
    the basis and source are that rule's.
    It is `enforced` unless it is a family's own text.
    """

    rule: str
    players: tuple[int, ...]
    value: Value
    basis: Basis
    source: Source | None
    text: Text
    grounds: Text
    applies: bool = True
    enforced: bool = True
    mark: Text = field(default=Factory(lambda self: basis_tag(self.basis), takes_self=True))
    meaning: Text = field(default=Factory(attrgetter("text"), takes_self=True), repr=False)

    def to_data(self, lang: Lang = "en") -> dict[str, Any]:
        """JSON data, with `text` as `ruling`."""
        return {
            "ruling" if k == "text" else k: v
            for k, v in plain(self, lang).items()
            if k != "meaning"
        }


def table_sizes(variant: Variant, players: int | None) -> tuple[int, ...]:
    return variant.players if players is None else (stack_of(variant).allowed(players),)


def usual_size(variant: Variant) -> int:
    """The table size to take when none is given."""
    return nearest_size(variant, _USUAL_TABLE)


def nearest_size(variant: Variant, players: int) -> int:
    return min(variant.players, key=lambda size: abs(size - players))


def rulings(variant: Variant, rule: str, sizes: Iterable[int] | None = None) -> tuple[Ruling, ...]:
    """One ruling for each group of table sizes that agree. A remark that is not cited has none.

    A sentence that is for one table size alone has that table's amounts.
    """
    groups: dict[Ruling, list[int]] = defaultdict(list)
    for size in variant.players if sizes is None else sizes:
        if rule in stack_of(variant).settings[size] or rule in variant.replaced:
            groups[ruling_at(variant, rule, size)].append(size)
    said = Counter(ruling.text for ruling, group in groups.items() for _ in group)
    return tuple(
        evolve(
            ruling_at(variant, rule, group[0], exact=True) if said[ruling.text] == 1 else ruling,
            players=tuple(group),
        )
        for ruling, group in groups.items()
    )


def ruling_at(variant: Variant, rule: str, size: int, exact: bool = False) -> Ruling:
    """The ruling for one table size, with `players` left empty so that equal ones compare equal.

    For the same reason its amounts are per player, unless they are to be `exact`.
    """
    spec, rules, stack = SPECS[variant.game], variant.rules(size), stack_of(variant)
    setting = stack.settings[size].get(rule, Setting(None, Basis.SILENT))
    # A rule without effect is told by the rule that leaves it so, and rests on what that rests on.
    cause = spec.idle_because(rule, rules, size)
    behind = stack.behind(told := cause or rule, size)
    text = spec.sentence(told, rules, behind.basis, size if exact else None)
    meaning = spec.meaning(told, rules)
    ruling = Ruling(
        rule=rule,
        players=(),
        value=setting.value,
        basis=behind.basis,
        source=behind.source,
        text=Text("ruling.idle", because=text) if cause else text,
        grounds=_grounds(variant, told, behind),
        applies=not cause,
        mark=_mark(variant, behind),
        meaning=Text("ruling.idle", because=meaning) if cause else meaning,
    )
    if own := variant.replaced.get(rule):
        note = Text("grounds.replaced", rule=tagged(ruling, cite=True))
        return _in_own_words(rule, (), setting.value, own, note)
    return ruling


def exceptions(variant: Variant, keys: Iterable[str], sizes: Iterable[int]) -> Iterator[Ruling]:
    """The switches that are so set as to make an exception to one of these rules."""
    spec = SPECS[variant.game]
    for key in dict.fromkeys(each for rule in keys for each in spec.exceptions.get(rule, ())):
        for ruling in rulings(variant, key, sizes) if key in spec.switches else ():
            if ruling.applies and ruling.value != spec.switches[key].default:
                yield ruling


def house_ruling(text: str, sizes: tuple[int, ...]) -> Ruling:
    return _in_own_words(HOUSE_RULES, sizes, text, [text])


def house_rulings(variant: Variant, sizes: tuple[int, ...]) -> tuple[Ruling, ...]:
    """The house rules that replace nothing."""
    rules = provenance_of(variant).house_rules
    return tuple(house_ruling(rule.text, sizes) for rule in rules if not rule.replaces)


def _in_own_words(
    rule: str, sizes: tuple[int, ...], value: Value, texts: Iterable[str], note: Text | None = None
) -> Ruling:
    return Ruling(
        rule=rule,
        players=sizes,
        value=value,
        basis=Basis.HOUSE,
        source=None,
        text=joined("spaces", *texts),
        grounds=joined("spaces", Text("grounds.house-text"), note),
        enforced=False,
    )


def basis_tag(basis: Basis) -> Text:
    return Text(f"basis.{basis}")


def citation(source: Source) -> Text | str:
    if source.url in (None, str(source)):
        return str(source)
    return Text("source.linked", source=str(source), url=source.url)


def _unread_nearer(variant: Variant, setting: Setting) -> tuple[str, ...]:
    """The partly read sources that a setting is borrowed past."""
    nearer = takewhile(lambda source: source != setting.source, variant.sources)
    borrowed = setting.source and not setting.source.partial
    return tuple(
        str(source) for source in nearer if borrowed and source.partial and not source.supports
    )


def _mark(variant: Variant, setting: Setting) -> Text:
    if not _unread_nearer(variant, setting):
        return basis_tag(setting.basis)
    lender = [each for each in lineage(variant) if setting.source in each.sources][-1]
    return Text("basis.borrowed", lender=title_of(lender))


def _grounds(variant: Variant, rule: str, setting: Setting) -> Text:
    unread, sizes = _unread_nearer(variant, setting), setting.source_sizes
    chosen = setting.basis is Basis.HOUSE
    support = tuple(
        citation(source) for source in variant.sources if rule in source.supports and not chosen
    )
    return joined(
        "spaces",
        _basis_text(variant, setting),
        Text("grounds.sizes", sizes=spans(sizes)) if sizes else None,
        Text("grounds.borrowed", sources=unread) if unread else None,
        Text("grounds.supported", sources=support) if support else None,
    )


def _basis_text(variant: Variant, setting: Setting) -> Text:
    if setting.source:
        return Text(f"grounds.{setting.basis}", source=citation(setting.source))
    unchecked = setting.basis is Basis.UNCHECKED
    sources = tuple(str(s) for s in variant.sources if s.partial == unchecked and not s.supports)
    if setting.basis in (Basis.HOUSE, Basis.READING) or not sources:
        return Text(f"grounds.{setting.basis}.unsourced")
    return Text(f"grounds.{setting.basis}", sources=sources, n=len(sources))


@words.register
def _ruling(ruling: Ruling) -> Text:
    return lines(with_grounds([ruling]))


def with_grounds(rulings: Sequence[Ruling]) -> Iterator[Line]:
    for ruling in rulings:
        by_size = any(
            other.rule == ruling.rule and other.players != ruling.players for other in rulings
        )
        yield at_sizes(ruling.text, ruling.players) if by_size else ruling.text
        yield indented(ruling.grounds)


def at_sizes(text: Text, sizes: Iterable[int]) -> Text:
    return Text("ruling.at-sizes", sizes=spans(sizes), text=text)


def tagged(ruling: Ruling, cite: bool = False) -> Text:
    """The ruling, with its mark in brackets."""
    cited = cite and ruling.source and ruling.mark == basis_tag(ruling.basis)
    mark = (
        Text("ruling.cited", basis=ruling.mark, source=str(ruling.source)) if cited else ruling.mark
    )
    return joined("spaces", ruling.text, Text("sheet.mark", mark=mark))
