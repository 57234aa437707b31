"""Every rule of Púkk, declared once: the switches, the fixed rules and their order on the sheet."""

from collections.abc import Mapping
from typing import Literal

from attrs import frozen

from pukk_rules.cards.ranks import Rank
from pukk_rules.core.data import Immutable
from pukk_rules.pukk.fields import Field
from pukk_rules.rulebook.basis import Basis
from pukk_rules.rulebook.spec import FixedRule
from pukk_rules.rulebook.switches import Amounts, Needs, TableSizes, switch

SILENT, READING = Basis.SILENT, Basis.READING

A_GAP = Needs("deck.remove", lambda rules, _: rules.deck.has_gap)
FIVE_CARDS = Needs("deal.packets", lambda rules, _: rules.deal.hand_size == 5)
BUYING = Needs("trump.bisefi_buys", lambda rules, _: rules.trump.bisefi_buys)
FIELDS = Needs("board.fields", lambda rules, _: rules.board.fields)
BOTH_JACKS = Needs("board.fields", lambda rules, _: {"jack", "pamfill"} <= {*rules.board.fields})
KING_AND_TEN = Needs("board.fields", lambda rules, _: {"king", "ten"} <= {*rules.board.fields})
A_SPARE_FIELD = Needs("board.fields", lambda rules, players: players < len(rules.board.fields))
OWNERS_PAY = Needs("board.dressing", lambda rules, _: rules.board.owners_pay)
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
LAST_TWO = Needs("pukk.last_two_show", lambda rules, _: rules.pukk.last_two_show)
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
    rotation: Literal["next", "winner", "same"] = switch("next", once_fixed=SILENT)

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
    dressing: Literal["owner", "everyone", "on_claim", "dealer"] = switch()
    unowned: Literal["nobody", "everyone", "shared_out"] = switch(
        "nobody", OWNERS_PAY, A_SPARE_FIELD
    )
    stake: int = switch(1, FIELDS, least=1)
    stakes: Mapping[Field, int] = switch(Amounts(), FIELDS, least=1, quiet=True)
    must_claim: bool = switch(False)
    pamfill_collects_twice: bool = switch(True, BOTH_JACKS)

    @property
    def owners_pay(self) -> bool:
        return self.dressing in ("owner", "on_claim")

    def stake_for(self, field: Field) -> int:
        return self.stakes.get(field, self.stake)


@frozen(kw_only=True)
class PukkRules:
    dressed_by: Literal["everyone", "spare_player", "nobody", "dealer"] = switch(
        "everyone", common=True
    )
    stake: int = switch(1, A_PUKK, least=1)
    won_by: Literal["vying", "sixes"] = switch(common=True)
    sixes_high: bool = switch(True, VYING, SIXES)
    pamfill: Literal["breaks_ties", "beats_same_size", "wild", "plain"] = switch(
        "breaks_ties", JACKS
    )
    rejoin: bool = switch(True, VYING)
    last_two_show: bool = switch(True, VYING, LATER_LAPS)
    max_laps: int | Literal["unlimited"] = switch("unlimited", VYING, least=1)
    odd_chip: Literal["stays", "forehand"] = switch("stays")
    needs_set: bool = switch(True, VYING, once_fixed=SILENT)
    best_set_only: bool = switch(True, VYING, once_fixed=READING)
    sixes_threshold: Literal["two_is_enough", "most_wins"] = switch(
        "two_is_enough", WON_BY_SIXES, once_fixed=READING, otherwise="pukk.set_ranking"
    )


@frozen(kw_only=True)
class PlayRules:
    slip_under: bool = switch(False, common=True)
    slip_by: Literal["anyone", "next_player"] = switch("anyone", SLIPPING)
    slip_to_go_out: bool = switch(False, SLIPPING)
    next_card_free: bool = switch(False, PAID_CARDS, common=True)
    chips_per_card: int = switch(1)
    who_leads: Literal["forehand", "dealer", "pukk_winner"] = switch("forehand", once_fixed=SILENT)
    must_follow: bool = switch(True, once_fixed=READING)


@frozen(kw_only=True)
class ChipRules:
    start: int = switch(50, least=1, common=True)
    loan: int = switch(10, least=1)
    when_broke: Literal["borrow", "game_ends", "drops_out"] = switch("borrow")
    left_on_board: Literal["nobody", "shared", "last_winner"] = switch("nobody", once_fixed=SILENT)


@frozen(kw_only=True)
class TableRules:
    direction: Literal["clockwise", "anticlockwise"] = switch("clockwise", quiet=True)
    ending: int | Literal["agreed"] = switch("agreed", least=1, once_fixed=SILENT)


@frozen(kw_only=True, cache_hash=True)
class Rules(Immutable):
    """The switches of Púkk for one table size, named as in a variant file."""

    players: TableSizes = switch(least=2, most=10, common=True)
    deck: DeckRules
    deal: DealRules
    trump: TrumpRules
    board: BoardRules
    pukk: PukkRules
    play: PlayRules
    chips: ChipRules
    table: TableRules = TableRules()


FIXED = {
    "turn": FixedRule(READING),
    "own_cards": FixedRule(READING),
    "deck.small_table": FixedRule(None, otherwise="deck.remove", completes=("deck.remove",)),
    "deal.five_cards": FixedRule(None, (FIVE_CARDS,), "deal.packets", ("deal.packets",)),
    "deal.misdeal": FixedRule(),
    "trump.turned_card": FixedRule(),
    "board.owners": FixedRule(READING, (FIELDS,)),
    "board.handing_out": FixedRule(READING, (FIELDS,), completes=("board.owners",)),
    "board.honours": FixedRule(needs=(FIELDS,)),
    "board.claim_in_time": FixedRule(READING, (CLAIMING,)),
    "board.carries_over": FixedRule(needs=(FIELDS, PILES)),
    "pukk.spare_amount": FixedRule(READING, (A_SPARE_PLAYER,), completes=("pukk.dressed_by",)),
    "pukk.bidding": FixedRule(needs=(VYING,)),
    "pukk.refund": FixedRule(
        READING, (VYING, LATER_LAPS, LAST_TWO), completes=("pukk.last_two_show",)
    ),
    "pukk.set_ranking": FixedRule(needs=(VYING,)),
    "pukk.ties_share": FixedRule(),
    "pukk.carries_over": FixedRule(),
    "play.run": FixedRule(),
    "play.one_slip": FixedRule(needs=(SLIPPING,)),
    "table.leaving": FixedRule(),
    "table.sulkers_king": FixedRule(
        None, (KING_AND_TEN,), "table.taking_field", ("table.leaving", "table.taking_field")
    ),
    "table.joining": FixedRule(),
    "table.taking_field": FixedRule(needs=(FIELDS,)),
}

SHEET = {
    "setup": "players deck.remove deck.small_table chips.start board.fields board.owners "
    "board.handing_out table.direction turn own_cards",
    "dressing": "board.dressing board.stake board.stakes board.unowned pukk.dressed_by "
    "pukk.spare_amount pukk.stake",
    "deal": "deal.rotation deal.packets deal.five_cards trump.turned_card trump.bisefi_buys "
    "trump.bisefi_price deal.misdeal",
    "honours": "board.honours board.pamfill_collects_twice trump.turned_honour board.must_claim "
    "board.claim_in_time board.carries_over",
    "pukk": "pukk.won_by pukk.set_ranking pukk.sixes_high pukk.pamfill pukk.best_set_only "
    "pukk.sixes_threshold pukk.needs_set pukk.bidding pukk.rejoin pukk.max_laps "
    "pukk.last_two_show pukk.refund pukk.ties_share pukk.odd_chip pukk.carries_over",
    "play": "play.who_leads play.run play.must_follow deck.close_gaps play.slip_under "
    "play.one_slip play.slip_by play.slip_to_go_out play.chips_per_card play.next_card_free",
    "between": "chips.when_broke chips.loan table.leaving table.sulkers_king table.taking_field "
    "table.joining table.ending chips.left_on_board",
}

# A round in a few lines: the rules that tell each step.
WALK = {
    "setup": "players deck.remove chips.start board.fields board.owners",
    "dressing": "board.dressing board.stake pukk.dressed_by pukk.spare_amount",
    "deal": "deal.packets trump.turned_card trump.bisefi_buys",
    "honours": "board.honours",
    "pukk": "pukk.won_by pukk.set_ranking pukk.sixes_high pukk.pamfill",
    "play": "play.who_leads play.run play.slip_under play.chips_per_card",
    "between": "deal.rotation table.ending",
}

# A rule's sentence is not the whole truth once one of these has been changed.
EXCEPTIONS = {
    "deal.rotation": "table.direction",
    "board.dressing": "board.stake board.stakes",
    "board.stake": "board.stakes",
    "board.honours": "trump.turned_card",
    "pukk.won_by": "pukk.sixes_threshold pukk.needs_set",
    "pukk.set_ranking": "pukk.best_set_only pukk.sixes_high",
    "pukk.ties_share": "pukk.sixes_threshold pukk.best_set_only pukk.set_ranking",
    "play.run": "play.must_follow",
    "play.chips_per_card": "play.next_card_free",
    "chips.when_broke": "chips.loan",
    "chips.loan": "chips.when_broke",
    "table.ending": "chips.when_broke",
}

GLOSSARY = {
    "pukk": "pukk.won_by",
    "chip": "chips.start",
    "stake": "pukk.stake",
    "field": "board.carries_over",
    "dressing": "board.carries_over",
    "dealer": "deal.rotation",
    "forehand": "table.direction",
    "turned": "trump.turned_card",
    "trump": "trump.turned_card",
    "bisefi": "trump.bisefi_price",
    "honour": "board.honours",
    "pamfill": "pukk.pamfill",
    "claim": "board.claim_in_time",
    "six": "pukk.won_by",
    "set": "pukk.set_ranking",
    "vying": "pukk.bidding",
    "lap": "pukk.max_laps",
    "showdown": "pukk.bidding",
    "lead": "play.who_leads",
    "run": "play.run",
    "slip": "play.one_slip",
    "going_out": "play.chips_per_card",
    "bank": "chips.loan",
    "sulk": "table.leaving",
}
