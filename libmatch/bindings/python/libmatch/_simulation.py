"""Many games between bots."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from libmatch import _core
from libmatch._board import Grid
from libmatch._bots import Bot, Memory
from libmatch._errors import MatchError
from libmatch._rules import Rules


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Simulation:
    """The results of `simulate`, with a row for each game.

    Attributes:
        turns: A column for each player.
        matches: A column for each player.
        cleared: Whether every card was matched before the game could end in another way.
    """

    turns: NDArray[np.int64]
    matches: NDArray[np.int64]
    cleared: NDArray[np.bool_]


def simulate(
    *bots: str | Memory | Callable[[int], Bot],
    games: int,
    seed: int,
    rows: int = 4,
    columns: int = 4,
    group_size: int = 2,
    rules: Rules | None = None,
    time_per_move: float = 0.0,
    give_up_after: int = _core.give_up_after,
) -> Simulation:
    """Play the boards of `seed`, `seed + 1`... as `Game.autoplay` would, with new bots for each.

    Each of `bots` is a player: a level, or a function that makes a bot from a seed. On the board of
    seed s, player p's bot has the seed `(8 * s + p) % 2**64`. With levels alone the games run
    without the GIL, so threads can share the work. Ctrl-C stops them.
    """
    if rules is None:
        rules = Rules(players=len(bots))
    elif isinstance(rules, Rules) and rules.players != len(bots):
        message = f"The rules have players={rules.players}, but the bots number {len(bots)}."
        raise MatchError(message, "bad-rules")
    first = _core.deal_board(Grid(rows, columns), seed, group_size)
    turns, matches, cleared = _core.simulate(
        games, bots, first, rules, give_up_after, time_per_move
    )
    return Simulation(turns=turns, matches=matches, cleared=cleared)
