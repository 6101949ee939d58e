import itertools
import pickle

import pytest

import libmatch
from libmatch import Action, Board, Deck, Game, Grid, Rules

ROWS = [("2 x 6", "12"), ("3 x 4", "12"), ("big", "grand")]


def test_either_answer_matches_either_question_and_the_questions_never_match(refused):
    dealt = Deck(ROWS).deal(Grid(2, 3), seed=1, first=[2])
    sums = [slot for slot, row in enumerate(dealt.rows) if row < 2]
    for question, answer in itertools.product(sums[:2], sums[2:]):
        game = Game(dealt.board, Rules(face_up="all"))
        game.apply(Action.pick(question))
        with refused("same-side"):
            game.apply(Action.pick(sum(sums[:2]) - question))
        assert game.apply(Action.pick(answer))[1].kind == "matched"


def test_a_seed_deals_what_it_does_in_cpp_and_a_pickle_deals_the_same():
    words = "big grand,tall grand,big gros,tall haut,bread pain,pain douleur,big grand"
    deck = Deck(row.split() for row in words.split(","))
    for each in (deck, pickle.loads(pickle.dumps(deck))):
        assert each.deal(Grid(2, 4), 42).rows == (5, 0, 2, 4, 5, 0, 4, 2)
    assert Deck(dict(ROWS)).rows == tuple(ROWS)


def test_a_list_that_is_no_deck_is_told_why(refused):
    for rows in (["ab"], [("a", "b", "c")], [1]):
        with pytest.raises(TypeError, match="row 0 must be a question and its answer"):
            Deck(rows)
    with refused("bad-size", "0 pairs"):
        Deck([])
    with refused("bad-size", "at most 3"):
        Deck(ROWS).deal(Grid(2, 4))
    with refused("bad-size", "at most 1000000"):
        Deck(itertools.repeat((1, 2)))


def test_sides_reach_boards_par_and_simulations(refused):
    board = Board.from_rows([[0, 1], [1, 0]], sides=True)
    assert Game(board).view().side_of == (0, 0, 1, 1)
    assert Board.deal(4, 4, 42, sides=True).faces[:8] == (1, 0, 3, 2, 6, 4, 7, 5)
    assert Board.deal(4, 4, sides=True).sides
    par = libmatch.expected_turns(8, sides=True)
    turns = libmatch.simulate("perfect", games=20_000, seed=0, sides=True).turns
    assert turns.mean() == pytest.approx(par, abs=0.03)
    with refused("bad-rules", "sides"):
        libmatch.expected_turns(8, "together", sides=True)
