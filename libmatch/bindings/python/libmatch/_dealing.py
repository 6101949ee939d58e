"""Dealing and shuffling. A seed is from 0 to 2**64 - 1, and means the same in every release."""

from collections.abc import MutableSequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from libmatch import _core


def deal(cards: int, seed: int, *, group_size: int = 2) -> NDArray[np.uint8]:
    """Return the seed's board: the faces 0, 1, 2..., each `group_size` times, shuffled."""
    return _core.deal(cards, seed, group_size)


def deal_many(
    boards: int, cards: int, first_seed: int, *, group_size: int = 2
) -> NDArray[np.uint8]:
    """Return, one to a row, the boards that `deal` gives for `first_seed`, `first_seed + 1`..."""
    return _core.deal_many(boards, cards, first_seed, group_size)


def shuffle(items: MutableSequence[Any] | NDArray[Any], seed: int) -> None:
    """Shuffle a list, or an array along its first axis, in place.

    The order depends only on the seed and the number of items.
    """
    if isinstance(items, np.ndarray):
        if not items.flags.writeable:
            raise ValueError("items is a read-only array")
        items[...] = items[_core.shuffled_order(len(items), seed)]
    elif isinstance(items, MutableSequence):
        shuffled = [items[index] for index in _core.shuffled_order(len(items), seed).tolist()]
        for index, item in enumerate(shuffled):
            items[index] = item
    else:
        raise TypeError(f"items must be a list or an array, not {type(items).__name__}")
