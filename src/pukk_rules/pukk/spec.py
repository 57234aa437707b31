"""Púkk as the rulebook sees it: which rules cannot be played together, and how each is said."""

from collections.abc import Iterator

from attrs import evolve

from pukk_rules.cards.ranks import Rank, rank_text
from pukk_rules.core.text import Text, joined, spans
from pukk_rules.pukk.fields import Field, pile_text
from pukk_rules.pukk.fixed import FIXED, GLOSSARY
from pukk_rules.pukk.rules import STEPS, Rules
from pukk_rules.rulebook.spec import Finding, GameSpec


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
            key,
            cards=rules.deck.size,
            hand=rules.deal.hand_size,
            most=seats,
            instead=spans(fitting),
        )
        yield Finding(text, ("deck.remove", "players", "deal.packets"))


def _make_room(rules: Rules, players: int) -> Text | None:
    """Put back as few ranks as will do, those just below the deck's lowest first."""
    lowest = min(rules.deck.ranks, default=Rank.ACE)
    removed = sorted(rules.deck.remove, key=lambda rank: (rank > lowest, -rank))
    for count in range(len(removed) + 1):
        left = tuple(sorted(removed[count:]))
        wider = evolve(rules, deck=evolve(rules.deck, remove=left))
        if not any(finding.severity == "error" for finding in check(wider, players)):
            ranks = tuple(map(rank_text, sorted(removed[:count])))
            written = tuple(rank.value for rank in left)
            return Text(
                "room.ranks" if ranks else "room.enough", n=players, ranks=ranks, left=written
            )
    return None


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
    owners_pay = board.owners_pay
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
        case "board.honours" if Field.PAMFILL not in rules.board.fields:
            return Text("pukk.rule.board.honours.trumps")
        case "deal.packets":
            packets = rules.deal.packets
            how = ".singly" if max(packets) == 1 else "" if packets[1:] else ".at-once"
            return Text(f"pukk.rule.deal.packets{how}", hand=sum(packets), packets=_told(packets))
        case "pukk.pamfill" if rules.pukk.won_by == "sixes" and rules.pukk.pamfill != "plain":
            case = "as-six" if rules.pukk.pamfill_as_six else "plain"
            return Text(f"pukk.rule.pukk.pamfill.{case}")
        case "board.stakes":
            own = (f for f in rules.board.fields if f in rules.board.stakes)
            stakes = tuple(joined("spaces", pile_text(f), str(rules.board.stakes[f])) for f in own)
            return Text("pukk.rule.board.stakes" + ("" if stakes else ".none"), stakes=stakes)
    return None


def _told(packets: tuple[int, ...]) -> Text:
    first = Text(f"pukk.packets.{min(packets[0], 9)}")  # ten are dealt at once, and not told
    return Text("pukk.packets.then", first=first, rest=_told(packets[1:])) if packets[1:] else first


def _amount(key: str, rules: Rules, players: int | None) -> Text:
    """What a rule has someone pay at a time: "6 chips", or at any table "1 chip per player"."""
    board, pukk = rules.board, rules.pukk
    for_all = {
        "board.dressing": board.dressing in ("owner", "dealer"),
        "board.stake": True,
        "pukk.dressed_by": pukk.dressed_by == "dealer",
        "pukk.spare_amount": True,
    }.get(key)

    def chips(stake: int) -> Text:
        if not for_all:
            return Text("pukk.chips", n=stake)
        if players:
            return Text("pukk.chips", n=stake * players)
        return Text("pukk.chips.per-player", chips=Text("pukk.chips", n=stake))

    if not key.startswith("board."):
        return chips(pukk.stake)
    own = tuple(
        Text("pukk.chips.for", chips=chips(board.stakes[field]), field=pile_text(field))
        for field in board.fields
        if board.stake_for(field) != board.stake
    )
    usual = chips(board.stake)
    return Text("pukk.chips.but", chips=usual, others=own) if own else usual


def _manners(rules: Rules) -> Iterator[str]:
    if rules.board.dressing == "on_claim":
        yield "no-board"
    if rules.pukk.won_by == "sixes":
        yield "no-bids"
    if not rules.pukk.needs_set:
        yield "bluffing"
    if not rules.pukk.pamfill_as_six and Rank.SIX not in rules.deck.remove:
        yield "no-wild-six"
    yield rules.table.direction


_FIRST_SWITCHES = """players deck.remove deck.close_gaps deal.packets trump.bisefi_buys
trump.bisefi_price trump.turned_honour board.fields board.dressing board.unowned board.stake
board.must_claim board.pamfill_collects_twice pukk.dressed_by pukk.stake pukk.won_by pukk.sixes_high
pukk.pamfill pukk.rejoin pukk.last_two_show pukk.max_laps pukk.odd_chip play.slip_under play.slip_by
play.slip_to_go_out play.next_card_free play.chips_per_card chips.start chips.loan
chips.when_broke"""

SPEC = GameSpec(
    "pukk",
    Rules,
    FIXED,
    STEPS,
    record_key="rounds",
    check=check,
    make_room=_make_room,
    reword=_reword,
    amount=_amount,
    manners=_manners,
    glossary=GLOSSARY,
    first_switches=tuple(_FIRST_SWITCHES.split()),
)
