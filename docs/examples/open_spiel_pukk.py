"""A round of Púkk as an OpenSpiel game, played by OpenSpiel's own information-set search.

Needs `pip install open_spiel`.
"""

from random import Random

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

import pukk_rules as pukk
from pukk_rules.encoding import encoding_for

CARDS = {card.index: card for card in (pukk.Card(r, s) for s in pukk.Suit for r in pukk.Rank)}
LONGEST = 1000  # moves. Laps may be unlimited, but OpenSpiel needs a bound.
EXPLORATION = 10  # about the spread of a round's returns, in chips

TYPE = pyspiel.GameType(
    short_name="pukk",
    long_name="Púkk",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.GENERAL_SUM,  # chips may stay on the board
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=10,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification={"variant": "reykjalundur", "players": 6},
)


class PukkGame(pyspiel.Game):
    def __init__(self, params=None):
        params = TYPE.parameter_specification | (params or {})
        names = [f"player_{seat}" for seat in range(params["players"])]
        self.table = pukk.new_game(params["variant"], names, seed=0)  # chance deals, not the seed
        self.encoding = encoding_for("pukk", len(names))
        rules = self.table.rules
        self.deck = [index for index, card in CARDS.items() if card.rank not in rules.deck.remove]
        self.to_deal = len(names) * rules.deal.hand_size + 1
        # No player gains or loses more than could change hands in all.
        owed = sum(rules.board.stake_for(field) for field in rules.board.fields)
        most = len(names) * (owed + rules.pukk.stake) + LONGEST * rules.pukk.stake
        most += self.to_deal * rules.play.chips_per_card + len(names) * rules.trump.bisefi_price
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.encoding.actions),
            max_chance_outcomes=len(CARDS),
            num_players=len(names),
            min_utility=-most,
            max_utility=most,
            max_game_length=LONGEST,
        )
        super().__init__(TYPE, info, params)

    def new_initial_state(self):
        return PukkState(self)

    def max_chance_nodes_in_history(self):
        return self.to_deal

    def make_py_observer(self, iig_obs_type=None, params=None):
        wanted = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if not wanted.public_info or wanted.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            raise ValueError("An observer sees the table and one player's hand, no more or less.")
        return Observer(self.encoding, wanted.perfect_recall)


class PukkState(pyspiel.State):
    """Chance deals each hand card by card, and then turns one. The engine does the rest."""

    def __init__(self, game):
        super().__init__(game)
        self.game, self.cards, self.moves = game.table, (), 0

    def current_player(self):
        if not self.game.round:
            return pyspiel.PlayerId.CHANCE
        if self.is_terminal():
            return pyspiel.PlayerId.TERMINAL
        return self.game.players.index(self.game.to_act)

    def is_terminal(self):
        return bool(self.game.round) and (not self.game.to_act or self.moves == LONGEST)

    def chance_outcomes(self):
        left = [index for index in self.get_game().deck if index not in self.cards]
        return [(index, 1 / len(left)) for index in left]

    def view(self, player):
        """None for a player who has dropped out."""
        name = f"player_{player}"
        return self.game.view(name) if name in self.game.players else None

    def _legal_actions(self, player):
        return list(self.get_game().encoding.legal(self.view(player)))

    def _apply_action(self, action):
        if self.game.round:
            self.game = self.game.apply(self.get_game().encoding.actions[action])
            self.moves += 1
            return
        self.cards += (action,)
        if len(self.cards) == self.get_game().to_deal:
            *cards, turned = (CARDS[index] for index in self.cards)
            size, seats = self.game.rules.deal.hand_size, enumerate(self.game.players)
            hands = {name: cards[size * seat :][:size] for seat, name in seats}
            self.game = self.game.deal(hands, turned)

    def _action_to_string(self, player, action):
        chance = player == pyspiel.PlayerId.CHANCE
        return f"deal {CARDS[action]}" if chance else self.get_game().encoding.actions[action]

    def returns(self):
        if not self.is_terminal():
            return [0.0] * self.num_players()
        return [float(chips) for chips in self.get_game().encoding.rewards(self.game).values()]

    def resample_from_infostate(self, player, sampler):
        """A state that this player cannot tell from the true one. It has no `history()`."""
        state = self.get_game().new_initial_state()
        state.game, state.moves = self.view(player).sample(int(sampler() * 2**53)), self.moves
        return state

    def __str__(self):
        hands = (f"{name}: {hand}" for name, hand in self.game.hands.items())
        return "\n".join([str(self.cards), *hands, *map(repr, self.game.events)])


class Observer:
    """All that it gives comes from the player's view."""

    def __init__(self, encoding, perfect_recall):
        self.encoding, self.perfect_recall = encoding, perfect_recall
        self.tensor = np.zeros(encoding.size, np.float32)
        self.dict = {name: self.tensor[part] for name, part in encoding.parts.items()}

    def set_from(self, state, player):
        view = state.view(player)
        self.tensor[:] = self.encoding.observe(view) if view else 0

    def string_from(self, state, player):
        if not (view := state.view(player)):
            return "dropped out"
        if not self.perfect_recall:
            return " ".join(map(str, self.encoding.observe(view)))
        # The hand and the events fix all that the player was offered, and what they answered.
        return f"{view.player} {view.hand} {self.encoding.legal(view)} {view.events}"


pyspiel.register_game(TYPE, PukkGame)


def searcher(game, simulations, seed):
    """OpenSpiel's search, with random playouts. All its chance follows from the seed."""
    rng = np.random.RandomState(seed)
    evaluator = RandomRolloutEvaluator(random_state=rng)
    bot = ISMCTSBot(game, evaluator, EXPLORATION, simulations, random_state=rng)
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, rng.uniform))
    return bot.step


def ours(bot, seed):
    """One of our bots, as a function from OpenSpiel's state to its action."""
    rng = Random(seed)

    def step(state):
        view = state.view(state.current_player())
        return state.get_game().encoding.encode(view, bot(view, rng))[0]

    return step


def play(game, players, seed):
    """One round, to its last state."""
    state, rng = game.new_initial_state(), Random(seed)
    while state.is_chance_node():
        state.apply_action(rng.choice(state.chance_outcomes())[0])
    while not state.is_terminal():
        state.apply_action(players[state.current_player()](state))
    return state


if __name__ == "__main__":
    game = pyspiel.load_game("pukk(variant=reykjalundur,players=6)")
    end = play(game, [searcher(game, 100, seed=1), *[ours(pukk.sensible_bot, seed=1)] * 5], seed=1)
    print(*map(pukk.describe, end.game.events), end.returns(), sep="\n")
