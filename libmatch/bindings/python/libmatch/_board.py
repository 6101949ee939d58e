"""Boards, and positions on them."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from libmatch import _core
from libmatch._pickling import growing

Notation = Literal["slot-numbers", "coordinates-from-0", "coordinates-from-1"]


@growing
@dataclass(frozen=True, slots=True)
class Grid:
    """The shape of a board, of at most 512 cells. Slots count from 0, row by row, and skip holes.

    A notation is how people write a position. The second slot of the top row is "2" in
    "slot-numbers", "0,1" in "coordinates-from-0" and "1,2" in "coordinates-from-1". With
    `column_first`, coordinates are x, y.

    Attributes:
        holes: The row and the column of each cell that holds no card.
    """

    rows: int
    columns: int
    holes: tuple[tuple[int, int], ...] = ()

    def __post_init__(self) -> None:
        checked = _core.check_grid(self)
        # A small NumPy integer would overflow in `size`.
        object.__setattr__(self, "rows", checked.rows)
        object.__setattr__(self, "columns", checked.columns)
        object.__setattr__(self, "holes", checked.holes)

    @staticmethod
    def from_text(picture: str) -> "Grid":
        """Read lines of equal length, with "#" for a card and "." for a hole."""
        return _core.grid_from_text(picture)

    @staticmethod
    def parse_size(text: str) -> "Grid":
        """Read rows and columns as a person typed them, such as "5 x 4"."""
        return _core.parse_size(text)

    @staticmethod
    def fit(cards: int, width: float, height: float) -> "Grid":
        """Return the grid of exactly so many square cards on which they are largest in a window."""
        return _core.fit_grid(cards, width, height)

    @staticmethod
    def wrap(cards: int, width: float, height: float) -> "Grid":
        """As `fit`, but the last row may end in holes."""
        return _core.wrap_grid(cards, width, height)

    @property
    def size(self) -> int:
        """The number of slots."""
        return self.rows * self.columns - len(self.holes)

    def to_text(self) -> str:
        """Return the picture that `from_text` reads."""
        return _core.grid_text(self)

    def slot_at(self, row: int, column: int) -> int:
        """Return the slot at a row and a column, both from 0."""
        return _core.slot_at(self, row, column)

    def coordinate_of(self, slot: int) -> tuple[int, int]:
        """Return the row and the column of a slot, both from 0."""
        return _core.coordinate_of(self, slot)

    def parse_slot(
        self, text: str, notation: Notation = "slot-numbers", *, column_first: bool = False
    ) -> int:
        """Read one position as a person typed it, such as "7", "1 2" or "(1, 2)"."""
        return _core.parse_slot(self, text, notation, column_first)

    def parse_slots(
        self, text: str, notation: Notation = "slot-numbers", *, column_first: bool = False
    ) -> tuple[int, ...]:
        """Read one or more positions, such as a whole turn: "3 7" or "(1,1) (4,4)"."""
        return _core.parse_slots(self, text, notation, column_first)

    def format_slot(
        self, slot: int, notation: Notation = "slot-numbers", *, column_first: bool = False
    ) -> str:
        """Write a position as "7" or "1,2", which `parse_slot` reads back."""
        return _core.format_slot(self, slot, notation, column_first)


@growing
@dataclass(frozen=True, slots=True)
class Board:
    """Every card's face and place. It is the game's secret: give players a `View`.

    Attributes:
        faces: Numbers from 0 to 255, indexed by slot. Each comes in whole groups.
        group_size: How many cards make a match, 2 to 4.
        seed: The seed that it was dealt from, if it was dealt.
        sides: Whether it has a side for each card of a group, such as questions and answers. Each
            is a run of slots that holds each face equally often. A turn takes one card from each.
    """

    grid: Grid
    faces: tuple[int, ...]
    group_size: int = 2
    seed: int | None = field(default=None, init=False)
    sides: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "faces", _core.check_board(self).faces)

    @staticmethod
    def deal(
        rows: int,
        columns: int,
        seed: int | None = None,
        *,
        group_size: int = 2,
        sides: bool = False,
    ) -> "Board":
        """Return the seed's board. Without sides, its faces are those of `libmatch.deal`.

        Without a seed it is dealt from `secrets`, so nobody can predict it.
        """
        return Board.deal_on(Grid(rows, columns), seed, group_size=group_size, sides=sides)

    @staticmethod
    def deal_on(
        grid: Grid, seed: int | None = None, *, group_size: int = 2, sides: bool = False
    ) -> "Board":
        """As `deal`, on any grid. A seed deals the same faces into every shape of one size."""
        if seed is None:
            random = secrets.token_bytes(_core.random_bytes_per_board)
            return _core.deal_random_board(grid, random, group_size, sides)
        return _core.deal_board(grid, seed, group_size, sides)

    @staticmethod
    def from_rows(
        rows: Iterable[Iterable[int]], *, group_size: int = 2, sides: bool = False
    ) -> "Board":
        """Return the board with these rows of faces, such as a two-dimensional array."""
        return _core.board_from_rows(rows, group_size, sides)

    def copies(self, seed: int) -> tuple[int, ...]:
        """Return which copy of its face each card is, from 0, indexed by slot.

        With it, one card of a pair can show a word and the other its picture. With sides, each
        side is numbered by itself.
        """
        return _core.copies(self, seed)
