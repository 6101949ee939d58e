"""How a board is played."""

from dataclasses import dataclass
from typing import Literal

from libmatch import _core
from libmatch._pickling import growing

Picking = Literal["one-at-a-time", "together"]
Reveal = float | Literal["until-put-away"] | None


@growing
@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """How a board is played. The default is the table game for one player, with no clock.

    A reveal is the time for which a finished turn's cards stay up: seconds, "until-put-away", or
    None for cards that show only in the events.

    Attributes:
        picking: Whether each card shows as it is picked, or one action names the whole turn.
        players: 1 to 8.
        match_keeps_turn: Whether the player who makes a match goes again.
        time_limit: Seconds for the whole game, on one clock for all players.
        time_per_group: In place of `time_limit`, seconds for each group on the board.
        reveal_pauses_clock: Whether reveals are left out of the time used.
        preview: A reveal of every card before the first turn. The time limit starts after it.
        lives: For each player. One with no life or no turn left is out, and the others play on.
        life_lost_on: Which misses cost a life: all, or only those that the review calls a slip.
            A pass or a time-out always does.
        turn_limit: Turns for each player.
        turn_time: Seconds for one turn. Once everyone still in has timed out in a row, the turn's
            clock waits for the next pick, or for `Action.restart_clock`.
        help_allowed: Whether `Action.grant` and `Action.glimpse` are accepted.
        face_up: Which cards lie open: every view has their faces, and they are picked like any
            other. "first-side" needs a board with sides.
        time_per_match: Seconds that a match adds to the time left. It needs a time limit.
        time_per_miss: The same for a miss, a pass or a time-out, and so negative for a penalty.
    """

    picking: Picking = "one-at-a-time"
    players: int = 1
    match_keeps_turn: bool = True
    peek_allowed: bool = False
    time_limit: float | None = None
    time_per_group: float | None = None
    match_reveal: Reveal = None
    miss_reveal: Reveal = None
    reveal_pauses_clock: bool = False
    preview: Reveal = None
    lives: int | None = None
    life_lost_on: Literal["miss", "slip"] = "miss"
    turn_limit: int | None = None
    turn_time: float | None = None
    help_allowed: bool = False
    face_up: Literal["none", "first-side", "all"] = "none"
    time_per_match: float = 0.0
    time_per_miss: float = 0.0

    def __post_init__(self) -> None:
        _core.check_rules(self)
