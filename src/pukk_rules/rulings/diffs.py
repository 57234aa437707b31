"""Where two variants disagree."""

from collections import defaultdict
from typing import Any

from attrs import evolve, frozen

from pukk_rules.core.data import plain
from pukk_rules.core.text import Lang
from pukk_rules.rulebook.variant import Variant, require_game
from pukk_rules.rulings.rulings import Ruling, ruling_at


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
        return (self.a.applies or self.b.applies) and self.a.text != self.b.text


@frozen(kw_only=True)
class Diff:
    """The differences in playing order, at the table sizes that both variants allow."""

    a: Variant
    b: Variant
    differences: tuple[Difference, ...]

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


def diff(a: Variant, b: Variant) -> Diff:
    """Compare two variants of one game."""
    require_game(b, a.game)
    found = []
    if only_one := tuple(sorted(set(a.players) ^ set(b.players))):
        ours, theirs = (ruling_at(each, "players", each.players[0]) for each in (a, b))
        found.append(_difference(ours, theirs, only_one))
    for key in a._spec.keys:
        groups: dict[tuple[Ruling, Ruling], list[int]] = defaultdict(list)
        for size in sorted(set(a.players) & set(b.players)) if key != "players" else ():
            ours, theirs = ruling_at(a, key, size), ruling_at(b, key, size)
            if ours.value != theirs.value:
                groups[ours, theirs].append(size)
        found += [
            _difference(ours, theirs, tuple(sizes)) for (ours, theirs), sizes in groups.items()
        ]
    return Diff(a=a, b=b, differences=tuple(found))


def _difference(a: Ruling, b: Ruling, sizes: tuple[int, ...]) -> Difference:
    return Difference(
        key=a.rule, players=sizes, a=evolve(a, players=sizes), b=evolve(b, players=sizes)
    )
