"""The ASGI application: Django for HTTP, Channels for sockets."""

import os
import re

import django
from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.core.handlers.asgi import ASGIHandler

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "referee.settings")
django.setup(set_prefix=False)

# These import models, which Django must first set up.
import referee.celery  # noqa: E402, F401
from api import fetch  # noqa: E402
from api.sockets import routes  # noqa: E402
from referee import handlers, pages  # noqa: E402
from referee.guard import Application, Message, Receive, Send, guarded, same_origin  # noqa: E402

_AT_EVERY_TAP = re.compile(r"/api/v1/games/[0-9a-f-]{36}/(actions/)?")
_assets, _ordinary = pages.assets(), ASGIHandler()
# Apart, so that a phone can read while writers wait for a lock. With one reader, a table's view is made once.
_reads = handlers.Pooled("read", 1, fetch.shortcut)
_writers = settings.DATABASE_POOL // 3 if settings.DATABASE_URL else 1  # SQLite takes one at a time
_actions = handlers.Pooled("act", _writers)


def _handler(method: str, path: str) -> Application:
    if method in ("GET", "POST") and _AT_EVERY_TAP.fullmatch(path):  # deleting a long game takes seconds
        return _reads if method == "GET" else _actions
    return _assets if path.startswith(pages.ASSET_PREFIXES) else _ordinary


async def _http(scope: Message, receive: Receive, send: Send) -> None:
    await _handler(scope["method"], scope["path"])(scope, receive, send)


application = ProtocolTypeRouter({"http": guarded(_http), "websocket": same_origin(URLRouter(routes))})
