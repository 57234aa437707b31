"""What each legal move is worth and why, and the bot that plays by it."""

from random import Random

from pukk_rules.core.errors import expect
from pukk_rules.core.text import Text
from pukk_rules.pukk.actions import BID, PASS, Action
from pukk_rules.pukk.analysis import bidding, reasons
from pukk_rules.pukk.analysis.bots import Bot, random_bot, sensible_bot, sensible_move
from pukk_rules.pukk.engine.game import View
from pukk_rules.pukk.engine.guessing import guessed_states
from pukk_rules.pukk.engine.moves import play_out
from pukk_rules.pukk.engine.sampling import Knowledge, knowledge_of
from pukk_rules.pukk.engine.state import PRIVATE_PHASES, Phase
from pukk_rules.rulebook.advice import Advice

# Effort is in steps. A move played in a guessed deal is one, and these cost about as given.
_BOT_STEPS, _ADVICE_STEPS = 2500, 10_000
_STEPS_TO_GUESS, _STEPS_TO_SETTLE, _STEPS_TO_RATE_A_HAND = 5, 4, 15
_LAST_LAP = 30


def strong_bot(view: View, rng: Random) -> Action:
    """Weighs each move as `advise` does, with less effort. It never bids after the 30th lap."""
    legal = view.legal_actions()
    if len(legal) == 1 or view.phase is Phase.HONOURS:
        return legal[0]
    if view.phase is Phase.VYING and view.lap > _LAST_LAP:
        return PASS
    return _weigh(view, rng, _BOT_STEPS)[0].move


def advise(view: View, rng: Random | None = None) -> tuple[Advice[Action], ...]:
    """Every legal move, the best first. Without `rng`, a view always gets the same advice.

    A gain is the chips expected from now to the end of the round, or in the vying to its end.
    """
    expect(view, View, "view")
    # A session answers private offers by this advice, and must not be seen to pause.
    steps = _BOT_STEPS if view.phase in PRIVATE_PHASES else _ADVICE_STEPS
    return _weigh(view, rng or Random(0), steps) if view.legal_actions() else ()


def advised(view: View) -> Action:
    """The best move of `advise`. No search is needed to take what is there to be claimed."""
    if view.phase is Phase.HONOURS:
        return next(move for move in view.legal_actions() if not reasons.is_empty_claim(view, move))
    return advise(view)[0].move


BOTS: dict[str, Bot] = {"sensible": sensible_bot, "random": random_bot, "strong": strong_bot}


def _weigh(view: View, rng: Random, steps: int) -> tuple[Advice[Action], ...]:
    turned = view.turned
    assert turned
    known = knowledge_of(view, turned)
    found = (_on_vying if view.phase is Phase.VYING else _on_cards)(view, known, rng, steps)
    return tuple(sorted(found, key=lambda advice: -advice.gain))


def _on_vying(view: View, known: Knowledge, rng: Random, steps: int) -> list[Advice[Action]]:
    odds = bidding.chances(view, known, rng, steps // _STEPS_TO_RATE_A_HAND)
    forecast, legal = bidding.Forecast(view, odds), view.legal_actions()
    if BID not in legal:
        return [Advice(PASS, 0.0, reasons.for_no_bid(view))]
    passing = "last-two" if forecast.last_two else "out" if forecast.drops_out else "wait"
    both = (
        Advice(PASS, forecast.pass_(), Text(f"advice.pass.{passing}")),
        Advice(BID, forecast.bid(), reasons.for_bid(view, odds.stronger)),
    )
    return [each for each in both if each.move in legal]


def _on_cards(view: View, known: Knowledge, rng: Random, steps: int) -> list[Advice[Action]]:
    """Each move is played out in the same guessed deals, with sensible moves from then on."""
    legal = view.legal_actions()
    chips, outs, deals = [0] * len(legal), [0] * len(legal), 0
    for guess in guessed_states(view, known, rng):
        seat, before = guess.turn, guess.standing(guess.turn)
        for at, move in enumerate(legal):
            steps -= play_out(state := guess.copy(), sensible_move, first=move) + _STEPS_TO_SETTLE
            chips[at] += state.standing(seat) - before
            outs[at] += state.turn == seat
        deals, steps = deals + 1, steps - _STEPS_TO_GUESS
        if steps <= 0:
            break
    advice = [
        Advice(move, won / deals, reasons.for_move(view, known, move, out / deals))
        for move, won, out in zip(legal, chips, outs, strict=True)
    ]
    return sorted(advice, key=lambda each: reasons.is_empty_claim(view, each.move))
