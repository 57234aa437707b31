"""Rules of Púkk that cannot be played together, or that are probably not meant."""

from collections.abc import Iterator

from pukk_rules.cards.ranks import Rank, rank_text
from pukk_rules.core.text import Text
from pukk_rules.pukk.rules import Rules
from pukk_rules.rulebook.spec import Finding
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
