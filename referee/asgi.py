"""The ASGI application: Django for HTTP, Channels for sockets."""

import os

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "referee.settings")
_django = get_asgi_application()

# These import models, which Django must first set up.
import referee.celery  # noqa: E402, F401
from api.sockets import routes  # noqa: E402
from referee import pages  # noqa: E402
from referee.guard import Application, Message, Receive, Send, guarded  # noqa: E402

_assets = pages.assets()


async def _http(scope: Message, receive: Receive, send: Send) -> None:
    serve: Application = _assets if scope["path"].startswith(pages.ASSET_PREFIXES) else _django
    await serve(scope, receive, send)


application = ProtocolTypeRouter({"http": guarded(_http), "websocket": URLRouter(routes)})
