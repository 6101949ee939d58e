import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

from libmatch import Action, Board, Game

IDS = [id for id in gymnasium.registry if id.startswith("libmatch/")]


def make(**options):
    return gymnasium.make("libmatch/Memory-v0", **options)


def board_after(env, **options):
    env.reset(**options)
    return tuple(env.step(slot)[0][slot] for slot in range(env.action_space.n))


def test_four_environments_pass_gymnasiums_checks_without_a_warning():
    assert len(IDS) == 4
    for id in IDS:
        check_env(gymnasium.make(id).unwrapped)
        check_env(gymnasium.make(id, one_hot=True).unwrapped)


def test_a_seed_fixes_the_boards_that_follow_and_each_is_new():
    def boards(seed):
        env = make()
        return [board_after(env, seed=seed), board_after(env), board_after(env)]

    assert boards(1) == boards(1)
    assert len({*boards(1), *boards(2), *boards(None), *boards(None)}) == 12


def test_a_generator_of_your_own_deals_the_boards():
    env = make()
    expected = board_after(env, seed=5)
    env.np_random = np.random.default_rng(5)
    assert board_after(env) == expected


def test_the_mask_is_what_the_game_allows():
    board = Board.deal(4, 5, 3)
    env, game = make(rows=4, columns=5, max_steps=10**6), Game(board)
    _, info = env.reset(options={"faces": board.faces})
    env.action_space.seed(0)
    while game.pickable():
        assert tuple(np.flatnonzero(info["action_mask"])) == game.pickable()
        pick = Action.pick(env.action_space.sample())
        *_, terminated, _, info = env.step(*pick.slots)
        game.apply(pick if game.can_apply(pick) else Action.pass_turn())
    assert terminated
    assert not info["action_mask"].any()


def test_the_largest_board_tells_its_last_face_from_a_hidden_card():
    env = make(rows=16, columns=32)
    env.reset(options={"faces": np.arange(512) // 2})
    assert env.step(511)[0][-2:].tolist() == [256, 255]


def test_an_observation_is_not_changed_by_later_steps():
    env = make()
    observation, info = env.reset(seed=0)
    env.step(0)
    assert (observation == 8).all()
    assert info["action_mask"].all()


def test_a_miss_is_rendered_as_text(capsys):
    for mode in ("ansi", "human"):
        env = make(rows=2, columns=3, render_mode=mode)
        env.reset(options={"faces": [0, 1, 2, 2, 1, 0]})
        env.step(0)
        env.step(4)
        text = env.render() if mode == "ansi" else capsys.readouterr().out.split("\n\n")[-2] + "\n"
        assert text == "0 . .\n. 1 .\n"


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_duplicate_made_at_any_step_goes_on_alike(duplicate):
    env = make(rows=2, columns=4, distinct_faces=2, render_mode="ansi")
    env.reset(seed=0)
    for action in np.random.default_rng(0).integers(8, size=200):
        twin = duplicate(env)
        assert twin.render() == env.render()
        result = env.step(action)
        assert data_equivalence(twin.step(action), result, exact=True)
        if result[2] or result[3]:
            assert board_after(twin) == board_after(env)
            env.reset()


def test_bad_input_is_refused_and_the_episode_goes_on(refused):
    env = make(rows=1, columns=4)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    env.reset(options={"faces": [0, 1, 1, 0]})
    env.step(0)
    for action in (-1, 4):
        with refused("off-board", "0 to 3"):
            env.step(action)
    for faces in ([0, 0], [0, 0, 0, 1], [0, 0, 2, 2]):
        with refused("bad-board"):
            env.reset(options={"faces": faces})
    assert env.step(3)[1] == 0.5


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"rows": 3, "columns": 3}, "9 cards"),
        ({"distinct_faces": 9}, "distinct_faces must be from 1 to 8"),
        ({"max_steps": 0}, "max_steps must be at least 1"),
    ],
)
def test_bad_options_are_named(options, cause):
    with pytest.raises(ValueError, match=cause):
        make(**options)


def test_the_mask_for_maskable_ppo_is_the_one_in_the_info():
    env = make()
    env.reset(seed=0)
    mask = env.step(3)[-1]["action_mask"]
    np.testing.assert_array_equal(env.action_masks(), mask.astype(bool), strict=True)


def test_a_picture_shows_each_face_differently_and_nothing_that_is_hidden():
    def cells(faces, *slots):
        env.reset(options={"faces": faces})
        for slot in slots:
            env.step(slot)
        frame = env.render()
        assert (frame.shape, frame.dtype) == ((16 * 64, 32 * 64, 3), np.uint8)
        return frame.reshape(16, 64, 32, 64, 3).swapaxes(1, 2).reshape(512, 64, 64, 3)

    env = make(rows=16, columns=32, render_mode="rgb_array")
    faces = np.arange(512) // 2
    assert (cells(faces) == cells(faces[::-1])).all()
    cleared = cells(faces, *range(512))
    assert (cleared[::2] == cleared[1::2]).all()
    assert len({(cell.max(axis=2) < 50).tobytes() for cell in cleared}) == 256  # without colour


@pytest.mark.parametrize(("limit", "steps"), [(5, 5), (100, 32)])
def test_the_earlier_of_the_two_limits_truncates(limit, steps):
    env = make(max_episode_steps=limit)
    env.reset(seed=0)
    assert [env.step(0)[3] for _ in range(steps)].index(True) == steps - 1
