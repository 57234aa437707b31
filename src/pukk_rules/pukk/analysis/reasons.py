"""Why a move is good or bad, in words."""

from pukk_rules.cards.cards import Card, card_text
from pukk_rules.core.text import Text, joined
from pukk_rules.pukk.actions import Action, Buy, Claim, Play, Slip
from pukk_rules.pukk.engine import sets
from pukk_rules.pukk.engine.game import View
from pukk_rules.pukk.engine.guessing import laid_cards
from pukk_rules.pukk.engine.ledger import Ledger
from pukk_rules.pukk.engine.sampling import Knowledge
from pukk_rules.pukk.engine.sight import background
from pukk_rules.pukk.engine.state import Phase
from pukk_rules.pukk.engine.table import bisefi_of
from pukk_rules.pukk.fields import PUKK, Field
from pukk_rules.pukk.referee.spoken import set_text


def for_bid(view: View, stronger: float) -> Text:
    """`stronger` is the share of a rival's possible hands that beat this one."""
    rules = view.rules.pukk
    if len(view.vying) == 1:
        hand = Text("advice.alone")
    elif shown := sets.to_show(int(view.hand), rules):
        hand = Text("advice.set", set=set_text(*shown), percent=_percent(stronger))
    else:
        hand = Text("advice.bluff")
    return joined("spaces", Text("advice.bid", stake=rules.stake, n=view.board[PUKK]), hand)


def for_no_bid(view: View) -> Text:
    weak = sets.has_set(int(view.hand), view.rules.pukk)
    return Text("advice.weak-set" if weak else "advice.no-set")


def for_move(view: View, known: Knowledge, move: Action, goes_out: float) -> Text:
    """Any move outside the vying. `goes_out` is the chance of going out after it."""
    going_out = Text("advice.out", percent=_percent(goes_out))
    match move:
        case Play(card=card):
            return _run(view, known, card, going_out)
        case Claim(field=Field() as field):
            return _claim(view, field)
        case Claim():
            return Text("advice.claim.pukk")
        case _ if view.phase is Phase.BISEFI:
            return joined("spaces", *_swap(view, known, isinstance(move, Buy)), going_out)
        case _ if view.phase is Phase.HONOURS:
            claims = (each for each in view.legal_actions() if isinstance(each, Claim))
            empty = all(is_empty_claim(view, claim) for claim in claims)
            return Text("advice.pass.honours.empty" if empty else "advice.pass.honours")
    deed = "slip" if isinstance(move, Slip) else f"pass.{view.phase}"
    return joined("spaces", Text(f"advice.{deed}"), going_out)


def is_empty_claim(view: View, move: Action) -> bool:
    """It brings nothing and shows a card, so of equal moves it is the worst."""
    return (
        isinstance(move, Claim) and isinstance(move.field, Field) and not _brings(view, move.field)
    )


def _brings(view: View, *fields: Field) -> int:
    """The chips that the player would get for these fields."""
    now, seat = background(view)[2], view.players.index(str(view.player))
    ledger = Ledger(now.table, now.dealer, list(now.balances), now.debts, None)
    for field in fields:
        ledger.earn(seat, field)
    return ledger.balances[seat] - now.balances[seat]


def _claim(view: View, field: Field) -> Text:
    if chips := _brings(view, field):
        return Text("advice.claim", n=chips)
    if view.rules.board.dressing != "on_claim":
        return Text("advice.claim.empty")
    return Text("advice.claim.own" if field in view.owners else "advice.claim.unowned")


def _swap(view: View, known: Knowledge, buys: bool) -> list[Text | None]:
    """What buying the turned card, or keeping the seven, means for the fields and the púkk."""
    turned, rules, way = view.turned, view.rules, "buy" if buys else "keep"
    assert turned
    fields = [field for field, _ in known.table.deck.earned(1 << turned.index, turned.suit)]
    chips, price = _brings(view, *fields), rules.trump.bisefi_price
    bought = int(view.hand) ^ (1 << bisefi_of(turned.suit) | 1 << turned.index)
    own, other = (bought, int(view.hand)) if buys else (int(view.hand), bought)
    mine, theirs = sets.to_count(own, rules), sets.to_count(other, rules)
    if sets.power(mine, rules.pukk) == sets.power(theirs, rules.pukk):
        for_pukk = Text("advice.sets.same")
    else:
        named = (set_text(*each) if each else Text("advice.sets.none") for each in (mine, theirs))
        for_pukk = Text("advice.sets", **dict(zip(("own", "other"), named, strict=True)))
    return [
        Text(f"advice.{way}.chips" if chips else f"advice.{way}", card=card_text(turned), n=chips),
        Text(f"advice.{way}.price", n=price) if price else None,
        for_pukk,
    ]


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


def _percent(share: float) -> int:
    return round(100 * share)
