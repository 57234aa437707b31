"""Players that need no person. A bot sees only its own view."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Protocol

from pukk_rules.cards.cards import CARDS, Card
from pukk_rules.cards.ranks import Rank
from pukk_rules.core.errors import expect
from pukk_rules.pukk.actions import BID, BUY, PASS, Action, Play
from pukk_rules.pukk.engine import sets
from pukk_rules.pukk.engine.game import Game, View, state_of
from pukk_rules.pukk.engine.moves import make
from pukk_rules.pukk.engine.sight import background
from pukk_rules.pukk.engine.state import Phase, State
from pukk_rules.pukk.engine.table import Deck, Table, bisefi_of

# Looking up an enum's member is slow before Python 3.12.
_PLAY, _VYING, _BISEFI = Phase.PLAY, Phase.VYING, Phase.BISEFI


class Bot(Protocol):
    """A function that chooses one of `view.legal_actions()`, taking any chance from `rng`."""

    def __call__(self, view: View, rng: Random, /) -> Action: ...


def random_bot(view: View, rng: Random) -> Action:
    """Any legal action, each as likely as the next."""
    return rng.choice(view.legal_actions())


def sensible_bot(view: View, rng: Random) -> Action:
    """Claims and slips, buys a better card, vies by its set, leads its own runs. Never bluffs."""
    legal, phase, hand = view.legal_actions(), view.phase, int(view.hand)
    if len(legal) == 1:
        return legal[0]
    now = background(view)[2]
    if phase is _PLAY:
        return _best_lead(legal, now.table.deck)
    if phase is _VYING:
        return BID if view.lap <= _laps_worth(hand, now.table) else PASS
    if phase is _BISEFI and (turned := view.turned):
        return BUY if _worth_buying(hand, turned, now.table, now.balances) else PASS
    return legal[0]


def finish_round(game: Game) -> Game:
    """The game once `sensible_bot` has played every seat to the end of the round.

    It is the quick way through a `View.sample`, as no move needs a view, a check or a copy.
    """
    expect(game, Game, "game")
    state = state_of(game).copy()
    while legal := state.legal:
        make(state, sensible_move(state) if len(legal) > 1 else legal[0])
    return Game(state)


def sensible_move(state: State) -> Action:
    """The sensible bot's choice, without the cost of making a view."""
    if (phase := state.phase) is _PLAY:
        return _best_lead(state.legal, state.table.deck)
    hand = state.held[state.turn] & state.live
    if phase is _VYING:
        return BID if state.lap <= _laps_worth(hand, state.table) else PASS
    if phase is _BISEFI:
        return (
            BUY if _worth_buying(hand, CARDS[state.turned], state.table, state.balances) else PASS
        )
    return state.legal[0]


def _best_lead(legal: Sequence[Action], deck: Deck) -> Action:
    """The lead that sheds the most cards for certain, or else keeps the lead."""
    best, most, worth, previous = legal[0], 0, 0, -1
    for lead in reversed(legal):
        if isinstance(lead, Play):
            above = deck.above.get(card := lead.card.index)
            worth = worth + 2 if above == previous else 2 + (above is None)
            if worth >= most:
                best, most = lead, worth
            previous = card
    return best


@lru_cache(maxsize=64)  # the same hands are asked lap after lap
def _laps_worth(hand: int, table: Table) -> int:
    if (best := sets.best_set(hand, rules := table.rules.pukk)) is None:
        return 0
    if (size := len(best.cards)) > 2:
        return 1 << size - 1
    return 2 if sets.rank_order(best.rank, rules) >= Rank.KING else 1


def _worth_buying(before: int, turned: Card, table: Table, balances: Sequence[int]) -> bool:
    rules = table.rules
    after = before ^ (1 << bisefi_of(turned.suit) | 1 << turned.index)
    if earned := table.deck.earned(1 << turned.index, turned.suit):
        owed = rules.board.dressing == "on_claim"
        gain = sum(
            balances[table.field_account[field]] + owed * rules.board.stake_for(field)
            for field, _ in earned
        )
        return gain >= rules.trump.bisefi_price

    def worth(hand: int, rank: Rank) -> tuple[object, ...]:
        return sets.power(sets.to_count(hand, rules), rules.pukk), rank

    affordable = rules.trump.bisefi_price <= rules.pukk.stake
    return affordable and worth(after, turned.rank) > worth(before, Rank.SEVEN)
