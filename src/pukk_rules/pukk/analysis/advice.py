"""What each legal move is worth and why, and the bot that plays by it."""

from random import Random

from pukk_rules.cards.cards import Card, card_text
from pukk_rules.core.errors import expect
from pukk_rules.core.text import Text, joined
from pukk_rules.pukk.actions import BID, PASS, Action, Buy, Claim, Play, Slip
from pukk_rules.pukk.analysis import bidding
from pukk_rules.pukk.analysis.bots import Bot, random_bot, sensible_bot, sensible_move
from pukk_rules.pukk.engine import sets
from pukk_rules.pukk.engine.game import View
from pukk_rules.pukk.engine.guessing import guessed_states, laid_cards
from pukk_rules.pukk.engine.moves import play_out
from pukk_rules.pukk.engine.sampling import Knowledge, knowledge_of
from pukk_rules.pukk.engine.state import Phase
from pukk_rules.pukk.engine.table import bisefi_of
from pukk_rules.pukk.fields import PUKK
from pukk_rules.pukk.referee.spoken import set_text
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
    return _weigh(view, rng or Random(0), _ADVICE_STEPS) if view.legal_actions() else ()


BOTS: dict[str, Bot] = {"sensible": sensible_bot, "random": random_bot, "strong": strong_bot}


def _weigh(view: View, rng: Random, steps: int) -> tuple[Advice[Action], ...]:
    turned = view.turned
    assert turned
    known = knowledge_of(view, turned)
    found = (_on_vying if view.phase is Phase.VYING else _on_cards)(view, known, rng, steps)
    return tuple(sorted(found, key=lambda advice: -advice.gain))


def _on_vying(view: View, known: Knowledge, rng: Random, steps: int) -> list[Advice[Action]]:
    odds = bidding.chances(view, known, rng, steps // _STEPS_TO_RATE_A_HAND)
    forecast, rules = bidding.Forecast(view, odds), view.rules.pukk
    shown = sets.to_show(int(view.hand), rules)
    if BID not in view.legal_actions():
        return [Advice(PASS, 0.0, Text("advice.no-set"))]
    stakes = Text("advice.bid", stake=rules.stake, n=view.board[PUKK])
    if len(view.vying) == 1:
        hand = Text("advice.alone")
    elif shown:
        hand = Text("advice.set", set=set_text(*shown), percent=_percent(odds.stronger))
    else:
        hand = Text("advice.bluff")
    passing = "last-two" if forecast.last_two else "out" if forecast.drops_out else "wait"
    return [
        Advice(PASS, forecast.pass_(), Text(f"advice.pass.{passing}")),
        Advice(BID, forecast.bid(), joined("spaces", stakes, hand)),
    ]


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
    return [
        Advice(move, won / deals, _reason(view, known, move, out / deals))
        for move, won, out in zip(legal, chips, outs, strict=True)
    ]


def _reason(view: View, known: Knowledge, move: Action, goes_out: float) -> Text:
    going_out = Text("advice.out", percent=_percent(goes_out))
    match move:
        case Play(card=card):
            return _run(view, known, card, going_out)
        case Slip():
            return joined("spaces", Text("advice.slip"), going_out)
        case Claim(field=pile):
            return Text("advice.claim.pukk" if pile == PUKK else "advice.claim")
        case Buy():
            return _purchase(view, known)
    passing = Text(f"advice.pass.{view.phase}")
    in_play = view.phase in (Phase.SLIP, Phase.FOLLOW)
    return joined("spaces", passing, going_out) if in_play else passing


def _run(view: View, known: Knowledge, card: Card, going_out: Text) -> Text:
    hand, deck = int(view.hand), known.table.deck
    top, length = card.index, 1
    while (above := deck.above.get(top)) is not None and hand >> above & 1:
        top, length = above, length + 1
    gone = known.unheld & ~sum(known.held.values()) | laid_cards(view)
    stops = length < len(view.hand) and (above is None or gone >> above & 1)
    return joined(
        "spaces",
        Text("advice.run", n=length) if length > 1 else None,
        Text("advice.stops") if stops else None,
        going_out,
    )


def _purchase(view: View, known: Knowledge) -> Text:
    turned = view.turned
    assert turned
    card, rules, before = card_text(turned), view.rules.pukk, int(view.hand)
    if known.table.deck.earned(1 << turned.index, turned.suit):
        return Text("advice.buy.honour", card=card)
    after = before ^ (1 << bisefi_of(turned.suit) | 1 << turned.index)
    if shown := sets.to_show(after, rules):
        return Text("advice.buy.set", card=card, set=set_text(*shown))
    return Text("advice.buy", card=card)


def _percent(share: float) -> int:
    return round(100 * share)
