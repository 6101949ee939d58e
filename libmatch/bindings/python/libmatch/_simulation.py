"""Many games between bots."""

import operator
import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from libmatch import _core
from libmatch._board import Grid
from libmatch._bots import Bot, Memory
from libmatch._errors import MatchError
from libmatch._moves import Ending
from libmatch._pickling import growing
from libmatch._rules import Rules


@growing
@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Simulation:
    """The results of `simulate`, with a row for each game.

    `turns`, `matches`, `misses`, `slips` and `time_used` have a column for each player. The arrays
    from `seeds` on are empty in a result that 1.2 or earlier pickled.

    Attributes:
        cleared: Whether every card was matched before the game could end in another way.
        seeds: The seed of each board.
        ending: As `View.ending`.
    """

    turns: NDArray[np.int64]
    matches: NDArray[np.int64]
    cleared: NDArray[np.bool_]
    seeds: NDArray[np.uint64] = field(default_factory=lambda: np.empty(0, np.uint64))
    misses: NDArray[np.int64] = field(default_factory=lambda: np.empty(0, np.int64))
    slips: NDArray[np.int64] = field(default_factory=lambda: np.empty(0, np.int64))
    time_used: NDArray[np.float64] = field(default_factory=lambda: np.empty(0, np.float64))
    ending: NDArray[np.str_] = field(default_factory=lambda: np.empty(0, np.str_))


def _in_parts(
    play: Callable[[_core.Seeds], tuple[NDArray[Any], ...]], boards: _core.Seeds, threads: int
) -> tuple[NDArray[Any], ...]:
    """Play on several threads. An error or Ctrl-C stops them all."""
    size = min(2000, 1 + len(boards) // (4 * threads))
    firsts = range(0, len(boards), size)
    with ThreadPoolExecutor(threads) as pool:
        try:
            parts = pool.map(lambda first: play(boards.part(first, size)), firsts)
            return tuple(np.concatenate(column) for column in zip(*parts, strict=True))
        finally:
            boards.stop()


def simulate(
    *bots: str | Memory | Callable[[int], Bot],
    games: int | None = None,
    seed: int | None = None,
    seeds: Iterable[int] | None = None,
    rows: int = 4,
    columns: int = 4,
    grid: Grid | None = None,
    group_size: int = 2,
    sides: bool = False,
    rules: Rules | None = None,
    time_per_move: float = 0.0,
    give_up_after: int = _core.give_up_after,
    workers: int = 1,
) -> Simulation:
    """Play many games as `Game.autoplay` would, with new bots for each.

    Give `games` and a `seed`, which names the run: runs with different seeds are independent. Or
    give `seeds`, to play exactly those boards. A `grid` takes the place of `rows` and `columns`.

    Each of `bots` is a player: a level, a memory, or a function that makes a bot from a seed. On
    the board of seed s, player p's bot has the seed `(8 * s + p) % 2**64`. Without a function the
    games run without the GIL, on `workers` threads, or one for each CPU if that is -1. The results
    are the same for any number. Ctrl-C stops them.
    """
    if seeds is None and games is not None and seed is not None:
        boards = _core.simulation_seeds(seed, games)
    elif seeds is not None and games is None and seed is None:
        boards = _core.Seeds(seeds)
    else:
        raise TypeError("simulate needs either games and seed, or seeds")
    if grid is None:
        grid = Grid(rows, columns)
    elif (rows, columns) != (4, 4):
        raise TypeError("simulate takes either rows and columns, or a grid")
    if rules is None:
        rules = Rules(players=len(bots))
    elif isinstance(rules, Rules) and rules.players != len(bots):
        message = f"The rules have players={rules.players}, but the bots number {len(bots)}."
        raise MatchError(message, "bad-rules")
    threads = (os.cpu_count() or 1) if workers == -1 else operator.index(workers)
    if threads < 1:
        raise ValueError("workers must be 1 or more, or -1 for one for each CPU")

    def play(some: _core.Seeds) -> tuple[NDArray[Any], ...]:
        return _core.simulate(
            some, bots, grid, group_size, rules, give_up_after, time_per_move, sides
        )

    alone = threads == 1 or len(boards) < 2 or any(map(callable, bots))
    columns_played = play(boards) if alone else _in_parts(play, boards, threads)
    played, turns, matches, misses, slips, time_used, endings = columns_played
    names = get_args(Ending)
    return Simulation(
        seeds=played,
        turns=turns,
        matches=matches,
        misses=misses,
        slips=slips,
        time_used=time_used,
        ending=np.array(names)[endings],
        cleared=endings == names.index("won"),
    )
