import copy
import pickle
from dataclasses import asdict, fields

import pytest
from hypothesis import given
from hypothesis import strategies as st

from libmatch import Action, Board, Card, Event, Game, MatchError, Record, Rules, Stats, make_bot

BOARD = Board.from_rows([[0, 1, 2], [2, 1, 0]])
DUPLICATES = [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]


def kinds(events):
    return [event.kind for event in events]


def test_a_miss_shows_until_its_time_is_up_and_then_the_turn_moves_on():
    game = Game(BOARD, Rules(players=2, miss_reveal=1.5, time_limit=60))
    assert game.apply(Action.pick(0), now=1) == (Event("shown", 0, 1.0, (Card(0, 0),)),)
    assert kinds(game.apply(Action.pick(1), now=2.25)) == ["shown", "missed"]

    view = game.view()
    assert view.faces == (0, 1, None, None, None, None)
    assert view.states == ("turned",) * 2 + ("face-down",) * 4
    assert view.turned == (Card(0, 0), Card(1, 1))
    assert (view.phase, view.next_deadline, view.time_left) == ("revealing", 3.75, 57.75)
    assert view.players[0] == Stats(turns=1, misses=1, time_used=2.25, time_left=57.75)

    assert kinds(game.advance(4)) == ["hidden", "turn-changed"]
    assert game.view().player == 1
    assert view.player == 0


def test_picking_together_takes_a_whole_turn(refused):
    game = Game(BOARD, Rules(picking="together"))
    assert game.pickable(named=[0]) == (1, 2, 3, 4, 5)
    assert not game.can_apply(Action.pick(0))
    assert game.can_apply(Action.pick(0, 5))
    with refused("wrong-card-count"):
        game.apply(Action.pick(*range(6)))
    game.apply(Action.pick(0, 5))
    assert game.pickable() == (1, 2, 3, 4)
    assert game.view().remaining == (0, 2, 2)


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (Action.pick(-1), "off-board"),
        (Action.pick(2**80), "off-board"),
        (Action.pick(0).by(1), "out-of-turn"),
        (Action.put_away(), "no-reveal"),
        (Action.peek(), "peek-forbidden"),
    ],
)
def test_a_refused_move_raises_its_code_and_changes_nothing(action, code, refused):
    game = Game(BOARD, Rules(players=2))
    with refused(code):
        game.apply(action)
    assert game == Game(BOARD, Rules(players=2))


def test_a_move_that_is_too_late_still_tells_of_the_end_even_once_pickled():
    with pytest.raises(MatchError) as caught:
        Game(BOARD, Rules(time_per_group=2)).apply(Action.pick(0), now=float("inf"))
    error = pickle.loads(pickle.dumps(caught.value))
    assert (str(error), error.code) == ("The time is up.", "game-over")
    assert error.events == (Event("ended", time=6.0, ending="timed-out"),)


def test_the_board_is_hidden_except_in_a_peek_and_after_the_end(refused):
    game = Game(BOARD, Rules(peek_allowed=True))
    game.apply(Action.peek())
    assert game.board() == BOARD
    assert kinds(game.apply(Action.pass_turn())) == ["passed"]
    with refused("board-hidden"):
        game.board()
    game.apply(Action.resign())
    assert game.board() == BOARD


def test_a_preview_shows_every_card_until_it_is_put_away():
    game = Game(BOARD, Rules(preview="until-put-away"))
    assert game.view().previewing
    assert [event.cards[0] for event in game.advance(0)] == list(enumerate(BOARD.faces))
    assert kinds(game.apply(Action.put_away())) == ["preview-ended"]


@pytest.mark.parametrize("field", ["preview", "time_limit", "players"])
def test_true_is_not_taken_for_one(field):
    with pytest.raises(TypeError, match=field):
        Game(BOARD, Rules(**{field: True}))


reveals = st.sampled_from([None, 0, 0.000001, 2.5, "until-put-away"])


@given(
    st.builds(
        Rules,
        picking=st.sampled_from(["one-at-a-time", "together"]),
        players=st.integers(1, 8),
        match_keeps_turn=st.booleans(),
        peek_allowed=st.booleans(),
        time_per_group=st.sampled_from([None, 0.1]),
        match_reveal=reveals,
        miss_reveal=reveals,
        reveal_pauses_clock=st.booleans(),
        preview=reveals,
    )
)
def test_any_rules_come_back_as_they_were_given(rules):
    assert Game(BOARD, rules).view().rules == rules


@pytest.mark.parametrize(
    "options",
    [
        {"players": 9},
        {"time_limit": 0},
        {"time_limit": 1, "time_per_group": 1},
        {"miss_reveal": -1},
        {"preview": "timed"},
    ],
)
def test_bad_rules_cannot_be_made(options, refused):
    with refused("bad-rules"):
        Rules(**options)


def test_an_argument_of_the_wrong_kind_is_named():
    with pytest.raises(TypeError, match="peek_allowed must be True or False, not str"):
        Rules(peek_allowed="no")
    with pytest.raises(TypeError, match=r"action must be a libmatch\.Action, not int"):
        Game(BOARD).apply(3)
    with pytest.raises(ValueError, match="now cannot be NaN"):
        Game(BOARD).advance(float("nan"))


@pytest.mark.parametrize("duplicate", DUPLICATES)
@pytest.mark.parametrize("kind", [Game, Record])
def test_a_duplicate_is_equal_and_plays_on_by_itself(kind, duplicate):
    game = kind(BOARD, Rules(miss_reveal=3, time_limit=60))
    game.apply(Action.pick(0), 1)
    game.apply(Action.pick(1), 2)
    game.advance(2.5)
    twin = duplicate(game)
    assert twin == game
    twin.autoplay(make_bot("perfect", 0))
    assert twin != game
    assert (twin.view().ending, game.view().next_deadline) == ("won", 5)


@pytest.mark.parametrize("duplicate", DUPLICATES)
def test_a_duplicate_record_has_notes_of_its_own(duplicate):
    record = Record(BOARD)
    record.notes["name"] = "Ada"
    twin = duplicate(record)
    twin.notes["name"] += "!"
    assert (record.notes, twin.notes) == ({"name": "Ada"}, {"name": "Ada!"})


def test_a_view_is_plain_data_that_can_be_sent():
    view = Game(BOARD).view()
    assert pickle.loads(pickle.dumps(view)) == view
    assert list(asdict(view)) == [field.name for field in fields(view)]


def test_unseen_cards_show_in_neither_a_view_nor_a_repr():
    games = [Game(Board.from_rows([faces])) for faces in ([0, 0, 1, 1], [0, 1, 1, 0])]
    for game in games:
        game.apply(Action.pick(0))
        assert repr(game) == "<Game 1 x 4, players=1, turns=0, found=0/2, picking>"
    assert games[0].view() == games[1].view()


def test_a_host_acts_as_the_sender_and_needs_a_seat(refused):
    game = Game(BOARD, Rules(players=3, lives=1, help_allowed=True))
    with refused("help-forbidden"):
        game.apply_from(0, Action.grant(lives=1))
    for nobody in (
        lambda: game.apply_from(None, Action.resign()),
        lambda: Action.resign().by(None),
    ):
        with pytest.raises(TypeError, match="must be an integer, not NoneType"):
            nobody()
    assert game.apply_from(2, Action("resign", player=-1))[0].player == 2
