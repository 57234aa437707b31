"""An evening of Púkk as it is written down."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from attrs import field, frozen

from pukk_rules.cards.cards import Card
from pukk_rules.core.errors import NOWHERE, InvalidValue, Place
from pukk_rules.core.text import Text
from pukk_rules.pukk.actions import Action
from pukk_rules.pukk.fields import PUKK, Field, Pile, read_pile
from pukk_rules.pukk.rules import Rules
from pukk_rules.reading.values import LARGEST_NUMBER, read_choice, read_count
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
    moves: "tuple[Move | Pay, ...]"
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
class SitOut:
    player: str
    place: Place = NOWHERE


@frozen
class SitIn:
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
    """In a tally, `after` says what had been paid for by then: some fields, or a step."""

    player: str
    chips: int
    to: str | None
    onto: Pile | None
    why: str | None
    after: tuple[str, ...] = ()
    place: Place = NOWHERE

    def parts(self) -> dict[str, Any]:
        """Those that are given, by the names that a record and `Game.tally` take."""
        given = self.player, self.chips, self.to, self.onto, self.why, self.after
        return {name: part for name, part in zip(PAY_PARTS, given, strict=True) if part}


@frozen(kw_only=True)
class Tally:
    """A round played with real cards: who was paid for what.

    A `draft` is still being entered, so it may lack counts, or bids that its winner needs.
    """

    bought: str | None = None
    earned: Mapping[Field, str] = field(factory=dict)
    bids: Mapping[str, int] = field(factory=dict)
    pukk: tuple[str, ...] = ()
    out: str | None = None
    cards: Mapping[str, int] = field(factory=dict)
    free: str | None = None
    payments: tuple[Pay, ...] = ()
    draft: bool = False
    place: Place = field(default=NOWHERE, eq=False)
    places: Mapping[str, Place] = field(factory=dict, eq=False)  # of its parts

    @property
    def finished(self) -> bool:
        return bool(self.out) and not self.draft

    def parts(self) -> dict[str, Any]:
        """Those that are given, by the names that `Game.tally` takes."""
        return {name: part for name in TALLY_PARTS if (part := getattr(self, name))}

    def arguments(self) -> dict[str, Any]:
        """All that `Game.tally` needs in order to make it again."""
        payments = {"payments": [each.parts() for each in self.payments]} if self.payments else {}
        return self.parts() | payments | ({"finished": False} if self.draft else {})


PAY_PARTS = ("by", "chips", "to", "onto", "why", "after")
TALLY_PARTS = ("bought", "earned", "bids", "pukk", "out", "cards", "free")
STEPS = TALLY_PARTS[:4]  # the parts that a payment can come after
Naming = Leave | Join | SitOut | SitIn  # entries that are a word and a name
NAMING: dict[str, type[Naming]] = {"leave": Leave, "join": Join, "sit_out": SitOut, "sit_in": SitIn}
Change = Naming | Take | End | Pay


def read_step(word: str) -> str:
    """One of `STEPS`, or a field."""
    with suppress(InvalidValue):
        return read_pile(word)
    return read_choice(word, (*STEPS, *map(str, Field)))


def read_amount(chips: object) -> int:
    """The chips of a payment."""
    try:
        return read_count(chips, least=1)
    except InvalidValue as error:
        text = Text(f"problem.{error.code}.payment", word=chips, most=LARGEST_NUMBER)
        raise InvalidValue(text) from None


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
    saved: bool  # by a program, which always writes the format and the seed
