"""Memory for 2 to 8 players, as a PettingZoo AEC environment."""

import operator
from copy import deepcopy
from typing import Any, get_args

import numpy as np
from gymnasium import spaces
from gymnasium.utils import seeding
from numpy.typing import NDArray
from pettingzoo.utils.env import AECEnv
from pettingzoo.utils.wrappers.order_enforcing import OrderEnforcingWrapper

from libmatch import Action, Board, Grid, MatchError, Record, Rules
from libmatch._view import CardState
from libmatch.envs._rendering import RENDER_MODES, check_render_mode, render

__all__ = ["MemoryAECEnv", "env"]

_Observation = dict[str, NDArray[Any]]
_STATES = get_args(CardState)


class MemoryAECEnv(AECEnv[str, _Observation, int | None]):
    """Memory at a table. An action turns the card in one slot, and a match earns 1 and a new turn.

    Picking a card that is already up passes the turn. An agent's "observation" has two rows:

    0. The face of each card that is up, or has been shown since the agent's own last action began.
       The rest read as the number of pairs. So an agent misses nothing between its turns.
    1. How each card lies: 0 face down, 1 turned, 2 matched.

    Its "action_mask" has a 1 for each card that it may pick now.

    Args:
        max_steps: When the game is truncated. By default it is 4 * cards**2.
    """

    metadata = {  # noqa: RUF012
        "name": "memory_v0",
        "render_modes": RENDER_MODES,
        "render_fps": 2,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        *,
        players: int = 2,
        rows: int = 4,
        columns: int = 4,
        max_steps: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        self._rules = Rules(players=players)
        if players < 2:
            raise MatchError("This environment takes at least 2 players.", "bad-rules")
        self._grid: Grid = Board.deal(rows, columns, 0).grid
        cards = self._grid.size
        self._hidden = cards // 2
        self._max_steps = 4 * cards**2 if max_steps is None else operator.index(max_steps)
        if self._max_steps < 1:
            raise ValueError("max_steps must be at least 1")
        self._generator, _ = seeding.np_random()
        self.render_mode = check_render_mode(render_mode)
        self.possible_agents = [f"player_{player}" for player in range(players)]
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(cards) for agent in self.possible_agents
        }
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Dict(
                observation=spaces.MultiDiscrete(
                    np.array([[self._hidden + 1] * cards, [len(_STATES)] * cards])
                ),
                action_mask=spaces.MultiBinary(cards),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """Return an agent's space of observations."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """Return an agent's space of actions."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal a new board, or lay out `options["faces"]`, which has a face for each slot."""
        faces = (options or {}).get("faces")
        board = None if faces is None else Board(self._grid, faces)
        if board and max(board.faces) >= self._hidden:
            raise MatchError(f"This environment's faces are 0 to {self._hidden - 1}.", "bad-board")
        if seed is not None:
            self._generator, _ = seeding.np_random(seed)
        if board is None:
            deal = int(self._generator.integers(2**64, dtype=np.uint64))
            board = Board.deal(self._grid.rows, self._grid.columns, deal)
        self._game = Record(board, self._rules)
        self._view = self._game.view()
        self._steps = 0
        self._last_shown: dict[int, int] = {}
        self.agents = list(self.possible_agents)
        self._news: dict[str, dict[int, int]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self._view.player]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        if self.render_mode == "human":
            self.render()

    def step(self, action: int | None) -> None:
        """Pick a card for the selected agent. Once the game has ended, the action is None."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise TypeError("an action must be a slot until the game has ended, not None")
        self._grid.coordinate_of(action)  # raises for a slot that is off the board
        pick = Action.pick(action)
        events = self._game.apply(pick if self._game.can_apply(pick) else Action.pass_turn())
        self._view = self._game.view()
        self._steps += 1
        self._last_shown = {slot: face for event in events for slot, face in event.cards}
        self._news[agent].clear()
        for news in self._news.values():
            news.update(self._last_shown)

        self.rewards = dict.fromkeys(self.agents, 0.0)
        self.rewards[agent] = float(any(event.kind == "matched" for event in events))
        self._cumulative_rewards[agent] = 0.0
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, self._view.phase == "over")
        self.truncations = dict.fromkeys(self.agents, self._steps >= self._max_steps)
        self.agent_selection = self.possible_agents[self._view.player]
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> _Observation:
        """Return what an agent sees. It is built from views and events alone."""
        states = [_STATES.index(state) for state in self._view.states]
        mask = np.zeros(self._grid.size, np.int8)
        if agent == self.agent_selection:
            mask[list(self._game.pickable())] = 1
        rows = np.array([self._faces(self._news[agent]), states], np.int64)
        return {"observation": rows, "action_mask": mask}

    def record(self) -> Record:
        """Return a copy of the game so far, to review, to save, or to ask a bot about.

        It gives the board away, so keep it from the agents.
        """
        return deepcopy(self._game)

    def render(self) -> Any:
        """Draw the table: "ansi" returns text, "human" prints it, and "rgb_array" paints it."""
        faces = self._faces(self._last_shown)
        scores = zip(self.possible_agents, self._view.players, strict=True)
        line = ", ".join(f"{agent}: {stats.matches}" for agent, stats in scores)
        return render(faces, self._grid.columns, self._hidden, self.render_mode, f"{line}\n")

    def close(self) -> None:
        """Do nothing, since the environment holds no resource."""

    def _faces(self, shown: dict[int, int]) -> NDArray[np.int64]:
        return np.array(
            [
                shown.get(slot, self._hidden) if face is None else face
                for slot, face in enumerate(self._view.faces)
            ]
        )


def env(**options: Any) -> AECEnv[str, _Observation, int | None]:
    """Return a `MemoryAECEnv` with these options, wrapped to refuse calls before `reset`."""
    return OrderEnforcingWrapper(MemoryAECEnv(**options))
