import re
import subprocess
import sys

import pytest

import libmatch


def run(script, *arguments):
    command = [sys.executable, script, *arguments]
    return subprocess.run(command, capture_output=True, text=True)


def code_blocks(page):
    return re.findall(r"^```python\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize(("page", "least_blocks"), [("docs/python.md", 7), ("README.md", 1)])
def test_the_code_of_a_page_runs_and_prints_what_its_comments_say(
    page, least_blocks, root, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    blocks = code_blocks(root / page)
    assert len(blocks) >= least_blocks
    names = {}
    for block in blocks:
        exec(block, names)
        printed = capsys.readouterr().out.splitlines()
        promised = re.findall(r"print\(.*\)  # (.*)", block)
        assert [line for line in printed if line in promised] == promised


def test_the_agent_that_remembers_averages_par(root):
    mean, par = re.findall(r"[\d.]+", run(root / "docs/examples/remembering_agent.py").stdout)
    assert float(par) == 12.39
    assert float(mean) == pytest.approx(12.39, abs=0.05)


def test_the_plot_lists_a_saved_games_turns_and_draws_a_picture(root, tmp_path):
    record = libmatch.Record(libmatch.Board.deal(4, 4, 42))
    record.autoplay(libmatch.make_bot("normal", 1))
    record.save(tmp_path / "save")
    done = run(root / "docs/examples/plot_player.py", tmp_path / "save", tmp_path / "plot.svg")
    assert len(done.stdout.splitlines()) == 1 + record.view().turns, done.stderr
    picture = (tmp_path / "plot.svg").read_text()
    assert f"This player: {record.view().turns}" in picture
    assert f"Half-life {libmatch.estimate_memory(record.recall_tests()).half_life:.1f}" in picture
