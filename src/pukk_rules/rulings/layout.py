"""A sheet as it is printed: each rule once, and house rules beside what they are about."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from attrs import frozen

from pukk_rules.core.describing import Line, indented, lines, words
from pukk_rules.core.text import Text, joined, spans
from pukk_rules.rulebook.basis import Basis
from pukk_rules.rulebook.variant import stack_of, title_of, translated
from pukk_rules.rulings.house import house_rules
from pukk_rules.rulings.rulings import Ruling, at_sizes, citation, house_ruling
from pukk_rules.rulings.sheet import Sheet


@frozen
class Entry:
    """A sentence, for all the table sizes at which it holds."""

    rule: str
    text: Text
    sizes: tuple[int, ...]  # none, if it holds at all of the sheet's
    mark: Text
    in_own_words: bool


@frozen
class Layout:
    own: list[Entry]  # the house rules that belong to no step
    steps: list[tuple[Text, list[Entry]]]
    rest: list[tuple[Text, list[Entry]]]
    legend: list[Text]

    @property
    def bases(self) -> dict[Text, tuple[Text, ...]]:
        """For a page that leaves the marks off the steps: the names of the rules that have each."""
        found = defaultdict[Text, list[Text]](list)
        for entry in (entry for _, step in self.steps for entry in step if not entry.in_own_words):
            name = Text(f"label.{entry.rule}")
            found[entry.mark].append(
                Text("sheet.name.sizes", name=name, sizes=spans(entry.sizes))
                if entry.sizes
                else name
            )
        return {mark: tuple(names) for mark, names in found.items()}


def layout(sheet: Sheet) -> Layout:
    """The steps have the rules that tell them, and all that the family has set or added to."""
    given = _by_rule(r for _, section in sheet.sections for r in section if r.applies)
    own, added = _own_words(sheet, given)
    told = {ruling.rule for _, step in sheet.steps for ruling in step} | added.keys()
    told |= {key for key, each in given.items() if any(r.basis is Basis.HOUSE for r in each)}
    steps, printed = [], set()
    for heading, section in sheet.sections:
        step = []
        for key in filter(told.__contains__, _by_rule(r for r in section if r.applies)):
            for entry in (*_entries(sheet, given[key]), *added.get(key, ())):
                if not (entry.in_own_words and entry.text in printed):  # it may replace several
                    step.append(entry)
                    printed.add(entry.text)
        steps += [(heading, step)] if step else []
    rest = []
    for title, part in (("sheet.details", sheet.details), ("sheet.defaults", sheet.defaults)):
        keys = [key for key in _by_rule(part) if key not in told]
        told.update(keys)
        entries = [entry for key in keys for entry in _entries(sheet, given[key])]
        rest += [(Text(title), entries)] if entries else []
    stretched = any(_is_stretched(sheet, r) for each in given.values() for r in each[1:])
    return Layout(own, steps, rest, [*sheet.legend, *[Text("legend.sizes")] * stretched])


def _own_words(
    sheet: Sheet, given: dict[str, list[Ruling]]
) -> tuple[list[Entry], dict[str, list[Entry]]]:
    """The house rules that stand alone, and those that add to each rule."""
    alone, added = list[Entry](), defaultdict[str, list[Entry]](list)
    for rule in house_rules(sheet.variant):
        if not given.keys() & rule.replaces:
            [entry] = _entries(sheet, [house_ruling(rule.text, sheet.players)])
            key = next((key for key in rule.about or [rule.seems_about] if key in given), None)
            (added[key] if key else alone).append(entry)
    return alone, dict(added)


def _by_rule(rulings: Iterable[Ruling]) -> dict[str, list[Ruling]]:
    found = defaultdict(list)
    for ruling in rulings:
        found[ruling.rule].append(ruling)
    return found


def _entries(sheet: Sheet, rulings: Sequence[Ruling]) -> Iterator[Entry]:
    """One rule's sentences. Table sizes that differ only in the basis share one."""
    alike = defaultdict[Text, list[Ruling]](list)
    for ruling in rulings:
        alike[ruling.text].append(ruling)
    for group in alike.values():
        first, sizes = group[0], _sizes(group)
        only = () if sizes == sheet.players else sizes
        yield Entry(first.rule, first.text, only, _mark(sheet, group), not first.enforced)


def _mark(sheet: Sheet, group: Sequence[Ruling]) -> Text:
    marked = defaultdict[Text, list[Ruling]](list)
    for ruling in group:
        marked[sheet.mark(ruling)].append(ruling)
    if len(marked) == 1:
        return next(iter(marked))
    parts = (
        Text("sheet.mark.sizes", mark=mark, sizes=spans(_sizes(each)))
        for mark, each in marked.items()
        if not all(_is_stretched(sheet, ruling) for ruling in each)
    )
    return Text("join.commas", parts=tuple(parts) or tuple(marked))


def _is_stretched(sheet: Sheet, ruling: Ruling) -> bool:
    """Whether it is a reading because its source speaks only of other table sizes."""
    setting = stack_of(sheet.variant).settings[ruling.players[0]].get(ruling.rule)
    return bool(ruling.basis is Basis.READING and setting and setting.source_sizes)


def _sizes(rulings: Iterable[Ruling]) -> tuple[int, ...]:
    return tuple(sorted(size for ruling in rulings for size in ruling.players))


@words.register
def _sheet(sheet: Sheet) -> Text:
    variant, laid = sheet.variant, layout(sheet)
    said: list[Line] = [title_of(variant), translated(variant, "description"), "", sheet.about]
    for heading, part in ((Text("sheet.own"), laid.own), *laid.steps, *laid.rest):
        said += ["", heading, *map(_line, part)] if part else []
    said += ["", Text("sheet.marks"), *map(indented, laid.legend)]
    if variant.sources:
        said += ["", Text("sheet.sources")]
    for number, source in enumerate(variant.sources, 1):
        partial = Text("sheet.partial") if source.partial else None
        said.append(indented(joined("spaces", f"{number}.", citation(source), partial)))
    return lines(said)


def _line(entry: Entry) -> Text:
    text = at_sizes(entry.text, entry.sizes) if entry.sizes else entry.text
    return indented(joined("spaces", text, Text("sheet.mark", mark=entry.mark)))
