"""The web server. On a laptop it is the whole service: its workers are threads of the same process."""

import gc
import socket
import sys
import threading
from contextlib import suppress
from typing import Any

import uvicorn
from channels.layers import get_channel_layer
from django.conf import settings
from django.db import connection

from games.analysis import asking
from games.tables import heartbeat
from referee import database, workers
from referee.connections import Connection
from referee.hosting import watch


def _allow_many_sockets() -> None:
    """Each phone holds two, and many systems start a process with room for 1,024."""
    with suppress(ImportError, OSError, ValueError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (max(soft, 10_240 if hard < 0 else min(hard, 10_240)), hard)
        )


def prepare() -> None:
    _allow_many_sockets()
    database.migrate()
    layer: Any = get_channel_layer()
    watch.start(layer)
    heartbeat.start()
    if settings.REDIS_URL:
        layer.listen()
    else:
        workers.start()
        threading.Thread(target=asking.get_ready, name="warm-up", daemon=True).start()
    # On SQLite this thread's connection stays open. It would otherwise checkpoint and delete its
    # write-ahead log each time a request closed the only one.
    if connection.vendor != "sqlite":
        connection.close()


def run(listener: socket.socket) -> None:
    # A thread gives up the GIL at every query, and would wait 5 ms to get it back from a busy one.
    sys.setswitchinterval(0.001)
    gc.freeze()  # what is loaded by now is never garbage, so collections need not walk it
    gc.set_threshold(5000, 10, 20)  # a full collection walks every socket, and stops all play meanwhile
    config = uvicorn.Config(
        "referee.asgi:application",
        http=Connection,
        lifespan="off",
        log_config=None,
        access_log=False,
        proxy_headers=bool(settings.PROXIES),
        forwarded_allow_ips=settings.PROXIES,
        server_header=False,
        # Or a request could inherit a finished executor from the last one on its connection.
        reset_contextvars=True,
        ws_max_size=4096,
        ws_per_message_deflate=False,  # a hint is 30 bytes, and a compressor 40 kB a socket
        ws_ping_interval=60,  # only to notice a phone that has gone: one that is there pings for itself
        timeout_keep_alive=75,
        timeout_graceful_shutdown=3,
    )
    uvicorn.Server(config).run(sockets=[listener])
