"""Any variant of either game as a PettingZoo environment. It needs the extra `pettingzoo`."""

from operator import index
from typing import Any, Literal, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers.order_enforcing import OrderEnforcingWrapper

from pukk_rules.core.chance import draw, seed_or_new
from pukk_rules.core.errors import InvalidValue, expect
from pukk_rules.core.text import Text
from pukk_rules.encoding import encoding_for
from pukk_rules.games import HOSTS, AnyGame
from pukk_rules.reading.disk import StrPath
from pukk_rules.reading.values import read_count
from pukk_rules.rulebook.loading import as_variant
from pukk_rules.rulebook.variant import Variant

__all__ = ["env"]

Observation = dict[str, NDArray[np.float32] | NDArray[np.int8]]
_RENDER_MODES = ("ansi", "human")


def env(
    variant: Variant | StrPath,
    players: int | None = None,
    *,
    max_steps: int = 10_000,
    render_mode: Literal["ansi", "human"] | None = None,
) -> AECEnv[str, Observation, SupportsIndex | None]:
    """An episode is a round of Púkk or a game of kotra. It is truncated after `max_steps`.

    Without `players`, the table is the smallest that the variant allows.
    """
    chosen = as_variant(variant)
    size = chosen.players[0] if players is None else players
    chosen.rules(size)  # refuses a size that the variant is not for
    if render_mode not in (None, *_RENDER_MODES):
        text = Text("problem.bad-value", word=render_mode, choices=_RENDER_MODES)
        raise InvalidValue(text)
    return OrderEnforcingWrapper(_Table(chosen, size, read_count(max_steps, 1), render_mode))


class _Table(AECEnv[str, Observation, SupportsIndex | None]):
    """An agent is shown the table only on its own turns and at the end.

    One that watched each step could tell that play had paused for someone's private offer.
    """

    game: AnyGame
    observation_spaces: dict[str, spaces.Space[Any]]

    def __init__(
        self, variant: Variant, players: int, max_steps: int, render_mode: str | None
    ) -> None:
        self.metadata = {
            "name": f"{variant.game}_v0",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.encoding = encoding_for(variant.game, players)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        actions, most = len(self.encoding.actions), np.finfo(np.float32).max
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, most, (self.encoding.size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._variant, self._host, self._max_steps = variant, HOSTS[variant.game](), max_steps
        self._next_seed: int | None = None

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        seed = seed_or_new(self._next_seed if seed is None else seed)
        self._next_seed = draw("episode", seed) % 2**128
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._steps = 0
        self._seen: dict[str, tuple[object, tuple[SupportsIndex, ...]]] = {}
        self._go_on(self._host.begin_round(self._host.seat(self._variant, self.agents, seed)))

    def observe(self, agent: str) -> Observation:
        numbers = np.zeros(self.encoding.size, np.float32)
        mask = np.zeros(len(self.encoding.actions), np.int8)
        if seen := self._seen.get(agent):
            numbers[:] = self.encoding.observe(*seen)
            if agent == self.game.to_act and not self.truncations.get(agent, True):
                mask[list(self.encoding.legal(*seen))] = 1
        return {"observation": numbers, "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        expect(action, SupportsIndex, "action", "number")
        assert action is not None
        view, begun = self._seen[agent]
        if (move := self.encoding.decode(view, ids := (*begun, index(action)))) is None:
            self._seen[agent] = view, ids
        else:
            game = self.game.apply(move)
            if not (game.to_act or game.is_over or self._host.usual_rounds):
                game = self._host.begin_round(game)  # the next throw, in a game with no rounds
            self._go_on(game)
        self._steps += 1
        if not self.game.to_act or self._steps == self._max_steps:
            self._end()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """What the player to act sees, or at the end how things stand."""
        if self.render_mode is None:
            return None
        text = str((self._host.situation if self.game.to_act else self._host.standing)(self.game))
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _go_on(self, game: AnyGame) -> None:
        self.game = game
        if agent := game.to_act:
            self.agent_selection = agent
            self._seen[agent] = game.view(agent), ()

    def _end(self) -> None:
        ended = self.truncations if self.game.to_act else self.terminations
        ended.update(dict.fromkeys(self.agents, True))
        self._seen |= {agent: (self.game.view(agent), ()) for agent in self.game.players}
        self.rewards.update(self.encoding.rewards(self.game))
        self._accumulate_rewards()
