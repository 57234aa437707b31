"""Making moves that are known to be legal: one for the record, or many in a hurry."""

from collections.abc import Callable

from pukk_rules.pukk.actions import Action
from pukk_rules.pukk.engine import between, bisefi, honours, play, vying
from pukk_rules.pukk.engine.state import Phase, State

Chooser = Callable[[State], Action]
LONGEST_ROUND = 10_000  # moves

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
    if not state.legal:
        state.history = (state.history, state.played_round())
        between.end_round(state, state.turn)


def play_out(state: State, choose: Chooser, first: Action | None = None) -> int:
    """Play on in place, with no record, until the cards are paid for. Gives the number of moves.

    Forced moves are not put to `choose`. `state.turn` is then whoever went out, and the round is
    left for `between.end_round`. If the vying never ended, `state.legal` is not empty.
    """
    if first:
        _ANSWER[state.phase](state, first)
    for made in range(bool(first), LONGEST_ROUND):
        if not (legal := state.legal):
            return made
        _ANSWER[state.phase](state, choose(state) if len(legal) > 1 else legal[0])
    return LONGEST_ROUND
