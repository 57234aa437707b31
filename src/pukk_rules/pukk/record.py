"""An evening of Púkk as it is written down."""

from collections.abc import Iterator, Mapping
from typing import Any

from attrs import field, frozen

from pukk_rules.cards.cards import Card
from pukk_rules.core.errors import NOWHERE, Place
from pukk_rules.core.text import Text
from pukk_rules.pukk.actions import Action
from pukk_rules.pukk.fields import PUKK, Field, Pile
from pukk_rules.pukk.rules import Rules
from pukk_rules.rulebook.records import Header


@frozen
class Hand:
    player: str
    cards: tuple[Card, ...]
    place: Place = NOWHERE


@frozen
class Move:
    """One line of `moves`."""

    player: str
    actions: tuple[Action, ...]
    place: Place = NOWHERE


@frozen
class Round:
    hands: tuple[Hand, ...]
    turned: Card
    moves: tuple[Move, ...]
    place: Place = NOWHERE
    turned_place: Place = NOWHERE


@frozen
class Leave:
    player: str
    place: Place = NOWHERE


@frozen
class Join:
    player: str
    place: Place = NOWHERE


@frozen
class Take:
    player: str
    field: Field
    place: Place = NOWHERE


@frozen
class End:
    place: Place = NOWHERE


@frozen
class Pay:
    player: str
    chips: int
    to: str | None
    onto: Pile | None
    why: str | None
    place: Place = NOWHERE


@frozen(kw_only=True)
class Tally:
    """A round played with real cards: who was paid for what. Without `out` it is still open."""

    bought: str | None = None
    earned: Mapping[Field, str] = field(factory=dict)
    bids: Mapping[str, int] = field(factory=dict)
    pukk: tuple[str, ...] = ()
    out: str | None = None
    cards: Mapping[str, int] = field(factory=dict)
    free: str | None = None
    place: Place = field(default=NOWHERE, eq=False)
    places: Mapping[str, Place] = field(factory=dict, eq=False)  # of its parts

    def parts(self) -> dict[str, Any]:
        """Those that are given, by the names that `Game.tally` takes."""
        return {name: part for name in TALLY_PARTS if (part := getattr(self, name))}


TALLY_PARTS = ("bought", "earned", "bids", "pukk", "out", "cards", "free")
Change = Leave | Join | Take | End | Pay


@frozen(kw_only=True)
class Seating:
    """How the table stood before the first round, where that was not left to the defaults."""

    dealer: str | None = None
    owners: Mapping[Field, str] = field(factory=dict)
    chips: Mapping[str, int] = field(factory=dict)
    board: Mapping[Pile, int] = field(factory=dict)

    def faults(self, rules: Rules) -> Iterator[tuple[str, str, Text]]:
        """What the rules do not allow: the header's key, the field, and why."""
        for key, piles in (("owners", self.owners), ("board", self.board)):
            for pile in piles:
                if pile != PUKK and pile not in rules.board.fields:
                    yield key, pile, Text("problem.not-on-board", field=pile)
        owning = set()
        for owned, name in self.owners.items():
            if name in owning and rules.board.unowned != "shared_out":
                yield "owners", owned, Text("problem.second-field", player=name)
            owning.add(name)


@frozen
class Record:
    header: Header
    seating: Seating
    entries: tuple[Round | Tally | Change | None, ...]  # None holds the place of an app's note
