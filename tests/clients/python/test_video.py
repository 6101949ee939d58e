import gymnasium
import numpy as np
import pytest
from moviepy import VideoFileClip

from libmatch.envs import memory_v0

# MoviePy leaves its pipes to the garbage collector.
pytestmark = pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")


def last_frame(folder):
    (video,) = folder.iterdir()
    with VideoFileClip(video) as clip:
        return list(clip.iter_frames())[-1].astype(int)


@pytest.mark.parametrize("task", ["Memory", "ConcentrationMedium"])
def test_gymnasium_records_an_episode(task, tmp_path):
    env = gymnasium.make(f"libmatch/{task}-v0", render_mode="rgb_array")
    with gymnasium.wrappers.RecordVideo(env, tmp_path / "videos") as recording:
        recording.reset(seed=0)
        first = env.render()
        for slot in range(4):
            recording.step(slot)
        last = env.render()
    frame = last_frame(tmp_path / "videos")
    assert np.abs(frame - last).mean() < np.abs(frame - first).mean()


def test_gymnasium_records_a_batch(tmp_path):
    envs = gymnasium.make_vec("libmatch/Memory-v0", 4, render_mode="rgb_array")
    recording = gymnasium.wrappers.vector.RecordVideo(envs, tmp_path / "videos")
    recording.reset(seed=0)
    recording.step(np.arange(4))
    recording.close()
    assert last_frame(tmp_path / "videos").size == 4 * envs.render()[0].size


def test_the_table_gives_frames_too():
    table = memory_v0.env(render_mode="rgb_array")
    table.reset(seed=0)
    before = table.render()
    table.step(5)
    changed = np.argwhere((table.render() != before).any(axis=2)) // 64
    assert np.unique(changed, axis=0).tolist() == [[1, 1]]
