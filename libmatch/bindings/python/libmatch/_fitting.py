"""Measuring a player's memory, and fitting a game to it."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from libmatch import _core
from libmatch._bots import Memory
from libmatch._pickling import growing
from libmatch._rules import Rules


@dataclass(frozen=True, slots=True)
class RecallTest:
    """A turn that tested a memory: its first card was new, and that card's partner had been seen.

    Attributes:
        age: Cards turned up since the partner last was.
        choices: What a guess would be among: the partner and the cards never seen, but at least 2.
        recalled: Whether the second pick was the partner.
        turn: Its index in `Record.review_turns`.
    """

    player: int
    age: int
    choices: int
    recalled: bool
    turn: int = 0


@growing
@dataclass(frozen=True, slots=True, kw_only=True)
class MemoryEstimate:
    """What some tests say about a half-life.

    Attributes:
        half_life: The median.
        low: The 5th percentile.
        high: The 95th percentile.
        memory: For `make_bot` or `fair_limits`. It has that half-life, and a spread that joins a
            person's good and bad games to the estimate's own uncertainty.
        tests: How many tests it rests on. None in an estimate that 1.3 pickled.
    """

    half_life: float
    low: float
    high: float
    memory: Memory
    tests: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class FairLimits:
    """A value for `Rules.lives`, and one for `Rules.turn_limit`. Either alone gives the chance."""

    lives: int
    turns: int


def estimate_memory(
    tests: Iterable[RecallTest], expected: float = _core.usual_half_life
) -> MemoryEstimate:
    """Estimate a half-life from one player's tests, of any number of games.

    With none it is the `expected` one. Any objects with the attributes `age`, `choices` and
    `recalled` will do, such as the rows of `DataFrame.itertuples()`. Tests with more than one
    `player` raise `MatchError`.
    """
    return _core.estimate_memory(tests, expected)


def recall_chance(half_life: float, age: float, choices: float = math.inf) -> float:
    """Return the model's chance that a test succeeds. Without `choices`, luck is left out."""
    chance = _core.recall_chance(half_life, age, choices)
    if math.isnan(chance):
        raise ValueError("half_life must be over 0, age 0 or more, and choices 1 or more")
    return chance


def fair_limits(
    memory: Memory | str,
    cards: int,
    rules: Rules | None = None,
    chance: float = 0.75,
    *,
    group_size: int = 2,
    sides: bool = False,
) -> FairLimits:
    """Return the fewest lives, and the fewest turns, that let a memory win with this chance.

    It simulates, and always gives the same answer. The rules' own lives, turn limit and clocks are
    ignored. It raises `MatchError` if the answer would take over two million turns.
    """
    if isinstance(memory, str):
        memory = Memory.of_level(memory)
    rules = Rules() if rules is None else rules
    return _core.fair_limits(memory, cards, rules, chance, group_size, sides)
