"""Every rule of Púkk, declared once: the switches, and then the fixed rules."""

from collections.abc import Mapping
from typing import Literal

from attrs import frozen

from pukk_rules.cards.ranks import Rank
from pukk_rules.core.data import Immutable
from pukk_rules.pukk.fields import Field
from pukk_rules.rulebook.basis import Basis
from pukk_rules.rulebook.switches import Amounts, Needs, TableSizes, fixed, switch

SILENT, READING = Basis.SILENT, Basis.READING
STEPS = ("setup", "dressing", "deal", "honours", "pukk", "play", "between")
SETUP, DRESSING, DEAL, HONOURS, PUKK, PLAY, BETWEEN = STEPS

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
    remove: tuple[Rank, ...] = switch(at=(SETUP, 20), walk=True, common=True)
    close_gaps: bool = switch(True, A_GAP, at=(PLAY, 40))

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
    packets: tuple[int, ...] = switch((3, 2), at=(DEAL, 30), walk=True, least=2, most=10)
    rotation: Literal["next", "winner", "same"] = switch(
        "next", at=(DEAL, 10), walk=True, once_fixed=SILENT
    )

    @property
    def hand_size(self) -> int:
        return sum(self.packets)


@frozen(kw_only=True)
class TrumpRules:
    bisefi_buys: bool = switch(False, at=(DEAL, 60), walk=True, at_work=("bisefi",), common=True)
    bisefi_price: int = switch(0, BUYING, at=(DEAL, 70), at_work=("bisefi",))
    turned_honour: Literal["stays", "dealer"] = switch("stays", FIELDS, at=(HONOURS, 30))


@frozen(kw_only=True)
class BoardRules:
    fields: tuple[Field, ...] = switch(at=(SETUP, 50), walk=True)
    dressing: Literal["owner", "everyone", "on_claim", "dealer"] = switch(
        at=(DRESSING, 10), walk=True
    )
    unowned: Literal["nobody", "everyone", "shared_out"] = switch(
        "nobody", OWNERS_PAY, A_SPARE_FIELD, at=(DRESSING, 40)
    )
    stake: int = switch(
        1, FIELDS, at=(DRESSING, 20), walk=True, excepts=("board.dressing",), least=1
    )
    stakes: Mapping[Field, int] = switch(
        Amounts(),
        FIELDS,
        at=(DRESSING, 30),
        excepts=("board.dressing", "board.stake"),
        least=1,
        quiet=True,
    )
    must_claim: bool = switch(False, at=(HONOURS, 40), at_work=("honours",))
    pamfill_collects_twice: bool = switch(True, BOTH_JACKS, at=(HONOURS, 20))

    @property
    def owners_pay(self) -> bool:
        return self.dressing in ("owner", "on_claim")

    def stake_for(self, field: Field) -> int:
        return self.stakes.get(field, self.stake)


@frozen(kw_only=True)
class PukkRules:
    dressed_by: Literal["everyone", "spare_player", "nobody", "dealer"] = switch(
        "everyone", at=(DRESSING, 50), walk=True, common=True
    )
    stake: int = switch(1, A_PUKK, at=(DRESSING, 70), least=1)
    won_by: Literal["vying", "sixes"] = switch(
        at=(PUKK, 10), walk=True, at_work=("honours", "vying", "judge.showdown"), common=True
    )
    sixes_high: bool = switch(
        True,
        VYING,
        SIXES,
        at=(PUKK, 30),
        walk=True,
        excepts=("pukk.set_ranking",),
        at_work=("vying",),
    )
    pamfill: Literal["breaks_ties", "beats_same_size", "wild", "plain"] = switch(
        "breaks_ties", JACKS, at=(PUKK, 40), walk=True
    )
    rejoin: bool = switch(True, VYING, at=(PUKK, 90))
    last_two_show: bool = switch(True, VYING, LATER_LAPS, at=(PUKK, 110))
    max_laps: int | Literal["unlimited"] = switch("unlimited", VYING, at=(PUKK, 100), least=1)
    odd_chip: Literal["stays", "forehand"] = switch("stays", at=(PUKK, 140))
    needs_set: bool = switch(
        True, VYING, at=(PUKK, 70), excepts=("pukk.won_by",), at_work=("vying",), once_fixed=SILENT
    )
    best_set_only: bool = switch(
        True,
        VYING,
        at=(PUKK, 50),
        excepts=("pukk.set_ranking", "pukk.ties_share"),
        once_fixed=READING,
    )
    sixes_threshold: Literal["two_is_enough", "most_wins"] = switch(
        "two_is_enough",
        WON_BY_SIXES,
        at=(PUKK, 60),
        excepts=("pukk.won_by", "pukk.ties_share"),
        once_fixed=READING,
        otherwise="pukk.set_ranking",
    )


@frozen(kw_only=True)
class PlayRules:
    slip_under: bool = switch(False, at=(PLAY, 50), walk=True, at_work=("slip",), common=True)
    slip_by: Literal["anyone", "next_player"] = switch("anyone", SLIPPING, at=(PLAY, 70))
    slip_to_go_out: bool = switch(False, SLIPPING, at=(PLAY, 80), at_work=("slip",))
    next_card_free: bool = switch(
        False,
        PAID_CARDS,
        at=(PLAY, 100),
        excepts=("play.chips_per_card",),
        at_work=("judge.going_out",),
        common=True,
    )
    chips_per_card: int = switch(1, at=(PLAY, 90), walk=True, at_work=("play", "judge.going_out"))
    who_leads: Literal["forehand", "dealer", "pukk_winner"] = switch(
        "forehand", at=(PLAY, 10), walk=True, at_work=("play",), once_fixed=SILENT
    )
    must_follow: bool = switch(
        True, at=(PLAY, 30), excepts=("play.run",), at_work=("follow",), once_fixed=READING
    )


@frozen(kw_only=True)
class ChipRules:
    start: int = switch(50, at=(SETUP, 40), walk=True, least=1, common=True)
    loan: int = switch(10, at=(BETWEEN, 20), excepts=("chips.when_broke",), least=1)
    when_broke: Literal["borrow", "game_ends", "drops_out"] = switch(
        "borrow", at=(BETWEEN, 10), excepts=("chips.loan", "table.ending")
    )
    left_on_board: Literal["nobody", "shared", "last_winner"] = switch(
        "nobody", at=(BETWEEN, 80), once_fixed=SILENT
    )


@frozen(kw_only=True)
class TableRules:
    direction: Literal["clockwise", "anticlockwise"] = switch(
        "clockwise", at=(DEAL, 20), excepts=("deal.rotation",), quiet=True
    )
    ending: int | Literal["agreed"] = switch(
        "agreed", at=(BETWEEN, 70), walk=True, least=1, once_fixed=SILENT
    )


@frozen(kw_only=True, cache_hash=True)
class Rules(Immutable):
    """The switches of Púkk for one table size, named as in a variant file."""

    players: TableSizes = switch(at=(SETUP, 10), walk=True, least=2, most=10, common=True)
    deck: DeckRules
    deal: DealRules
    trump: TrumpRules
    board: BoardRules
    pukk: PukkRules
    play: PlayRules
    chips: ChipRules
    table: TableRules = TableRules()


FIXED = {
    "deck.small_table": fixed(
        None, at=(SETUP, 30), otherwise="deck.remove", completes=("deck.remove",)
    ),
    "board.owners": fixed(READING, FIELDS, at=(SETUP, 60), walk=True),
    "board.handing_out": fixed(READING, FIELDS, at=(SETUP, 70), completes=("board.owners",)),
    "turn": fixed(READING, at=(SETUP, 80)),
    "own_cards": fixed(READING, at=(SETUP, 90)),
    "pukk.spare_amount": fixed(
        READING, A_SPARE_PLAYER, at=(DRESSING, 60), walk=True, completes=("pukk.dressed_by",)
    ),
    "deal.five_cards": fixed(
        None, FIVE_CARDS, at=(DEAL, 40), otherwise="deal.packets", completes=("deal.packets",)
    ),
    "trump.turned_card": fixed(SILENT, at=(DEAL, 50), walk=True, excepts=("board.honours",)),
    "deal.misdeal": fixed(SILENT, at=(DEAL, 80)),
    "board.honours": fixed(
        SILENT, FIELDS, at=(HONOURS, 10), walk=True, at_work=("honours", "judge.honours")
    ),
    "board.claim_in_time": fixed(READING, CLAIMING, at=(HONOURS, 50), at_work=("honours",)),
    "board.carries_over": fixed(SILENT, FIELDS, PILES, at=(HONOURS, 60)),
    "pukk.set_ranking": fixed(
        SILENT,
        VYING,
        at=(PUKK, 20),
        walk=True,
        excepts=("pukk.ties_share",),
        at_work=("vying", "judge.showdown"),
    ),
    "pukk.bidding": fixed(SILENT, VYING, at=(PUKK, 80), walk=True, at_work=("vying",)),
    "pukk.refund": fixed(
        READING, VYING, LATER_LAPS, LAST_TWO, at=(PUKK, 120), completes=("pukk.last_two_show",)
    ),
    "pukk.ties_share": fixed(SILENT, at=(PUKK, 130)),
    "pukk.carries_over": fixed(SILENT, at=(PUKK, 150)),
    "play.run": fixed(SILENT, at=(PLAY, 20), walk=True, at_work=("play", "follow")),
    "play.one_slip": fixed(SILENT, SLIPPING, at=(PLAY, 60)),
    "table.leaving": fixed(SILENT, at=(BETWEEN, 30)),
    "table.sulkers_king": fixed(
        None,
        KING_AND_TEN,
        at=(BETWEEN, 40),
        otherwise="table.taking_field",
        completes=("table.leaving", "table.taking_field"),
    ),
    "table.taking_field": fixed(SILENT, FIELDS, at=(BETWEEN, 50)),
    "table.joining": fixed(SILENT, at=(BETWEEN, 60)),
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
