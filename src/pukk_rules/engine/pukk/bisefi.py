"""Step 3: the seven of trumps may buy the turned card."""

from pukk_rules.engine.pukk import honours
from pukk_rules.engine.pukk.deck import bisefi_of
from pukk_rules.engine.pukk.events import Bought, Reason
from pukk_rules.engine.pukk.state import NOBODY, Phase, State
from pukk_rules.engine.pukk.table import POT
from pukk_rules.model.cards import CARDS
from pukk_rules.model.pukk.actions import BUY, PASS, Action, Buy


def begin(state: State) -> None:
    may_buy = state.table.rules.trump.bisefi_buys
    if may_buy and (seat := state.holder(bisefi_of(state.trump))) != NOBODY:
        state.ask(Phase.BISEFI, seat, (BUY, PASS))
    else:
        honours.begin(state, face_up=state.turned)


def answer(state: State, action: Action) -> None:
    if not isinstance(action, Buy):
        honours.begin(state, face_up=state.turned)
        return
    buyer, seven = state.turn, bisefi_of(state.trump)
    swap = 1 << seven | 1 << state.turned
    state.held = tuple(cards ^ swap if s == buyer else cards for s, cards in enumerate(state.held))
    state.live ^= swap
    name = state.table.players[buyer]
    state.report(Bought(player=name, seven=CARDS[seven], card=CARDS[state.turned]))
    state.pay(buyer, POT, state.table.rules.trump.bisefi_price, Reason.BISEFI)
    honours.begin(state, face_up=seven)
