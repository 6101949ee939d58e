"""The one state machine: actions go in, events and views come out."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import replace
from typing import Any, Self

from libmatch import _core
from libmatch._board import Board
from libmatch._bots import Bot
from libmatch._moves import Action, Card, Event
from libmatch._rules import Rules
from libmatch._view import View


class Game:
    """A game of Memory. Copy or pickle it to keep a position.

    It has no clock, so each call takes the seconds since the game began. A time earlier than one
    already seen counts as that one, so a game without timed rules can leave it out. The calls
    return every event: those of the start, such as the preview's cards, come with the first.
    """

    def __init__(self, board: Board, rules: Rules | None = None) -> None:
        """Begin at time 0, with player 0 to move."""
        self._record = _core.start(board, Rules() if rules is None else rules)

    def apply(self, action: Action, now: float = 0.0) -> tuple[Event, ...]:
        """Advance to `now`, make the move, and return what happened.

        A refused move raises `MatchError`, and changes nothing but the time.
        """
        return self._record.apply(action, now)

    def apply_from(self, seat: int, action: Action, now: float = 0.0) -> tuple[Event, ...]:
        """As `apply`, for a host with an action that the client in this seat sent.

        It is made as `seat`, whatever name it bears. A grant, a glimpse, a close, and putting away
        what is timed are refused.
        """
        if isinstance(action, Action):
            action = replace(action, player=None)
        return self._record.apply_from(seat, action, now)

    def advance(self, now: float) -> tuple[Event, ...]:
        """Let time pass, which may end a reveal, a turn or the game. Return what happened."""
        return self._record.advance(now)

    def can_apply(self, action: Action) -> bool:
        """Return whether `apply` would accept this action if no time passed."""
        return self._record.can_apply(action)

    def pickable(self, named: Iterable[int] = ()) -> tuple[int, ...]:
        """Return the slots that may be picked next, after those `named` when picking together."""
        return self._record.pickable(named)

    def hint(self) -> tuple[Card, ...]:
        """Return the cards, if any, that are sure to make this turn a match.

        It is for the player who has the turn, and counts their peek.
        """
        return self._record.hint()

    def view(self) -> View:
        """Return what players may see."""
        return self._record.view()

    def board(self) -> Board:
        """Return every face, during a peek or once the game is over for good. Otherwise raise."""
        return self._record.open_board()

    def autoplay(
        self,
        *bots: Bot,
        time_per_move: float = 0.0,
        give_up_after: int = _core.give_up_after,
    ) -> None:
        """Let one bot for each player move until the game is over, telling each every event.

        A built-in bot is first told any earlier events that it has not observed.

        It raises `MatchError` if a bot's move is refused, or after `give_up_after` turns in a row
        without a match. After that, or a bot's own exception, the game stays as far as it came.
        """
        _core.autoplay(self._record, bots, give_up_after, time_per_move)

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return self._record.equals(other._record) and self._attributes() == other._attributes()

    def __repr__(self) -> str:
        view = self.view()
        groups = view.groups_found + view.groups_left
        return (
            f"<{type(self).__name__} {view.grid.rows} x {view.grid.columns}, "
            f"players={len(view.players)}, turns={view.turns}, "
            f"found={view.groups_found}/{groups}, {view.ending or view.phase}>"
        )

    def __copy__(self) -> Self:
        return deepcopy(self)

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = memo[id(self)] = object.__new__(type(self))
        vars(twin).update(deepcopy(self._attributes(), memo), _record=self._record.copy())
        return twin

    def __getstate__(self) -> tuple[str, dict[str, Any]]:
        # The text of a record is the one form that every later release reads.
        return self._record.save({}), self._attributes()

    def __setstate__(self, state: tuple[str, dict[str, Any]]) -> None:
        text, attributes = state
        vars(self).update(attributes, _record=_core.load(text)[0])

    def _attributes(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_record"}
