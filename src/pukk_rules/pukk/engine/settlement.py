"""Step 7: the others pay whoever went out (að trekkja), and the round ends."""

from pukk_rules.cards.cards import CARDS
from pukk_rules.pukk.engine.events import GameEnded, LaidFree, Reason, WentOut
from pukk_rules.pukk.engine.state import NOBODY, Phase, State
from pukk_rules.pukk.engine.table import Deck
from pukk_rules.pukk.rules import Rules


def free_card(rules: Rules, deck: Deck, top: int) -> int | None:
    return deck.above.get(top) if rules.play.next_card_free else None


def price(rules: Rules, hand: int) -> int:
    return hand.bit_count() * rules.play.chips_per_card


def settle(state: State, winner: int) -> None:
    table = state.table
    state.report(WentOut(player=table.players[winner]))
    free = free_card(table.rules, table.deck, state.top)
    if free is not None and (seat := state.holder(free)) != NOBODY:
        state.live ^= 1 << free
        state.report(LaidFree(player=table.players[seat], card=CARDS[free]))
    reason = Reason.CARDS
    for seat in state.order:
        state.pay(seat, winner, price(table.rules, state.hand(seat)), reason)
    _end_round(state)


def _end_round(state: State) -> None:
    state.history = (state.history, state.played_round())
    state.dealer = state.order[0]
    state.ask(Phase.BETWEEN_ROUNDS, NOBODY, ())
    if state.table.rules.chips.when_broke == "game_ends" and any(
        state.balances[seat] <= debt for seat, debt in enumerate(state.debts)
    ):
        state.report(GameEnded(cause="broke"))
        state.phase = Phase.OVER
