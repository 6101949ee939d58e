"""Ways to rank the players of a game."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields
from typing import Any, Literal, Self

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


@dataclass(frozen=True)
class _BuiltInRanksLast:
    """The `ranks_last` of one of the library's scores."""

    score: _BuiltIn

    def __call__(self, stats: Stats) -> bool:
        return self.score.native().ranks_last(stats)


@dataclass(frozen=True, slots=True)
class Scoring:
    """A way to score: any function of the statistics, and which way is better.

    Attributes:
        score: It may return None for no score yet.
        ranks_last: The players for whom it is true rank below the rest, whatever their scores,
            and among themselves by their matches.
        matches_first: Whether more matches rank above fewer, before anything else is compared.
    """

    score: Callable[[Stats], float | None]
    direction: Literal["higher-wins", "lower-wins"] = "higher-wins"
    ranks_last: Callable[[Stats], bool] | None = None
    matches_first: bool = False

    @classmethod
    def fewest_turns(cls) -> Self:
        """Score by turns taken; lower wins. More matches rank first."""
        return cls._built_in("fewest_turns")

    @classmethod
    def accuracy(cls) -> Self:
        """Score by matches per turn. More matches rank first."""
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
        """Rank the players of one game or of several, best first.

        A player without a score ranks below any number, and one who resigned below all others.
        Under the built-in scores, it never pays to lose one's last life or turn early.
        """
        return _core.standings(players, self)

    @classmethod
    def _built_in(cls, name: str, *weights: float) -> Self:
        score = _BuiltIn(name, weights)
        native = score.native()
        return cls(
            score,
            "lower-wins" if native.lower_wins() else "higher-wins",
            _BuiltInRanksLast(score),
            native.matches_first(),
        )


def _restore(self: Scoring, values: list[Any]) -> None:
    score, _, *rest = values
    # A pickle from 1.3 or earlier has only two fields. A built-in score implied the others.
    usual = Scoring._built_in(score.name, *score.weights) if isinstance(score, _BuiltIn) else None
    rest = rest or ([usual.ranks_last, usual.matches_first] if usual else [None, False])
    for field, value in zip(fields(self), [*values[:2], *rest], strict=True):
        object.__setattr__(self, field.name, value)


setattr(Scoring, "__setstate__", _restore)  # noqa: B010 - mypy knows no such attribute
