"""Folders for half-made copies of the database. They hold every secret, so none may outlive its maker."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.core.files import locks

PREFIX = ".referee-unfinished-"
_IN_USE = "in-use"
_REMOVE_WHEN_ORPHANED = (
    "import os, shutil, sys; os.read(0, 1); shutil.rmtree(sys.argv[1], ignore_errors=True)"
)


@contextmanager
def folder_in(parent: Path) -> Iterator[Path]:
    """A small process removes the folder when its pipe closes, so even if this one is killed.

    After a power cut, `remove_abandoned` does.
    """
    remove_abandoned(parent)
    folder = Path(tempfile.mkdtemp(prefix=PREFIX, dir=parent))
    remover = [sys.executable, "-I", "-S", "-c", _REMOVE_WHEN_ORPHANED, str(folder)]
    with (
        subprocess.Popen(
            remover,
            stdin=subprocess.PIPE,
            start_new_session=True,  # with the next, out of reach of Ctrl+C
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        ),
        (folder / _IN_USE).open("wb", buffering=0) as mark,
    ):
        locks.lock(mark, locks.LOCK_EX)
        mark.write(b"locked")
        yield folder


def remove_abandoned(parent: Path) -> None:
    """Those that were once locked, and whose lock has gone with its process."""
    for path in parent.glob(f"{PREFIX}*/{_IN_USE}"):
        with suppress(OSError):
            with path.open("r+b") as mark:
                abandoned = locks.lock(mark, locks.LOCK_EX | locks.LOCK_NB) and mark.read()
            if abandoned:
                shutil.rmtree(path.parent)
