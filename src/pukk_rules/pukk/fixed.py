"""The rules of Púkk that no switch changes, and the rule that brings up each of its words."""

from pukk_rules.pukk.rules import (
    A_SPARE_PLAYER,
    BETWEEN,
    BUYING,
    CLAIMING,
    DEAL,
    DRESSING,
    FIELDS,
    FIVE_CARDS,
    HONOURS,
    JACKS,
    KING_AND_TEN,
    OWNERS,
    PILES,
    PLAY,
    PUKK,
    READING,
    SETUP,
    SILENT,
    SLIPPING,
    VYING,
)
from pukk_rules.rulebook.switches import fixed

FIXED = {
    "deck.small_table": fixed(
        None, at=(SETUP, 30), otherwise="deck.remove", completes=("deck.remove",)
    ),
    "board.owners": fixed(READING, FIELDS, OWNERS, at=(SETUP, 60), walk=True),
    "board.handing_out": fixed(
        READING, FIELDS, OWNERS, at=(SETUP, 70), completes=("board.owners",)
    ),
    "turn": fixed(READING, at=(SETUP, 80)),
    "own_cards": fixed(READING, at=(SETUP, 90)),
    "pukk.spare_amount": fixed(
        READING, A_SPARE_PLAYER, at=(DRESSING, 60), walk=True, completes=("pukk.dressed_by",)
    ),
    "deal.first_dealer": fixed(SILENT, at=(DEAL, 5)),
    "deal.five_cards": fixed(
        None, FIVE_CARDS, at=(DEAL, 40), otherwise="deal.packets", completes=("deal.packets",)
    ),
    "trump.turned_card": fixed(SILENT, at=(DEAL, 50), walk=True, excepts=("board.honours",)),
    "deal.stock": fixed(READING, at=(DEAL, 55)),
    "trump.bought_card": fixed(READING, BUYING, at=(DEAL, 75), at_work=("bisefi",)),
    "deal.misdeal": fixed(SILENT, at=(DEAL, 80)),
    "board.honours": fixed(
        SILENT, FIELDS, at=(HONOURS, 10), walk=True, at_work=("honours", "judge.honours")
    ),
    "board.own_field": fixed(SILENT, FIELDS, OWNERS, at=(HONOURS, 15)),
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
    "pukk.may_pass": fixed(SILENT, VYING, at=(PUKK, 85), at_work=("vying",)),
    "pukk.showdown": fixed(READING, VYING, at=(PUKK, 104)),
    "pukk.lone_bidder": fixed(READING, VYING, at=(PUKK, 106)),
    "pukk.ties_share": fixed(SILENT, at=(PUKK, 130)),
    "pukk.carries_over": fixed(SILENT, at=(PUKK, 150)),
    "play.any_lead": fixed(SILENT, at=(PLAY, 14), walk=True, at_work=("play",)),
    "play.lead_advice": fixed(None, at=(PLAY, 16), otherwise="play.any_lead"),
    "play.run": fixed(SILENT, at=(PLAY, 20), walk=True, at_work=("play", "follow", "judge.run")),
    "play.card_order": fixed(READING, at=(PLAY, 32)),
    "play.pamfill_plain": fixed(SILENT, JACKS, at=(PLAY, 34)),
    "play.trump_plain": fixed(READING, at=(PLAY, 36)),
    "play.one_slip": fixed(SILENT, SLIPPING, at=(PLAY, 60)),
    "play.after_slip": fixed(READING, SLIPPING, at=(PLAY, 65)),
    "chips.repayment": fixed(SILENT, at=(BETWEEN, 25), completes=("chips.loan",)),
    "table.leaving": fixed(SILENT, at=(BETWEEN, 30)),
    "table.sulkers_king": fixed(
        None,
        KING_AND_TEN,
        OWNERS,
        at=(BETWEEN, 40),
        otherwise="table.taking_field",
        completes=("table.leaving", "table.taking_field"),
    ),
    "table.taking_field": fixed(SILENT, FIELDS, OWNERS, at=(BETWEEN, 50)),
    "table.joining": fixed(SILENT, at=(BETWEEN, 60)),
    "table.sitting_out": fixed(SILENT, at=(BETWEEN, 63)),
    "table.new_size": fixed(SILENT, at=(BETWEEN, 66)),
    "table.winner": fixed(SILENT, at=(BETWEEN, 75), walk=True),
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
    "showdown": "pukk.showdown",
    "lead": "play.who_leads",
    "run": "play.run",
    "slip": "play.one_slip",
    "going_out": "play.chips_per_card",
    "bank": "chips.loan",
    "sulk": "table.leaving",
}
