import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[3]


def test_debians_pip_takes_the_manuals_git_url(tmp_path):
    (wanted,) = re.findall(r'pip install "(.* @ git.*)"', (ROOT / "docs/python.md").read_text())
    wanted = wanted.replace("/path/to/the/clone", str(ROOT))
    pip = [sys.executable, "-m", "pip", "install", "--no-deps"]
    subprocess.run([*pip, "--quiet", "--target", tmp_path, "pip==23.0.1"], check=True)
    old_pip = [sys.executable, tmp_path / "pip", "install", "--no-deps", "--ignore-installed"]
    done = subprocess.run(
        [*old_pip, "--dry-run", "--no-build-isolation", wanted], capture_output=True, text=True
    )
    assert "Would install libmatch-" in done.stdout, done.stderr
