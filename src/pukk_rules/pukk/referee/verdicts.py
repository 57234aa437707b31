"""The outcome of a showdown, the honours or going out under one set of rules, and why."""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from pukk_rules.cards.cards import CARDS, Card, card_text
from pukk_rules.cards.ranks import Rank, Suit
from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.text import Text, joined
from pukk_rules.pukk.engine import sets, settlement
from pukk_rules.pukk.engine.events import BestSet
from pukk_rules.pukk.engine.honours import dealers_card
from pukk_rules.pukk.engine.table import bisefi_of, card_for, deck_of
from pukk_rules.pukk.fields import Field, pile_text
from pukk_rules.pukk.referee.spoken import set_text
from pukk_rules.pukk.rules import Rules

Outcome = TypeVar("Outcome")


class Verdict(NamedTuple, Generic[Outcome]):
    outcome: Outcome
    summary: Text
    reasons: tuple[Text, ...]
    keys: tuple[str, ...]  # the rules that decided it

    def agrees_with(self, other: "Verdict[Outcome]") -> bool:
        return _unordered(self.outcome) == _unordered(other.outcome)


def _unordered(outcome: Any) -> list[object]:
    """Boards list their fields in different orders, which is no disagreement."""
    return [set(each) if isinstance(each, tuple) else each for each in outcome]


def showdown(rules: Rules, hands: Sequence[int]) -> Verdict[tuple[int, ...]]:
    if rules.pukk.won_by == "vying" and any(h == sets.wild_card(h, rules.pukk) for h in hands):
        raise InvalidValue(Text("problem.impossible.pamfill"))
    shown = [sets.set_to_show(hand, rules.pukk) for hand in hands]
    winners = sets.strongest(shown, rules.pukk)
    by_sixes = rules.pukk.won_by == "sixes"
    keys = ["pukk.won_by"] if by_sixes else []
    reasons = []
    for at, each in enumerate(shown):
        if each is None:
            reasons.append(Text("judge.no-sixes" if by_sixes else "judge.no-set", hand=at + 1))
            keys += [] if by_sixes else ["pukk.needs_set"]
        elif at in winners:
            reasons.append(Text("judge.holds", hand=at + 1, set=set_text(each)))
        elif best := shown[winners[0]]:
            why, key = _why_it_beats(best, each, rules)
            because = Text(f"judge.because.{why}")
            reasons.append(
                Text(
                    "judge.beats",
                    best=set_text(best),
                    set=set_text(each),
                    hand=at + 1,
                    because=because,
                )
            )
            keys.append(key)
        if each and not by_sixes and sets.has_set(hands[at] & ~int(each.cards), rules.pukk):
            keys.append("pukk.best_set_only")
    if any(hand & sets.PAMFILL_BIT for hand in hands):
        keys.append("pukk.pamfill")
    if len({len(each.cards) for each in shown if each}) > 1 and by_sixes:
        keys.append("pukk.sixes_threshold")
    keys += ["pukk.ties_share"] if winners[1:] else [] if winners else ["pukk.carries_over"]
    numbers = tuple(at + 1 for at in winners)
    summary = (
        Text("judge.takes", hands=numbers, n=len(numbers)) if numbers else Text("judge.nobody")
    )
    return Verdict(numbers, summary, tuple(reasons), tuple(keys or ["pukk.set_ranking"]))


def _why_it_beats(best: BestSet, other: BestSet, rules: Rules) -> tuple[str, str]:
    if len(best.cards) != len(other.cards):
        return "size", "pukk.set_ranking"
    if best.rank == other.rank:
        return "pamfill", "pukk.pamfill"
    if sets.rank_order(best.rank, rules.pukk) < sets.rank_order(other.rank, rules.pukk):
        return "pamfill-first", "pukk.pamfill"
    if Rank.SIX in (best.rank, other.rank):
        return "sixes" if rules.pukk.sixes_high else "rank", "pukk.sixes_high"
    return "rank", "pukk.set_ranking"


def honours(
    rules: Rules, hands: Sequence[int], turned: Card, bought: bool, dealer: int | None
) -> Verdict[tuple[tuple[Field, ...], ...]]:
    deck, trump, held = deck_of(rules), turned.suit, list(hands)
    keys, reasons, face_up = (
        ["board.honours"],
        [Text("judge.trump", suit=Text(f"suit.{trump}"))],
        turned.index,
    )
    if bought:
        if not rules.trump.bisefi_buys:
            raise InvalidValue(Text("problem.impossible.bought"))
        face_up = bisefi_of(trump)
        held = [h ^ (1 << face_up | 1 << turned.index) if h >> face_up & 1 else h for h in held]
        keys.append("trump.bisefi_buys")
    if deck.earned(1 << face_up, trump):
        keys.append("trump.turned_honour")
        if to_dealer := dealers_card(rules, face_up):
            if dealer is None:
                raise InvalidValue(Text("problem.needs-dealer"))
            held = [hand | to_dealer if at == dealer else hand for at, hand in enumerate(held, 1)]
    earned = [deck.earned(hand, trump) for hand in held]
    for at, pairs in enumerate(earned, 1):
        for field, card in pairs:
            reasons.append(
                Text(
                    "judge.card-earns", hand=at, card=card_text(CARDS[card]), field=pile_text(field)
                )
            )
    if trump is Suit.CLUBS and any(hand & sets.PAMFILL_BIT for hand in held):
        keys.append("board.pamfill_collects_twice")
    off_board = (card_for(field, trump) for field in Field if field not in rules.board.fields)
    if any(hand >> card.index & 1 for card in off_board for hand in held):
        keys.append("board.fields")
    if rules.board.must_claim and any(earned):
        keys.append("board.must_claim")
    earns = tuple(tuple(field for field, _ in pairs) for pairs in earned)
    lines = (
        Text(
            "judge.earns" if fields else "judge.earns.none",
            hand=at,
            fields=tuple(map(pile_text, fields)),
        )
        for at, fields in enumerate(earns, 1)
    )
    return Verdict(earns, joined("spaces", *lines), tuple(reasons), tuple(keys))


def going_out(rules: Rules, hands: Sequence[int], top: Card) -> Verdict[tuple[int, ...]]:
    deck = deck_of(rules)
    free = settlement.free_card(rules, deck, top.index)
    pays = tuple(
        settlement.price(rules, hand if free is None else hand & ~(1 << free)) for hand in hands
    )
    keys, reasons = ["play.chips_per_card"], []
    after = next((c for c in deck.cards if c > top.index and CARDS[c].suit is top.suit), None)
    for at, hand in enumerate(hands, 1):
        reasons.append(Text("judge.cards-left", hand=at, n=hand.bit_count()))
        if after is not None and hand >> after & 1:
            key = "judge.next-is-free" if after == free else "judge.next-is-paid"
            reasons.append(Text(key, card=card_text(CARDS[after])))
            keys += [
                "play.next_card_free",
                *(["deck.close_gaps"] if after != top.index + 1 else []),
            ]
    lines = (Text("judge.pays", hand=at, n=chips) for at, chips in enumerate(pays, 1))
    return Verdict(pays, joined("spaces", *lines), tuple(reasons), tuple(keys))
