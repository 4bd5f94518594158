"""The real `referee` command, on a free loopback port."""

import subprocess
import sys
import time

from benchmarks.serving import ServedGame, Service, inherited

__all__ = ["PATIENCE", "ServedGame", "Service", "eventually", "referee"]

PATIENCE = 120


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def referee(*words, **environment):
    command = [sys.executable, "-m", "referee", *map(str, words)]
    return subprocess.run(command, env=inherited() | environment, capture_output=True, text=True, timeout=300)
