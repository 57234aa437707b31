"""Players that need no person. A bot sees only its own view."""

from random import Random
from typing import Protocol

from pukk_rules.cards.cards import Card, indexes
from pukk_rules.cards.ranks import Rank
from pukk_rules.pukk.actions import BID, BUY, PASS, Action
from pukk_rules.pukk.engine import sets
from pukk_rules.pukk.engine.events import BestSet
from pukk_rules.pukk.engine.game import View
from pukk_rules.pukk.engine.state import Phase
from pukk_rules.pukk.engine.table import Deck, bisefi_of, deck_of
from pukk_rules.pukk.rules import PukkRules


class Bot(Protocol):
    """A function that chooses one of `view.legal_actions()`, taking any chance from `rng`."""

    def __call__(self, view: View, rng: Random, /) -> Action: ...


def random_bot(view: View, rng: Random) -> Action:
    """Any legal action, each as likely as the next."""
    return rng.choice(view.legal_actions())


def sensible_bot(view: View, rng: Random) -> Action:
    """Claims and slips, buys a better card, vies by its set, leads its own runs. Never bluffs."""
    legal, phase = view.legal_actions(), view.phase
    if len(legal) == 1:
        return legal[0]
    hand, rules = int(view.hand), view.rules
    if phase is Phase.PLAY:
        deck, cards = deck_of(rules), indexes(hand)
        worth = [_lead_worth(card, hand, deck) for card in cards]
        return legal[worth.index(max(worth))]
    if phase is Phase.VYING:
        laps = _bids_worth(sets.best_set(hand, rules.pukk), rules.pukk)
        return BID if view.lap <= laps else PASS
    if phase is Phase.BISEFI and (turned := view.turned):
        return BUY if _worth_buying(view, turned) else PASS
    return legal[0]


def _lead_worth(card: int, hand: int, deck: Deck) -> tuple[int, bool]:
    """How many cards the lead sheds for certain, and whether it keeps the lead for certain."""
    shed = 1
    while (above := deck.above.get(card)) is not None and hand >> above & 1:
        card, shed = above, shed + 1
    return shed, above is None


def _bids_worth(best: BestSet | None, rules: PukkRules) -> int:
    if best is None:
        return 0
    if (size := len(best.cards)) > 2:
        return 1 << size - 1
    return 2 if sets.rank_order(best.rank, rules) >= Rank.KING else 1


def _worth_buying(view: View, turned: Card) -> bool:
    rules, before = view.rules, int(view.hand)
    after = before ^ (1 << bisefi_of(turned.suit) | 1 << turned.index)
    if earned := deck_of(rules).earned(1 << turned.index, turned.suit):
        owed = rules.board.dressing == "on_claim"
        gain = sum(view.board[field] + owed * rules.board.stake_for(field) for field, _ in earned)
        return gain >= rules.trump.bisefi_price

    def worth(hand: int, rank: Rank) -> tuple[object, ...]:
        return sets.power(sets.to_show(hand, rules.pukk), rules.pukk), rank

    affordable = rules.trump.bisefi_price <= rules.pukk.stake
    return affordable and worth(after, turned.rank) > worth(before, Rank.SEVEN)
