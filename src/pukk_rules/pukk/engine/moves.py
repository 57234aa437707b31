"""Making a move that is known to be legal."""

from collections.abc import Callable

from pukk_rules.pukk.actions import Action
from pukk_rules.pukk.engine import bisefi, honours, play, vying
from pukk_rules.pukk.engine.state import Phase, State

_ANSWER: dict[Phase, Callable[[State, Action], None]] = {
    Phase.BISEFI: bisefi.answer,
    Phase.HONOURS: honours.answer,
    Phase.VYING: vying.answer,
    Phase.PLAY: play.answer,
    Phase.SLIP: play.answer_slip,
    Phase.FOLLOW: play.answer_follow,
}


def make(state: State, move: Action) -> None:
    """Change the state in place."""
    state.moves = (state.moves, (state.turn, move))
    _ANSWER[state.phase](state, move)
