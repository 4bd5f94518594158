"""A hint can be lost: with Redis, with a process killed just after a commit, or by a restore.

So each web process looks at the games that its sockets follow, and tells them what has changed.
It also looks whether jobs are being run, which the sockets pass on.
"""

import logging
import threading
import time
from itertools import islice
from uuid import UUID

from django.db import Error, close_old_connections

from games.tables import live
from games.tables.models import Game
from games.tables.operating import health
from referee.hosting.layer import HintLayer

SECONDS = 2
_logger = logging.getLogger(__name__)

Seen = dict[UUID, tuple[int, str]]


def start(layer: HintLayer) -> None:
    threading.Thread(target=_watch_forever, args=[layer], name="watch", daemon=True).start()
    threading.Thread(target=_watch_jobs_forever, name="watch-jobs", daemon=True).start()


def _watch_jobs_forever() -> None:
    """Apart, since it may wait for Redis."""
    while True:
        health.jobs_are_run()
        time.sleep(SECONDS)


def _watch_forever(layer: HintLayer) -> None:
    seen: Seen = {}
    while True:
        time.sleep(SECONDS)
        try:
            seen = look(layer, seen)
        except Error as error:
            _logger.warning("The database is out of reach: %s", error)
        close_old_connections()


def look(layer: HintLayer, seen: Seen) -> Seen:
    """Sockets that have had the hint are left alone: waking them all at once holds up every tap."""
    followed = filter(None, map(live.game_of, list(layer.groups)))
    now: Seen = {}
    while batch := list(islice(followed, 500)):
        games = Game.objects.filter(pk__in=batch).values_list("pk", "version", "seed")
        now |= {game: (version, seed) for game, version, seed in games}
    for game, (version, seed) in now.items():
        group, same_seed = live.game_group(game), game in seen and seen[game][1] == seed
        if not same_seed or layer.versions.get(group) != version:
            layer.deliver(group, {"type": "stands", "version": version, "seed": seed})
    return now
