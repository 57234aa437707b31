"""Who came where, in either game."""

from collections.abc import Iterable, Mapping

from attrs import frozen


@frozen(kw_only=True)
class Placing:
    """One person's row of `results`. Equal standings share a `place`, as in 1, 1, 3."""

    player: str
    standing: int
    place: int


def ranked(*groups: Mapping[str, int]) -> tuple[Placing, ...]:
    """The best first, and each group after the one before. Equals keep the order they came in."""
    rows: list[Placing] = []
    for group in groups:
        first, standings = len(rows) + 1, sorted(group.values(), reverse=True)
        rows += (
            Placing(player=name, standing=group[name], place=first + standings.index(group[name]))
            for name in sorted(group, key=group.__getitem__, reverse=True)
        )
    return tuple(rows)


def in_first_place(results: Iterable[Placing]) -> tuple[str, ...]:
    return tuple(row.player for row in results if row.place == 1)
