"""Judging hands: checking them, trying each table size, and hearing other traditions."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, Generic

from attrs import frozen

from pukk_rules.cards.cards import CARDS, Card, TypedCards, as_card
from pukk_rules.cards.ranks import Suit, rank_text
from pukk_rules.cards.typed import suit_named
from pukk_rules.core.data import plain
from pukk_rules.core.describing import Line, indented, lines, words
from pukk_rules.core.errors import InvalidValue, expect
from pukk_rules.core.text import Lang, Text, joined, spans
from pukk_rules.pukk.engine.table import bisefi_of
from pukk_rules.pukk.fields import Field
from pukk_rules.pukk.referee import laying, verdicts
from pukk_rules.pukk.referee.spoken import Said, read_hands
from pukk_rules.pukk.referee.verdicts import Outcome, Verdict
from pukk_rules.pukk.rules import Rules
from pukk_rules.pukk.spec import SPEC
from pukk_rules.reading.disk import StrPath
from pukk_rules.rulebook.loading import as_variant, traditions
from pukk_rules.rulebook.variant import Variant
from pukk_rules.rulings.house import bearing_on, own_words
from pukk_rules.rulings.rulings import (
    Ruling,
    at_sizes,
    ruling_at,
    rulings,
    table_sizes,
    tagged,
    with_grounds,
)

_BEHIND = {  # the rules on which a refusal rests
    "problem.impossible.card": ["deck.remove"],
    "problem.repeated-card.rank": ["deck.remove"],
    "problem.impossible.hand": ["deal.packets"],
    "problem.impossible.hands": ["players"],
}


@frozen(kw_only=True)
class Dissent(Generic[Outcome]):
    """A shipped tradition that would rule otherwise, and its rulings that differ."""

    variant: str
    players: tuple[int, ...]
    outcome: Outcome
    summary: Text
    rulings: tuple[Ruling, ...]


@frozen(kw_only=True)
class Judgement(Generic[Outcome]):
    """An outcome for the table sizes in `players`, with its reasons and the rules behind it."""

    outcome: Outcome
    players: tuple[int, ...]
    summary: Text
    reasons: tuple[Text, ...]
    rulings: tuple[Ruling, ...]
    elsewhere: tuple[Dissent[Outcome], ...]
    hands: tuple[Text, ...] = ()  # as they were understood
    house_rules: tuple[str, ...] = ()  # those that the summary quotes
    rule: str | None = None  # the one that forbids a card
    _outcome_key: str

    def to_data(self, lang: Lang = "en") -> dict[str, Any]:
        """JSON data, as `judge --json` prints it.

        `outcome` is `winners`, `earns`, `pays`, or for a card `legal`, which has `rule` beside it.
        """

        def common(each: Judgement[Outcome] | Dissent[Outcome]) -> dict[str, Any]:
            return {
                self._outcome_key: plain(each.outcome),
                "players": list(each.players),
                "summary": each.summary.say(lang),
                "rulings": [ruling.to_data(lang) for ruling in each.rulings],
            }

        elsewhere = [{"variant": other.variant, **common(other)} for other in self.elsewhere]
        broken = {"rule": self.rule} if isinstance(self.outcome, bool) else {}
        return (
            common(self)
            | broken
            | dict(plain({"hands": self.hands, "reasons": self.reasons}, lang), elsewhere=elsewhere)
        )


def judge_showdown(
    variant: Variant | StrPath, hands: Iterable[TypedCards], *, players: int | None = None
) -> Judgement[tuple[int, ...]]:
    """Which hands take the púkk, counted from 1. A hand may be just its set, or "two aces".

    In every verdict a hand may start with a name, as in "Anna: two aces".
    """
    case = _Case(read_hands(hands), (), 0, verdicts.showdown, "showdown")
    return _judge(variant, players, case, "winners")


def judge_honours(
    variant: Variant | StrPath,
    hands: Iterable[TypedCards],
    *,
    turned: Card | Suit | str,
    bought: bool = False,
    dealer: int | None = None,
    players: int | None = None,
) -> Judgement[tuple[tuple[Field, ...], ...]]:
    """The fields that each hand earns, and who pays. `turned` may be just the trump suit.

    With `bought`, the buyer's hand may be given before or after the swap. `dealer` is the number
    of the dealer's hand, from 1, or 0 if it is none of these.
    """
    expect(bought, bool, "bought", "yes-no")
    expect(dealer, int | None, "dealer", "number")
    said, suit = read_hands(hands), suit_named(turned) if isinstance(turned, str) else None
    if dealer is not None and not 0 <= dealer <= len(said):
        raise InvalidValue(Text("problem.impossible.dealer", dealer=dealer, hands=len(said)))
    if suit and bought:
        raise InvalidValue(Text("problem.impossible.suit"))
    card = suit or as_card(turned)
    decide = partial(verdicts.honours, turned=card, bought=bought, dealer=dealer)
    face_up = (_face_up(card, bought, said),) if isinstance(card, Card) else ()
    return _judge(variant, players, _Case(said, face_up, 0, decide, "honours"), "earns")


def _face_up(turned: Card, bought: bool, hands: Sequence[Said]) -> Card:
    seven = CARDS[bisefi_of(turned.suit)]
    if bought and turned == seven:
        raise InvalidValue(Text("problem.impossible.seven"))
    return seven if bought and any(turned in hand.cards for hand in hands) else turned


def judge_going_out(
    variant: Variant | StrPath,
    hands: Iterable[TypedCards | int],
    *,
    top: Card | str | None,
    players: int | None = None,
) -> Judgement[tuple[int, ...]]:
    """What each remaining hand, or count of cards, pays when someone has gone out on `top`.

    If `top` is None, it is not known, and no card is taken to be free.
    """
    card = None if top is None else as_card(top)
    decide = partial(verdicts.going_out, top=card)
    case = _Case(read_hands(hands), (card,) if card else (), 1, decide, "going_out")
    return _judge(variant, players, case, "pays")


def judge_card(
    variant: Variant | StrPath,
    card: Card | str,
    *,
    on: Card | str | None = None,
    under: Card | str | None = None,
    last: bool = False,
    players: int | None = None,
) -> Judgement[bool]:
    """Whether a card may follow `on` that one in a run, or be slipped `under` that lead.

    Give one of the two. `last` says that it is the player's last card.
    """
    expect(last, bool, "last", "yes-no")
    others = [as_card(each) for each in (on, under) if each is not None]
    if len(others) != 1:
        raise InvalidValue(Text("problem.usage.card"))
    name, how = ("slip", laying.slipping) if on is None else ("run", laying.following)
    decide = partial(how, card=(card := as_card(card)), other=others[0], last=last)
    return _judge(variant, players, _Case((), (card, *others), 0, decide, name), "legal")


@frozen
class _Case(Generic[Outcome]):
    hands: Sequence[Said]
    on_table: tuple[Card, ...]
    other_players: int
    decide: Callable[[Rules, int, Sequence[Said]], Verdict[Outcome]]
    name: str

    def obstacle(self, rules: Rules, players: int) -> Text | None:
        """Why these cards cannot come up at this table."""
        seen = set()
        for card in (*self.on_table, *(card for hand in self.hands for card in hand.cards)):
            if card in seen:
                return Text("problem.repeated-card", card=card)
            if card.rank in rules.deck.remove:
                return Text("problem.impossible.card", card=card)
            seen.add(card)
        unsuited = [rank for hand in self.hands for rank in hand.ranks]
        for rank in unsuited:
            if rank in rules.deck.remove or [*unsuited, *(c.rank for c in seen)].count(rank) > 4:
                return Text("problem.repeated-card.rank", rank=rank_text(rank))
        for at, hand in enumerate(self.hands, 1):
            if not 0 < hand.size <= rules.deal.hand_size:
                return Text(
                    "problem.impossible.hand", hand=at, n=hand.size, most=rules.deal.hand_size
                )
        least = self.name not in ("run", "slip")  # one card is judged without a hand
        if not least <= len(self.hands) <= players - self.other_players:
            return Text("problem.impossible.hands", n=len(self.hands), players=players)
        return None

    def verdicts(self, variant: Variant, sizes: Iterable[int]) -> dict[int, Verdict[Outcome]]:
        """The verdict at each size where the case can arise. If there is none, the cause."""
        obstacles = {size: self.obstacle(variant.rules(size, Rules), size) for size in sizes}
        if all(obstacles.values()) and (cause := obstacles[max(obstacles)]):
            own = tuple(own_words(variant, _BEHIND.get(cause.key, ())))
            raise InvalidValue(
                Text("problem.impossible.own", own=own, cause=cause) if own else cause
            )
        return {
            n: self.decide(variant.rules(n, Rules), n, self.hands)
            for n, cause in obstacles.items()
            if not cause
        }


def _judge(
    variant: Variant | StrPath, players: int | None, case: _Case[Outcome], key: str
) -> Judgement[Outcome]:
    variant = as_variant(variant, "pukk")
    by_size = case.verdicts(variant, table_sizes(variant, players))
    verdict, *others = by_size.values()
    if not all(map(verdict.agrees_with, others)):
        raise InvalidValue(Text("problem.needs-players", sizes=spans(by_size)))
    keys = dict.fromkeys(key for each in by_size.values() for key in each.keys)
    sizes_of = {
        r: [n for n, v in by_size.items() if r in v.reasons]
        for each in by_size.values()
        for r in each.reasons
    }
    always = SPEC.at_work(f"judge.{case.name}")
    at_work, nearby = [*keys, *always], SPEC.sheet[SPEC.rule(always[0]).step]
    first = own_words(variant, at_work, nearby)
    return Judgement(
        hands=verdicts.holdings(case.hands),
        outcome=verdict.outcome,
        players=tuple(by_size),
        summary=joined("lines", *first, verdict.summary) if first else verdict.summary,
        reasons=tuple(
            r if len(sizes) == len(by_size) else at_sizes(r, sizes) for r, sizes in sizes_of.items()
        ),
        rulings=tuple(r for rule in keys for r in rulings(variant, rule, by_size) if r.applies),
        elsewhere=tuple(_dissents(variant, min(by_size), players, case, verdict)),
        house_rules=tuple(rule.text for rule in bearing_on(variant, at_work, nearby)),
        rule=verdict.broken,
        outcome_key=key,
    )


def _dissents(
    variant: Variant, size: int, players: int | None, case: _Case[Outcome], ours: Verdict[Outcome]
) -> Iterator[Dissent[Outcome]]:
    heard = set[tuple[object, ...]]()
    for tradition in traditions("pukk"):
        try:
            by_size = case.verdicts(tradition, table_sizes(tradition, players))
        except InvalidValue:
            continue  # the case cannot arise there
        groups: dict[Verdict[Outcome], list[int]] = defaultdict(list)
        for each, verdict in by_size.items():
            if not verdict.agrees_with(ours):
                groups[verdict._replace(reasons=())].append(each)
        for verdict, sizes in groups.items():
            differing = tuple(
                ruling
                for key in dict.fromkeys((*verdict.keys, *ours.keys))
                for ruling in rulings(tradition, key, sizes[:1])
                if ruling.applies and ruling.meaning != ruling_at(variant, key, size).meaning
            )
            # A tradition that only borrows or repeats these rules has nothing to add.
            if (said := (verdict.outcome, *(r.meaning for r in differing[:1]))) not in heard:
                heard |= {said, said[:1]}
                yield Dissent(
                    variant=tradition.label,
                    players=tuple(sizes),
                    outcome=verdict.outcome,
                    summary=verdict.summary,
                    rulings=differing,
                )


@words.register(Judgement)
def _judgement(judgement: Judgement[object]) -> Text:
    said: list[Line] = [judgement.summary, *map(indented, judgement.reasons), ""]
    said += with_grounds(judgement.rulings)
    if judgement.elsewhere:
        said += ["", Text("judge.others-differ")]
    for other in judgement.elsewhere:
        sizes = spans(other.players)
        said.append(
            indented(Text("ask.tradition", variant=other.variant, sizes=sizes, text=other.summary))
        )
        said += (indented(tagged(ruling), 2) for ruling in other.rulings)
    return lines(said)
