"""A built wheel serves the app from outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.service import Service

CHECKOUT = Path(__file__).parents[2]
SOURCES = ["referee", "games", "api", "frontend", "pyproject.toml", "hatch_build.py", "README.md", "LICENSE"]
# What pip would write for the wheel's entry point, run with only the wheel and its dependencies in reach.
LAUNCHER = """
import os, sys
from importlib.metadata import Distribution
installed, checkouts = sys.argv.pop(1), [p for p in sys.path if os.path.exists(os.path.join(p, "manage.py"))]
sys.path[:] = [installed, *(p for p in sys.path if p not in checkouts)]
os.chdir(installed)
(script,) = next(iter(Distribution.discover(name="referee", path=[installed]))).entry_points
sys.exit(script.load()())
"""


def build_wheel(folder):
    """From a copy, through the real build hook. Only `npm ci` is left out: the packages are linked in."""
    npm, packages = shutil.which("npm"), CHECKOUT / "frontend/node_modules"
    if not (npm and packages.exists()):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("This needs npm, and `make app` to have run")
    copy, tools = folder / "copy", folder / "tools"
    for made in (copy, tools):
        made.mkdir()
    for name in SOURCES:
        if (CHECKOUT / name).is_dir():
            left_out = shutil.ignore_patterns("node_modules", "__pycache__", "app", "schema.d.ts")
            shutil.copytree(CHECKOUT / name, copy / name, ignore=left_out)
        else:
            shutil.copy(CHECKOUT / name, copy)
    shutil.copy(CHECKOUT / ".gitignore", copy)
    (tools / "npm").write_text(
        f'#!/bin/sh\nif [ "$1" = ci ]; then ln -s "{packages}" node_modules; else exec "{npm}" "$@"; fi\n'
    )
    (tools / "npm").chmod(0o755)
    environment = os.environ | {"PATH": f"{tools}{os.pathsep}{os.environ['PATH']}"}
    command = [sys.executable, "-m", "hatchling", "build", "--target", "wheel"]
    subprocess.run(command, cwd=copy, env=environment, check=True)
    return next(copy.glob("dist/*.whl"))


def test_a_wheel_serves_the_app_and_the_api_reference_by_itself(tmp_path):
    installed = tmp_path / "installed"
    with zipfile.ZipFile(build_wheel(tmp_path)) as wheel:
        wheel.extractall(installed)
    shutil.rmtree(tmp_path / "copy")
    command = [sys.executable, "-I", "-c", LAUNCHER, str(installed)]
    with Service(tmp_path, command, REFEREE_APP_DIR="") as service:
        assert service.call("/games/any/log") == (200, (installed / "referee/app/index.html").read_bytes())
        for page in ("/", "/api/docs/"):
            links = re.findall(r'(?:src|href)="(?!data:)([^"]+)"', service.call(page)[1].decode())
            assert any(link.endswith(".js") for link in links)
            for link in links:
                assert re.match("/[^/]", link)
                assert service.call(link)[0] == 200, link
        for scenario in service.call("/api/v1/scenarios/")[1]["results"]:
            assert service.new_game(scenario["id"]).state["round"] == 1
