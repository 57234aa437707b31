"""Step 5, however the púkk is won: showing a set, and sharing out the chips."""

from collections.abc import Sequence

from pukk_rules.pukk.engine import sets
from pukk_rules.pukk.engine.events import BestSet, PukkSettled, Reason, Shown
from pukk_rules.pukk.engine.state import State
from pukk_rules.pukk.engine.table import POT


def show(state: State, seat: int) -> BestSet:
    shown = sets.set_to_show(state.held[seat], state.table.rules.pukk)
    assert shown, "only a player with a set can bid or claim"
    state.report(Shown(player=state.table.players[seat], set=shown))
    return shown


def award(state: State, winners: Sequence[int]) -> None:
    """Share the púkk among the winners, who are given in order from forehand."""
    state.report(PukkSettled(winners=tuple(state.table.players[seat] for seat in winners)))
    if winners:
        share, odd = divmod(state.balances[POT], len(winners))
        extra = odd if state.table.rules.pukk.odd_chip == "forehand" else 0
        for seat in winners:
            state.pay(POT, seat, share + (extra if seat == winners[0] else 0), Reason.PUKK)
