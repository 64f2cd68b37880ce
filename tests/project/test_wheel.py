"""The built wheel, installed in an empty environment outside the checkout."""

import os
import shutil
import subprocess
import sys
import venv

from hanoi.render import walkthrough
from tests.helpers.project import ROOT, TESTS


def test_the_installed_wheel_runs_and_is_typed(tmp_path):
    def run(*command):
        done = subprocess.run(command, cwd=tmp_path, text=True, capture_output=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    venv.create(tmp_path / "env")
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    python = shutil.which("python", path=scripts)
    pip = sys.executable, "-m", "pip"
    run(*pip, "wheel", "--no-index", "--no-build-isolation", ROOT)
    (wheel,) = tmp_path.glob("hanoi_algorithms-*-py3-none-any.whl")
    run(*pip, "--python", python, "install", "--no-index", wheel)

    assert run(scripts / "hanoi", "count", "10") == "1023\n"
    assert run(scripts / "hanoi", "draw", "1", "--walkthrough") == f"{walkthrough(1)}\n"
    usage = shutil.copy(TESTS / "project/typed_usage.py", tmp_path)
    assert run(python, usage) == "disk 63: 0 -> 2\n"
    run(sys.executable, "-m", "mypy", "--strict", "--python-executable", python, usage)
