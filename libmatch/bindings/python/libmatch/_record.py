"""Saving, resuming and reviewing."""

from copy import deepcopy
from os import PathLike
from typing import Self

import numpy as np
from numpy.typing import NDArray

from libmatch import _core
from libmatch._analysis import PickReview, Review, TurnReview
from libmatch._board import Board
from libmatch._files import read_save, write_save
from libmatch._fitting import RecallTest
from libmatch._game import Game
from libmatch._moves import Event, Move
from libmatch._rules import Rules


class Record(Game):
    """A game with its history. It gives the board away, so keep it from players who might cheat.

    Attributes:
        notes: Your own keys and values, such as a player's name. They are saved with the game.
    """

    notes: dict[str, str]

    def __init__(self, board: Board, rules: Rules | None = None) -> None:
        """Begin as a `Game` does, with no notes."""
        super().__init__(board, rules)
        self.notes = {}

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """Read a game that any front end saved, in UTF-8 or in UTF-16 with a byte-order mark."""
        return cls.from_text(read_save(path))

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Read the text of a saved game. An error's message names the line at fault."""
        record = object.__new__(cls)
        record._record, record.notes = _core.load(text)
        return record

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game to a file, whole or not at all.

        It raises `OSError` for a file that is read-only, or that a running terminal game holds.
        """
        write_save(path, self.to_text())

    def to_text(self) -> str:
        """Return the text that `save` writes. Its clock is at the last time the game was told."""
        return self._record.save(self.notes)

    def board(self) -> Board:
        """Return every face, at any time."""
        return self._record.board()

    def moves(self) -> tuple[Move, ...]:
        """Return every accepted action, in order."""
        return self._record.moves()

    def events(self) -> tuple[Event, ...]:
        """Return every event that the calls so far have returned, to bring a bot up to date."""
        return self._record.events()

    def review(self) -> tuple[Review, ...]:
        """Return the sums of `review_turns`, indexed by player."""
        return _core.review(self._record)

    def review_turns(self) -> tuple[TurnReview, ...]:
        """Judge every turn so far. `pandas.DataFrame` takes the result as it is."""
        return _core.review_turns(self._record)

    def review_picks(self) -> tuple[PickReview, ...]:
        """Return a flat row for each card turned. `pandas.DataFrame` takes the result as it is."""
        return _core.review_picks(self._record)

    def recall_tests(self) -> tuple[RecallTest, ...]:
        """Return every player's recall tests, as flat rows."""
        return _core.recall_tests(self._record)

    def resampled(self, seed: int) -> Self:
        """Return the same game, with the cards that no event has shown shuffled afresh.

        It is one way that the game might really be, for a bot that searches. Each way is as likely
        as any other, wherever those cards really are. Its board has no seed.
        """
        twin = deepcopy(self)
        twin._record = self._record.resampled(seed)
        return twin

    def par_distribution(self) -> NDArray[np.float64]:
        """Return `turn_distribution` for this board and these rules; empty if there is no par."""
        return _core.par_distribution(self._record)
