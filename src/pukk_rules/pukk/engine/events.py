"""What happens in a game of Púkk. Every event is public: none names a card that is still hidden."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Literal, TypeVar

from attrs import frozen

from pukk_rules.cards.cards import Card, CardSet
from pukk_rules.cards.ranks import Rank
from pukk_rules.core.data import Tagged, optional
from pukk_rules.pukk.fields import Field


@frozen
class Account:
    """Somewhere that chips lie. `name` is the player's or the field's, else the same as `kind`."""

    kind: Literal["player", "field", "pukk", "bank"]
    name: str


class Reason(StrEnum):
    """Why chips moved."""

    DRESSING = "dressing"
    BISEFI = "bisefi"
    HONOUR = "honour"
    BID = "bid"
    REFUND = "refund"
    PUKK = "pukk"
    CARDS = "cards"
    LOAN = "loan"
    JOINING = "joining"
    LEAVING = "leaving"
    FIELD_CLOSED = "field_closed"
    PAYMENT = "payment"
    LEFT_ON_BOARD = "left_on_board"


@frozen
class BestSet:
    """Two or more cards of one rank. `with_pamfill`: Pamfíll stands in as one of them."""

    cards: CardSet
    rank: Rank
    with_pamfill: bool


@frozen(kw_only=True)
class RoundStarted(Tagged):
    """A round begins. The dressing follows."""

    round: int
    dealer: str


@frozen(kw_only=True)
class Transfer(Tagged):
    """Chips moved. They move in no other way. A loan also adds to the payee's debt."""

    payer: Account
    payee: Account
    chips: int
    reason: Reason
    why: str | None = optional(None)  # the table's own words for a payment


@frozen(kw_only=True)
class Dealt(Tagged):
    """The hands are dealt and a card is turned. Its suit is trump."""

    hand_size: int
    turned: Card


@frozen(kw_only=True)
class Bought(Tagged):
    """Bísefi was swapped for the turned card."""

    player: str
    seven: Card
    card: Card


@frozen(kw_only=True)
class Earned(Tagged):
    """A card earned a field. `face_up`: it was the turned card, and the player is the dealer."""

    player: str
    field: Field
    card: Card
    face_up: bool


@frozen(kw_only=True)
class Bid(Tagged):
    """A player said "púkk"."""

    player: str
    lap: int


@frozen(kw_only=True)
class Passed(Tagged):
    """A pass in the vying. Other passes are private and make no event."""

    player: str
    lap: int
    dropped_out: bool


@frozen(kw_only=True)
class Showdown(Tagged):
    """Those still in must show their sets."""

    cause: Literal["no_bid", "last_two", "last_lap"]


@frozen(kw_only=True)
class Shown(Tagged):
    """A player showed a set, their best first, or under `won_by: sixes` their sixes."""

    player: str
    set: BestSet


@frozen(kw_only=True)
class PukkSettled(Tagged):
    """Who takes the púkk. With no winners, it stays."""

    winners: tuple[str, ...]


@frozen(kw_only=True)
class Played(Tagged):
    """A card was led, or laid on a run."""

    player: str
    card: Card
    lead: bool


@frozen(kw_only=True)
class Slipped(Tagged):
    """A card was slipped under the lead."""

    player: str
    card: Card


@frozen(kw_only=True)
class RunStopped(Tagged):
    """Nobody goes on. `missing` is the card that nobody laid, or None if none can follow."""

    missing: Card | None


@frozen(kw_only=True)
class WentOut(Tagged):
    """A hand is empty. The settlement follows."""

    player: str


@frozen(kw_only=True)
class LaidFree(Tagged):
    """After someone went out, the next card went on top and is not paid for."""

    player: str
    card: Card


@frozen(kw_only=True)
class Left(Tagged):
    """A player left. The bank writes off their debt."""

    player: str
    standing: int


@frozen(kw_only=True)
class Joined(Tagged):
    """A player sat down."""

    player: str


@frozen(kw_only=True)
class SatOut(Tagged):
    """A player is away for now, and keeps their chips, their debt and their seat."""

    player: str


@frozen(kw_only=True)
class SatIn(Tagged):
    """A player who sat out is back."""

    player: str


@frozen(kw_only=True)
class FieldTaken(Tagged):
    """A player chose another field."""

    player: str
    field: Field


@frozen(kw_only=True)
class OwnerChanged(Tagged):
    """A field has a new owner, or none."""

    field: Field
    owner: str | None


@frozen(kw_only=True)
class GameEnded(Tagged):
    """The game is over."""

    cause: Literal["agreed", "broke", "table_size", "rounds"]


Event = (
    RoundStarted
    | Transfer
    | Dealt
    | Bought
    | Earned
    | Bid
    | Passed
    | Showdown
    | Shown
    | PukkSettled
    | Played
    | Slipped
    | RunStopped
    | WentOut
    | LaidFree
    | Left
    | Joined
    | SatOut
    | SatIn
    | FieldTaken
    | OwnerChanged
    | GameEnded
)


_Event = TypeVar("_Event")


def of_kind(events: Iterable[Event], kind: type[_Event]) -> list[_Event]:
    return [event for event in events if isinstance(event, kind)]


def run_has_stopped(events: Sequence[Event]) -> bool:
    """Whether the last thing to happen to the cards was that a run stopped."""
    return isinstance(next(e for e in reversed(events) if not isinstance(e, Transfer)), RunStopped)
