"""Where two variants disagree."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from attrs import evolve, frozen

from pukk_rules.core.data import plain
from pukk_rules.core.describing import Line, indented, lines, words
from pukk_rules.core.text import Lang, Text, joined, spans
from pukk_rules.reading.disk import StrPath
from pukk_rules.rulebook.loading import as_variant
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulebook.variant import Variant, title_of
from pukk_rules.rulings.house import bearing_on
from pukk_rules.rulings.rulings import Ruling, at_sizes, ruling_at, tagged


@frozen(kw_only=True)
class Difference:
    """One switch, at the table sizes in `players`.

    For the key `players`, those are the sizes that only one side allows.
    """

    key: str
    players: tuple[int, ...]
    a: Ruling
    b: Ruling

    @property
    def affects_play(self) -> bool:
        """False if other rules leave the switch without effect, or make both values alike."""
        return (self.a.applies or self.b.applies) and self.a.meaning != self.b.meaning


@frozen(kw_only=True)
class Diff:
    """The differences in playing order, at the table sizes that both variants allow."""

    a: Variant
    b: Variant
    differences: tuple[Difference, ...]

    @property
    def biggest_first(self) -> tuple[Difference, ...]:
        """Those that affect play, in the order in which a guest should hear of them."""
        felt = (each for each in self.differences if each.affects_play)
        return tuple(sorted(felt, key=self._weight, reverse=True))

    def _weight(self, difference: Difference) -> int:
        """A difference is big if other rules stand or fall with it, or a newcomer must know it."""
        spec, key, size = SPECS[self.a.game], difference.key, difference.players[0]
        if key == "players":  # it changes nothing for those who can sit down to both
            return -1
        sides = self.a.rules(size), self.b.rules(size)
        decided = sum(
            [spec.idle_because(other, rules, size) for rules in sides].count(key) == 1
            for other in spec.keys
        )
        is_common = key in spec.switches and spec.switches[key].common
        return (decided + is_common + spec.rule(key).walk) * len(difference.players)

    @property
    def house_rules(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The house rules that only `a` has, and those that only `b` has."""
        a, b = self.a.house_rules, self.b.house_rules
        return tuple(r for r in a if r not in b), tuple(r for r in b if r not in a)

    def to_data(self, lang: Lang = "en") -> dict[str, Any]:
        """JSON data, as `diff --json` prints it."""
        return {
            "differences": [
                {
                    "key": each.key,
                    "players": list(each.players),
                    "a": plain(each.a.value),
                    "b": plain(each.b.value),
                    "affects_play": each.affects_play,
                    "rulings": {"a": each.a.to_data(lang), "b": each.b.to_data(lang)},
                }
                for each in self.differences
            ],
            "house_rules": dict(zip("ab", plain(self.house_rules), strict=True)),
        }


def diff(a: Variant | StrPath, b: Variant | StrPath) -> Diff:
    """Compare two variants of one game."""
    a = as_variant(a)
    b = as_variant(b, a.game)
    found = []
    if only_one := tuple(sorted(set(a.players) ^ set(b.players))):
        ours, theirs = (ruling_at(each, "players", each.players[0]) for each in (a, b))
        found.append(_difference(ours, theirs, only_one))
    for key in SPECS[a.game].keys:
        groups: dict[tuple[Ruling, Ruling], list[int]] = defaultdict(list)
        for size in sorted(set(a.players) & set(b.players)) if key != "players" else ():
            ours, theirs = ruling_at(a, key, size), ruling_at(b, key, size)
            if ours.value != theirs.value or a.replaced.get(key) != b.replaced.get(key):
                groups[ours, theirs].append(size)
        found += [
            _difference(ours, theirs, tuple(sizes)) for (ours, theirs), sizes in groups.items()
        ]
    return Diff(a=a, b=b, differences=tuple(found))


def _difference(a: Ruling, b: Ruling, sizes: tuple[int, ...]) -> Difference:
    return Difference(
        key=a.rule, players=sizes, a=evolve(a, players=sizes), b=evolve(b, players=sizes)
    )


@words.register
def _diff(diff: Diff) -> Text:
    names = _names(diff.a, diff.b)
    blocks = [list(_difference_lines(diff, each, names)) for each in diff.biggest_first]
    blocks += (
        [Text("diff.house-rules", variant=name), *map(indented, rules)]
        for name, rules in zip(names, diff.house_rules, strict=True)
        if rules
    )
    if not blocks:
        return Text("diff.none", a=names[0], b=names[1])
    return lines([line for block in blocks for line in ("", *block)][1:])


def _names(a: Variant, b: Variant) -> tuple[Text | str, Text | str]:
    """The families' own names, if those tell them apart, and otherwise their files'."""
    if str(title_of(a)) != str(title_of(b)):
        return title_of(a), title_of(b)
    if a.label != b.label:
        return a.label, b.label
    return Text("diff.first", name=a.label), Text("diff.second", name=b.label)


def _difference_lines(
    diff: Diff, difference: Difference, names: Sequence[Text | str]
) -> Iterator[Line]:
    key, shared = difference.key, set(diff.a.players) & set(diff.b.players)
    topic, sides = SPECS[diff.a.game].topic(key), list(zip(names, (diff.a, diff.b), strict=True))
    everywhere = key == "players" or set(difference.players) == shared
    yield topic if everywhere else at_sizes(topic, difference.players)
    for (name, variant), ruling in zip(sides, (difference.a, difference.b), strict=True):
        beside = bearing_on(variant, [key]) if ruling.enforced else ()
        own = (Text("house.beside", text=rule.text) for rule in beside)
        said = joined("spaces", *own, tagged(ruling, cite=True))
        yield indented(Text("diff.side", name=name, said=said))
    if key == "players":
        for name, variant in sides:
            if only := set(variant.players) - shared:
                yield indented(Text("diff.only", variant=name, sizes=spans(only)))
        yield indented(Text("diff.compared", sizes=spans(shared)) if shared else Text("diff.apart"))
