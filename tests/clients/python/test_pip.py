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


def test_it_builds_with_only_what_it_declares(tmp_path):
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-cache-dir"]
    subprocess.run([*pip, "--target", tmp_path, f"libmatch @ git+file://{ROOT}"], check=True)
    play = "import libmatch; print(libmatch.__file__, round(libmatch.expected_turns(8), 2))"
    shown = subprocess.check_output([sys.executable, "-S", "-c", play], cwd=tmp_path, text=True)
    assert shown.split() == [str(tmp_path / "libmatch/__init__.py"), "12.39"]
