"""Any variant of either game as a PettingZoo environment. It needs the extra `pettingzoo`."""

from operator import index
from os import PathLike
from typing import Any, Literal, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers.order_enforcing import OrderEnforcingWrapper

from pukk_rules import Game, InvalidValue, Session, Text, Variant, describe, kotra, load_variant
from pukk_rules.core.chance import draw, seed_or_new
from pukk_rules.core.errors import expect
from pukk_rules.encoding import encoding_for

__all__ = ["env"]

Observation = dict[str, NDArray[np.float32] | NDArray[np.int8]]
_RENDER_MODES = ("ansi", "human")
_MOST_STEPS = 1_000_000


def env(
    variant: Variant | str | PathLike[str],
    players: int | None = None,
    *,
    max_steps: int = 10_000,
    render_mode: Literal["ansi", "human"] | None = None,
) -> AECEnv[str, Observation, SupportsIndex | None]:
    """An episode is a round of Púkk or a game of kotra. It is truncated after `max_steps`.

    Without `players`, the table is the smallest that the variant allows.
    """
    chosen = variant if isinstance(variant, Variant) else load_variant(variant)
    size = chosen.players[0] if players is None else players
    chosen.rules(size)  # refuses a size that the variant is not for
    if render_mode not in (None, *_RENDER_MODES):
        text = Text("problem.bad-value", word=render_mode, choices=_RENDER_MODES)
        raise InvalidValue(text)
    expect(max_steps, SupportsIndex, "max_steps", "number")
    if not 1 <= max_steps <= _MOST_STEPS:
        raise InvalidValue(Text("problem.out-of-range", word=max_steps, least=1, most=_MOST_STEPS))
    return OrderEnforcingWrapper(_Table(chosen, size, max_steps, render_mode))


class _Table(AECEnv[str, Observation, SupportsIndex | None]):
    """An agent is shown the table only on its own turns and at the end.

    One that watched each step could tell that play had paused for someone's private offer.
    """

    game: Game | kotra.Game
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
        self._variant, self._max_steps = variant, max_steps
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
        session = Session.start(self._variant, self.agents, seed=seed)
        session.begin_round()
        self._go_on(session.game)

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
            if isinstance(game, kotra.Game) and not game.is_over:
                game = game.roll()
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
        session = Session(self.game)
        text = describe(session.situation() if self.game.to_act else session)
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _go_on(self, game: Game | kotra.Game) -> None:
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
