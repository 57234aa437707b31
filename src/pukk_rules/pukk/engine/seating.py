"""Sitting down to a new game."""

from collections.abc import Iterable, Mapping

from pukk_rules.core.chance import seed_or_new
from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.names import new_names, seat_of
from pukk_rules.pukk.engine.game import Game
from pukk_rules.pukk.engine.state import Opening, State
from pukk_rules.pukk.engine.table import Position, Table, hand_out
from pukk_rules.pukk.fields import PUKK, Field, read_field, read_pile
from pukk_rules.pukk.record import Seating
from pukk_rules.pukk.rules import Rules
from pukk_rules.reading.values import read_number
from pukk_rules.rulebook.variant import Variant, require_game


def new_game(
    variant: Variant,
    players: Iterable[str],
    *,
    seed: int | None = None,
    dealer: str | None = None,
    owners: Mapping[Field, str] | Mapping[str, str] | None = None,
    chips: Mapping[str, int] | None = None,
    board: Mapping[Field, int] | Mapping[str, int] | None = None,
) -> Game:
    """A game before its first deal. The players are named clockwise, and the last deals first.

    `owners` gives chosen fields, `chips` what some players start with, and `board` the chips
    already on a field or in `"pukk"`.
    """
    require_game(variant, "pukk")
    names = new_names(players)
    rules = variant.rules(len(names), Rules)

    def named(name: str) -> str:
        return names[seat_of(name, names)]

    seating = Seating(
        dealer=None if dealer is None else named(dealer),
        owners={read_field(str(field)): named(name) for field, name in (owners or {}).items()},
        chips={named(name): read_number(str(n)) for name, n in (chips or {}).items()},
        board={read_pile(str(pile)): read_number(str(n)) for pile, n in (board or {}).items()},
    )
    for _, _, text in seating.faults(rules):
        raise InvalidValue(text)
    chosen = {field: names.index(name) for field, name in seating.owners.items()}
    balances = (
        *(seating.chips.get(name, rules.chips.start) for name in names),
        *(seating.board.get(field, 0) for field in rules.board.fields),
        seating.board.get(PUKK, 0),
        0,
    )
    table = Table(rules, names, hand_out(rules, len(names), chosen))
    start = Position(
        table, 0, names.index(seating.dealer or names[-1]), balances, (0,) * len(names)
    )
    return Game(State.at(Opening(variant, names, seed_or_new(seed), seating), start))
