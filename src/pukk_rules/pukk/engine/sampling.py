"""Making up the hidden cards so that they agree with all that a view proves."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random

from attrs import Factory, define

from pukk_rules.cards.cards import Card, indexes
from pukk_rules.core.chance import draw, seed_or_new
from pukk_rules.pukk.actions import BID, BUY, PASS, Action, Claim, Play, Slip
from pukk_rules.pukk.engine import dealing, events as ev, sets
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
from pukk_rules.pukk.engine.game import Game
from pukk_rules.pukk.engine.settlement import free_card
from pukk_rules.pukk.engine.state import PRIVATE_PHASES, Opening, Phase, State
from pukk_rules.pukk.engine.table import Table
from pukk_rules.pukk.engine.view import View
from pukk_rules.pukk.fields import PUKK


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


_FAIR_TRIES = 200
_SWAPS = 3000


def sample(view: View, seed: int | None) -> Game:
    """Guess a deal and replay the round's public moves on it, until the views agree."""
    rng = Random(draw("sample", seed_or_new(seed)))
    table = view._start.table
    start = State.at(Opening(view._variant, table.players, rng.getrandbits(128), None), view._start)
    if (turned := view.turned) is None:
        return _replay_changes(Game(start), view)
    known = knowledge_of(view, turned)
    while True:
        hands = _guess(known, rng)
        for bought in view._all(ev.Bought):
            hands[bought.player] ^= 1 << bought.seven.index | 1 << bought.card.index
        game = Game(dealing.begin(start, (tuple(hands.values()), turned.index)))
        if found := _replay_round(game, view):
            return _replay_changes(found, view)


def _guess(known: Knowledge, rng: Random) -> dict[str, int]:
    """Fair shuffles first. If few deals fit, mend one by swapping cards."""
    table = known.table
    free = indexes(table.deck.bits & ~known.unheld & ~sum(known.held.values()))
    size = table.rules.deal.hand_size
    # The free cards go to these players in turn, and the rest are the stock.
    takers = [name for name in table.players for _ in range(size - known.held[name].bit_count())]
    while True:
        for _ in range(_FAIR_TRIES):
            rng.shuffle(free)
            hands = {name: known.held[name] for name in table.players}
            for name, card in zip(takers, free, strict=False):
                hands[name] |= 1 << card
            if not any(known.misfit(name, hand) for name, hand in hands.items()):
                return hands
        if _mend(known, hands, takers, free, rng):
            return hands


def _mend(
    known: Knowledge, hands: dict[str, int], takers: list[str], free: list[int], rng: Random
) -> bool:
    misfits = {name: known.misfit(name, hand) for name, hand in hands.items()}
    for _ in range(_SWAPS):
        wrong = [at for at, name in enumerate(takers) if misfits[name]]
        if not wrong:
            return True
        one, other = rng.choice(wrong), rng.randrange(len(free))
        names = [takers[at] for at in (one, other) if at < len(takers)]
        if len(set(names)) < len(names):
            continue
        swapped = {name: hands[name] ^ 1 << free[one] ^ 1 << free[other] for name in names}
        after = {name: known.misfit(name, hand) for name, hand in swapped.items()}
        if sum(after.values()) <= sum(misfits[name] for name in names):
            free[one], free[other] = free[other], free[one]
            hands |= swapped
            misfits |= after
    return False


def _replay_round(game: Game, view: View) -> Game | None:
    """The round up to the view, or None if nobody in this deal has the offer now pending."""
    for player, action in _public_moves(view):
        while game.phase in PRIVATE_PHASES and (
            game.to_act != player or action is PASS or action not in game.legal_actions()
        ):
            game = game.apply(PASS)
        game = game.apply(action, by=player)
    pending = view.phase in PRIVATE_PHASES
    while game.phase in PRIVATE_PHASES:
        if pending and game.view(view.player) == view:
            return game
        game = game.apply(PASS)
    return None if pending else game


def _public_moves(view: View) -> Iterator[tuple[str, Action]]:
    rules = view._start.table.rules
    for event in view.events:
        match event:
            case ev.Bought():
                yield event.player, BUY
            case ev.Earned(face_up=False) if rules.board.must_claim:
                yield event.player, Claim(event.field)
            case ev.Shown() if rules.board.must_claim and rules.pukk.won_by == "sixes":
                yield event.player, Claim(PUKK)
            case ev.Bid():
                yield event.player, BID
            case ev.Passed():
                yield event.player, PASS
            case ev.Played():
                yield event.player, Play(event.card)
            case ev.Slipped():
                yield event.player, Slip(event.card)


def _replay_changes(game: Game, view: View) -> Game:
    for event in view.events:
        match event:
            case ev.Left():
                game = game.leave(event.player)
            case ev.Joined():
                game = game.join(event.player)
            case ev.FieldTaken():
                game = game.take_field(event.player, event.field)
            case ev.GameEnded(cause="agreed"):
                game = game.end()
    return game
