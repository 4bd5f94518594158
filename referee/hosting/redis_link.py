"""Redis holds nothing that matters, so no request waits for it: after a failure it is left alone a while."""

import logging
import time
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import redis
from django.conf import settings
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis.backoff import NoBackoff
from redis.retry import Retry

T = TypeVar("T")
REST_SECONDS = 2
# One retry at once replaces a connection that died with the last Redis.
OPTIONS: dict[str, Any] = {"socket_timeout": 1, "socket_connect_timeout": 1, "retry": Retry(NoBackoff(), 1)}
_INCREASE = "return redis.call('EXISTS', KEYS[1]) == 1 and redis.call('INCRBY', KEYS[1], ARGV[1])"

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


class ThrottleCache(RedisCache):
    """While Redis is away, each process counts requests for itself."""

    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__(server, params)
        self._local = LocMemCache("while-redis-is-away", {"OPTIONS": {"MAX_ENTRIES": 10_000}})
        # Django would make a client, and so a connection, for each request.
        self._cache.get_client = lambda key=None, *, write=False: client()  # type: ignore[method-assign]

    def _either(self, method: str, *args: Any, **kwargs: Any) -> Any:
        shared, local = getattr(super(), method), getattr(self._local, method)
        return attempt(lambda: shared(*args, **kwargs), lambda: local(*args, **kwargs))

    def add(self, *args: Any, **kwargs: Any) -> Any:
        return self._either("add", *args, **kwargs)

    def get(self, *args: Any, **kwargs: Any) -> Any:
        return self._either("get", *args, **kwargs)

    def set(self, *args: Any, **kwargs: Any) -> Any:
        return self._either("set", *args, **kwargs)

    def incr(self, key: Any, delta: int = 1, version: int | None = None) -> int:
        """In one step. Django looks first, and a key that expires meanwhile would come back for good."""

        def shared() -> int:
            count: Any = client().eval(_INCREASE, 1, self.make_and_validate_key(key, version), str(delta))
            if count is None:
                raise ValueError(f"{key} is not being counted.")
            return int(count)

        return attempt(shared, lambda: self._local.incr(key, delta, version))

    def delete(self, *args: Any, **kwargs: Any) -> Any:
        return self._either("delete", *args, **kwargs)
