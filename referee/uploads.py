"""A request's body: how large it may be, how slowly it may come, and how much may come at once."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable, MutableMapping
from contextlib import suppress
from typing import Any

from django.http import HttpResponse

from api import problems

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]

MB = 2**20
SECONDS_SILENT = 30
SLOWEST_BYTES_A_SECOND = 1024
LONGEST_SECONDS = 3 * 3600  # a very large body must come faster, as it keeps others from coming
ROOM, ROOM_FOR_ONE_ADDRESS = 128 * MB, 64 * MB
ALWAYS_WELCOME = 32 * 1024  # so no action ever waits for room
SECONDS_TO_DRAIN = 5


class Rejected(Exception):
    def __init__(self, response: HttpResponse) -> None:
        self.response = response


class Room:
    """What is being uploaded or worked on. One body too large for it, a game's file, may come beside it."""

    def __init__(self) -> None:
        self._held: dict[Upload, int] = {}
        self._oversized: Upload | None = None

    def hold(self, upload: "Upload", size: int) -> None:
        self.free(upload)
        if size > ROOM_FOR_ONE_ADDRESS:
            if self._oversized:
                raise Rejected(problems.too_many_uploads())
            self._oversized = upload
            return
        held = Counter({upload.address: size})
        for other, its_size in self._held.items():
            held[other.address] += its_size
        if held.total() > ROOM or held[upload.address] > ROOM_FOR_ONE_ADDRESS:
            raise Rejected(problems.too_many_uploads())
        self._held[upload] = size

    def free(self, upload: "Upload") -> None:
        self._held.pop(upload, None)
        if self._oversized is upload:
            self._oversized = None


class Upload:
    """One request's body. `declared` is its Content-Length, or 0 if it has none."""

    def __init__(self, receive: Receive, address: str, declared: int, limit: int, room: Room) -> None:
        self._receive, self.address, self._limit, self._room = receive, address, limit, room
        self._declared, self._received, self._admitted = declared, 0, ALWAYS_WELCOME
        self._ended = False
        self._seconds_left: float = SECONDS_SILENT

    def admit(self) -> None:
        """Before the first byte is read, and again as a body of unknown length grows."""
        size = max(self._declared, self._received)
        if size > self._limit:
            raise Rejected(problems.too_large(self._limit))
        if size > self._admitted:
            self._admitted = size
            self._room.hold(self, size)

    async def receive(self) -> Message:
        """Waiting uses the allowance up, and each byte earns some back. So a trickle ends as a stall does."""
        if self._ended:  # the application is listening for a hang-up
            return await self._receive()
        began = time.monotonic()
        try:
            async with asyncio.timeout(self._seconds_left):
                message = await self._receive()
        except TimeoutError:
            self._ended = True
            raise Rejected(problems.stalled()) from None
        size = len(message.get("body", b""))
        earned = size / max(SLOWEST_BYTES_A_SECOND, self._admitted / LONGEST_SECONDS)
        self._seconds_left = min(SECONDS_SILENT, self._seconds_left - (time.monotonic() - began) + earned)
        self._received += size
        self._ended = not message.get("more_body", False)
        self.admit()
        return message

    async def drain(self) -> None:
        """Many clients read no refusal until they have sent everything, and hanging up would lose it."""
        with suppress(TimeoutError):
            async with asyncio.timeout(SECONDS_TO_DRAIN):
                while not self._ended:
                    self._ended = not (await self._receive()).get("more_body", False)
