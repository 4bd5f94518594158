"""Two quicker ways into Django than its stock ASGI handler, which serves only the admin."""

import asyncio
import io
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from django.core.handlers.asgi import ASGIHandler, ASGIRequest
from django.core.handlers.base import BaseHandler
from django.core.handlers.exception import convert_exception_to_response
from django.db import connection
from django.http import HttpResponse

from referee.guard import Message, Receive, Send


class _NoMiddleware(BaseHandler):
    """Each stock middleware costs two thread switches a request. referee.guard does their work."""

    def load_middleware(self: Any, is_async: bool = False) -> None:
        none: list[object] = []
        self._view_middleware = self._template_response_middleware = self._exception_middleware = none
        self._middleware_chain = convert_exception_to_response(
            self._get_response_async if is_async else self._get_response
        )


class Ordinary(_NoMiddleware, ASGIHandler):
    """A thread for each request, so that a slow one holds up no other."""


class Pooled(_NoMiddleware):
    """For short requests that come all the time: on a few lasting threads, with one switch each way.

    Starting a thread and opening SQLite would take as long as the request itself.
    """

    def __init__(self, name: str, threads: int) -> None:
        self.load_middleware()
        self._threads = ThreadPoolExecutor(threads, name)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        body, more = bytearray(), True
        while more:
            message = await receive()
            if message["type"] == "http.disconnect":
                return
            body += message.get("body", b"")
            more = message.get("more_body", False)
        response = await asyncio.get_running_loop().run_in_executor(self._threads, self._respond, scope, body)
        response["Content-Length"] = len(response.content)
        headers = [(name.encode(), value.encode("latin-1")) for name, value in response.items()]
        await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
        await send({"type": "http.response.body", "body": response.content})

    def _respond(self, scope: Message, body: bytearray) -> HttpResponse:
        response = self.get_response(ASGIRequest(scope, io.BytesIO(body)))
        if connection.vendor != "sqlite" or response.status_code >= 500:
            connection.close()  # back to PostgreSQL's pool
        assert isinstance(response, HttpResponse)
        return response
