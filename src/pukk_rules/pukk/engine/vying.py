"""Step 5: laps of bids (að púkka) where there is vying, and the showing of sets."""

from typing import Literal

from pukk_rules.pukk.actions import BID, PASS, Action, Pukk
from pukk_rules.pukk.engine import play, recurring, sets
from pukk_rules.pukk.engine.events import Reason, Shown
from pukk_rules.pukk.engine.state import NOBODY, Phase, State
from pukk_rules.pukk.engine.table import POT
from pukk_rules.pukk.rules import PukkRules

_VYING = Phase.VYING  # looking up an enum's member is slow before Python 3.12
_PASS, _PASS_OR_BID = (PASS,), (PASS, BID)


def begin(state: State) -> None:
    state.contenders = state.order
    _next_lap(state)


def answer(state: State, action: Action) -> None:
    seat = state.turn
    if not isinstance(action, Pukk):
        _pass(state, seat)
        return
    state.report(recurring.bid(state.table.players[seat], state.lap))
    state.bid(seat)
    if state.opener == NOBODY:
        state.opener, state.waiting = seat, _without(seat, state.contenders)
    _ask_next(state)


def is_duel(rules: PukkRules, lap: int, contenders: int) -> bool:
    """Whether a pass calls the showdown, once so many have been counted as still in."""
    return contenders == 2 and lap > 1 and rules.last_two_show


def _next_lap(state: State) -> None:
    state.lap += 1
    state.opener, state.waiting = NOBODY, state.contenders
    state.duel = is_duel(state.table.rules.pukk, state.lap, len(state.contenders))
    _ask_next(state)


def _pass(state: State, seat: int) -> None:
    rules, opened = state.table.rules.pukk, state.opener != NOBODY
    drops = not state.duel and (opened or (state.lap == 1 and not rules.rejoin))
    state.report(recurring.passed(state.table.players[seat], state.lap, drops))
    if state.duel:
        if opened and rules.refund:
            state.pay(POT, state.opener, rules.stake, Reason.REFUND)
        _showdown(state, "last_two")
        return
    if drops:
        state.contenders = _without(seat, state.contenders)
        state.duel = rules.last_two_at_once and is_duel(rules, state.lap, len(state.contenders))
    _ask_next(state)


def _ask_next(state: State) -> None:
    rules = state.table.rules
    if waiting := state.waiting:
        seat, state.waiting = waiting[0], waiting[1:]
        may_bid = state.lap > 1 or sets.may_bid(state.held[seat], rules)
        state.ask(_VYING, seat, _PASS_OR_BID if may_bid else _PASS)
    elif state.opener == NOBODY and state.lap == 1:
        settle(state, [])
    elif state.opener == NOBODY:
        _showdown(state, "no_bid")
    elif len(state.contenders) == 1:
        if rules.pukk.needs_set:
            show(state, state.opener)
        settle(state, [state.opener])
    elif state.lap == rules.pukk.max_laps:
        _showdown(state, "last_lap")
    else:
        _next_lap(state)


def _showdown(state: State, cause: Literal["no_bid", "last_two", "last_lap"]) -> None:
    state.report(recurring.showdown(cause))
    settle(state, strongest(state, [show(state, seat) for seat in state.contenders]))


def show(state: State, seat: int) -> sets.Holding:
    shown = sets.to_show(state.held[seat], state.table.rules.pukk)
    for each in shown:
        state.report(Shown(player=state.table.players[seat], set=each))
    return shown


def strongest(state: State, shown: list[sets.Holding]) -> list[int]:
    """The contenders who win, given what each of them showed."""
    return [state.contenders[at] for at in sets.strongest(shown, state.table.rules.pukk)]


def settle(state: State, winners: list[int]) -> None:
    state.award(winners)
    play.begin(state, winners)


def _without(seat: int, seats: tuple[int, ...]) -> tuple[int, ...]:
    at = seats.index(seat)
    return seats[:at] + seats[at + 1 :]
