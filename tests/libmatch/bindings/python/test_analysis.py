import pickle

import numpy as np
import pytest

import libmatch
from libmatch import (
    Action,
    Board,
    Card,
    Record,
    Review,
    Rules,
    Scoring,
    Standing,
    Stats,
    TurnReview,
)


def test_par_and_its_distribution_are_those_of_the_reference_tables(data_lines):
    for line in data_lines("expected-turns.tsv")[1:]:
        pairs, alone, together = line.split()
        assert libmatch.expected_turns(int(pairs)) == pytest.approx(float(alone))
        assert libmatch.expected_turns(int(pairs), "together") == pytest.approx(float(together))
    for line in data_lines("turn-distribution.tsv")[1:]:
        picking, pairs, turns, chance = line.split()
        chances = libmatch.turn_distribution(int(pairs), picking)
        assert chances[int(turns)] == pytest.approx(float(chance))


@pytest.mark.parametrize("function", [libmatch.expected_turns, libmatch.turn_distribution])
@pytest.mark.parametrize("pairs", [-1, 257])
def test_a_number_of_pairs_that_no_board_has_is_refused(function, pairs, refused):
    with refused("bad-size"):
        function(pairs)


def test_a_review_tells_a_lucky_match_from_a_slip():
    record = Record(Board.from_rows([[0, 0, 1, 2, 1, 2]]))
    for time, slot in enumerate([0, 1, 2, 3, 4, 3], start=1):
        record.apply(Action.pick(slot), time)
    lucky, miss, slip = record.review_turns()
    assert (lucky.lucky, lucky.matched, miss.slip) == (True, True, False)
    assert slip == TurnReview(
        turn=2,
        player=0,
        cards=(Card(4, 1), Card(3, 2)),
        began_at=4,
        ended_at=6,
        matched=False,
        lucky=False,
        slip=True,
        overlooked=(Card(2, 1),),
    )
    par = libmatch.expected_turns(3)
    assert record.review() == (Review(turns=3, par=par, lucky_matches=1, slips=1),)
    np.testing.assert_array_equal(record.par_distribution(), libmatch.turn_distribution(3))


def test_a_game_for_two_has_no_par():
    record = Record(Board.deal(4, 4, 0), Rules(players=2))
    assert [review.par for review in record.review()] == [None, None]
    assert record.par_distribution().size == 0


PLAYERS = [
    Stats(turns=8, matches=4, misses=4, streak_matches=1, time_left=7.5),
    Stats(turns=3, matches=3, streak_matches=2, time_left=7.5),
]


@pytest.mark.parametrize(
    ("scoring", "order"),
    [
        (Scoring.fewest_turns(), [(0, 8), (1, 3)]),
        (Scoring.accuracy(), [(0, 0.5), (1, 1)]),
        (Scoring.groups_found(), [(0, 4), (1, 3)]),
        (Scoring.points(), [(0, 417), (1, 407)]),
        (
            Scoring.points(per_match=1, streak_bonus=2, miss_penalty=3, per_second_left=4),
            [(1, 35), (0, 22)],
        ),
    ],
)
def test_each_built_in_scoring_ranks_the_players(scoring, order):
    assert [(place.player, place.score) for place in scoring.standings(PLAYERS)] == order
    assert pickle.loads(pickle.dumps(scoring)) == scoring


def test_a_scoring_of_your_own_can_tie_and_can_leave_a_player_out():
    scoring = Scoring(lambda stats: stats.time_left, "lower-wins")
    assert scoring.standings([Stats(), *PLAYERS]) == (
        Standing(player=1, rank=1, score=7.5),
        Standing(player=2, rank=1, score=7.5),
        Standing(player=0, rank=3, score=None),
    )


def test_an_exception_in_a_scoring_comes_out_as_itself():
    with pytest.raises(ZeroDivisionError):
        Scoring(lambda stats: 1 / stats.misses).standings(PLAYERS)


def test_accuracy_is_none_before_the_first_turn():
    assert (Stats().accuracy, PLAYERS[0].accuracy) == (None, 0.5)


def test_a_scoring_of_your_own_can_rank_some_players_last():
    players = [libmatch.Stats(turns=1, lives_left=0), libmatch.Stats(turns=5)]
    by_turns = libmatch.Scoring(lambda stats: stats.turns, "lower-wins", lambda stats: stats.out)
    assert by_turns.standings(players)[0].player == 1
    assert libmatch.Scoring.fewest_turns().ranks_last(players[0])
