"""Step 7: the others pay whoever went out (að trekkja)."""

from pukk_rules.pukk.engine import recurring
from pukk_rules.pukk.engine.state import NOBODY, State
from pukk_rules.pukk.engine.table import Deck
from pukk_rules.pukk.rules import Rules


def free_card(rules: Rules, deck: Deck, top: int) -> int | None:
    return deck.above.get(top) if rules.play.next_card_free else None


def settle(state: State, winner: int) -> None:
    table = state.table
    state.report(recurring.went_out(table.players[winner]))
    free = free_card(table.rules, table.deck, state.top)
    if free is not None and (seat := state.holder(free)) != NOBODY:
        state.live ^= 1 << free
        state.report(recurring.laid_free(table.players[seat], free))
    state.collect(winner, [(cards & state.live).bit_count() for cards in state.held])
    state.legal = ()
