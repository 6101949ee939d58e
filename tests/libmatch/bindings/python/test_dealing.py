import numpy as np
import pytest

import libmatch


def test_deals_and_shuffles_are_those_of_the_published_vectors(data_lines):
    checked = set()
    for line in data_lines("deal-vectors.txt"):
        (kind, seed, count, *group), expected = (part.split() for part in line.split(":"))
        if kind == "deal":
            faces = libmatch.deal(int(count), int(seed), group_size=int(group[0]))
            assert faces.dtype == np.uint8
            assert faces.tolist() == [int(face) for face in expected]
        elif kind == "shuffle":
            items = np.arange(int(count), dtype=np.uint64)
            libmatch.shuffle(items, int(seed))
            assert items @ np.arange(1, int(count) + 1, dtype=np.uint64) == int(expected[0])
        checked.add(kind)
    assert checked >= {"deal", "shuffle"}


@pytest.mark.parametrize("cards", [2, 16, 52, 512])
def test_many_boards_are_those_of_the_seeds_that_follow_and_wrap(cards):
    first = 2**64 - 40
    boards = libmatch.deal_many(100, cards, first)
    expected = [libmatch.deal(cards, (first + board) % 2**64) for board in range(100)]
    np.testing.assert_array_equal(boards, np.array(expected), strict=True)


def test_no_boards_make_an_empty_array():
    assert libmatch.deal_many(boards=0, cards=16, first_seed=1).shape == (0, 16)


def test_a_list_and_the_rows_of_a_strided_array_shuffle_alike():
    items = list(range(20))
    whole = np.arange(120).reshape(40, 3)
    before = whole.copy()
    libmatch.shuffle(items, 7)
    libmatch.shuffle(whole[::2], 7)
    assert items != sorted(items)
    np.testing.assert_array_equal(whole[::2], before[::2][items])
    np.testing.assert_array_equal(whole[1::2], before[1::2])


def test_what_cannot_be_changed_is_not_shuffled():
    with pytest.raises(TypeError, match="a list or an array, not tuple"):
        libmatch.shuffle((1, 2), 0)
    with pytest.raises(ValueError, match="read-only"):
        libmatch.shuffle(np.broadcast_to(1, 5), 0)


def test_more_items_than_the_library_can_shuffle_are_refused():
    with pytest.raises(ValueError, match="number of items is too large"):
        libmatch.shuffle(np.empty((2**32, 0)), 0)


@pytest.mark.parametrize("cards", [0, 15, 514, 10**15])
def test_a_bad_number_of_cards_is_named(cards, refused):
    with refused("bad-size", str(cards)):
        libmatch.deal(cards, 0)
    with refused("bad-size", str(cards)):
        libmatch.deal_many(10, cards, 0)


@pytest.mark.parametrize("seed", [-1, 2**64])
def test_a_seed_out_of_range_is_refused_and_not_wrapped(seed):
    with pytest.raises(ValueError, match=r"seed must be from 0 to 2\*\*64 - 1"):
        libmatch.deal(16, seed)


def test_numpy_integers_are_integers_and_floats_are_not():
    assert libmatch.deal(np.uint8(16), np.int64(42)).tolist() == libmatch.deal(16, 42).tolist()
    with pytest.raises(TypeError, match="cards must be an integer, not float"):
        libmatch.deal(16.0, 42)
