"""What a view proves about the cards as they were held when the play began."""

from collections import defaultdict

from attrs import Factory, define

from pukk_rules.cards.cards import Card
from pukk_rules.pukk.engine import sets
from pukk_rules.pukk.engine.events import (
    Bid,
    Bought,
    Earned,
    LaidFree,
    Played,
    RunStopped,
    Shown,
    Slipped,
    WentOut,
)
from pukk_rules.pukk.engine.settlement import free_card
from pukk_rules.pukk.engine.state import Phase
from pukk_rules.pukk.engine.table import Table
from pukk_rules.pukk.engine.view import View


@define
class Knowledge:
    table: Table
    held: defaultdict[str, int] = Factory(lambda: defaultdict(int))
    unheld: int = 0  # in no hand, unless `held` says otherwise
    shown: dict[str, int] = Factory(dict)  # a player's whole set; 0 if they can have none
    bidders: set[str] = Factory(set)

    def misfit(self, player: str, hand: int) -> int:
        """0 if the player can have held these cards, and otherwise how far they are from it."""
        rules = self.table.rules.pukk
        if player not in self.shown:
            return int(player in self.bidders and not sets.has_set(hand, rules))
        wrong = 0
        while (best := sets.set_to_show(hand, rules)) and int(best.cards) != self.shown[player]:
            guessed = int(best.cards) & ~self.held[player] or hand & ~self.held[player]
            hand ^= guessed & -guessed
            wrong += 1
        return wrong


def knowledge_of(view: View, turned: Card) -> Knowledge:
    table = view._start.table
    known = Knowledge(table, unheld=1 << turned.index)
    if view.player in table.players:
        known.held[view.player] = view._hand
    if not table.rules.board.must_claim and view.phase is not Phase.BISEFI:
        # Everything that could be paid has been, and so has been seen.
        known.unheld |= table.deck.honour_bits[turned.suit]
        if table.rules.pukk.won_by == "sixes":
            known.shown = dict.fromkeys(table.players, 0)
    for event in view.events:
        match event:
            case Bought():
                known.held[event.player] |= 1 << event.card.index
                known.unheld |= 1 << event.seven.index
            case Earned(face_up=False) | Played() | Slipped() | LaidFree():
                known.held[event.player] |= 1 << event.card.index
            case Bid():
                known.bidders.add(event.player)
            case Shown():
                known.shown[event.player] = int(event.set.cards)
                known.held[event.player] |= int(event.set.cards)
            case RunStopped(missing=Card() as missing):
                known.unheld |= 1 << missing.index
            case WentOut():
                free = free_card(table.rules, table.deck, view._all(Played)[-1].card.index)
                known.unheld |= 0 if free is None else 1 << free
    if view.to_act and (due := view._due()):
        known.held[view.to_act] |= 1 << due.index
    return known
