"""The switches of Púkk, each declared once. `fixed.py` has the rules that no switch changes."""

from collections.abc import Mapping
from typing import Literal

from attrs import NOTHING, frozen

from pukk_rules.cards.ranks import Rank
from pukk_rules.core.data import Immutable
from pukk_rules.pukk.fields import Field
from pukk_rules.rulebook.basis import Basis
from pukk_rules.rulebook.switches import Amounts, Needs, TableSizes, switch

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
OWNERS = Needs(
    "board.dressing",
    lambda rules, _: rules.board.owners_pay or rules.pukk.dressed_by == "spare_player",
)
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
A_WILD_CARD = Needs("pukk.pamfill", lambda rules, _: rules.pukk.pamfill != "plain")
NO_BLUFFING = Needs("pukk.needs_set", lambda rules, _: rules.pukk.needs_set)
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
        NOTHING, FIELDS, at=(DRESSING, 10), walk=True
    )
    unowned: Literal["nobody", "everyone", "shared_out"] = switch(
        "nobody", OWNERS_PAY, A_SPARE_FIELD, at=(DRESSING, 40), excepts=("board.dressing",)
    )
    stake: int = switch(1, FIELDS, at=(DRESSING, 20), excepts=("board.dressing",), least=1)
    stakes: Mapping[Field, int] = switch(
        Amounts(),
        FIELDS,
        at=(DRESSING, 30),
        excepts=("board.dressing", "board.stake"),
        least=1,
        quiet=True,
    )
    must_claim: bool = switch(
        False, at=(HONOURS, 40), excepts=("board.honours",), at_work=("honours",)
    )
    pamfill_collects_twice: bool = switch(True, BOTH_JACKS, at=(HONOURS, 20))

    @property
    def owners_pay(self) -> bool:
        return self.dressing in ("owner", "on_claim")

    def stake_for(self, field: Field) -> int:
        return self.stakes.get(field, self.stake)


@frozen(kw_only=True)
class PukkRules:
    dressed_by: Literal["everyone", "spare_player", "nobody", "dealer"] = switch(
        "everyone",
        at=(DRESSING, 50),
        walk=True,
        completes=("board.dressing", "board.stake"),
        common=True,
    )
    stake: int = switch(
        1,
        A_PUKK,
        at=(DRESSING, 70),
        excepts=("pukk.dressed_by", "pukk.spare_amount", "pukk.bidding"),
        least=1,
    )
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
    max_laps: int | Literal["unlimited"] = switch(
        "unlimited", VYING, at=(PUKK, 100), walk=True, completes=("pukk.bidding",), least=1
    )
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
    refund: bool = switch(
        True,
        VYING,
        LATER_LAPS,
        LAST_TWO,
        at=(PUKK, 120),
        completes=("pukk.last_two_show",),
        once_fixed=READING,
    )
    last_two_at_once: bool = switch(
        False,
        VYING,
        LATER_LAPS,
        LAST_TWO,
        at=(PUKK, 115),
        completes=("pukk.last_two_show",),
        once_fixed=READING,
    )
    least_set: Literal["any", "sixes"] = switch(
        "any",
        VYING,
        NO_BLUFFING,
        SIXES,
        at=(PUKK, 75),
        excepts=("pukk.needs_set", "pukk.won_by"),
        quiet=True,
    )
    pamfill_as_six: bool = switch(
        True, JACKS, SIXES, A_WILD_CARD, at=(PUKK, 45), excepts=("pukk.pamfill",), quiet=True
    )


@frozen(kw_only=True)
class PlayRules:
    slip_under: bool = switch(
        False, at=(PLAY, 50), walk=True, at_work=("slip", "judge.slip"), common=True
    )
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
        True,
        at=(PLAY, 30),
        completes=("play.run",),
        excepts=("play.run",),
        at_work=("follow",),
        once_fixed=READING,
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
