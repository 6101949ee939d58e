import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from popgym import wrappers
from popgym.core.observability import Observability
from popgym.envs import concentration

from libmatch.envs import popgym as drop_in

pytestmark = pytest.mark.parametrize(
    "task", ["ConcentrationEasy", "ConcentrationMedium", "ConcentrationHard"]
)


def test_the_spaces_and_the_deck_are_popgyms(task):
    ours, theirs = gymnasium.make(f"libmatch/{task}-v0"), getattr(concentration, task)()
    assert ours.observation_space == theirs.observation_space
    assert ours.action_space == theirs.action_space
    ours.reset(seed=0)
    theirs.reset(seed=0)
    faces = [ours.step(slot)[0][slot] for slot in range(ours.action_space.n)]
    assert sorted(faces) == sorted(theirs.get_state()[0])


def test_every_step_is_popgyms_in_good_play_and_bad(task):
    ours, theirs = gymnasium.make(f"libmatch/{task}-v0"), getattr(concentration, task)()
    random = np.random.default_rng(0)
    met = set()
    for episode in range(40):
        expected, _ = theirs.reset(seed=episode)
        faces = theirs.get_state()[0]
        observation, info = ours.reset(options={"faces": faces})
        np.testing.assert_array_equal(observation, expected, strict=True)
        skill, first, ended = episode / 39, None, False
        while not ended:
            mask = info["action_mask"]
            if random.random() < skill:
                action = np.argmax(mask & (first is None or faces == faces[first]))
            elif first is not None and random.random() < 0.2:
                action = first
            else:
                action = random.integers(len(faces))
            observation, *result, info = ours.step(action)
            expected, *expected_result, _ = theirs.step(action)
            assert (observation.tolist(), result) == (expected.tolist(), expected_result)

            reward, terminated, truncated = result
            pick = "repeated" if action == first else "free" if mask[action] else "matched"
            met |= {(pick, first is None), ("won", terminated), ("truncated", truncated)}
            first, ended = action if reward == 0 else None, terminated or truncated
    assert met >= {("repeated", False), ("matched", False), ("matched", True)}
    assert met >= {("won", True), ("truncated", True)}


def test_a_win_on_the_last_step_is_truncated_too_as_in_popgym(task):
    ours, theirs = gymnasium.make(f"libmatch/{task}-v0"), getattr(concentration, task)()
    theirs.reset(seed=0)
    faces = theirs.get_state()[0]
    ours.reset(options={"faces": faces})
    for action in [0] * len(faces) + np.argsort(faces).tolist():
        result = ours.step(action)[1:4]
        assert result == theirs.step(action)[1:4]
    assert result[1:] == (True, True)


def test_popgyms_wrappers_give_the_same_on_ours_as_on_its_own(task):
    def wrapped(module):
        env = wrappers.Markovian(getattr(module, task)(), Observability.FULL_IN_INFO_DICT)
        return wrappers.DiscreteAction(
            wrappers.Flatten(wrappers.Antialias(wrappers.PreviousAction(env)))
        )

    ours, theirs = wrapped(drop_in), wrapped(concentration)
    assert ours.observation_space == theirs.observation_space
    assert ours.unwrapped.state_space == theirs.unwrapped.state_space
    for episode in range(3):
        expected, info = theirs.reset(seed=episode)
        observation, our_info = ours.reset(options={"faces": info["state"][0]})
        assert data_equivalence((observation, our_info["state"]), (expected, info["state"]))
        for action in np.random.default_rng(episode).integers(12, size=100).tolist():
            (*result, our_info), (*expected, info) = ours.step(action), theirs.step(action)
            np.testing.assert_equal(result, expected)
            assert data_equivalence(our_info["state"], info["state"])
        assert info["state"][1].any()
