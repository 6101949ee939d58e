"""`ConcentrationHard` in JAX, as fast as we could make it on one core.

It has every advantage that JAX allows: a whole rollout is one compiled call, observations are bytes
that overwrite the last ones, there is no mask, and boards are dealt only in a step that needs one.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import gymnasium
import jax
import jax.numpy as jnp
import numpy as np

CARDS = 52
HIDDEN = 13  # and so many faces
MAX_STEPS = 104


class State(NamedTuple):
    faces: jax.Array
    matched: jax.Array
    first: jax.Array  # The slot that is turned up, or -1.
    pairs: jax.Array
    steps: jax.Array


def start(faces: jax.Array) -> State:
    zero = jnp.int32(0)
    return State(faces.astype(jnp.int8), jnp.zeros(CARDS, bool), zero - 1, zero, zero)


def deal(bits: jax.Array) -> State:
    """Ranks random keys by comparing them all, which is far faster than XLA's sort."""
    keys = bits << 6 | jnp.arange(CARDS, dtype=jnp.uint32)
    return start((keys[:, None] > keys[None, :]).sum(axis=0, dtype=jnp.int32) // 4)


def step(state: State, slot: jax.Array) -> tuple[State, jax.Array, jax.Array, jax.Array]:
    """Returns the next state, the observation, the reward, and whether the episode has ended."""
    faces, matched, first, pairs, steps = state
    slots = jnp.arange(CARDS, dtype=jnp.int8)
    up = (slots == slot.astype(jnp.int8)) | (slots == first.astype(jnp.int8))
    second = first >= 0
    wasted = matched[slot] | (slot == first)
    match = second & ~wasted & (faces[slot] == faces[jnp.maximum(first, 0)])
    cost = jnp.where(second, 2, wasted) / MAX_STEPS
    after = State(
        faces,
        matched | (up & match),
        jnp.where(second | wasted, -1, slot),
        pairs + match,
        steps + 1,
    )
    ended = (after.pairs == CARDS // 2) | (after.steps == MAX_STEPS)
    observation = jnp.where(matched | up, faces, jnp.int8(HIDDEN))
    return after, observation, jnp.where(match, 2 / CARDS, -cost), ended


@partial(jax.jit, static_argnames="one_hot")
def play(key: jax.Array, actions: jax.Array, *, one_hot: bool) -> object:
    envs = actions.shape[1]

    def deal_all(key: jax.Array) -> State:
        return jax.vmap(deal)(jax.random.bits(key, (envs, CARDS)))

    def restart(states: State, ended: jax.Array, key: jax.Array) -> tuple[State, jax.Array]:
        key, now = jax.random.split(key)
        return jax.tree.map(partial(jax.vmap(jnp.where), ended), deal_all(now), states), key

    def encode(observations: jax.Array) -> jax.Array:
        return jax.nn.one_hot(observations, HIDDEN + 1) if one_hot else observations

    def advance(
        carry: tuple[State, jax.Array, jax.Array], slots: jax.Array
    ) -> tuple[tuple[State, jax.Array, jax.Array], object]:
        states, key, _ = carry
        states, observations, rewards, ended = jax.vmap(step)(states, slots)
        states, key = jax.lax.cond(ended.any(), restart, lambda s, _, k: (s, k), states, ended, key)
        return (states, key, encode(observations)), (rewards, ended)

    blank = encode(jnp.zeros((envs, CARDS), jnp.int8))
    return jax.lax.scan(advance, (deal_all(key), key, blank), actions)


def rollout(actions: np.ndarray, *, one_hot: bool) -> Callable[[], object]:
    """A call that plays a row of actions a step. It has been compiled already."""
    key, on_device = jax.random.key(0), jnp.asarray(actions, jnp.int32)

    def run() -> object:
        return jax.block_until_ready(play(key, on_device, one_hot=one_hot))

    run()
    return run


def check_against(env: gymnasium.Env[Any, Any]) -> None:
    """A time means nothing unless both play the same game, at random and to a win."""
    compiled = jax.jit(step)
    for seed in range(6):
        state = deal(jax.random.bits(jax.random.key(seed), (CARDS,)))
        faces = np.asarray(state.faces)
        np.testing.assert_array_equal(np.bincount(faces), [4] * HIDDEN)
        env.reset(options={"faces": faces.tolist()})
        slots = np.random.default_rng(seed).integers(CARDS, size=MAX_STEPS)
        for slot in slots if seed else np.argsort(faces):
            state, observation, reward, ended = compiled(state, jnp.int32(slot))
            ours, our_reward, terminated, truncated, _ = env.step(int(slot))
            np.testing.assert_array_equal(observation, ours)
            np.testing.assert_allclose(reward, float(our_reward), rtol=1e-6)
            np.testing.assert_equal(bool(ended), terminated or truncated)
