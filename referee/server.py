"""The laptop's whole service in one process: database, workers and web server."""

import socket

import django
import uvicorn
from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError


def prepare() -> None:
    django.setup()
    try:
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
    except DatabaseError as error:
        name = settings.DATABASES["default"]["NAME"]
        raise SystemExit(
            f"referee: Cannot use the database {name}: {error}. Restore a copy, or try another --data."
        ) from None
    from referee import workers  # imports models, so only after set-up

    workers.start()


def run(listener: socket.socket) -> None:
    config = uvicorn.Config(
        "referee.asgi:application",
        lifespan="off",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        # Or a request could inherit a finished executor from the last one on its connection.
        reset_contextvars=True,
        ws_max_size=4096,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=3,
    )
    uvicorn.Server(config).run(sockets=[listener])
