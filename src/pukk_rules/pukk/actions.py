"""What a player can do in a round of Púkk, and how it is written."""

from functools import lru_cache

from attrs import field, frozen

from pukk_rules.cards.cards import Card, as_card, parse_cards
from pukk_rules.cards.typed import card_words
from pukk_rules.core.data import Notated
from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.folding import did_you_mean, fold
from pukk_rules.core.text import Text
from pukk_rules.pukk.fields import PUKK_NAMES, Pile, read_pile


@frozen
class Buy(Notated):
    """Swap the seven of trumps for the turned card."""

    def __str__(self) -> str:
        return "buy"


@frozen
class Claim(Notated):
    """Show the card that earns a field, or the sixes that earn the púkk."""

    field: Pile = field(converter=read_pile)

    def __str__(self) -> str:
        return f"claim {self.field}"


@frozen
class Pukk(Notated):
    """Bid in the vying."""

    def __str__(self) -> str:
        return "pukk"


@frozen
class Pass(Notated):
    """Decline to buy, claim, bid or slip."""

    def __str__(self) -> str:
        return "pass"


@frozen
class Play(Notated):
    """Lead a card, or lay the next one in a run."""

    card: Card = field(converter=as_card)

    def __str__(self) -> str:
        return f"play {self.card}"


@frozen
class Slip(Notated):
    """Slip the next lower card under the lead."""

    card: Card = field(converter=as_card)

    def __str__(self) -> str:
        return f"slip {self.card}"


Action = Buy | Claim | Pukk | Pass | Play | Slip
BUY, BID, PASS = Buy(), Pukk(), Pass()
_VERBS = ("buy", "claim", "pukk", "pass", "play", "slip")


@lru_cache(maxsize=512)
def parse_actions(text: str) -> tuple[Action, ...]:
    """The actions of one line of a record: `play KS AS` is two."""
    verb, rest = (*text.split(maxsplit=1), "", "")[:2]
    actions: tuple[Action, ...] = ()
    match fold(verb), bool(rest):
        case "buy", False:
            actions = (BUY,)
        case "pass", False:
            actions = (PASS,)
        case word, False if word in PUKK_NAMES:
            actions = (BID,)
        case "claim", True:
            actions = tuple(Claim(word) for word in card_words(rest))
        case "play", True:
            actions = tuple(map(Play, parse_cards(rest)))
        case "slip", True:
            actions = tuple(map(Slip, parse_cards(rest)))
    if not actions:
        hint = "" if fold(verb) in _VERBS else did_you_mean(verb, _VERBS)
        raise InvalidValue(Text("problem.bad-move", move=text, hint=hint))
    return actions


def as_action(action: object) -> Action:
    if isinstance(action, Action):
        return action
    first, *more = parse_actions(str(action))
    if more:
        raise InvalidValue(Text("problem.bad-move.several", move=action))
    return first
