"""The Gymnasium vector environment."""

from collections.abc import Sequence
from numbers import Integral
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from libmatch import Grid
from libmatch.envs._batch import RESET_NEEDED, Batch
from libmatch.envs._rendering import check_render_mode


class MemoryVectorEnv(VectorEnv[NDArray[Any], ArrayLike, NDArray[Any]]):
    """Many of `MemoryEnv`, stepped in one C++ call. It takes the same options.

    With the same seeds and actions it gives what Gymnasium's `SyncVectorEnv` of them gives. So the
    step after an episode's end ignores its action, and begins the next episode.

    Args:
        max_episode_steps: Truncates sooner, as Gymnasium's `TimeLimit` does: no reward changes.
            As in `gymnasium.make`, -1 means no such limit.
    """

    metadata = {  # noqa: RUF012
        "render_modes": ["ansi", "rgb_array"],
        "render_fps": 2,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        num_envs: int,
        *,
        rows: int = 4,
        columns: int = 4,
        distinct_faces: int | None = None,
        max_steps: int | None = None,
        render_mode: str | None = None,
        one_hot: bool = False,
        max_episode_steps: int | None = None,
    ) -> None:
        grid = Grid(rows, columns)
        cut_after = None if max_episode_steps == -1 else max_episode_steps
        self._batch = Batch(num_envs, grid, distinct_faces, max_steps, cut_after, one_hot)
        self._started = False
        self._every_env = np.ones(num_envs, np.bool_)
        self.num_envs = int(num_envs)
        self.single_observation_space = self._batch.observation_space()
        self.single_action_space = self._batch.action_space()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.render_mode = check_render_mode(render_mode, self.metadata["render_modes"])

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        """Deal new boards. One seed stands for `seed`, `seed + 1`...

        `options["faces"]` is one board for all, or a row for each environment.
        `options["reset_mask"]` says which environments to reset.
        """
        generators = self._generators(seed)
        boards = self._boards((options or {}).get("faces"))
        chosen = self._chosen((options or {}).get("reset_mask"))
        if isinstance(seed, Integral):
            super().reset(seed=int(seed))
        for index in np.flatnonzero(chosen).tolist():
            if generators[index] is not None or not self._started:
                self._batch.seed(index, generators[index] or self.np_random)
            self._batch.restart(index, boards[index])
        self._started = True
        observations, masks = self._batch.observe()
        return observations, {"action_mask": masks, "_action_mask": chosen}

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """Pick a card in each environment. If any action is bad, none is made."""
        if not self._started:
            raise ResetNeeded(RESET_NEEDED)
        slots = np.asarray(actions)
        if slots.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {slots.dtype}")
        if slots.shape != (self.num_envs,):
            raise ValueError(f"actions must have the shape ({self.num_envs},), not {slots.shape}")
        observations, rewards, terminated, truncated, masks = self._batch.episodes.step_all(
            np.ascontiguousarray(slots, np.int64), self._batch.one_hot
        )
        info = {"action_mask": masks, "_action_mask": self._every_env.copy()}
        return observations, rewards, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Return whether each card may be picked, with a row for each environment."""
        if not self._started:
            raise ResetNeeded(RESET_NEEDED)
        return self._batch.episodes.masks().view(np.bool_)

    def render(self) -> tuple[Any, ...] | None:
        """Return each environment's last observation, as text or as a picture."""
        if not self._started:
            raise ResetNeeded(RESET_NEEDED)
        return self._batch.render(self.render_mode) if self.render_mode else None

    def _generators(self, seed: Any) -> list[np.random.Generator | None]:
        if seed is None:
            return [None] * self.num_envs
        seeds = range(int(seed), int(seed) + self.num_envs) if isinstance(seed, Integral) else seed
        if len(seeds) != self.num_envs:
            raise ValueError(f"seed must be one number or {self.num_envs}, not {len(seeds)}")
        return [None if each is None else seeding.np_random(each)[0] for each in seeds]

    def _boards(self, faces: Any) -> Sequence[tuple[int, ...] | None]:
        if faces is None:
            return [None] * self.num_envs
        if np.ndim(faces) < 2:
            return [self._batch.episodes.check_faces(faces)] * self.num_envs
        if len(faces) != self.num_envs:
            raise ValueError(f"faces must be one board or {self.num_envs}, not {len(faces)}")
        return [self._batch.episodes.check_faces(row) for row in faces]

    def _chosen(self, reset_mask: Any) -> NDArray[np.bool_]:
        chosen = np.array(self._every_env if reset_mask is None else reset_mask)
        if chosen.dtype != np.bool_ or chosen.shape != (self.num_envs,):
            raise ValueError(f"reset_mask must be {self.num_envs} booleans")
        if not self._started and not chosen.all():
            raise ResetNeeded("The first reset() must be of every environment.")
        return chosen
