"""POPGym's Concentration tasks as `POPGymEnv`s, which is all that its wrappers take.

Only this module needs POPGym. Import it in place of `popgym.envs.concentration`.
"""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from popgym.core.env import POPGymEnv

from libmatch._registration import TASKS
from libmatch.envs._single import MemoryEnv

__all__ = ["ConcentrationEasy", "ConcentrationHard", "ConcentrationMedium"]


class _Concentration(MemoryEnv, POPGymEnv):
    obs_requires_prev_action = True
    _task: str

    def __init__(self, *, render_mode: str | None = None) -> None:
        super().__init__(**TASKS[self._task], render_mode=render_mode)
        cards = self._batch.grid.size
        faces = spaces.MultiDiscrete(np.full(cards, self._batch.hidden))
        picks = (spaces.Discrete(cards), spaces.Discrete(cards))
        self.state_space = spaces.Tuple((faces, spaces.MultiBinary(cards), *picks))
        self._picks: list[int] = []  # of this turn, or of the one that the last step ended
        self._in_turn = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        result = super().reset(seed=seed, options=options)
        self._picks, self._in_turn = [], False
        return result

    def step(self, action: int) -> tuple[NDArray[Any], float, bool, bool, dict[str, Any]]:
        result = super().step(action)
        self._picks = [*self._picks, action] if self._in_turn else [action]
        self._in_turn = result[1] == 0  # Only a turn's first card earns nothing.
        return result

    def get_state(self) -> Any:
        """Return what POPGym's does: the faces, the matched cards, and the turn's two picks."""
        matched = (~self.action_masks()).astype(np.int8)
        if self._in_turn:
            matched[self._picks[0]] = 0
        first, second, *_ = (*self._picks, self._batch.hidden, self._batch.hidden)
        return np.array(self._batch.episodes.state(0)[0], np.int64), matched, first, second


class ConcentrationEasy(_Concentration):
    """One deck, matched by colour."""

    _task = "ConcentrationEasy-v0"


class ConcentrationMedium(_Concentration):
    """Two decks, matched by colour."""

    _task = "ConcentrationMedium-v0"


class ConcentrationHard(_Concentration):
    """One deck, matched by rank."""

    _task = "ConcentrationHard-v0"
