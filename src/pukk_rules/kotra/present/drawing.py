"""The kotra board, for the rule sheet's page and for the terminal."""

from string import ascii_lowercase

from pukk_rules.core.columns import Table
from pukk_rules.core.describing import lines
from pukk_rules.core.text import Text
from pukk_rules.kotra.notation import BAR, OFF, POINTS, Side, across
from pukk_rules.kotra.rules import Rules

_FAR, _NEAR = range(12, 0, -1), range(13, 25)  # each row from the left


def label_of(point: int) -> str:
    """Davíðsson's name for one of the first player's points."""
    return ascii_lowercase[point - 1] if point <= 12 else str(point - 12)


def figures(rules: Rules, players: int) -> dict[str, object]:
    return {"points": [_point(point) for point in POINTS]}


def _point(point: int) -> dict[str, object]:
    column = (_FAR if point in _FAR else _NEAR).index(point)
    return {
        "x": 20 + 20 * column + 10 * (column >= 6),
        "side": -1 if point in _FAR else 1,
        "label": label_of(point),
        "number": f"{point}/{across(point)}",
        "starter": {1: "A", 13: "B"}.get(point),
    }


def board_text(mine: Side, theirs: Side, me: str, them: str) -> Text:
    """The board in my numbering: X is mine and O is theirs."""

    def men(point: int) -> str:
        own, other = mine[point], theirs[across(point)]
        return f"{own}X" if own else f"{other}O" if other else "."

    def row(cells: list[str]) -> list[str]:
        return [*(cell.rjust(3) for cell in cells[:6]), "|", *(cell.rjust(3) for cell in cells[6:])]

    rows = [map(str, _FAR), map(men, _FAR), map(men, _NEAR), map(str, _NEAR)]
    keys = (
        Text("kotra.board.key", mark=mark, player=name, bar=side[BAR], off=side[OFF])
        for mark, name, side in (("X", me, mine), ("O", them, theirs))
    )
    return lines([Table([row(list(cells)) for cells in rows], left=0), *keys])
