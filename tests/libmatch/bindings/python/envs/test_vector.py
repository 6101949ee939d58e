import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.wrappers.vector import FlattenObservation

from libmatch.envs import MemoryVectorEnv

SMALL = {"rows": 2, "columns": 2}


def native_and_sync(name, count, **options):
    options.setdefault("render_mode", "ansi")
    return [
        gymnasium.make_vec(f"libmatch/{name}-v0", count, mode, **options)
        for mode in ("vector_entry_point", "sync")
    ]


def assert_agree(envs, call):
    ours, theirs = map(call, envs)
    assert data_equivalence(ours, theirs, exact=True), (ours, theirs)
    return ours


def play(envs, steps):
    """Returns how many episodes were terminated, and how many truncated."""
    envs[0].action_space.seed(0)
    endings = np.zeros(2, int)
    for actions in [envs[0].action_space.sample() for _ in range(steps)]:
        result = assert_agree(envs, lambda env, actions=actions: env.step(actions))
        endings += np.sum(result[2:4], axis=1)
    return endings


@pytest.mark.parametrize(
    "name", ["Memory", "ConcentrationEasy", "ConcentrationMedium", "ConcentrationHard"]
)
def test_the_batch_agrees_with_single_environments_through_autoresets(name):
    envs = native_and_sync(name, 3)
    assert isinstance(envs[0], MemoryVectorEnv)
    assert envs[0].observation_space == envs[1].observation_space
    assert envs[0].action_space == envs[1].action_space
    assert envs[0].metadata["autoreset_mode"] == envs[1].metadata["autoreset_mode"]
    assert_agree(envs, lambda env: env.reset(seed=7))
    assert play(envs, 450).sum() >= 6
    assert_agree(envs, lambda env: env.render())


def test_they_agree_after_wins_and_after_each_kind_of_reset():
    envs = native_and_sync("Memory", 3, **SMALL)
    for options in [
        {"seed": [5, 1, 9]},
        {},
        {"seed": [None, 2, None]},
        {"options": {"faces": [0, 1, 1, 0]}},
    ]:
        assert_agree(envs, lambda env, options=options: env.reset(**options))
        assert play(envs, 60).all()
    mask = np.array([True, False, True])
    for env in envs:
        assert env.reset(options={"reset_mask": mask})[1]["_action_mask"].tolist() == mask.tolist()
    assert play(envs, 60).all()


def test_they_agree_with_every_option():
    envs = native_and_sync("Memory", 3, max_episode_steps=5, one_hot=True, render_mode="rgb_array")
    assert envs[0].observation_space == envs[1].observation_space
    assert_agree(envs, lambda env: env.reset(seed=0))
    assert play(envs, 12).tolist() == [0, 6]
    envs[0] = pickle.loads(pickle.dumps(envs[0]))
    assert play(envs, 8).tolist() == [0, 3]
    assert_agree(envs, lambda env: env.render())
    np.testing.assert_array_equal(envs[0].action_masks(), envs[1].call("action_masks"), strict=True)


def test_one_hot_observations_are_gymnasiums_flattened_ones_as_float32():
    ours = gymnasium.make_vec("libmatch/Memory-v0", 9, one_hot=True)
    theirs = FlattenObservation(gymnasium.make_vec("libmatch/Memory-v0", 9))
    pairs = [(ours.reset(seed=0)[0], theirs.reset(seed=0)[0])]
    for actions in np.random.default_rng(0).integers(16, size=(70, 9)):
        pairs.append((ours.step(actions)[0], theirs.step(actions)[0]))
    for one_hot, flattened in pairs:
        np.testing.assert_array_equal(one_hot, flattened.astype(np.float32), strict=True)


def test_unseeded_environments_get_different_boards():
    envs = MemoryVectorEnv(20)
    envs.reset()
    boards = np.array([envs.step([slot] * 20)[0][:, slot] for slot in range(16)]).T
    assert len(np.unique(boards, axis=0)) == 20


def test_each_environment_can_have_its_own_faces():
    envs = MemoryVectorEnv(2, **SMALL)
    envs.reset(options={"faces": [[0, 0, 1, 1], [1, 0, 0, 1]]})
    envs.step(np.zeros(4, np.uint8)[::2])
    assert envs.step([1, 1])[1].tolist() == [0.5, -0.25]


def test_a_pickled_batch_goes_on_alike():
    envs = MemoryVectorEnv(30, **SMALL)
    envs.reset(seed=0)
    for actions in np.random.default_rng(0).integers(4, size=(6, 30)):
        terminated = envs.step(actions)[2]
    assert terminated.any()
    assert play([envs, pickle.loads(pickle.dumps(envs))], 30).all()


def test_bad_input_changes_no_environment(refused):
    envs = native_and_sync("Memory", 2, **SMALL)
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs[0].step([0, 0])
    assert_agree(envs, lambda env: env.reset(seed=0))
    with refused("off-board"):
        envs[0].step([0, 4])
    with pytest.raises(TypeError, match="integers, not float64"):
        envs[0].step([0.0, 1.5])
    with pytest.raises(ValueError, match=r"shape \(2,\), not \(3,\)"):
        envs[0].step([0, 1, 2])
    with refused("bad-board"):
        envs[0].reset(seed=1, options={"faces": [[0, 0, 1, 1], [0, 1, 1, 1]]})
    with pytest.raises(ValueError, match="one number or 2"):
        envs[0].reset(seed=[1])
    assert play(envs, 60).any()


def test_gymnasiums_statistics_wrapper_counts_an_episode():
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(MemoryVectorEnv(2, **SMALL))
    envs.reset(options={"faces": [0, 0, 1, 1]})
    for slot in range(4):
        info = envs.step(np.array([slot, 0]))[-1]
    assert (info["episode"]["r"][0], info["_episode"].tolist()) == (1, [True, False])


def test_a_limit_of_minus_one_is_no_limit():
    envs = gymnasium.make_vec("libmatch/Memory-v0", 1, max_episode_steps=-1)
    envs.reset(seed=0)
    assert [envs.step([0])[3][0] for _ in range(32)].index(True) == 31
