"""Whether one card may go on another, or under it, under one set of rules, and why."""

from collections.abc import Sequence

from pukk_rules.cards.cards import CARDS, PAMFILL, Card, card_text
from pukk_rules.cards.ranks import Rank
from pukk_rules.core.text import Text
from pukk_rules.pukk.engine.faults import against_following, against_slipping
from pukk_rules.pukk.engine.table import deck_of
from pukk_rules.pukk.referee.spoken import Said
from pukk_rules.pukk.referee.verdicts import Verdict
from pukk_rules.pukk.rules import Rules


def following(
    rules: Rules, players: int, hands: Sequence[Said], card: Card, other: Card, last: bool
) -> Verdict[bool]:
    broken, due = against_following(rules, card, other), deck_of(rules).above.get(other.index)
    if not broken:
        case, keys = "yes", ["play.run", "play.must_follow", *_gap(card, other)]
    elif due is not None:
        case, keys = "no", [broken, *_gap(CARDS[due], other)]
    elif other.rank is Rank.ACE:
        case, keys = "stopped", [broken, "play.card_order"]
    else:
        case, keys = "stopped", [broken, "deck.close_gaps"]
    if broken == "play.run" and card == PAMFILL:
        keys.insert(0, "play.pamfill_plain")
    return _verdict(f"on.{case}", keys, not broken, last, card, other, due)


def slipping(
    rules: Rules, players: int, hands: Sequence[Said], card: Card, other: Card, last: bool
) -> Verdict[bool]:
    """Who holds the card is not known, so it is judged for the player who is best placed."""
    broken = against_slipping(rules, card, other, after_leader=True, last_card=last)
    due = deck_of(rules).below.get(other.index)
    if not broken:
        case = "yes" if rules.play.slip_by == "anyone" else "if-next"
        keys = ["play.slip_under", "play.slip_by", *["play.slip_to_go_out"] * last]
        keys += _gap(other, card)
    elif not rules.play.slip_under:
        case, keys = "never", [broken, "play.slip_under"]
    elif broken == "play.slip_to_go_out":
        case, keys = "last", [broken]
    else:
        case, keys = "none" if due is None else "no", [broken]
    return _verdict(f"under.{case}", keys, not broken, last, card, other, due)


def _gap(higher: Card, lower: Card) -> list[str]:
    return ["deck.close_gaps"] if higher.rank > lower.rank + 1 else []


def _verdict(
    case: str, keys: list[str], legal: bool, last: bool, card: Card, other: Card, due: int | None
) -> Verdict[bool]:
    cards = {"card": card, "other": other} | ({} if due is None else {"due": CARDS[due]})
    summary = Text(f"judge.{case}", **{name: card_text(each) for name, each in cards.items()})
    reasons = (Text("judge.goes-out"),) if legal and last else ()
    return Verdict(legal, summary, reasons, tuple(keys), None if legal else keys[0])
