import codecs
import fcntl
import os
import resource
import subprocess
import sys

import pandas as pd
import pytest

from libmatch import Action, Board, Game, Move, Record, Rules, make_bot


@pytest.fixture
def record():
    record = Record(Board.deal(2, 3, 1), Rules(players=2, preview=1))
    record.notes["name"] = 'Zoë "\n'
    record.apply(Action.pick(0).by(0), 1.5)
    return record


def test_the_saves_of_the_library_and_each_game_load_and_are_written_back_alike(root):
    data = root / "tests/data"
    saves = [*data.glob("games/*.save"), *data.glob("record-v*.txt")]
    assert len(saves) >= 5
    for save in saves:
        record = Record.load(save)
        assert record.to_text().encode() == save.read_bytes()
        assert len(pd.DataFrame(record.review_turns())) == record.view().turns


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
    ],
)
def test_a_save_that_an_editor_has_rewritten_loads(mark, encoding, record, tmp_path):
    (tmp_path / "save").write_bytes(mark + record.to_text().replace("\n", "\r\n").encode(encoding))
    assert Record.load(str(tmp_path / "save")) == record


def test_a_note_that_is_not_utf8_survives(record, tmp_path):
    data = record.to_text().encode("latin-1")
    (tmp_path / "old").write_bytes(data)
    Record.load(tmp_path / "old").save(tmp_path / "new")
    assert (tmp_path / "new").read_bytes() == data


def test_a_file_that_is_no_save_says_why(record, tmp_path, refused):
    save = tmp_path / "save"
    with pytest.raises(FileNotFoundError):
        Record.load(save)
    save.write_text(record.to_text().replace("pick 1", "pick 9"), "utf-8")
    with refused("bad-record", "(?i)line 16"):
        Record.load(save)
    save.write_bytes(record.to_text().encode("utf-16")[:-1])
    with refused("bad-record", "UTF-16"):
        Record.load(save)
    save.write_text("libmatch record 99\n")
    with refused("newer-record"):
        Record.load(save)
    with save.open("wb") as file:
        file.truncate(100 << 20)
    with refused("record-too-large"):
        Record.load(save)


def test_saving_again_keeps_a_link_and_the_permissions(record, tmp_path):
    save, link = tmp_path / "save", tmp_path / "link"
    save.touch(0o600)
    link.symlink_to(save)
    record.save(link)
    assert Record.load(save) == record
    assert save.stat().st_mode & 0o777 == 0o600
    assert sorted(tmp_path.iterdir()) == [link, save]


@pytest.mark.parametrize("name", ["old", "new"])
def test_a_full_disk_leaves_the_folder_as_it_was(name, record, tmp_path):
    record.save(tmp_path / "old")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, limits[1]))
    try:
        with pytest.raises(OSError, match="too large") as caught:
            record.save(tmp_path / name)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert caught.value.filename == str(tmp_path / name)
    assert list(tmp_path.iterdir()) == [tmp_path / "old"]
    assert Record.load(tmp_path / "old") == record
    record.save(tmp_path / name)
    assert Record.load(tmp_path / name) == record


@pytest.mark.parametrize("name", ["old", "new"])
def test_a_kill_before_the_disk_has_it_all_leaves_a_whole_file_or_none(name, record, tmp_path):
    record.save(tmp_path / "old")
    code = "import os, sys, libmatch; os.fsync = lambda file: os.kill(os.getpid(), 9)\n"
    code += "libmatch.Record(libmatch.Board.deal(4, 4)).save(sys.argv[1])"
    assert subprocess.run([sys.executable, "-c", code, tmp_path / name]).returncode == -9
    assert not (tmp_path / "new").exists()
    assert Record.load(tmp_path / "old") == record


def test_a_save_that_is_read_only_or_held_by_a_game_is_refused_by_its_name(record, tmp_path):
    save = tmp_path / "save"
    save.write_text("theirs")
    with save.open() as held:
        fcntl.flock(held, fcntl.LOCK_EX)
        with pytest.raises(OSError, match=f"running game.*'{save}'$"):
            record.save(save)
    save.chmod(0o444)
    with pytest.raises(PermissionError, match=f"read-only: '{save}'$"):
        record.save(save)
    with pytest.raises(FileNotFoundError, match=r"absent/save'$"):
        record.save(tmp_path / "absent/save")
    with pytest.raises(IsADirectoryError):
        record.save(tmp_path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["theirs"]


def test_a_save_can_go_to_a_pipe(record):
    reader, writer = os.pipe()
    record.save(f"/dev/fd/{writer}")
    os.close(writer)
    with os.fdopen(reader, "rb") as pipe:
        assert pipe.read() == record.to_text().encode()


def test_the_moves_replay_to_the_same_events(record):
    assert record.moves() == (Move(Action.pick(0).by(0), 1.5),)
    bots = [make_bot("easy", seed) for seed in range(2)]
    record.autoplay(*bots, time_per_move=0.5)
    replay = Game(record.board(), record.view().rules)
    events = ()
    for move in record.moves():
        events += replay.apply(move.action, move.time)
    assert events == record.events()
    assert events[-1].ending == "won"


def test_a_resampled_record_keeps_what_was_seen_and_has_its_own_notes():
    record = Record(Board.deal(2, 3, 1))
    record.notes["name"] = "Ada"
    record.apply(Action.pick(0))
    twins = [record.resampled(seed) for seed in range(400)]
    assert len({twin.board().faces for twin in twins}) == 30
    assert {(twin.view(), twin.board().seed) for twin in twins} == {(record.view(), None)}
    assert twins[0].notes.pop("name") == record.notes["name"]
