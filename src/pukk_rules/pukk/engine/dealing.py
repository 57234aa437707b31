"""Steps 1 and 2: the dressing, and the deal, from the seed or as given."""

from collections.abc import Iterable
from functools import lru_cache

from pukk_rules.cards.cards import CARDS, Card, bits_of
from pukk_rules.core.chance import draw
from pukk_rules.core.errors import IllegalAction
from pukk_rules.core.text import Text
from pukk_rules.pukk.engine import bisefi
from pukk_rules.pukk.engine.events import Dealt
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
    state.report(Dealt(hand_size=table.rules.deal.hand_size, turned=CARDS[state.turned]))
    bisefi.begin(state)
    return state


def shuffled(state: State) -> Deal:
    """The next round's deal. The docs give this algorithm, so it must never change."""
    number = draw("pukk", state.opening.seed, state.round + 1)
    stock = list(state.table.deck.cards)
    hands = [0] * len(state.order)
    for seat in _takers(state.order, state.table.rules.deal.packets):
        number, place = divmod(number, len(stock))
        hands[seat] |= 1 << stock.pop(place)
    return tuple(hands), stock[number % len(stock)]


@lru_cache(maxsize=128)
def _takers(order: tuple[int, ...], packets: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(seat for packet in packets for seat in order for _ in range(packet))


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
