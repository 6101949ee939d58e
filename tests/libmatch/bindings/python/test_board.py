from dataclasses import replace

import numpy as np
import pytest

import libmatch
from libmatch import Board, Grid


def test_a_dealt_board_has_the_faces_of_its_seed():
    board = Board.deal(3, 4, seed=42, group_size=3)
    assert board.faces == tuple(libmatch.deal(12, 42, group_size=3))
    assert (board.grid, board.group_size, board.seed) == (Grid(3, 4), 3, 42)


def test_rows_an_array_and_flat_faces_make_the_same_board():
    rows = [[0, 1, 2], [2, 1, 0]]
    boards = {Board.from_rows(rows), Board.from_rows(np.array(rows))}
    assert boards == {Board(Grid(2, 3), np.ravel(rows))}


def test_a_board_with_other_faces_loses_its_seed():
    board = replace(Board.deal(2, 2, 1), faces=(7, 7, 9, 9))
    assert (board.faces, board.seed) == ((7, 7, 9, 9), None)


@pytest.mark.parametrize("rows", [[[0, 1]], [[0, 0], [1]], [[256, 256]], [[-1, -1]]])
def test_faces_that_make_no_board_are_refused(rows, refused):
    with refused("bad-board"):
        Board.from_rows(rows)


def test_each_pair_has_one_card_of_each_copy():
    board = Board.deal(4, 4, 3)
    cards = sorted(zip(board.faces, board.copies(3), strict=True))
    assert cards == [(face, copy) for face in range(8) for copy in (0, 1)]


@pytest.mark.parametrize(
    ("notation", "column_first", "text"),
    [
        ("slot-numbers", False, "7"),
        ("coordinates-from-0", False, "1,2"),
        ("coordinates-from-1", False, "2,3"),
        ("coordinates-from-1", True, "3,2"),
    ],
)
def test_a_position_is_written_and_read_in_each_notation(notation, column_first, text):
    grid = Grid(5, 4)
    assert grid.format_slot(6, notation, column_first=column_first) == text
    assert grid.parse_slot(text, notation, column_first=column_first) == 6
    assert grid.parse_slots(f"{text} {text}", notation, column_first=column_first) == (6, 6)


def test_slots_and_coordinates_map_to_each_other():
    assert Grid(5, 4).slot_at(row=1, column=2) == 6
    assert Grid(5, 4).coordinate_of(6) == (1, 2)
    assert Grid(np.uint8(16), np.uint8(32)).size == 512


def test_bad_sizes_and_positions_carry_their_codes(refused):
    with refused("bad-size"):
        Grid(23, 23)
    with refused("off-board"):
        Grid(2, 2).coordinate_of(-1)
    with refused("bad-text"):
        Grid(2, 2).parse_slot("x")
    with refused("bad-text", "notation: .*'coordinates-from-0'"):
        Grid(2, 2).parse_slot("1", "chess")


def test_a_board_without_a_seed_is_a_new_one_each_time():
    assert len({Board.deal(2, 2).faces for _ in range(3000)}) == 6
    board = Board.deal(16, 32, group_size=4)
    assert (board.seed, sorted(board.faces)) == (None, [slot // 4 for slot in range(512)])


def test_thirteen_pairs_fit_only_in_two_rows_but_wrap_into_four():
    assert Grid.fit(26, 700, 400) == Grid(2, 13)
    assert Grid.wrap(26, 700, 400) == Grid(4, 7, holes=((3, 5), (3, 6)))
