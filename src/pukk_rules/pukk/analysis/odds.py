"""Exact chances, by counting."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import comb
from typing import Any

from attrs import frozen

from pukk_rules.cards.cards import CARDS, rank_bits
from pukk_rules.cards.ranks import Rank
from pukk_rules.core.data import optional, plain
from pukk_rules.pukk.engine import sets
from pukk_rules.pukk.engine.honours import dealers_card
from pukk_rules.pukk.engine.table import deck_of
from pukk_rules.pukk.fields import Field
from pukk_rules.pukk.rules import Rules
from pukk_rules.reading.disk import StrPath
from pukk_rules.rulebook.loading import as_variant
from pukk_rules.rulebook.variant import Variant


@frozen(kw_only=True)
class Odds:
    """Counts are out of `hands`, the possible hands as dealt. Size 1 is no set.

    `by_set` counts best sets by size and rank, strongest first. `qualifying` counts the hands
    that may vie, or that hold the sixes. `fields` has each field's chance of being earned in a
    round, if everything is claimed and bísefi buys a card that earns. `stock` stays unseen.
    """

    players: int
    hands: int
    by_set_size: dict[int, int]
    by_set_rank: dict[Rank, int]
    by_set: dict[int, dict[Rank, int]]
    qualifying: int
    fields: dict[Field, Fraction]
    deck: int
    stock: int
    two_sets: int | None = optional(None)  # the hands with a second set, where that counts

    def to_data(self) -> dict[str, Any]:
        """JSON data, as `odds --json` prints it. A fraction is text, such as `3/4`."""
        return dict(plain(self))


def odds(variant: Variant | StrPath, players: int) -> Odds:
    """The chances of sets, of the púkk and of each field, at one table size."""
    rules = as_variant(variant, "pukk").rules(players, Rules)
    deck, hand = rules.deck.size, rules.deal.hand_size
    ranks = sets.ranks_best_first(rules)
    counts: Counter[tuple[int, Rank]] = Counter()
    for size, rank, count in _best_sets(rules, ranks):
        counts[size, rank] += count
    by_size = {size: sum(counts[size, rank] for rank in ranks) for size in range(1, 6)}
    sizes = range(5, 1, -1)
    return Odds(
        players=players,
        hands=comb(deck, hand),
        by_set_size=_nonzero(by_size),
        by_set_rank=_nonzero({rank: sum(counts[size, rank] for size in sizes) for rank in ranks}),
        by_set=_nonzero({n: _nonzero({rank: counts[n, rank] for rank in ranks}) for n in sizes}),
        qualifying=_qualifying(rules, by_size[1]),
        fields=_field_chances(rules, players),
        two_sets=None
        if rules.pukk.best_set_only or rules.pukk.won_by == "sixes"
        else _two_sets(rules, ranks),
        deck=deck,
        stock=deck - players * hand - 1,
    )


def _nonzero(counts: dict[Any, Any]) -> dict[Any, Any]:
    return {key: count for key, count in counts.items() if count}


def _best_sets(rules: Rules, ranks: Sequence[Rank]) -> Iterator[tuple[int, Rank, int]]:
    """A hand's largest group is `size` of `rank` if higher ranks have fewer and lower no more."""
    cards = deck_of(rules).bits
    wild = sets.wild_card(cards, rules.pukk)
    supply = [(cards & ~wild & rank_bits(rank)).bit_count() for rank in ranks]
    for pamfill in range(1 + bool(wild)):
        for at, rank in enumerate(ranks):
            for size in range(1, supply[at] + 1):
                others = [(n, size - (other < at)) for other, n in enumerate(supply) if other != at]
                ways = _ways(others, rules.deal.hand_size - pamfill - size)
                yield size + pamfill, rank, comb(supply[at], size) * ways


def _ways(ranks: Sequence[tuple[int, int]], cards: int) -> int:
    """Ways to take so many cards from ranks that each have a supply and a limit."""
    by_total = [1] + [0] * max(cards, 0)
    for supply, limit in ranks:
        for total in range(cards, 0, -1):
            for taken in range(1, min(limit, total) + 1):
                by_total[total] += by_total[total - taken] * comb(supply, taken)
    return by_total[cards] if cards >= 0 else 0


def _two_sets(rules: Rules, ranks: Sequence[Rank]) -> int:
    """Pamfíll stays with the best set, so a hand needs two natural ones."""
    cards = deck_of(rules).bits
    wild = sets.wild_card(cards, rules.pukk)
    supply = [(cards & ~wild & rank_bits(rank)).bit_count() for rank in ranks]
    total = 0
    for size in range(rules.deal.hand_size - bool(wild), rules.deal.hand_size + 1):
        singles = [(n, 1) for n in supply]
        no_set = _ways(singles, size)
        at_most_one = (
            _ways([*singles[:at], (n, n), *singles[at + 1 :]], size) for at, n in enumerate(supply)
        )
        total += comb(sum(supply), size) - no_set - sum(ways - no_set for ways in at_most_one)
    return total


def _qualifying(rules: Rules, without_set: int) -> int:
    deck, hand = rules.deck.size, rules.deal.hand_size
    if rules.pukk.won_by == "vying":
        return comb(deck, hand) - (without_set if rules.pukk.needs_set else 0)
    sixes = sets.sixes(deck_of(rules).bits, rules.pukk)
    good = len(sixes.cards) if sixes else 0
    return sum(comb(good, n) * comb(deck - good, hand - n) for n in range(2, hand + 1))


def _field_chances(rules: Rules, players: int) -> dict[Field, Fraction]:
    deck = deck_of(rules)
    in_a_hand = Fraction(players * rules.deal.hand_size, len(deck.cards) - 1)
    chances = dict.fromkeys(rules.board.fields, Fraction(0))
    for turned in deck.cards:
        for field, card in deck.honours[CARDS[turned].suit].items():
            if card == turned and dealers_card(rules, turned):
                chances[field] += 1
            elif card != turned or rules.trump.bisefi_buys:  # then it is bísefi that must be dealt
                chances[field] += in_a_hand
    return {field: total / len(deck.cards) for field, total in chances.items()}
