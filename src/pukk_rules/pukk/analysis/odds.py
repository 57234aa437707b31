"""Exact chances, by counting."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import product
from math import comb
from typing import Any

from attrs import evolve, frozen

from pukk_rules.cards.cards import CARDS, indexes, rank_bits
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
    qualifying = two_sets = 0
    as_vying = evolve(rules.pukk, won_by="vying")
    by_sixes = rules.pukk.won_by == "sixes"
    for cards, count in _kinds_of_hand(rules):
        best = sets.best_set(cards, as_vying)
        counts[(len(best.cards), best.rank) if best else (1, ranks[0])] += count
        shown = sets.to_show(cards, rules.pukk)
        qualifying += count * (bool(shown) if by_sixes else sets.may_bid(cards, rules))
        two_sets += count * (len(shown) > 1)
    by_size = {size: sum(counts[size, rank] for rank in ranks) for size in range(1, 6)}
    sizes = range(5, 1, -1)
    return Odds(
        players=players,
        hands=comb(deck, hand),
        by_set_size=_nonzero(by_size),
        by_set_rank=_nonzero({rank: sum(counts[size, rank] for size in sizes) for rank in ranks}),
        by_set=_nonzero({n: _nonzero({rank: counts[n, rank] for rank in ranks}) for n in sizes}),
        qualifying=qualifying,
        fields=_field_chances(rules, players),
        two_sets=None if rules.pukk.best_set_only or by_sixes else two_sets,
        deck=deck,
        stock=deck - players * hand - 1,
    )


def _nonzero(counts: dict[Any, Any]) -> dict[Any, Any]:
    return {key: count for key, count in counts.items() if count}


def _kinds_of_hand(rules: Rules) -> Iterator[tuple[int, int]]:
    """The telling cards of each kind of hand, for the engine to rate, and how many hands are so.

    Hands are of a kind if they agree on a wild Pamfíll, on their sixes, on their best group of
    another rank, and on whether there is yet another pair.
    """
    deck = deck_of(rules).bits
    wild = sets.wild_card(deck, rules.pukk)
    cards = {rank: indexes(deck & ~wild & rank_bits(rank)) for rank in Rank}
    sixes = cards[Rank.SIX]
    others = [cards[rank] for rank in reversed(rules.deck.ranks) if rank is not Rank.SIX]
    for pamfill, held in product({0, wild}, range(len(sixes) + 1)):
        room = rules.deal.hand_size - bool(pamfill) - held
        for rest, count in _best_groups(others, room):
            yield pamfill | _first(held, sixes) | rest, count * comb(len(sixes), held)


def _best_groups(ranks: Sequence[Sequence[int]], room: int) -> Iterator[tuple[int, int]]:
    """A group is the best if the higher ranks, which come first, have fewer, and none has more."""
    if room == 0:
        yield 0, 1
    for at, cards in enumerate(ranks):
        rivals = [*ranks[:at], *ranks[at + 1 :]]
        for size in range(1, min(len(cards), room) + 1):
            limits = [(len(rank), size - (place < at)) for place, rank in enumerate(rivals)]
            every = _ways(limits, room - size)
            single = _ways([(supply, min(limit, 1)) for supply, limit in limits], room - size)
            group, choices = _first(size, cards), comb(len(cards), size)
            yield group, choices * single
            if every > single:
                yield group | _first(2, rivals[-1]), choices * (every - single)


def _first(count: int, cards: Sequence[int]) -> int:
    return sum(1 << card for card in cards[:count])


def _ways(ranks: Sequence[tuple[int, int]], cards: int) -> int:
    """Ways to take so many cards from ranks that each have a supply and a limit."""
    by_total = [1] + [0] * cards
    for supply, limit in ranks:
        for total in range(cards, 0, -1):
            for taken in range(1, min(limit, total) + 1):
                by_total[total] += by_total[total - taken] * comb(supply, taken)
    return by_total[cards]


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
