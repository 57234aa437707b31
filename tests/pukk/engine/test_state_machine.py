"""Whole evenings under generated and shipped variants, checked after every step."""

from collections import Counter
from random import Random

import pytest
from hypothesis import settings, strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule

import pukk_rules as pukk
from helpers import NAMES, as_tally, finish_round
from strategies import new_games, seeds

CARDS = [pukk.Card(rank, suit) for rank in pukk.Rank for suit in pukk.Suit]
EVERY_ACTION = [
    *(pukk.Buy(), pukk.Pukk(), pukk.Pass()),
    *map(pukk.Claim, [*pukk.Field, "pukk"]),
    *map(pukk.Play, CARDS),
    *map(pukk.Slip, CARDS),
]
between_rounds = precondition(lambda self: self.game.phase is pukk.Phase.BETWEEN_ROUNDS)


class Evening(RuleBasedStateMachine):
    @initialize(game=new_games)
    def sit_down(self, game):
        self.game, start = game, game.rules.chips.start
        self.total = start * len(game.players)
        self.ledger = Counter({("player", name): start for name in game.players})
        self.debts = Counter()

    @precondition(lambda self: self.game.is_over)
    @rule(game=new_games)
    def start_again(self, game):
        with pytest.raises(pukk.IllegalAction):
            self.game.deal()
        self.sit_down(game)

    @precondition(lambda self: not self.game.is_over)
    @rule(seed=seeds, moves=st.sampled_from([1, 5, 1000, 1000]))
    def play(self, seed, moves):
        rng = Random(seed)
        if not self.game.to_act:
            self.step(self.game.deal(), dealt=True)
        for _ in range(moves):
            if self.game.to_act:
                self.check_actions(rng)
                self.step(self.game.apply(rng.choice(self.game.legal_actions())))

    @precondition(lambda self: self.game.to_act)
    @rule()
    def every_round_ends_once_the_bidding_does(self):
        players, rules = len(self.game.players), self.game.rules
        # At most: a purchase, ten claims, two laps of passes, and every card with a slip's offer.
        for _ in range(1 + 10 + 3 * players + 2 * players * rules.deal.hand_size):
            if self.game.to_act:
                self.step(self.game.apply(self.game.legal_actions()[0]))
        assert self.game.to_act is None

    @between_rounds
    @rule(data=st.data())
    def leave(self, data):
        name = data.draw(st.sampled_from(list(self.game.standing)))
        self.step(self.game.leave(name))
        assert self.game.is_over == (len(self.game.players) not in self.game.variant.players)

    @between_rounds
    @rule()
    def join(self):
        game, size = self.game, len(self.game.players) + 1
        name = next(name for name in [*NAMES, *"ABCDEFGHIJK"] if name not in game.standing)
        if size in game.variant.players:
            self.total += game.variant.rules(size).chips.start
            self.step(game.join(name))
            assert (self.game.players[-1], self.game.dealer) == (name, game.dealer)
        else:
            with pytest.raises(pukk.IllegalAction):
                game.join(name)

    @between_rounds
    @rule(data=st.data())
    def sit_out_or_in(self, data):
        game, name = self.game, data.draw(st.sampled_from(list(self.game.standing)))
        change, more = (game.sit_out, -1) if name in game.players else (game.sit_in, 1)
        if len(game.players) + more in game.variant.players:
            self.step(change(name))
            assert list(self.game.standing.items()) == list(game.standing.items())
        else:
            with pytest.raises(pukk.IllegalAction):
                change(name)

    @between_rounds
    @rule(data=st.data())
    def take_field(self, data):
        if fields := self.game.rules.board.fields:
            name, field = map(data.draw, map(st.sampled_from, (self.game.players, fields)))
            self.step(self.game.take_field(name, field))
            assert self.game.owners[field] == name

    @between_rounds
    @rule(seed=seeds)
    def tally(self, seed):
        rng = Random(seed)
        self.step(self.game.tally(**as_tally(finish_round(self.game.deal(), rng))))

    @precondition(lambda self: not self.game.is_over)
    @rule(data=st.data(), chips=st.integers(1, 200))
    def pay(self, data, chips):
        payer, payee, *_ = data.draw(st.permutations(self.game.players))
        pile = data.draw(st.sampled_from([None, *self.game.board]))
        self.step(self.game.pay(payer, chips, to=None if pile else payee, onto=pile))

    @between_rounds
    @rule()
    def end(self):
        self.step(self.game.end())

    def step(self, game, dealt=False):
        for event in game.events_after(self.game.event_count):
            if isinstance(event, pukk.Left):
                self.total -= event.standing
                del self.debts[event.player]
            if isinstance(event, pukk.Transfer):
                assert event.chips > 0
                self.ledger[event.payer.kind, event.payer.name] -= event.chips
                self.ledger[event.payee.kind, event.payee.name] += event.chips
                assert (
                    event.payer.kind == "bank"
                    or self.ledger[event.payer.kind, event.payer.name] >= 0
                )
                self.debts[event.payee.name] += event.chips * (event.reason == "loan")
        self.game = game
        if dealt:
            self.dealt = {card for hand in game.hands.values() for card in hand} | {game.turned}
            assert len(self.dealt) == len(game.players) * game.rules.deal.hand_size + 1
            assert not {card.rank for card in self.dealt} & set(game.rules.deck.remove)
        self.check_chips()
        self.check_cards()

    def check_chips(self):
        game = self.game
        assert sum(game.standing.values()) + sum(game.board.values()) == self.total
        assert min(*game.chips.values(), *game.board.values()) >= 0
        told = {name: n for (kind, name), n in self.ledger.items() if kind != "bank" and n}
        assert told == {name: n for name, n in (game.chips | game.board).items() if n}
        assert game.debt == {name: self.debts[name] for name in game.standing}

    def check_cards(self):
        events = self.game.events
        if events and isinstance(events[0], pukk.RoundStarted) and any(self.game.hands.values()):
            laid = [
                e.card for e in events if isinstance(e, pukk.Played | pukk.Slipped | pukk.LaidFree)
            ]
            face_up = next(
                (e.seven for e in events if isinstance(e, pukk.Bought)), self.game.turned
            )
            held = [card for hand in self.game.hands.values() for card in hand]
            assert Counter([*held, *laid, face_up]) == Counter(self.dealt)

    def check_actions(self, rng):
        game, legal = self.game, self.game.legal_actions()
        before = game.view(game.to_act).to_data() if rng.random() < 0.1 else None
        for action in legal:
            assert game.apply(str(action)) == game.apply(action, by=game.to_act) != game
        for action in rng.sample(EVERY_ACTION, 3) + EVERY_ACTION[:3]:
            if action not in legal:
                with pytest.raises(pukk.IllegalAction) as caught:
                    game.apply(action)
                assert caught.value.rule in game.variant.settings(len(game.players))
        assert game.legal_actions() == legal
        assert before in (None, before and game.view(game.to_act).to_data())


TestEvening = Evening.TestCase
TestEvening.settings = settings(stateful_step_count=10)
