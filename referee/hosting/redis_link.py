"""Redis holds nothing that matters, so no request waits for it: after a failure it is left alone a while."""

import logging
import time
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import redis
from django.conf import settings
from django.core.cache.backends.base import DEFAULT_TIMEOUT, BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisSerializer
from redis.backoff import NoBackoff
from redis.retry import Retry

T = TypeVar("T")
REST_SECONDS = 2
# One retry at once replaces a connection that died with the last Redis.
OPTIONS: dict[str, Any] = {"socket_timeout": 1, "socket_connect_timeout": 1, "retry": Retry(NoBackoff(), 1)}
_INCREASE = "return redis.call('EXISTS', KEYS[1]) == 1 and redis.call('INCRBY', KEYS[1], ARGV[1])"
_CODEC = RedisSerializer()

_logger = logging.getLogger(__name__)
_resting_until = 0.0


@cache
def client() -> redis.Redis:
    return redis.Redis.from_url(settings.REDIS_URL, **OPTIONS)


def attempt(work: Callable[[], T], instead: Callable[[], T]) -> T:
    global _resting_until
    if time.monotonic() >= _resting_until:
        try:
            return work()
        except (redis.RedisError, OSError) as error:
            _resting_until = time.monotonic() + REST_SECONDS
            _logger.warning("Redis is out of reach: %s", error)
    return instead()


class ThrottleCache(BaseCache):
    """While Redis is away, each process counts requests for itself.

    Django's own Redis cache would make a client, and so a connection, for each request.
    """

    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self._local = LocMemCache("while-redis-is-away", {"OPTIONS": {"MAX_ENTRIES": 10_000}})

    def _store(self, key: Any, value: Any, timeout: Any, version: int | None, if_new: bool) -> bool:
        seconds = self.default_timeout if timeout is DEFAULT_TIMEOUT else timeout
        lifetime = None if seconds is None else max(1, int(1000 * seconds))
        return bool(client().set(self.make_key(key, version), _CODEC.dumps(value), px=lifetime, nx=if_new))

    def add(self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> bool:
        given = key, value, timeout, version
        return attempt(lambda: self._store(*given, if_new=True), lambda: self._local.add(*given))

    def set(self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> None:
        given = key, value, timeout, version
        attempt(lambda: self._store(*given, if_new=False), lambda: self._local.set(*given))

    def get(self, key: Any, default: Any = None, version: int | None = None) -> Any:
        def shared() -> Any:
            stored: Any = client().get(self.make_key(key, version))
            return default if stored is None else _CODEC.loads(stored)

        return attempt(shared, lambda: self._local.get(key, default, version))

    def incr(self, key: Any, delta: int = 1, version: int | None = None) -> int:
        """In one step. Django looks first, and a key that expires meanwhile would come back for good."""

        def shared() -> int:
            count: Any = client().eval(_INCREASE, 1, self.make_key(key, version), str(delta))
            if count is None:
                raise ValueError(f"{key} is not being counted.")
            return int(count)

        return attempt(shared, lambda: self._local.incr(key, delta, version))

    def delete(self, key: Any, version: int | None = None) -> bool:
        name = self.make_key(key, version)
        return attempt(lambda: bool(client().delete(name)), lambda: self._local.delete(key, version))

    def clear(self) -> None:
        """Only its own keys: the queues of jobs are in the same Redis."""
        self._local.clear()
        attempt(lambda: [client().delete(name) for name in client().scan_iter(self.make_key("*"))], list)
