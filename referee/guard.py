"""What every HTTP request passes through first: a limit on its size, and safety headers on its answer."""

from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any

from api import limits, problems

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[..., Awaitable[None]]

_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"DENY"),
    (b"referrer-policy", b"no-referrer"),
]


class _TooLarge(Exception):
    pass


def guarded(application: Application) -> Application:
    async def guard(scope: Message, receive: Receive, send: Send) -> None:
        limit = limits.largest_body(scope["path"])
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise _TooLarge
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        try:
            await application(scope, receive_within_limit, send_with_headers)
        except _TooLarge:
            response = problems.too_large(limit)
            headers = [(b"content-type", response["Content-Type"].encode())]
            await send_with_headers({"type": "http.response.start", "status": 413, "headers": headers})
            await send({"type": "http.response.body", "body": response.content})

    return guard
