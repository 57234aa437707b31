"""What the rule sheet's page needs for Púkk: the board's layout and the ranking of sets."""

from itertools import groupby
from math import cos, radians, sin

from pukk_rules.cards.cards import PAMFILL, Card, bits_of
from pukk_rules.cards.ranks import Rank, Suit
from pukk_rules.core.text import Text, short
from pukk_rules.pukk.engine import sets
from pukk_rules.pukk.engine.ledger import dues
from pukk_rules.pukk.engine.table import Table
from pukk_rules.pukk.fields import PUKK, Field
from pukk_rules.pukk.referee.spoken import set_text
from pukk_rules.pukk.rules import Rules
from pukk_rules.pukk.spec import SPEC

_LABEL_RADIUS = 66


def figures(rules: Rules, players: int) -> dict[str, object]:
    ranks = sets.ranks_best_first(rules)
    fields = [field for field in Field if field in rules.board.fields]  # as in the 1954 diagram
    laid = _laid(rules, players)
    return {
        "fields": [
            _sector(field, 360 * at / len(fields) - 90, len(fields)) | {"laid": laid[field]}
            for at, field in enumerate(fields)
        ],
        "pukk_laid": laid.get(PUKK),
        "owned": not SPEC.idle_because("board.owners", rules, players),
        "ranks": tuple(ranks),
        "board_title": SPEC.worded(Text("sheet.board", size=players), rules),
        "ranking": _ranking(rules, ranks[:2]) if rules.pukk.won_by == "vying" else [],
    }


def _laid(rules: Rules, players: int) -> dict[str, Text]:
    """Who lays how many chips on each pile, as the engine has it when every field has an owner."""
    board = rules.board
    table = Table(rules, tuple(map(str, range(players))), dict.fromkeys(board.fields, 0))
    amounts = {field.value: board.stake_for(field) for field in board.fields}  # if paid on a claim
    amounts |= {table.accounts[pile].name: chips for _, pile, chips in dues(table, 0)}
    return {
        pile: Text(f"sheet.laid.{rules.pukk.dressed_by if pile == PUKK else board.dressing}", n=n)
        for pile, n in amounts.items()
    }


def _sector(field: Field, angle: float, count: int) -> dict[str, object]:
    sign = short(field.rank)
    return {
        "x": round(_LABEL_RADIUS * sin(radians(angle)), 1),
        "y": round(-_LABEL_RADIUS * cos(radians(angle)), 1),
        "edge": round(angle + 180 / count, 1),
        "name": Text(f"label.{field}"),
        "sign": Text("join.spaces", parts=("♣", sign)) if field is Field.PAMFILL else sign,
    }


def _ranking(rules: Rules, top_ranks: list[Rank]) -> list[Text]:
    """Every set of the two highest ranks, strongest first, as the engine orders them."""
    wild = [[], [PAMFILL]] if PAMFILL.rank not in rules.deck.remove else [[]]
    hands = (
        bits_of([*(Card(rank, suit) for suit in list(Suit)[-count:]), *extra])
        for rank in top_ranks
        for count in range(1, 5)
        for extra in wild
    )
    fitting = (
        hand
        for hand in hands
        if hand.bit_count() <= rules.deal.hand_size and sets.may_bid(hand, rules)
    )
    shown = dict.fromkeys(filter(None, (sets.best_set(hand, rules.pukk) for hand in fitting)))
    ordered = sorted(shown, key=lambda each: sets.power((each,), rules.pukk), reverse=True)
    return [
        Text("sheet.equal-sets", sets=tuple(map(set_text, equal)))
        for _, equal in groupby(ordered, lambda each: sets.power((each,), rules.pukk))
    ]
