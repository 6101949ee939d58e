"""What goes into a game, and what comes out."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from typing import Literal, NamedTuple, Self

from libmatch import _core
from libmatch._pickling import growing
from libmatch._rules import Reveal

ActionKind = Literal[
    "pick", "put-away", "pass", "peek", "resign", "restart-clock", "grant", "glimpse", "close"
]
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
    "granted",
    "reopened",
    "glimpse-began",
    "glimpsed",
    "glimpse-ended",
    "closed",
    "opened",
]


@growing
@dataclass(frozen=True, slots=True)
class Action:
    """A move, as a value. Make one with the class methods; the game judges it.

    Attributes:
        slots: The cards that a pick or a glimpse names.
        time: What a grant adds, with `lives` and `turns`.
        length: How long a glimpse lasts.
        every_card: Whether a glimpse shows all the face-down cards, and so names none.
        clocks_wait: Whether a grant that reopens the game leaves its clocks waiting for the next
            move. One that is made with no `now` always does.
    """

    kind: ActionKind
    slots: tuple[int, ...] = ()
    player: int | None = None
    time: float = 0.0
    lives: int = 0
    turns: int = 0
    length: Reveal = None
    every_card: bool = False
    clocks_wait: bool = False

    @classmethod
    def pick(cls, *slots: int) -> Self:
        """Turn one card, or a whole group when picking together."""
        return cls("pick", slots)

    @classmethod
    def put_away(cls) -> Self:
        """End a reveal, the preview or a glimpse now."""
        return cls("put-away")

    @classmethod
    def pass_turn(cls) -> Self:
        """Give up the turn, and hide any card that it has shown. It counts as a turn."""
        return cls("pass")

    @classmethod
    def peek(cls) -> Self:
        """Open `Game.board` until the next move or player, and mark the game as assisted."""
        return cls("peek")

    @classmethod
    def resign(cls) -> Self:
        """Leave the game. The others play on while two remain. One who is out cannot resign."""
        return cls("resign")

    @classmethod
    def restart_clock(cls) -> Self:
        """Start a clock that is waiting, after time-outs or a reopening. It costs no turn."""
        return cls("restart-clock")

    @classmethod
    def grant(cls, *, time: float = 0.0, lives: int = 0, turns: int = 0) -> Self:
        """Add seconds to the clock, or lives or turns to a player. It needs `Rules.help_allowed`.

        It brings back a player who is out, and reopens a game that ended when that limit ran out.
        With several players, lives and turns need a name: see `by`.
        """
        return cls("grant", time=time, lives=lives, turns=turns)

    @classmethod
    def glimpse(
        cls, length: float | Literal["until-put-away"], slots: Iterable[int] | None = None
    ) -> Self:
        """Show some face-down cards, or all, between turns. It needs `Rules.help_allowed`.

        The clocks stop meanwhile. A card that was seen only in a glimpse makes no miss a slip.
        """
        if slots is None:
            return cls("glimpse", length=length, every_card=True)
        return cls("glimpse", tuple(slots), length=length)

    @classmethod
    def close(cls) -> Self:
        """Close a game that has ended, for good: no grant can reopen it, and its board opens."""
        return cls("close")

    def by(self, player: int) -> Self:
        """Return this move in a player's name.

        It is then refused out of turn, unless it is `resign`, `restart_clock`, `grant` or `close`.
        A grant goes to the player named.
        """
        return replace(self, player=_core.check_player(player))

    def __repr__(self) -> str:
        always = ("kind", "slots", "player")
        shown = [f.name for f in fields(self) if f.name in always or getattr(self, f.name)]
        return f"Action({', '.join(f'{name}={getattr(self, name)!r}' for name in shown)})"


@dataclass(frozen=True, slots=True)
class Move:
    """An accepted action, and when it was made."""

    action: Action
    time: float


class Card(NamedTuple):
    """A card that has been turned up."""

    slot: int
    face: int


@growing
@dataclass(frozen=True, slots=True)
class Event:
    """One thing that happened, in a form that every player may see.

    Later releases may add kinds: ignore those you do not know.

    Attributes:
        player: Who had the turn; for "turn-changed" who has it now, for "resigned" who left, and
            for "granted" who was helped.
        cards: The one card that was "shown", "previewed", "glimpsed" or "opened", or the turn's
            cards that were "matched", "missed", "collected" or "hidden".
        ending: How the game "ended".
        life_lost: Whether this miss, pass or time-out cost a life.
        streak: For a match, how many its player has made in a row.
    """

    kind: EventKind
    player: int = 0
    time: float = 0.0
    cards: tuple[Card, ...] = ()
    ending: Ending | None = None
    life_lost: bool = False
    streak: int = 0
