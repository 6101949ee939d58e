import gymnasium
import numpy as np
import pytest
from sb3_contrib import MaskablePPO
from stable_baselines3 import PPO
from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import SubprocVecEnv

import libmatch  # noqa: F401

ID = "libmatch/Memory-v0"
SHORT = {"n_steps": 128, "seed": 0, "device": "cpu"}


@pytest.mark.parametrize("one_hot", [False, True])
def test_its_checker_has_no_complaint(one_hot):
    check_env(gymnasium.make(ID, one_hot=one_hot).unwrapped, skip_render_check=False)


def test_ppo_trains_from_the_id_alone():
    assert PPO("MlpPolicy", ID, **SHORT).learn(384).num_timesteps == 384


def test_ppo_trains_on_one_hot_environments_in_other_processes():
    envs = make_vec_env(
        f"libmatch:{ID}", 2, env_kwargs={"one_hot": True}, vec_env_cls=SubprocVecEnv
    )
    assert PPO("MlpPolicy", envs, **SHORT).learn(512).num_timesteps == 512
    assert envs.render().shape == (512, 256, 3)
    envs.close()


@pytest.mark.parametrize("env", [lambda: ID, lambda: make_vec_env(ID, 2)])
def test_maskable_ppo_never_picks_a_card_that_is_up(env):
    model = MaskablePPO("MlpPolicy", env(), **SHORT).learn(512)
    masks = model.rollout_buffer.action_masks.reshape(-1, 16)
    actions = model.rollout_buffer.actions.ravel().astype(int)
    assert not masks.all()
    assert masks[np.arange(len(actions)), actions].all()
