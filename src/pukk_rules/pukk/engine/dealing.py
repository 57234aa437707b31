"""Steps 1 and 2: the dressing, and the deal, from the seed or as given."""

from collections.abc import Iterable
from functools import lru_cache
from math import perm

from pukk_rules.cards.cards import CARDS, Card, bits_of
from pukk_rules.core.chance import draw
from pukk_rules.core.errors import IllegalAction
from pukk_rules.core.text import Text
from pukk_rules.pukk.engine import bisefi, recurring
from pukk_rules.pukk.engine.state import State
from pukk_rules.pukk.engine.table import Table

Deal = tuple[tuple[int, ...], int]


class Impossible(IllegalAction):
    """A wrong deal or tally. `part` is the hand or the tally's part; None is the turned card."""

    def __init__(self, rule: str, text: Text, part: str | None) -> None:
        super().__init__(rule, text)
        self.part = part


def begin(before: State, deal: Deal) -> State:
    state = before.next_round()
    table = state.table
    state.dealt, state.turned = deal
    state.trump = CARDS[state.turned].suit
    state.held, state.live = state.dealt, sum(state.dealt)
    state.report(recurring.dealt(table.rules.deal.hand_size, state.turned))
    bisefi.begin(state)
    return state


def shuffled(state: State) -> Deal:
    """The next round's deal. The docs give this algorithm, so it must never change."""
    table = state.table
    takers, shuffles = _dealing(table, state.dealer)
    number = draw("pukk", state.opening.seed, state.round + 1) % shuffles  # short, so quick
    stock, hands = list(table.deck.cards), [0] * len(table.players)
    for seat, left in takers:
        hands[seat] |= 1 << stock.pop(number % left)
        number //= left
    return tuple(hands), stock[number]


@lru_cache(maxsize=128)
def _dealing(table: Table, dealer: int) -> tuple[tuple[tuple[int, int], ...], int]:
    """Who takes each card and from how many, and the number of possible deals."""
    order, size = table.orders[dealer], len(table.deck.cards)
    seats = [seat for packet in table.rules.deal.packets for seat in order for _ in range(packet)]
    return tuple(zip(seats, range(size, 0, -1), strict=False)), perm(size, len(seats) + 1)


def checked(table: Table, hands: dict[str, tuple[Card, ...]], turned: Card) -> Deal:
    cards = [(name, card) for name, hand in hands.items() for card in hand]
    cards_and_turned: Iterable[tuple[str | None, Card]] = [*cards, (None, turned)]
    for owner, card in cards_and_turned:
        if not table.deck.bits >> card.index & 1:
            raise Impossible("deck.remove", Text("fault.not-in-deck", card=card), owner)
    size = table.rules.deal.hand_size
    for name, hand in hands.items():
        if len(hand) != size:
            text = Text("fault.hand-size", player=name, n=len(hand), size=size)
            raise Impossible("deal.packets", text, name)
    seen = set()
    for owner, card in cards_and_turned:
        if card in seen:
            raise Impossible("deal.misdeal", Text("fault.dealt-twice", card=card), owner)
        seen.add(card)
    for name in (*hands, *table.players):
        if name not in hands or name not in table.players:
            key = "fault.not-seated" if name in hands else "fault.no-hand"
            raise Impossible("deal.misdeal", Text(key, player=name), name)
    return tuple(bits_of(hands[name]) for name in table.players), turned.index
