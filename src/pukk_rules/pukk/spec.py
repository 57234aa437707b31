"""Púkk as the rulebook sees it: which rules cannot be played together, and how each is said."""

from collections.abc import Iterator

from pukk_rules.cards.ranks import Rank, rank_text
from pukk_rules.core.text import Text
from pukk_rules.pukk.fields import pile_text
from pukk_rules.pukk.rules import FIXED, SHEET, Rules
from pukk_rules.rulebook.spec import Finding, GameSpec
from pukk_rules.rulebook.switches import spans


def check(rules: Rules, players: int) -> Iterator[Finding]:
    yield from _enough_cards(rules, players)
    yield from _needed_ranks(rules)
    yield from _owners(rules, players)


def _enough_cards(rules: Rules, players: int) -> Iterator[Finding]:
    seats = max(rules.deck.size - 1, 0) // rules.deal.hand_size
    if players > seats:
        fitting = [size for size in rules.players if size <= seats]
        key = "problem.too-few-cards" if fitting else "problem.too-few-cards.for-any"
        text = Text(
            key, cards=rules.deck.size, hand=rules.deal.hand_size, most=seats, mend=spans(fitting)
        )
        yield Finding(text, ("deck.remove", "players", "deal.packets"))


def _needed_ranks(rules: Rules) -> Iterator[Finding]:
    removed = rules.deck.remove
    if rules.trump.bisefi_buys and Rank.SEVEN in removed:
        yield Finding(Text("problem.no-sevens"), ("trump.bisefi_buys", "deck.remove"))
    if rules.pukk.won_by == "sixes" and Rank.SIX in removed:
        yield Finding(Text("problem.no-sixes"), ("pukk.won_by", "deck.remove"))
    for field in rules.board.fields:
        if field.rank in removed:
            text = Text("problem.field-without-card", field=field, rank=rank_text(field.rank))
            yield Finding(text, ("board.fields", "deck.remove"))


def _owners(rules: Rules, players: int) -> Iterator[Finding]:
    board = rules.board
    fields = len(board.fields)
    owners_pay = board.dressing != "everyone"
    if rules.pukk.dressed_by == "spare_player":
        if players != fields + 1:
            text = Text("problem.no-spare-player", fields=fields, players=fields + 1)
            yield Finding(text, ("pukk.dressed_by", "board.fields", "players"))
    elif owners_pay and players > fields > 0:
        keys = ("board.fields", "board.dressing", "pukk.dressed_by", "players")
        yield Finding(Text("problem.free-rider"), keys, "warning")
    if owners_pay and players < fields and board.unowned == "nobody":
        keys = ("board.fields", "board.unowned", "board.dressing", "players")
        yield Finding(Text("problem.unpaid-field"), keys, "warning")


def _reword(key: str, rules: Rules) -> Text | None:
    """The sentences that take more than their switch's bare value."""
    match key:
        case "players":
            return Text("pukk.rule.players", sizes=spans(rules.players))
        case "deck.remove" if rules.deck.remove:
            ranks = tuple(map(rank_text, rules.deck.remove))
            return Text("pukk.rule.deck.remove", ranks=ranks, cards=rules.deck.size)
        case "board.fields" if rules.board.fields:
            return Text("pukk.rule.board.fields", fields=tuple(map(pile_text, rules.board.fields)))
        case "deck.remove" | "board.fields":
            return Text(f"pukk.rule.{key}.none")
        case "deal.packets":
            packets = rules.deal.packets
            how = ".singly" if max(packets) == 1 else "" if packets[1:] else ".at-once"
            added = " + ".join(map(str, packets))
            return Text(f"pukk.rule.deal.packets{how}", hand=sum(packets), packets=added)
        case "pukk.pamfill" if rules.pukk.won_by == "sixes" and rules.pukk.pamfill != "plain":
            return Text("pukk.rule.pukk.pamfill.as-six")
        case "pukk.needs_set" if rules.pukk.won_by == "sixes":
            return Text("pukk.rule.pukk.needs_set.no-bids")
        case "pukk.stake" if rules.pukk.won_by == "sixes":
            return Text("pukk.rule.pukk.stake.no-bids", n=rules.pukk.stake)
    return None


SPEC = GameSpec(
    "pukk",
    Rules,
    FIXED,
    {heading: tuple(keys.split()) for heading, keys in SHEET.items()},
    record_key="rounds",
    check=check,
    reword=_reword,
)
