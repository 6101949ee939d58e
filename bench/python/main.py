"""Times libmatch beside its Python peers, and prints a Markdown table."""

import argparse
import gc
import math
import os
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import gymnasium
import jax_peer
import numpy as np
from popgym.envs.concentration import ConcentrationHard

import libmatch

ENV_ID = "libmatch/ConcentrationHard-v0"
CARDS = 52
# The steps of a truncated episode and the one that resets it, so that resets get their true share.
CYCLE = 2 * CARDS + 1


@dataclass
class Work:
    """A call that does `units` of work, and its best time for one."""

    run: Callable[[], object]
    units: int
    best_ns: float = math.inf

    def time(self) -> None:
        gc.disable()
        start = time.perf_counter_ns()
        self.run()
        self.best_ns = min(self.best_ns, (time.perf_counter_ns() - start) / self.units)
        gc.enable()


@dataclass
class Row:
    name: str
    unit: str
    peer_name: str
    ours: Work
    peers: list[Work]  # The fastest counts.


def random_actions(*shape: int) -> np.ndarray:
    return np.random.default_rng(0).integers(CARDS, size=shape)


def step_batch(
    envs: gymnasium.vector.VectorEnv,
    cycles: int,
    encode: Callable[[np.ndarray], object] | None = None,
) -> Work:
    actions = list(random_actions(cycles * CYCLE, envs.num_envs))
    envs.reset(seed=0)

    def run() -> None:
        for batch in actions:
            observations = envs.step(batch)[0]
            if encode:
                encode(observations)

    return Work(run, len(actions) * envs.num_envs)


def step_one(env: gymnasium.Env[Any, Any], steps: int) -> Work:
    actions = random_actions(steps).tolist()
    env.reset(seed=0)

    def run() -> None:
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()

    return Work(run, steps)


def step_in_jax(envs: int, cycles: int, *, one_hot: bool) -> Work:
    actions = random_actions(cycles * CYCLE, envs)
    return Work(jax_peer.rollout(actions, one_hot=one_hot), actions.size)


def permute(boards: int, cards: int, dtype: type) -> Work:
    faces = np.tile(np.arange(cards) // 2, (boards, 1)).astype(dtype)
    generator = np.random.default_rng(0)
    return Work(lambda: generator.permuted(faces, axis=1, out=faces), boards)


def deal(boards: int, cards: int) -> Work:
    def run() -> None:
        for seed in range(10):
            libmatch.deal_many(boards, cards, seed * boards)

    return Work(run, 10 * boards)


def rows(envs: int, steps: int, boards: int) -> Iterator[Row]:
    jax_peer.check_against(gymnasium.make(ENV_ID))
    yield Row(
        f"{envs:,} environments of `ConcentrationHard`",
        "step",
        "JAX",
        step_batch(gymnasium.make_vec(ENV_ID, envs), cycles=10),
        [step_in_jax(envs, 10, one_hot=False)],
    )
    # POPGym gets no wrapper, no second copy of the observations, and no mask to make.
    peer = gymnasium.vector.SyncVectorEnv([ConcentrationHard] * envs, copy=False)
    yield Row(
        "The same",
        "step",
        "POPGym under `SyncVectorEnv`",
        step_batch(gymnasium.make_vec(ENV_ID, envs, "vector_entry_point"), cycles=10),
        [step_batch(peer, cycles=1)],
    )
    yield Row(
        "The same, one-hot",
        "step",
        "JAX",
        step_batch(gymnasium.make_vec(ENV_ID, envs, one_hot=True), cycles=3),
        [step_in_jax(envs, 3, one_hot=True)],
    )
    eye = np.eye(14, dtype=np.float32)
    yield Row(
        "The same, one-hot",
        "step",
        "The plain step and a line of NumPy",
        step_batch(gymnasium.make_vec(ENV_ID, envs, one_hot=True), cycles=3),
        [
            step_batch(gymnasium.make_vec(ENV_ID, envs), 3, encode)
            for encode in (lambda faces: eye[faces], lambda faces: eye.take(faces, axis=0))
        ],
    )
    yield Row(
        "One environment",
        "step",
        "POPGym",
        step_one(gymnasium.make(ENV_ID), steps),
        [step_one(ConcentrationHard(), steps)],
    )
    for cards in (16, CARDS):
        yield Row(
            f"{boards:,} boards of {cards}",
            "board",
            "NumPy's `Generator.permuted`",
            deal(boards, cards),
            [permute(boards, cards, dtype) for dtype in (np.uint8, np.int64)],
        )


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench python", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a tiny run, to see that it works")
    quick = parser.parse_args().quick
    games = 100 if quick else 100_000
    alone, shared = (
        Work(partial(libmatch.simulate, "normal", games=games, seed=0, workers=workers), games)
        for workers in (1, 2)
    )
    for work in (alone, shared) * 9:
        work.time()
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})

    table = list(rows(2, 200, 100) if quick else rows(1024, 50_000, 100_000))
    for _ in range(1 if quick else 9):
        for row in table:
            for work in (row.ours, *row.peers):
                work.time()

    print("| Work | Peer | Unit | ns | Peer ns | x peer |\n|---|---|---|--:|--:|--:|")
    for row in table:
        ours, peer = row.ours.best_ns, min(work.best_ns for work in row.peers)
        figures = f"{ours:,.1f} | {peer:,.1f} | {peer / ours:,.1f}x"
        print(f"| {row.name} | {row.peer_name} | {row.unit} | {figures} |")
    figures = (
        f"{shared.best_ns:,.1f} | {alone.best_ns:,.1f} | {alone.best_ns / shared.best_ns:.1f}x"
    )
    print(f"| `simulate` with two workers | One worker | game | {figures} |")


if __name__ == "__main__":
    main()
