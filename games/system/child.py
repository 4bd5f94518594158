"""A solver process. It runs the pickled calls that its parent sends, and ends when its parent does."""

import os
import pickle
import signal
import sys
import threading
import traceback
from queue import SimpleQueue
from typing import Any, BinaryIO

from games.core.refusal import Refused


def serve(niceness: int) -> None:
    if sys.platform != "win32":
        os.nice(niceness)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a stray print must not pass for a reply
    # On Windows, loading numpy touches standard input, and blocks while a thread reads it (numpy#24290).
    pipe = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    calls: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=[pipe, calls], daemon=True).start()
    try:
        while True:
            pickle.dump(_reply(calls.get()), replies)
            replies.flush()
    finally:
        os._exit(1)


def _listen(pipe: BinaryIO, calls: SimpleQueue[bytes]) -> None:
    """However the parent ends, the system closes its end of the pipe. That stops even a call under way."""
    try:
        while True:
            calls.put(pickle.load(pipe))
    finally:
        os._exit(0)


def _reply(call: bytes) -> tuple[str, Any]:
    try:
        function, arguments = pickle.loads(call)
        return "answer", function(*arguments)
    except Refused as refused:
        return "refusal", refused.refusal
    except Exception:
        return "error", traceback.format_exc()


if __name__ == "__main__":
    serve(int(sys.argv[1]))
