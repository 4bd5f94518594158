"""What an install asks for on computers that the tests do not run on."""

import os
import shutil
import subprocess
import sys
import time
import tomllib
from functools import partial
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from games.system.processes import NotReady, Solver

ROOT = Path(__file__).parents[2]


def required(**machine):
    lines = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    return [each for each in map(Requirement, lines) if not each.marker or each.marker.evaluate(machine)]


@pytest.mark.parametrize(("processor", "takes_the_newest"), [("x86_64", False), ("arm64", True)])
def test_an_intel_mac_gets_the_last_numba_built_for_it(processor, takes_the_newest):
    numba = [r for r in required(sys_platform="darwin", platform_machine=processor) if r.name == "numba"]
    assert all("0.62.1" in each.specifier for each in numba)
    assert all("0.63.0" in each.specifier for each in numba) == takes_the_newest


@pytest.mark.parametrize(("processor", "has_wheels"), [("ARM64", False), ("AMD64", True)])
def test_windows_on_arm_needs_nothing_that_has_no_wheel_there(processor, has_wheels):
    needed = required(sys_platform="win32", platform_machine=processor)
    assert any("binary" in each.extras for each in needed) == has_wheels
    assert any(each.name == "rustworkx" for each in needed) == has_wheels


def test_nothing_in_a_solver_can_block_on_standard_input():
    solver = Solver(niceness=0)
    try:
        assert solver.call(os.read, 0, 1) == b""
    finally:
        solver.stop()


def test_a_solver_that_never_gets_ready_is_given_up():
    with pytest.raises(NotReady):
        Solver(niceness=0, prepare=partial(time.sleep, 3600)).start(patience=0.5)


@pytest.mark.skipif(not shutil.which("make"), reason="make is not installed")
def test_make_with_too_old_a_python_says_so_and_a_retry_works(tmp_path):
    shutil.copy(ROOT / "Makefile", tmp_path)
    (tmp_path / "frontend").mkdir()
    (old := tmp_path / "old-python").write_text(
        f"#!{sys.executable}\nimport sys\n"
        "sys.version_info, sys.version = (3, 9, 6), '3.9.6'\nexec(sys.argv[2])"
    )
    old.chmod(0o755)

    def make(python):
        command = ["make", ".venv/pyvenv.cfg", f"PYTHON={python}"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    assert "needs Python 3.11 or later, not 3.9.6" in make(old).stderr
    assert not (tmp_path / ".venv").exists()

    (tmp_path / ".venv/bin").mkdir(parents=True)  # as an earlier Makefile left it
    (tmp_path / ".venv/pyvenv.cfg").touch()
    shutil.copy(old, tmp_path / ".venv/bin/python")
    assert make(sys.executable).returncode == 0
    subprocess.run([tmp_path / ".venv/bin/python", "-c", "import pip, tomllib"], check=True)
