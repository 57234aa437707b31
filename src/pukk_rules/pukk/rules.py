"""Every rule of Púkk, declared once: the switches, the fixed rules and their order on the sheet."""

from typing import Literal

from attrs import frozen

from pukk_rules.cards.ranks import Rank
from pukk_rules.pukk.fields import Field
from pukk_rules.rulebook.basis import Basis
from pukk_rules.rulebook.spec import FixedRule
from pukk_rules.rulebook.switches import Needs, TableSizes, switch
from pukk_rules.rulebook.values import Laps

A_GAP = Needs("deck.remove", lambda rules, _: rules.deck.has_gap)
BUYING = Needs("trump.bisefi_buys", lambda rules, _: rules.trump.bisefi_buys)
FIELDS = Needs("board.fields", lambda rules, _: rules.board.fields)
BOTH_JACKS = Needs("board.fields", lambda rules, _: {"jack", "pamfill"} <= {*rules.board.fields})
A_SPARE_FIELD = Needs("board.fields", lambda rules, players: players < len(rules.board.fields))
OWNERS_PAY = Needs("board.dressing", lambda rules, _: rules.board.dressing != "everyone")
PILES = Needs("board.dressing", lambda rules, _: rules.board.dressing != "on_claim")
CLAIMING = Needs("board.must_claim", lambda rules, _: rules.board.must_claim)
A_SPARE_PLAYER = Needs("pukk.dressed_by", lambda rules, _: rules.pukk.dressed_by == "spare_player")
A_PUKK = Needs(
    "pukk.dressed_by",
    lambda rules, _: rules.pukk.dressed_by != "nobody" or rules.pukk.won_by == "vying",
)
VYING = Needs("pukk.won_by", lambda rules, _: rules.pukk.won_by == "vying")
WON_BY_SIXES = Needs("pukk.won_by", lambda rules, _: rules.pukk.won_by == "sixes")
SIXES = Needs("deck.remove", lambda rules, _: Rank.SIX not in rules.deck.remove)
JACKS = Needs("deck.remove", lambda rules, _: Rank.JACK not in rules.deck.remove)
LATER_LAPS = Needs("pukk.max_laps", lambda rules, _: rules.pukk.max_laps != 1)
SLIPPING = Needs("play.slip_under", lambda rules, _: rules.play.slip_under)
PAID_CARDS = Needs("play.chips_per_card", lambda rules, _: rules.play.chips_per_card)


@frozen(kw_only=True)
class DeckRules:
    remove: tuple[Rank, ...] = switch(common=True)
    close_gaps: bool = switch(True, A_GAP)

    @property
    def ranks(self) -> list[Rank]:
        return [rank for rank in Rank if rank not in self.remove]

    @property
    def size(self) -> int:
        return 52 - 4 * len(self.remove)

    @property
    def has_gap(self) -> bool:
        ranks = self.ranks
        return bool(ranks) and ranks[-1] - ranks[0] >= len(ranks)


@frozen(kw_only=True)
class DealRules:
    packets: tuple[int, ...] = switch((3, 2), least=2, most=10)

    @property
    def hand_size(self) -> int:
        return sum(self.packets)


@frozen(kw_only=True)
class TrumpRules:
    bisefi_buys: bool = switch(False, common=True)
    bisefi_price: int = switch(0, BUYING)
    turned_honour: Literal["stays", "dealer"] = switch("stays", FIELDS)


@frozen(kw_only=True)
class BoardRules:
    fields: tuple[Field, ...] = switch()
    dressing: Literal["owner", "everyone", "on_claim"] = switch()
    unowned: Literal["nobody", "everyone", "shared_out"] = switch(
        "nobody", OWNERS_PAY, A_SPARE_FIELD
    )
    stake: int = switch(1, FIELDS, least=1)
    must_claim: bool = switch(False)
    pamfill_collects_twice: bool = switch(True, BOTH_JACKS)


@frozen(kw_only=True)
class PukkRules:
    dressed_by: Literal["everyone", "spare_player", "nobody"] = switch("everyone", common=True)
    stake: int = switch(1, A_PUKK, least=1)
    won_by: Literal["vying", "sixes"] = switch(common=True)
    sixes_high: bool = switch(True, VYING, SIXES)
    pamfill: Literal["breaks_ties", "beats_same_size", "wild", "plain"] = switch(
        "breaks_ties", JACKS
    )
    rejoin: bool = switch(True, VYING)
    last_two_show: bool = switch(True, VYING, LATER_LAPS)
    max_laps: Laps = switch("unlimited", VYING, least=1)
    odd_chip: Literal["stays", "forehand"] = switch("stays")


@frozen(kw_only=True)
class PlayRules:
    slip_under: bool = switch(False, common=True)
    slip_by: Literal["anyone", "next_player"] = switch("anyone", SLIPPING)
    slip_to_go_out: bool = switch(False, SLIPPING)
    next_card_free: bool = switch(False, PAID_CARDS, common=True)
    chips_per_card: int = switch(1)


@frozen(kw_only=True)
class ChipRules:
    start: int = switch(50, least=1, common=True)
    loan: int = switch(10, least=1)
    when_broke: Literal["borrow", "game_ends"] = switch("borrow")


@frozen(kw_only=True, cache_hash=True)
class Rules:
    """The switches of Púkk for one table size, named as in a variant file."""

    players: TableSizes = switch(least=2, most=10, common=True)
    deck: DeckRules
    deal: DealRules
    trump: TrumpRules
    board: BoardRules
    pukk: PukkRules
    play: PlayRules
    chips: ChipRules


FIXED = {
    "turn": FixedRule(Basis.READING),
    "own_cards": FixedRule(Basis.READING),
    "deal.rotation": FixedRule(),
    "deal.misdeal": FixedRule(),
    "trump.turned_card": FixedRule(),
    "board.owners": FixedRule(Basis.READING, (FIELDS,)),
    "board.honours": FixedRule(needs=(FIELDS,)),
    "board.claim_in_time": FixedRule(Basis.READING, (CLAIMING,)),
    "board.carries_over": FixedRule(needs=(FIELDS, PILES)),
    "pukk.spare_amount": FixedRule(Basis.READING, (A_SPARE_PLAYER,)),
    "pukk.needs_set": FixedRule(),
    "pukk.bidding": FixedRule(needs=(VYING,)),
    "pukk.set_ranking": FixedRule(needs=(VYING,)),
    "pukk.best_set_only": FixedRule(Basis.READING, (VYING,)),
    "pukk.sixes_threshold": FixedRule(Basis.READING, (WON_BY_SIXES,), "pukk.set_ranking"),
    "pukk.ties_share": FixedRule(),
    "pukk.carries_over": FixedRule(),
    "play.who_leads": FixedRule(),
    "play.run": FixedRule(),
    "play.must_follow": FixedRule(Basis.READING),
    "play.one_slip": FixedRule(needs=(SLIPPING,)),
    "chips.left_on_board": FixedRule(),
    "table.leaving": FixedRule(),
    "table.joining": FixedRule(),
    "table.taking_field": FixedRule(needs=(FIELDS,)),
    "table.ending": FixedRule(),
}

SHEET = {
    "setup": "players deck.remove chips.start board.fields board.owners turn own_cards",
    "dressing": "board.dressing board.stake board.unowned pukk.dressed_by pukk.spare_amount "
    "pukk.stake",
    "deal": "deal.rotation deal.packets trump.turned_card trump.bisefi_buys trump.bisefi_price "
    "deal.misdeal",
    "honours": "board.honours board.pamfill_collects_twice trump.turned_honour board.must_claim "
    "board.claim_in_time board.carries_over",
    "pukk": "pukk.won_by pukk.set_ranking pukk.sixes_high pukk.pamfill pukk.best_set_only "
    "pukk.sixes_threshold pukk.needs_set pukk.bidding pukk.rejoin pukk.max_laps "
    "pukk.last_two_show pukk.ties_share pukk.odd_chip pukk.carries_over",
    "play": "play.who_leads play.run play.must_follow deck.close_gaps play.slip_under "
    "play.one_slip play.slip_by play.slip_to_go_out play.chips_per_card play.next_card_free",
    "between": "chips.when_broke chips.loan table.leaving table.taking_field table.joining "
    "table.ending chips.left_on_board",
}
