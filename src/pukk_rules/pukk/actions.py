"""What a player can do in a round of Púkk, and how it is written."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache, lru_cache

from attrs import field, frozen

from pukk_rules.cards.cards import Card, as_card, parse_cards
from pukk_rules.cards.typed import JOINERS, card_words
from pukk_rules.core.data import Notated
from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.folding import did_you_mean, fold
from pukk_rules.core.text import LANGUAGES, Text, joined, short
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


@short.register
def _label(action: Action) -> Text:
    verb, _, _ = str(action).partition(" ")
    match action:
        case Claim(field=pile):
            return joined("spaces", Text("verb.claim"), Text(f"word.{pile}"))
        case Play(card=card) | Slip(card=card):
            return joined("spaces", Text(f"verb.{verb}"), short(card))
    return Text(f"verb.{verb}")


@cache
def _verbs() -> dict[str, str]:
    spelt = {fold(Text(f"verb.{verb}").say(lang)): verb for verb in _VERBS for lang in LANGUAGES}
    return dict.fromkeys(PUKK_NAMES, "pukk") | spelt


@lru_cache(maxsize=512)
def parse_actions(text: str) -> tuple[Action, ...]:
    """The actions of one line of a record: `play KS AS` is two."""
    word, rest = (*text.split(maxsplit=1), "", "")[:2]
    actions: tuple[Action, ...] = ()
    match (verb := _verbs().get(fold(word))), bool(rest):
        case "buy", False:
            actions = (BUY,)
        case "pass", False:
            actions = (PASS,)
        case "pukk", False:
            actions = (BID,)
        case "claim", True:
            actions = tuple(Claim(each) for each in card_words(rest) if fold(each) not in JOINERS)
        case "play", True:
            actions = tuple(map(Play, parse_cards(rest)))
        case "slip", True:
            actions = tuple(map(Slip, parse_cards(rest)))
    if not actions:
        hint = None if verb else did_you_mean(word, _verbs())
        raise InvalidValue(Text("problem.bad-move", move=text, hint=hint))
    return actions


def meant_among(typed: str, legal: Sequence[Action]) -> Action:
    """A move as it is said at the table, where a card or a field alone is the move on offer."""
    readings: list[Action] = []
    for verb in ("", "play", "slip", "claim"):
        with suppress(InvalidValue):
            if (reading := as_action(f"{verb} {typed}")) in legal:
                return reading
            readings.append(reading)
    return readings[0] if readings else as_action(typed)


def as_action(action: object) -> Action:
    if isinstance(action, Action):
        return action
    first, *more = parse_actions(str(action))
    if more:
        raise InvalidValue(Text("problem.bad-move.several", move=action))
    return first
