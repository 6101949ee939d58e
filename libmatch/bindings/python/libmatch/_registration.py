"""The Gymnasium ids."""

from importlib.util import find_spec
from typing import Any

TASKS: dict[str, dict[str, Any]] = {
    "Memory-v0": {},
    "ConcentrationEasy-v0": {"rows": 4, "columns": 13, "distinct_faces": 2},
    "ConcentrationMedium-v0": {"rows": 8, "columns": 13, "distinct_faces": 2},
    "ConcentrationHard-v0": {"rows": 4, "columns": 13, "distinct_faces": 13},
}


def register_environments() -> None:
    if find_spec("gymnasium") is None:
        return
    import gymnasium

    for name, options in TASKS.items():
        gymnasium.register(
            f"libmatch/{name}",
            entry_point="libmatch.envs:MemoryEnv",
            vector_entry_point="libmatch.envs:MemoryVectorEnv",
            kwargs=options,
            # The environments make these checks themselves, in less time than a wrapper.
            order_enforce=False,
            disable_env_checker=True,
        )
