"""Step 6: leads, runs and slips, until a hand is empty."""

from collections.abc import Sequence
from functools import cache

from pukk_rules.cards.cards import CARDS, bits_of, members
from pukk_rules.cards.ranks import Suit
from pukk_rules.pukk.actions import PASS, Action, Play, Slip
from pukk_rules.pukk.engine import recurring, settlement
from pukk_rules.pukk.engine.events import Slipped
from pukk_rules.pukk.engine.state import NO_CARD, NOBODY, Phase, State
from pukk_rules.pukk.rules import PlayRules

_PLAY = Phase.PLAY  # looking up an enum's member is slow before Python 3.12
_PLAYS = tuple(map(Play, CARDS))
_SLIPS = tuple(map(Slip, CARDS))
_SUITS = tuple(bits_of(card for card in CARDS if card.suit is suit) for suit in Suit)


def begin(state: State, winners: Sequence[int]) -> None:
    who = state.table.rules.play.who_leads
    first = winners if who == "pukk_winner" and winners else state.order
    _ask_for_lead(state, state.dealer if who == "dealer" else first[0])


def answer(state: State, action: Action) -> None:
    assert isinstance(action, Play)
    seat, card, lead = state.turn, action.card.index, state.top == NO_CARD
    state.live ^= 1 << card
    state.top, state.leader = card, seat
    state.log = (state.log, recurring.played(state.table.players[seat], card, lead))
    if not state.held[seat] & state.live:
        settlement.settle(state, seat)
    elif not (lead and state.table.rules.play.slip_under and _offer_slip(state)):
        _run_on(state)


def answer_follow(state: State, action: Action) -> None:
    if isinstance(action, Play):
        answer(state, action)
    else:
        _stop(state, state.table.deck.above[state.top])


def answer_slip(state: State, action: Action) -> None:
    if isinstance(action, Slip):
        state.live ^= 1 << action.card.index
        state.report(Slipped(player=state.table.players[state.turn], card=action.card))
    if state.hand(state.turn):
        _run_on(state)
    else:
        settlement.settle(state, state.turn)


def slip_forbidden_by(rules: PlayRules, after_leader: bool, last_card: bool) -> str | None:
    """The switch that keeps the holder of the card below the lead from slipping it, if any."""
    if not rules.slip_under:
        return "play.slip_under"
    if rules.slip_by == "next_player" and not after_leader:
        return "play.slip_by"
    if last_card and not rules.slip_to_go_out:
        return "play.slip_to_go_out"
    return None


def _offer_slip(state: State) -> bool:
    card = state.table.deck.below.get(state.top)
    if card is None or (seat := state.holder(card)) == NOBODY:
        return False
    after_leader = seat == state.table.orders[state.leader][0]
    if slip_forbidden_by(state.table.rules.play, after_leader, state.hand(seat).bit_count() == 1):
        return False
    state.ask(Phase.SLIP, seat, (_SLIPS[card], PASS))
    return True


def _run_on(state: State) -> None:
    card = state.table.deck.above.get(state.top)
    if card is None or (seat := state.holder(card)) == NOBODY:
        _stop(state, card)
    elif state.table.rules.play.must_follow:
        state.ask(_PLAY, seat, (_PLAYS[card],))
    else:
        state.ask(Phase.FOLLOW, seat, (_PLAYS[card], PASS))


def _stop(state: State, missing: int | None) -> None:
    state.report(recurring.run_stopped(missing))
    _ask_for_lead(state, state.leader)


def _ask_for_lead(state: State, seat: int) -> None:
    state.top, hand = NO_CARD, state.held[seat] & state.live
    clubs, diamonds, hearts, spades = _SUITS
    leads = _leads(hand & clubs) + _leads(hand & diamonds) + _leads(hand & hearts)
    state.ask(_PLAY, seat, leads + _leads(hand & spades))


@cache
def _leads(cards_of_a_suit: int) -> tuple[Play, ...]:
    return tuple(members(cards_of_a_suit, _PLAYS))
