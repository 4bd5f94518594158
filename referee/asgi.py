"""The ASGI application: Django for HTTP, Channels for sockets."""

import os

import django
from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.handlers.asgi import ASGIHandler
from django.core.handlers.exception import convert_exception_to_response

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "referee.settings")
django.setup(set_prefix=False)

# These import models, which Django must first set up.
import referee.celery  # noqa: E402, F401
from api.sockets import routes  # noqa: E402
from referee import pages  # noqa: E402
from referee.guard import Application, Message, Receive, Send, guarded, same_origin  # noqa: E402


class _WithoutMiddleware(ASGIHandler):
    """Each stock middleware costs two thread switches a request. referee.guard does their work."""

    def load_middleware(self, is_async: bool = False) -> None:
        self._view_middleware: list[object] = []
        self._template_response_middleware: list[object] = []
        self._exception_middleware: list[object] = []
        self._middleware_chain = convert_exception_to_response(self._get_response_async)  # type: ignore[attr-defined]


_django, _admin = _WithoutMiddleware(), ASGIHandler()
_assets = pages.assets()


async def _http(scope: Message, receive: Receive, send: Send) -> None:
    path = scope["path"]
    serve: Application = (
        _assets
        if path.startswith(pages.ASSET_PREFIXES)
        else _admin
        if path.startswith("/admin/")
        else _django
    )
    await serve(scope, receive, send)


application = ProtocolTypeRouter({"http": guarded(_http), "websocket": same_origin(URLRouter(routes))})
