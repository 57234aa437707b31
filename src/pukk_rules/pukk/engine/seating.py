"""Sitting down to a new game."""

from collections.abc import Iterable, Mapping
from typing import SupportsIndex

from pukk_rules.core.chance import seed_or_new
from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.names import new_names, seat_of
from pukk_rules.pukk.engine.game import Game
from pukk_rules.pukk.engine.state import Opening, State
from pukk_rules.pukk.engine.table import Position, hand_out, table_of
from pukk_rules.pukk.fields import PUKK, Field, read_field, read_pile
from pukk_rules.pukk.record import Seating
from pukk_rules.pukk.rules import Rules
from pukk_rules.reading.disk import StrPath
from pukk_rules.reading.values import read_count, read_mapping
from pukk_rules.rulebook.loading import as_variant
from pukk_rules.rulebook.variant import Variant


def new_game(
    variant: Variant | StrPath,
    players: Iterable[str],
    *,
    seed: SupportsIndex | None = None,
    dealer: str | None = None,
    owners: Mapping[Field, str] | Mapping[str, str] | None = None,
    chips: Mapping[str, int] | None = None,
    board: Mapping[Field, int] | Mapping[str, int] | None = None,
) -> Game:
    """A game before its first deal. The players are named clockwise, and the last deals first.

    `owners` gives chosen fields, `chips` what some players start with, and `board` the chips
    already on a field or in `"pukk"`.
    """
    variant = as_variant(variant, "pukk")
    names = new_names(players)
    rules = variant.rules(len(names), Rules)

    def named(name: str) -> str:
        return names[seat_of(name, names)]

    seating = Seating(
        dealer=None if dealer is None else named(dealer),
        owners=read_mapping(owners, "owners", read_field, named),
        chips=read_mapping(chips, "chips", named, read_count),
        board=read_mapping(board, "board", read_pile, read_count),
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
    table = table_of(rules, names, *hand_out(rules, len(names), chosen).items())
    start = Position(
        table, 0, names.index(seating.dealer or names[-1]), balances, (0,) * len(names)
    )
    return Game(State.at(Opening(variant, names, seed_or_new(seed), seating), start))
