"""Making up the hidden cards so that they agree with all that a view proves."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from typing import SupportsIndex

from attrs import Factory, define

from pukk_rules.cards.cards import Card, indexes
from pukk_rules.core.chain import roll, unroll
from pukk_rules.core.chance import draw, seed_or_new
from pukk_rules.pukk.actions import BID, BUY, PASS, Action, Claim, Play, Slip
from pukk_rules.pukk.engine import between, dealing, events as ev, sets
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
    of_kind,
)
from pukk_rules.pukk.engine.moves import make
from pukk_rules.pukk.engine.settlement import free_card
from pukk_rules.pukk.engine.sight import Sight, background, due_card, open_tally
from pukk_rules.pukk.engine.state import NOBODY, PRIVATE_PHASES, Opening, Phase, State
from pukk_rules.pukk.engine.table import Table
from pukk_rules.pukk.fields import PUKK
from pukk_rules.pukk.rules import Rules


@define
class Knowledge:
    table: Table
    held: defaultdict[str, int] = Factory(lambda: defaultdict(int))
    unheld: int = 0  # in no hand, unless `held` says otherwise
    shown: dict[str, int] = Factory(dict)  # all the cards of a player's sets
    bidders: set[str] = Factory(set)

    def misfit(self, player: str, hand: int) -> int:
        """0 if the player can have held these cards, and otherwise how far they are from it."""
        rules = self.table.rules.pukk
        if player not in self.shown:
            return int(player in self.bidders and not sets.may_bid(hand, self.table.rules))
        wrong = 0
        while (cards := sum(int(s.cards) for s in sets.to_show(hand, rules))) != self.shown[player]:
            guessed = cards & ~self.held[player] or hand & ~self.held[player]
            hand ^= guessed & -guessed
            wrong += 1
        return wrong


def knowledge_of(view: Sight, turned: Card) -> Knowledge:
    table = background(view)[1].table
    known = Knowledge(table, unheld=1 << turned.index)
    if view.player in table.players:
        known.held[view.player] = int(view.hand)
    if not table.rules.board.must_claim and view.phase is not Phase.BISEFI:
        # Everything that could be paid has been, and so has been seen.
        known.unheld |= table.deck.honour_bits[turned.suit]
        if table.rules.pukk.won_by == "sixes":
            known.shown = dict.fromkeys(table.players, 0)
    dropped = set()
    for event in view.events:
        match event:
            case Bought():
                known.held[event.player] |= 1 << event.card.index
                known.unheld |= 1 << event.seven.index
            case Earned(face_up=False) | Played() | Slipped() | LaidFree():
                known.held[event.player] |= 1 << event.card.index
            case Bid():
                known.bidders.add(event.player)
            case ev.Passed(dropped_out=True):
                dropped.add(event.player)
            case ev.Showdown():
                known.shown = {name: 0 for name in table.players if name not in dropped}
            case Shown():
                known.shown[event.player] = known.shown.get(event.player, 0) | int(event.set.cards)
                known.held[event.player] |= int(event.set.cards)
            case RunStopped(missing=Card() as missing) if table.rules.play.must_follow:
                known.unheld |= 1 << missing.index
            case WentOut():
                free = free_card(
                    table.rules, table.deck, of_kind(view.events, Played)[-1].card.index
                )
                known.unheld |= 0 if free is None else 1 << free
    if view.to_act and (due := due_card(view)):
        known.held[view.to_act] |= 1 << due.index
    return known


_FAIR_TRIES = 200
_SWAPS = 3000


def sample(view: Sight, seed: SupportsIndex | None) -> State:
    """Guess a deal and replay the round's public moves on it, until the views agree."""
    rng, (variant, start, now) = Random(draw("sample", seed_or_new(seed))), background(view)
    before = State.at(Opening(variant, start.table.everyone(), rng.getrandbits(128), None), start)
    state = _sample_round(before, view, turned, rng) if (turned := view.turned) else before
    if state.turn == NOBODY:  # whatever else has happened is public, and is taken as it stands
        if any(
            isinstance(event, ev.Left | ev.Joined | ev.SatOut | ev.SatIn) for event in view.events
        ):
            state.gather_cards()
        state.table, state.round, state.dealer = now.table, now.round, now.dealer
        state.balances, state.debts = list(now.balances), now.debts
        state.log, state.phase, state.tally = roll(view.events), view.phase, open_tally(view)
    return state


def _sample_round(before: State, view: Sight, turned: Card, rng: Random) -> State:
    known = knowledge_of(view, turned)
    while True:
        hands = _guess(known, rng)
        for bought in of_kind(view.events, Bought):
            hands[bought.player] ^= 1 << bought.seven.index | 1 << bought.card.index
        state = dealing.begin(before, (tuple(hands.values()), turned.index))
        if _replay_round(state, view):
            return state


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


def _replay_round(state: State, view: Sight) -> bool:
    """Play up to the view. False if nobody in this deal has the offer that is now pending."""
    players = state.table.players
    for move in _public_moves(view, state.table.rules):
        if isinstance(move, int):
            if not _replay_payment(state, view, move):
                return False
            continue
        phase, player, action = move
        while state.phase in PRIVATE_PHASES and not (
            (state.phase, players[state.turn]) == (phase, player) and action in state.legal
        ):
            make(state, PASS)
        make(state, action)
    pending = view.phase in PRIVATE_PHASES
    seat = players.index(view.player) if view.player in players else NOBODY
    while state.phase in PRIVATE_PHASES:
        if pending and Sight(state=state, seat=seat) == view:
            return True
        make(state, PASS)
    return not pending


def _replay_payment(state: State, view: Sight, at: int) -> bool:
    """False if this deal has no pause at the moment when that event's payment was made."""
    before, paid = view.events[at - 1 : at + 1]
    assert isinstance(paid, ev.Transfer)
    moment = at - (isinstance(before, ev.Transfer) and before.reason is ev.Reason.LOAN)
    while state.phase in PRIVATE_PHASES and len(unroll(state.log)) < moment:
        make(state, PASS)
    if len(unroll(state.log)) != moment:
        return False
    between.pay_in_round(state, between.entry_for(paid))
    return True


def _public_moves(view: Sight, rules: Rules) -> Iterator[tuple[Phase, str, Action] | int]:
    """A payment is given as its place among the events."""
    for at, event in enumerate(view.events):
        match event:
            case ev.WentOut():
                return
            case ev.Transfer(reason=ev.Reason.PAYMENT):
                yield at
            case ev.Bought():
                yield Phase.BISEFI, event.player, BUY
            case ev.Earned(face_up=False) if rules.board.must_claim:
                yield Phase.HONOURS, event.player, Claim(event.field)
            case ev.Shown() if rules.board.must_claim and rules.pukk.won_by == "sixes":
                yield Phase.HONOURS, event.player, Claim(PUKK)
            case ev.Bid() | ev.Passed():
                yield Phase.VYING, event.player, BID if isinstance(event, Bid) else PASS
            case ev.Played():
                yield Phase.PLAY if event.lead else Phase.FOLLOW, event.player, Play(event.card)
            case ev.Slipped():
                yield Phase.SLIP, event.player, Slip(event.card)
