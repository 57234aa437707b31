"""Step 4: honours earn their fields, and under `won_by: sixes` the sixes are shown."""

from pukk_rules.cards.ranks import Suit
from pukk_rules.pukk.actions import PASS, Action, Claim
from pukk_rules.pukk.engine import recurring, sets, vying
from pukk_rules.pukk.engine.state import Phase, State
from pukk_rules.pukk.engine.table import Table
from pukk_rules.pukk.fields import PUKK, Field, Pile
from pukk_rules.pukk.rules import Rules

_CLAIMS: dict[Pile, Claim] = {claim.field: claim for claim in map(Claim, (*Field, PUKK))}


def begin(state: State, face_up: int) -> None:
    table = state.table
    for field, card in table.deck.earned(dealers_card(table.rules, face_up), state.trump):
        _earn(state, state.dealer, field, card, face_up=True)
    if table.rules.board.must_claim:
        state.waiting = state.order
        _ask_next(state)
        return
    for seat in state.order:
        for field, card in table.deck.earned(state.held[seat], state.trump):
            _earn(state, seat, field, card)
        if _has_sixes(table, state.held[seat]):
            _claim(state, seat, PUKK)
    _finish(state)


def answer(state: State, action: Action) -> None:
    if isinstance(action, Claim):
        _claim(state, state.turn, action.field)
        state.legal = tuple(other for other in state.legal if other != action)
        if len(state.legal) > 1:
            return
    _ask_next(state)


def dealers_card(rules: Rules, face_up: int) -> int:
    """The face-up card as a hand, if it earns for the dealer."""
    return 1 << face_up if rules.trump.turned_honour == "dealer" else 0


def _has_sixes(table: Table, hand: int) -> bool:
    return table.rules.pukk.won_by == "sixes" and bool(sets.sixes(hand, table.rules.pukk))


def _claimable(table: Table, hand: int, trump: Suit) -> list[Pile]:
    piles: list[Pile] = [field for field, _ in table.deck.earned(hand, trump)]
    return [*piles, PUKK] if _has_sixes(table, hand) else piles


def _ask_next(state: State) -> None:
    for at, seat in enumerate(state.waiting):
        if piles := _claimable(state.table, state.held[seat], state.trump):
            state.waiting = state.waiting[at + 1 :]
            state.ask(Phase.HONOURS, seat, (*(_CLAIMS[pile] for pile in piles), PASS))
            return
    _finish(state)


def _claim(state: State, seat: int, pile: Pile) -> None:
    if isinstance(pile, Field):
        _earn(state, seat, pile, state.table.deck.honours[state.trump][pile])
    else:
        vying.show(state, seat)
        state.contenders += (seat,)


def _earn(state: State, seat: int, field: Field, card: int, face_up: bool = False) -> None:
    state.report(recurring.earned(state.table.players[seat], field, card, face_up))
    state.earn(seat, field)


def _finish(state: State) -> None:
    if state.table.rules.pukk.won_by == "vying":
        vying.begin(state)
    else:
        rules = state.table.rules.pukk
        shown = [sets.to_show(state.held[seat], rules) for seat in state.contenders]
        vying.settle(state, vying.strongest(state, shown))
