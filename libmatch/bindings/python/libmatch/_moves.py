"""What goes into a game, and what comes out."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

ActionKind = Literal["pick", "put-away", "pass", "peek", "resign", "restart-clock"]
Ending = Literal["won", "timed-out", "resigned", "out-of-lives", "out-of-turns"]
EventKind = Literal[
    "shown",
    "matched",
    "missed",
    "collected",
    "hidden",
    "passed",
    "turn-changed",
    "peeked",
    "resigned",
    "ended",
    "previewed",
    "preview-ended",
    "turn-timed-out",
    "clock-restarted",
]


@dataclass(frozen=True, slots=True)
class Action:
    """A move, as a value. Make one with the class methods; the game judges it."""

    kind: ActionKind
    slots: tuple[int, ...] = ()
    player: int | None = None

    @classmethod
    def pick(cls, *slots: int) -> Self:
        """Turn one card, or a whole group when picking together."""
        return cls("pick", slots)

    @classmethod
    def put_away(cls) -> Self:
        """End a reveal or the preview now."""
        return cls("put-away")

    @classmethod
    def pass_turn(cls) -> Self:
        """Give up the turn, and hide any card that it has shown. It counts as a turn."""
        return cls("pass")

    @classmethod
    def peek(cls) -> Self:
        """Open `Game.board` until the next move, and mark the game as assisted."""
        return cls("peek")

    @classmethod
    def resign(cls) -> Self:
        """Leave the game. The others play on while two remain."""
        return cls("resign")

    @classmethod
    def restart_clock(cls) -> Self:
        """Start a turn's clock that is waiting because everyone timed out. It is no turn."""
        return cls("restart-clock")

    def by(self, player: int) -> Self:
        """Return this move in a player's name.

        It is then refused out of turn, unless it is `resign` or `restart_clock`.
        """
        return replace(self, player=player)


@dataclass(frozen=True, slots=True)
class Move:
    """An accepted action, and when it was made."""

    action: Action
    time: float


class Card(NamedTuple):
    """A card that has been turned up."""

    slot: int
    face: int


@dataclass(frozen=True, slots=True)
class Event:
    """One thing that happened, in a form that every player may see.

    Later releases may add kinds: ignore those you do not know.

    Attributes:
        player: Who had the turn; for "turn-changed" who has it now, and for "resigned" who left.
        cards: The one card that was "shown" or "previewed", or the turn's cards that were
            "matched", "missed", "collected" or "hidden".
        ending: How the game "ended".
    """

    kind: EventKind
    player: int = 0
    time: float = 0.0
    cards: tuple[Card, ...] = ()
    ending: Ending | None = None
