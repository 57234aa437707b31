"""Quick guesses at the hidden cards, for search. `sampling` is exact, and far slower."""

from collections.abc import Iterator
from itertools import accumulate, pairwise
from random import Random

from pukk_rules.cards.cards import indexes
from pukk_rules.pukk.engine.events import Played, Shown, Slipped, of_kind, run_has_stopped
from pukk_rules.pukk.engine.sampling import Knowledge
from pukk_rules.pukk.engine.sight import Sight, background
from pukk_rules.pukk.engine.state import Opening, Phase, State


def guessed_hands(known: Knowledge, rng: Random) -> Iterator[tuple[int, ...]]:
    """Every seat's cards, laid ones included, without end.

    Each card whose place is known is in it. What bids and showdowns say of the rest is not used.
    """
    table, chance = known.table, rng.random
    seen = [known.held[name] for name in table.players]
    free = [1 << card for card in indexes(table.deck.bits & ~known.unheld & ~sum(seen))]
    ends = accumulate(table.rules.deal.hand_size - cards.bit_count() for cards in seen)
    shares = [(cards, slice(*span)) for cards, span in zip(seen, pairwise([0, *ends]), strict=True)]
    while True:
        free.sort(key=lambda _: chance())
        yield tuple([cards + sum(free[share]) for cards, share in shares])


def guessed_states(view: Sight, known: Knowledge, rng: Random) -> Iterator[State]:
    """States to play on from, for a player who has any move to make but a bid or its pass."""
    variant, _, now = background(view)
    players, events, turned = now.table.players, view.events, view.turned
    assert turned
    state = State.at(Opening(variant, players, 0, None), now)
    state.turned, state.trump = turned.index, turned.suit
    state.ask(view.phase, players.index(str(view.player)), view.legal_actions())
    if view.phase is Phase.HONOURS:
        state.waiting = state.order[state.order.index(state.turn) + 1 :]
        state.contenders = tuple(players.index(shown.player) for shown in of_kind(events, Shown))
    if (played := of_kind(events, Played)) and not run_has_stopped(events):
        state.top, state.leader = played[-1].card.index, players.index(played[-1].player)
    laid = laid_cards(view)
    for held in guessed_hands(known, rng):
        state.held, state.live = held, sum(held) ^ laid
        yield state.copy()


def laid_cards(view: Sight) -> int:
    return sum(1 << e.card.index for e in view.events if isinstance(e, Played | Slipped))
