"""Questions and their answers, dealt as boards with sides."""

import secrets
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Self

from libmatch import _core
from libmatch._board import Board, Grid

Row = tuple[Hashable, Hashable]


@dataclass(frozen=True, slots=True)
class Dealt:
    """A board from a deck, with the questions on side 0 and the answers on side 1.

    Attributes:
        rows: Which row each card shows, indexed by slot, as an index into the deck's `rows`. It is
            as secret as the board.
    """

    board: Board
    rows: tuple[int, ...]


def _read_row(index: int, row: Iterable[Hashable]) -> Row:
    is_row = isinstance(row, Iterable) and not isinstance(row, str | bytes)
    cells = tuple(islice(row, 3)) if is_row else ()
    if len(cells) != 2:
        raise TypeError(f"row {index} must be a question and its answer")
    return cells[0], cells[1]


def _numbered(cells: Iterable[Hashable]) -> list[int]:
    numbers: dict[Hashable, int] = {}
    return [numbers.setdefault(cell, len(numbers)) for cell in cells]


class Deck:
    """A list of rows, in which a question may have several answers and an answer several questions.

    On each board that it deals, a question matches an answer exactly when the deck has that row.
    """

    def __init__(self, rows: Iterable[Iterable[Hashable]] | Mapping[Hashable, Hashable]) -> None:
        """Take up to a million pairs of strings or other hashable values. A repeat counts once."""
        pairs = islice(rows.items() if isinstance(rows, Mapping) else rows, _core.max_deck_rows + 1)
        self._rows = tuple(_read_row(index, row) for index, row in enumerate(pairs))
        self._deck = _core.make_deck(
            *(_numbered(row[side] for row in self._rows) for side in (0, 1))
        )

    @property
    def rows(self) -> tuple[Row, ...]:
        """The rows as they were given."""
        return self._rows

    @property
    def most_pairs(self) -> int:
        """How many pairs it can deal, whatever the seed."""
        return self._deck.most_pairs()

    def deal(self, grid: Grid, seed: int | None = None, first: Iterable[int] = ()) -> Dealt:
        """Deal the rows at the indexes in `first`, as far as they fit, and then rows by the seed.

        Without a seed it takes a random one. It raises `MatchError` for more than `most_pairs`.
        """
        return Dealt(*self._deck.deal(grid, secrets.randbits(64) if seed is None else seed, first))

    def __reduce__(self) -> tuple[type[Self], tuple[tuple[Row, ...]]]:
        return type(self), (self._rows,)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {len(self._rows)} rows, most_pairs={self.most_pairs}>"
