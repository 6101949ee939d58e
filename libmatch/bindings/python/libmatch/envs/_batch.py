"""What the single and the vector environment share."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from libmatch import Grid, _core
from libmatch.envs._rendering import Picture, render

RESET_NEEDED = "Call reset() before step(), render() or action_masks()."


class Batch:
    """The library's episodes, with their spaces, and able to be copied and pickled."""

    def __init__(
        self,
        count: int,
        grid: Grid,
        distinct_faces: int | None,
        max_steps: int | None,
        max_episode_steps: int | None = None,
        one_hot: bool = False,
    ) -> None:
        if not isinstance(one_hot, bool | np.bool_):
            raise TypeError(f"one_hot must be True or False, not {type(one_hot).__name__}")
        self.one_hot = bool(one_hot)
        self.max_episode_steps = max_episode_steps
        self.count = count
        self.grid = grid
        self.hidden = grid.size // 2 if distinct_faces is None else distinct_faces
        self.max_steps = 2 * grid.size if max_steps is None else max_steps
        self.episodes = _core.make_episodes(
            grid, self.hidden, self.max_steps, max_episode_steps, count
        )

    def observation_space(self) -> spaces.Space[NDArray[Any]]:
        if self.one_hot:
            return spaces.Box(0, 1, (self.grid.size * (int(self.hidden) + 1),), np.float32)
        return spaces.MultiDiscrete(np.full(self.grid.size, int(self.hidden) + 1))

    def action_space(self) -> spaces.Space[Any]:
        return spaces.Discrete(self.grid.size)

    def seed(self, index: int, generator: np.random.Generator) -> None:
        """Draw the seed of an episode's next board. Later boards count on from it, in C++."""
        self.episodes.seed(index, int(generator.integers(2**64, dtype=np.uint64)))

    def restart(self, index: int, faces: tuple[int, ...] | None) -> None:
        if faces is None:
            self.episodes.deal(index)
        else:
            self.episodes.lay_out(index, faces)

    def observe(self) -> tuple[NDArray[Any], NDArray[np.int8]]:
        return self.episodes.observe(self.one_hot), self.episodes.masks()

    def render(self, mode: str | None) -> tuple[str | Picture | None, ...]:
        observations = self.episodes.observe(False)
        return tuple(render(faces, self.grid.columns, self.hidden, mode) for faces in observations)

    def __reduce__(self) -> tuple[Any, ...]:
        states = [self.episodes.state(index) for index in range(self.count)]
        task = (self.grid, self.hidden, self.max_steps, self.max_episode_steps, self.one_hot)
        return Batch, (self.count, *task), states

    def __setstate__(self, states: list[tuple[object, ...]]) -> None:
        for index, state in enumerate(states):
            self.episodes.restore(index, state)
