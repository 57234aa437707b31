"""Púkk as the shared machinery sees it."""

from pukk_rules.cards.ranks import rank_text
from pukk_rules.core.text import Text
from pukk_rules.pukk import rules as when
from pukk_rules.pukk.checks import check
from pukk_rules.pukk.fields import pile_text
from pukk_rules.pukk.rules import Rules
from pukk_rules.rulebook.basis import Basis
from pukk_rules.rulebook.spec import FixedRule, GameSpec
from pukk_rules.rulebook.switches import spans

_FIXED = {
    "turn": FixedRule(Basis.READING),
    "own_cards": FixedRule(Basis.READING),
    "deal.rotation": FixedRule(),
    "deal.misdeal": FixedRule(),
    "trump.turned_card": FixedRule(),
    "board.owners": FixedRule(Basis.READING, (when.FIELDS,)),
    "board.honours": FixedRule(needs=(when.FIELDS,)),
    "board.claim_in_time": FixedRule(Basis.READING, (when.CLAIMING,)),
    "board.carries_over": FixedRule(needs=(when.FIELDS, when.PILES)),
    "pukk.spare_amount": FixedRule(Basis.READING, (when.A_SPARE_PLAYER,)),
    "pukk.needs_set": FixedRule(),
    "pukk.bidding": FixedRule(needs=(when.VYING,)),
    "pukk.set_ranking": FixedRule(needs=(when.VYING,)),
    "pukk.best_set_only": FixedRule(Basis.READING, (when.VYING,)),
    "pukk.sixes_threshold": FixedRule(Basis.READING, (when.WON_BY_SIXES,), "pukk.set_ranking"),
    "pukk.ties_share": FixedRule(),
    "pukk.carries_over": FixedRule(),
    "play.who_leads": FixedRule(),
    "play.run": FixedRule(),
    "play.must_follow": FixedRule(Basis.READING),
    "play.one_slip": FixedRule(needs=(when.SLIPPING,)),
    "chips.left_on_board": FixedRule(),
    "table.leaving": FixedRule(),
    "table.joining": FixedRule(),
    "table.taking_field": FixedRule(needs=(when.FIELDS,)),
    "table.ending": FixedRule(),
}

_SHEET = {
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
    _FIXED,
    {heading: tuple(keys.split()) for heading, keys in _SHEET.items()},
    record_key="rounds",
    check=check,
    reword=_reword,
)
