"""Sets (samstæður): finding a hand's best, and saying which take the púkk."""

from collections.abc import Sequence
from functools import cache

from pukk_rules.cards.cards import PAMFILL, CardSet, rank_bits
from pukk_rules.cards.ranks import Rank
from pukk_rules.pukk.engine.events import BestSet
from pukk_rules.pukk.rules import PukkRules, Rules

Holding = tuple[BestSet, ...]  # the sets of a hand that count, the best first
PAMFILL_BIT = 1 << PAMFILL.index
_ONE_SUIT = (1 << 13) - 1
_SIX_IN_SUIT = 1 << Rank.SIX - 2
_SIX, _ABOVE_ACE = Rank.SIX, Rank.ACE + 1
_RANKS = tuple(Rank)
_RANK_BITS = {rank: rank_bits(rank) for rank in Rank}
_SIXES = _RANK_BITS[_SIX]
_TWO_SIXES = (BestSet(CardSet(_SIX_IN_SUIT | _SIX_IN_SUIT << 13), _SIX, False),)


def wild_card(hand: int, rules: PukkRules) -> int:
    """Pamfíll's bit, if the hand holds it and it may stand for any rank."""
    return 0 if rules.pamfill == "plain" else hand & PAMFILL_BIT


def has_set(hand: int, rules: PukkRules) -> bool:
    ranks_held = (hand | hand >> 13 | hand >> 26 | hand >> 39) & _ONE_SUIT
    if ranks_held.bit_count() < hand.bit_count():
        return True
    if not (wild := wild_card(hand, rules)):
        return False
    return hand != wild if rules.pamfill_as_six else bool(best_set(hand, rules))


def may_bid(hand: int, rules: Rules) -> bool:
    if not (pukk := rules.pukk).needs_set:
        return True
    return has_set(hand, pukk) if pukk.least_set == "any" else bool(to_count(hand, rules))


def best_set(hand: int, rules: PukkRules) -> BestSet | None:
    wild = wild_card(hand, rules)
    if wild and not rules.pamfill_as_six and hand & _SIXES:
        apart = filter(None, (best_set(hand & _SIXES, rules), best_set(hand & ~_SIXES, rules)))
        return max(apart, key=lambda each: power((each,), rules), default=None)
    hand ^= wild
    a, b, c, d = hand & _ONE_SUIT, hand >> 13 & _ONE_SUIT, hand >> 26 & _ONE_SUIT, hand >> 39
    largest = (
        a & b & c & d
        or (a & b & (c | d)) | (c & d & (a | b))
        or (a & b) | (c & d) | ((a | b) & (c | d))
        or (wild and a | b | c | d)
    )
    if not largest:
        return None
    sixes_first = rules.sixes_high and largest & _SIX_IN_SUIT
    rank = _RANKS[(sixes_first or largest).bit_length() - 1]
    return _set_of(hand & _RANK_BITS[rank] | wild, rank, bool(wild))


def sixes(hand: int, rules: PukkRules) -> BestSet | None:
    """The hand's sixes, if they qualify under `won_by: sixes`."""
    wild = wild_card(hand, rules) if rules.pamfill_as_six else 0
    cards = hand & _SIXES | wild
    return _set_of(cards, Rank.SIX, bool(wild)) if cards.bit_count() >= 2 else None


@cache
def _set_of(cards: int, rank: Rank, with_pamfill: bool) -> BestSet:
    """There are only a few hundred, so they are shared."""
    return BestSet(CardSet(cards), rank, with_pamfill)


def to_show(hand: int, rules: PukkRules) -> Holding:
    if not (best := sixes(hand, rules) if rules.won_by == "sixes" else best_set(hand, rules)):
        return ()
    only = rules.best_set_only or rules.won_by == "sixes"
    second = None if only else best_set(hand ^ int(best.cards), rules)
    return (best, second) if second else (best,)


def to_count(hand: int, rules: Rules) -> Holding:
    """The hand's sets, unless they fall short of `pukk.least_set`."""
    pukk, shown = rules.pukk, to_show(hand, rules.pukk)
    limited = pukk.least_set == "sixes" and pukk.needs_set and _SIX not in rules.deck.remove
    return () if limited and power(shown, pukk) < power(_TWO_SIXES, pukk) else shown


def rank_order(rank: Rank, rules: PukkRules) -> int:
    return _ABOVE_ACE if rules.sixes_high and rank is _SIX else rank


def ranks_best_first(rules: Rules) -> list[Rank]:
    return sorted(rules.deck.ranks, key=lambda rank: -rank_order(rank, rules.pukk))


def strength(shown: Holding, rules: PukkRules) -> dict[str, int]:
    """What hands are compared by, the weightiest first."""
    best, second = shown[0], shown[1] if shown[1:] else None
    if rules.won_by == "sixes":
        return {"sixes": len(best.cards) if rules.sixes_threshold == "most_wins" else 0}
    return {
        "size": len(best.cards),
        "second": len(second.cards) if second else 0,
        "pamfill-first": best.with_pamfill and rules.pamfill == "beats_same_size",
        "rank": rank_order(best.rank, rules),
        "pamfill": best.with_pamfill and rules.pamfill == "breaks_ties",
        "second-rank": rank_order(second.rank, rules) if second else 0,
    }


def power(shown: Holding, rules: PukkRules) -> tuple[int, ...]:
    """The same as something to sort by. No set is the least."""
    return tuple(strength(shown, rules).values()) if shown else ()


def strongest(shown: Sequence[Holding], rules: PukkRules) -> list[int]:
    """The positions of the hands that take the púkk."""
    powers = [power(each, rules) for each in shown]
    most = max(powers, default=())
    return [at for at, each in enumerate(powers) if each and each == most]
