import re
import subprocess
import sys
from pathlib import Path


def test_the_benchmark_prints_a_ratio_for_each_kind_of_work():
    command = [sys.executable, Path(__file__).parents[3] / "bench/python/main.py", "--quick"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert len(re.findall(r"\| [\d,.]+x \|$", done.stdout, re.MULTILINE)) == 8, done.stderr
