"""A game as its players see it."""

from dataclasses import dataclass
from typing import Literal

from libmatch import _core
from libmatch._board import Grid
from libmatch._moves import Card, Ending
from libmatch._pickling import growing
from libmatch._rules import Rules

CardState = Literal["face-down", "turned", "matched", "open"]
Phase = Literal["picking", "revealing", "over"]


@growing
@dataclass(frozen=True, slots=True, kw_only=True)
class Stats:
    """One player's statistics.

    Attributes:
        turns: Matches, misses, passes and time-outs together.
        streak: Matches since the last turn without one.
        streak_matches: Matches that directly followed another of their own.
        time_used: Time on the clock during their turns.
        time_left: On the one clock that all players share, if there is a limit.
        timeouts: Turns whose time ran out.
        slips: Misses that the cards seen could have avoided.
        cleared: Whether they made the match that cleared the board.
    """

    turns: int = 0
    matches: int = 0
    misses: int = 0
    passes: int = 0
    streak: int = 0
    best_streak: int = 0
    streak_matches: int = 0
    time_used: float = 0.0
    time_left: float | None = None
    resigned: bool = False
    timeouts: int = 0
    lives_left: int | None = None
    turns_left: int | None = None
    slips: int = 0
    cleared: bool = False

    @property
    def out(self) -> bool:
        """Whether they have no life or no turn left. They keep their matches."""
        return _core.is_out(self)

    @property
    def accuracy(self) -> float | None:
        """Matches per turn, or None before the first turn."""
        return _core.accuracy()(self)


@growing
@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """A snapshot of all that is public and nothing else: safe to draw, or to send to any player.

    Attributes:
        faces: Indexed by slot, with None for a card that is face down.
        states: How each card lies, indexed by slot.
        turned: This turn's cards, until they are put away.
        remaining: The number of unmatched cards, indexed by face.
        player: Who has the turn. It moves on when a reveal ends.
        turns: Turns taken by all players.
        assisted: Whether anyone has peeked or had help.
        now: The latest time that the game was told, up to its end.
        time_used: `now`, less the time that the clock was stopped.
        next_deadline: When `Game.advance` will next have an event.
        previewing: Whether the reveal that is showing is the preview.
        matched_by: Who matched each card, indexed by slot. Empty in a view that 1.1 pickled.
        turn_time_left: None unless a turn's clock has started.
        glimpsing: Whether the reveal that is showing is a glimpse.
        can_reopen: Whether the game has ended but a grant may reopen it, which `Action.close`
            rules out.
        sides: Whether the board has sides, so that a turn takes a card from each.
        side_of: Each card's side, indexed by slot. Empty in a view that 1.3 or earlier pickled.
    """

    phase: Phase
    player: int
    faces: tuple[int | None, ...]
    states: tuple[CardState, ...]
    turned: tuple[Card, ...]
    remaining: tuple[int, ...]
    groups_found: int
    groups_left: int
    turns: int
    players: tuple[Stats, ...]
    ending: Ending | None
    assisted: bool
    previewing: bool
    now: float
    time_used: float
    time_left: float | None
    next_deadline: float | None
    grid: Grid
    group_size: int
    rules: Rules
    matched_by: tuple[int | None, ...] = ()
    turn_time_left: float | None = None
    glimpsing: bool = False
    can_reopen: bool = False
    sides: bool = False
    side_of: tuple[int, ...] = ()

    def to_text(self) -> str:
        """Return the board and the players as lines for people to read. The layout may change."""
        return _core.view_text(self)
