"""The outcome of a showdown, the honours or going out under one set of rules, and why."""

from collections.abc import Iterator, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from pukk_rules.cards.cards import CARDS, Card, card_text, rank_bits
from pukk_rules.cards.ranks import Rank, Suit, suit_text
from pukk_rules.cards.typed import not_a_card
from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.text import Text, joined
from pukk_rules.pukk.engine import sets, settlement
from pukk_rules.pukk.engine.honours import dealers_card
from pukk_rules.pukk.engine.ledger import price
from pukk_rules.pukk.engine.table import bisefi_of, card_for, deck_of, hand_out
from pukk_rules.pukk.fields import Field, pile_text
from pukk_rules.pukk.referee.spoken import YOU, Said, set_text, with_suits
from pukk_rules.pukk.rules import Rules

Outcome = TypeVar("Outcome")


class Verdict(NamedTuple, Generic[Outcome]):
    outcome: Outcome
    summary: Text
    reasons: tuple[Text, ...]
    keys: tuple[str, ...]  # the rules that decided it
    broken: str | None = None  # the one that forbids a card

    def agrees_with(self, other: "Verdict[Outcome]") -> bool:
        return _unordered(self.outcome) == _unordered(other.outcome)


def _unordered(outcome: Any) -> object:
    """Boards list their fields in different orders, which is no disagreement."""
    if isinstance(outcome, bool):
        return outcome
    return [set(each) if isinstance(each, tuple) else each for each in outcome]


def who(hands: Sequence[Said], *positions: int) -> object:
    """The hands by their names, or else by their numbers."""
    if any(hands[at].name for at in positions):
        return tuple(hands[at].name or who(hands, at) for at in positions)
    return Text("judge.hand", numbers=tuple(at + 1 for at in positions), n=len(positions))


def said_of(key: str, hands: Sequence[Said], *positions: int, **args: object) -> Text:
    """A sentence about these hands, which speaks to the asker if one of them is theirs."""
    others = [at for at in positions if hands[at].name != YOU]
    if not others:
        return Text(f"{key}.you", **args)
    if len(others) < len(positions):
        key += ".you-too" if all(hands[at].name for at in others) else ".you-and-unnamed"
    return Text(key, who=who(hands, *others), **args)


def holdings(hands: Sequence[Said]) -> tuple[Text, ...]:
    """Each hand as it was understood."""
    return tuple(
        said_of("judge.holds", hands, at, set=hand.text()) for at, hand in enumerate(hands)
    )


def showdown(rules: Rules, players: int, hands: Sequence[Said]) -> Verdict[tuple[int, ...]]:
    held, by_sixes = with_suits(hands), rules.pukk.won_by == "sixes"
    if any(hand.unnamed for hand in hands):
        raise InvalidValue(Text("problem.impossible.count"))
    if not by_sixes and any(bits == sets.wild_card(bits, rules.pukk) for bits in held):
        raise InvalidValue(Text("problem.impossible.pamfill"))
    for bits in held if not by_sixes else ():
        is_part = bits.bit_count() < rules.deal.hand_size
        if is_part and sets.wild_card(bits, rules.pukk) and not sets.has_set(bits, rules.pukk):
            raise InvalidValue(Text("problem.impossible.no-wild-six"))  # its set is not named
    shown = [sets.to_count(bits, rules) for bits in held]
    winners = sets.strongest(shown, rules.pukk)
    keys, reasons = ["pukk.won_by"] if by_sixes else [], []
    for at, each in enumerate(shown):
        if not each and (weak := sets.to_show(held[at], rules.pukk)):
            reasons.append(said_of("judge.too-weak", hands, at, set=set_text(*weak)))
            keys.append("pukk.least_set")
        elif not each:
            reasons.append(said_of("judge.no-sixes" if by_sixes else "judge.no-set", hands, at))
            keys += [] if by_sixes else ["pukk.needs_set"]
        elif at in winners:
            reasons.append(said_of("judge.holds", hands, at, set=set_text(*each)))
        else:
            why, key = _why_it_beats(best := shown[winners[0]], each, rules)
            both = {"best": set_text(*best), "set": set_text(*each)}
            reasons.append(
                Text(
                    "judge.beats", **both, who=who(hands, at), because=Text(f"judge.because.{why}")
                )
            )
            keys.append(key)
        if each and not by_sixes and sets.has_set(held[at] & ~int(each[0].cards), rules.pukk):
            keys.append("pukk.best_set_only")
    if any(bits & sets.PAMFILL_BIT for bits in held):
        keys.append("pukk.pamfill")
    if any(sets.wild_card(bits, rules.pukk) and bits & rank_bits(Rank.SIX) for bits in held):
        keys.append("pukk.pamfill_as_six")
        reasons += [] if rules.pukk.pamfill_as_six else [Text("judge.no-wild-six")]
    if len({len(each[0].cards) for each in shown if each}) > 1 and by_sixes:
        keys.append("pukk.sixes_threshold")
    keys += ["pukk.ties_share"] if winners[1:] else [] if winners else ["pukk.carries_over"]
    summary = (
        said_of("judge.takes", hands, *winners, n=len(winners)) if winners else Text("judge.nobody")
    )
    return Verdict(
        tuple(at + 1 for at in winners),
        summary,
        tuple(reasons),
        tuple(keys or ["pukk.set_ranking"]),
    )


_DECIDED_BY = {
    "sixes": "pukk.sixes_threshold",
    "size": "pukk.set_ranking",
    "second": "pukk.best_set_only",
    "pamfill-first": "pukk.pamfill",
    "rank": "pukk.set_ranking",
    "pamfill": "pukk.pamfill",
    "second-rank": "pukk.best_set_only",
}


def _why_it_beats(best: sets.Holding, other: sets.Holding, rules: Rules) -> tuple[str, str]:
    more, less = sets.strength(best, rules.pukk), sets.strength(other, rules.pukk)
    differing = [part for part in more if more[part] != less[part]]
    why = differing[0]
    if why == "pamfill-first" and more["rank"] > less["rank"]:
        why = "rank"  # the plainer of two reasons
    if why == "rank" and Rank.SIX in (best[0].rank, other[0].rank):
        return "sixes-high" if rules.pukk.sixes_high else why, "pukk.sixes_high"
    return why, _DECIDED_BY[why]


def honours(
    rules: Rules,
    players: int,
    hands: Sequence[Said],
    turned: Card | Suit,
    bought: bool,
    dealer: int | None,
) -> Verdict[tuple[tuple[Field, ...], ...]]:
    for hand in hands:
        if hand.ranks or hand.unnamed:
            raise (
                not_a_card(str(hand.ranks[0]))
                if hand.ranks
                else InvalidValue(Text("problem.impossible.count"))
            )
    deck, trump = deck_of(rules), turned.suit if isinstance(turned, Card) else turned
    held, keys = [hand.bits for hand in hands], ["board.honours"]
    if isinstance(turned, Card):
        keys += _take_turned(rules, held, turned, bought, dealer)
    elif rules.trump.turned_honour == "dealer":
        keys.append("trump.turned_honour")
    earned = [deck.earned(hand, trump) for hand in held]
    reasons = [Text("judge.trump", suit=suit_text(trump))]
    for at, pairs in enumerate(earned):
        for field, card in pairs:
            named = {"card": card_text(CARDS[card]), "field": pile_text(field)}
            reasons += (
                Text("judge.card-earns", who=who(hands, at), **named),
                _payer(rules, players, field),
            )
    if trump is Suit.CLUBS and any(hand & sets.PAMFILL_BIT for hand in held):
        keys.append("board.pamfill_collects_twice")
    off_board = (card_for(field, trump) for field in Field if field not in rules.board.fields)
    if any(hand >> card.index & 1 for card in off_board for hand in held):
        keys.append("board.fields")
    if any(earned):
        keys += ["board.dressing", *["board.must_claim"] * rules.board.must_claim]
    earns = tuple(tuple(field for field, _ in pairs) for pairs in earned)
    lines = (
        said_of(
            "judge.earns" if fields else "judge.earns.none",
            hands,
            at,
            fields=tuple(map(pile_text, fields)),
        )
        for at, fields in enumerate(earns)
    )
    return Verdict(earns, joined("spaces", *lines), tuple(reasons), tuple(keys))


def _take_turned(
    rules: Rules, held: list[int], turned: Card, bought: bool, dealer: int | None
) -> Iterator[str]:
    """Give the turned card to its buyer, and the face-up one to the dealer. The rules that did."""
    face_up = bisefi_of(turned.suit) if bought else turned.index
    if bought and not rules.trump.bisefi_buys:
        raise InvalidValue(Text("problem.impossible.bought"))
    if bought:
        held[:] = [h ^ (1 << face_up | 1 << turned.index) if h >> face_up & 1 else h for h in held]
        yield "trump.bisefi_buys"
    if deck_of(rules).earned(1 << face_up, turned.suit):
        if dealers_card(rules, face_up) and dealer is None:
            raise InvalidValue(Text("problem.needs-dealer"))
        if dealer:
            held[dealer - 1] |= dealers_card(rules, face_up)
        yield "trump.turned_honour"


def _payer(rules: Rules, players: int, field: Field) -> Text:
    board = rules.board
    case: str = board.dressing
    if board.owners_pay and field not in hand_out(rules, players, {}):
        case = f"unowned.{board.unowned}"
    return Text(f"judge.payer.{case}", field=pile_text(field), n=board.stake_for(field))


def going_out(
    rules: Rules, players: int, hands: Sequence[Said], top: Card | None
) -> Verdict[tuple[int, ...]]:
    deck = deck_of(rules)
    free = after = None
    if top:
        free = settlement.free_card(rules, deck, top.index)
        after = next((c for c in deck.cards if c > top.index and CARDS[c].suit is top.suit), None)
    keys, reasons, pays = ["play.chips_per_card"], [], []
    for at, hand in enumerate(hands):
        reasons.append(said_of("judge.cards-left", hands, at, n=hand.size))
        holds_next = after is not None and hand.bits >> after & 1
        pays.append(price(rules, hand.size - bool(holds_next and after == free)))
        if top and after is not None and holds_next:
            key = "judge.next-is-free" if after == free else "judge.next-is-paid"
            reasons.append(Text(key, card=card_text(CARDS[after])))
            keys += ["play.next_card_free", *["deck.close_gaps"] * (after != top.index + 1)]
    lines = [said_of("judge.pays", hands, at, n=chips) for at, chips in enumerate(pays)]
    lines += [Text("judge.in-all", n=sum(pays))] if pays[1:] else []
    if not top and rules.play.next_card_free:
        lines.append(Text("judge.unless-next.unknown"))
        keys.append("play.next_card_free")
    if free is not None and not any(hand.bits >> free & 1 for hand in hands):
        if any(CARDS[free].rank in hand.ranks for hand in hands):
            raise not_a_card(str(CARDS[free].rank))
        if any(hand.unnamed for hand in hands):
            lines.append(Text("judge.unless-next", card=card_text(CARDS[free])))
            keys.append("play.next_card_free")
    return Verdict(tuple(pays), joined("spaces", *lines), tuple(reasons), tuple(keys))
