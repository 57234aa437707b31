"""Step 3: the seven of trumps may buy the turned card."""

from pukk_rules.cards.cards import CARDS
from pukk_rules.pukk.actions import BUY, PASS, Action, Buy
from pukk_rules.pukk.engine import honours
from pukk_rules.pukk.engine.events import Bought
from pukk_rules.pukk.engine.state import NOBODY, Phase, State
from pukk_rules.pukk.engine.table import bisefi_of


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
    state.buy(buyer)
    honours.begin(state, face_up=seven)
