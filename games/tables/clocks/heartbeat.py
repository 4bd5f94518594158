"""The thread that tells `games.tables.clocks.uptime` that this web process is serving."""

import logging
import threading
import time

from django.db import Error, connection

from games.tables.clocks import timing, uptime

_logger = logging.getLogger(__name__)


def start() -> None:
    beat()
    threading.Thread(target=_beat_forever, name="heartbeat", daemon=True).start()


def beat() -> None:
    uptime.beat(timing.any_clock_runs())


def _beat_forever() -> None:
    while True:
        time.sleep(uptime.BEAT.total_seconds())
        try:
            beat()
        except Error as error:
            _logger.warning("Clocks stand still while the database is out of reach: %s", error)
        except Exception:  # or every clock would stand still until the next start
            _logger.exception("A heartbeat failed")
        connection.close()
