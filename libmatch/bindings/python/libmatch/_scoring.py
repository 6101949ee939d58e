"""Ways to rank the players of a game."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, Self

from libmatch import _core
from libmatch._view import Stats


@dataclass(frozen=True, slots=True, kw_only=True)
class Standing:
    """One player's place. Ranks count from 1, and tied players share one: 1, 1, 3."""

    player: int
    rank: int
    score: float | None


@dataclass(frozen=True)
class _BuiltIn:
    """One of the library's scores, held by name so that it can be compared and pickled."""

    name: str
    weights: tuple[float, ...]

    def native(self) -> _core.Scoring:
        make: Callable[..., _core.Scoring] = getattr(_core, self.name)
        return make(*self.weights)

    def __call__(self, stats: Stats) -> float | None:
        return self.native()(stats)

    def __repr__(self) -> str:
        return f"<{self.name}{self.weights or ''}>"


@dataclass(frozen=True, slots=True)
class Scoring:
    """A way to score: any function of the statistics, and which way is better.

    The function may return None for no score yet.
    """

    score: Callable[[Stats], float | None]
    direction: Literal["higher-wins", "lower-wins"] = "higher-wins"

    @classmethod
    def fewest_turns(cls) -> Self:
        """Score by turns taken; lower wins."""
        return cls._built_in("fewest_turns")

    @classmethod
    def accuracy(cls) -> Self:
        """Score by matches per turn."""
        return cls._built_in("accuracy")

    @classmethod
    def groups_found(cls) -> Self:
        """Score by matches made, as at a table."""
        return cls._built_in("groups_found")

    @classmethod
    def points(
        cls,
        *,
        per_match: float = 100,
        streak_bonus: float = 50,
        miss_penalty: float = 10,
        per_second_left: float = 1,
    ) -> Self:
        """Score by points for matches, streaks and time left, less a penalty for misses."""
        return cls._built_in("points", per_match, streak_bonus, miss_penalty, per_second_left)

    def standings(self, players: Iterable[Stats]) -> tuple[Standing, ...]:
        """Rank the `View.players` of one game, best first.

        A player without a score ranks below any number, and one who resigned below all others.
        Under the built-in scores, it never pays to lose one's last life or turn early.
        """
        score = self.score.native() if isinstance(self.score, _BuiltIn) else self.score
        return _core.standings(players, score, self.direction)

    @classmethod
    def _built_in(cls, name: str, *weights: float) -> Self:
        score = _BuiltIn(name, weights)
        return cls(score, "lower-wins" if score.native().lower_wins() else "higher-wins")
