"""Child processes make room for one another."""

import os
import time

from games.core import processes
from games.core.processes import Solver


def test_idle_processes_are_ended_only_while_memory_is_short_and_live_odds_are_spared(monkeypatch):
    solvers = idle, spared, working = Solver(0), Solver(0, spared=3600), Solver(0)
    try:
        monkeypatch.setattr(processes, "MEMORY_IS_SHORT", 2**60)
        before = [solver.call(os.getpid) for solver in solvers]
        working.call(time.sleep, 0.2)
        assert [solver.call(os.getpid) for solver in solvers] == before

        monkeypatch.setattr(processes, "MEMORY_IS_SHORT", 0)
        working.call(time.sleep, 0.2)
        monkeypatch.setattr(processes, "MEMORY_IS_SHORT", 2**60)
        assert idle.call(os.getpid) != before[0]
        assert [spared.call(os.getpid), working.call(os.getpid)] == before[1:]
    finally:
        for solver in solvers:
            solver.stop()
