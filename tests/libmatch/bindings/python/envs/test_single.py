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


@pytest.mark.parametrize("seed", range(60))
def test_any_picks_on_any_board_go_as_in_a_game(seed):
    random = np.random.default_rng(seed)
    rows, columns = int(random.integers(1, 5)), 2 * int(random.integers(1, 4))
    pairs = rows * columns // 2
    hidden = int(random.integers(1, pairs + 1))  # the number of distinct faces
    faces = random.permutation(np.repeat(np.arange(pairs) % hidden, 2))
    options = {"rows": rows, "columns": columns, "distinct_faces": hidden, "max_steps": 10**6}
    env, batch = make(**options), gymnasium.make_vec("libmatch/Memory-v0", 1, **options)
    game = Game(Board.from_rows(faces.reshape(rows, columns)))
    for each in (env, batch):
        each.reset(options={"faces": faces})

    while game.pickable():
        slot = int(random.choice(game.pickable() if random.random() < 0.7 else faces.size))
        before, legal = game.view(), game.can_apply(Action.pick(slot))
        kinds = [e.kind for e in game.apply(Action.pick(slot) if legal else Action.pass_turn())]
        shown = [hidden if face is None else face for face in before.faces]
        shown[slot] = faces[slot]
        failed_picks = len(before.turned) + 1 if {"missed", "passed"} & set(kinds) else 0

        observation, reward, terminated, _, info = env.step(slot)
        assert observation.tolist() == shown
        assert reward == pytest.approx(("matched" in kinds) / pairs - failed_picks / 10**6)
        assert terminated == (game.view().ending == "won")
        assert tuple(np.flatnonzero(info["action_mask"])) == game.pickable()
        observations, rewards, ended, _, infos = batch.step([slot])
        assert (observations[0].tolist(), rewards[0], ended[0]) == (shown, reward, terminated)
        assert infos["action_mask"][0].tolist() == info["action_mask"].tolist()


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
