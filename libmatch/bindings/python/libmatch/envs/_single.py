"""The Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from libmatch import Grid
from libmatch.envs._batch import RESET_NEEDED, Batch
from libmatch.envs._rendering import RENDER_MODES, check_render_mode


class MemoryEnv(gymnasium.Env[NDArray[Any], int]):
    """Memory for one player, where an action turns the card in one slot.

    An observation has the face of each card that is matched or part of this turn, and
    `distinct_faces` for the rest. `info["action_mask"]` has a 1 for each card that may be picked.

    A match earns 1 / pairs. Each pick of a failed turn costs 1 / `max_steps`, and picking a card
    that is already up fails the turn at once.

    Args:
        distinct_faces: How many faces the pairs share. By default each pair has its own.
        max_steps: When an episode is truncated. By default it is twice the number of cards.
        one_hot: Whether an observation is flat float32, with `distinct_faces + 1` numbers a card.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        *,
        rows: int = 4,
        columns: int = 4,
        distinct_faces: int | None = None,
        max_steps: int | None = None,
        render_mode: str | None = None,
        one_hot: bool = False,
    ) -> None:
        self._batch = Batch(1, Grid(rows, columns), distinct_faces, max_steps, one_hot=one_hot)
        self._seeded_by: np.random.Generator | None = None
        self.observation_space = self._batch.observation_space()
        self.action_space = self._batch.action_space()
        self.render_mode = check_render_mode(render_mode)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        """Deal a new board, or lay out `options["faces"]`, which has a face for each slot."""
        faces = (options or {}).get("faces")
        if faces is not None:
            faces = self._batch.episodes.check_faces(faces)
        super().reset(seed=seed)
        if self._seeded_by is not self.np_random:
            self._batch.seed(0, self.np_random)
            self._seeded_by = self.np_random
        self._batch.restart(0, faces)
        observations, masks = self._batch.observe()
        if self.render_mode == "human":
            self.render()
        return observations[0], {"action_mask": masks[0]}

    def step(self, action: int) -> tuple[NDArray[Any], float, bool, bool, dict[str, Any]]:
        """Pick the card in a slot."""
        if self._seeded_by is None:
            raise ResetNeeded(RESET_NEEDED)
        observation, reward, terminated, truncated, mask = self._batch.episodes.step(
            action, self._batch.one_hot
        )
        if self.render_mode == "human":
            self.render()
        return observation, reward, terminated, truncated, {"action_mask": mask}

    def action_masks(self) -> NDArray[np.bool_]:
        """Return whether each card may be picked, as sb3-contrib's `MaskablePPO` asks."""
        if self._seeded_by is None:
            raise ResetNeeded(RESET_NEEDED)
        return self._batch.episodes.masks().ravel().view(np.bool_)

    def render(self) -> Any:
        """Draw the last observation: "ansi" returns text, "human" prints it, "rgb_array" paints."""
        if self._seeded_by is None:
            raise ResetNeeded(RESET_NEEDED)
        return self._batch.render(self.render_mode)[0]
