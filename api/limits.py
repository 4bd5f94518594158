"""Limits of size and rate. docs/api.md states them."""

import re
from typing import TYPE_CHECKING

from django.conf import settings
from rest_framework.request import Request
from rest_framework.throttling import SimpleRateThrottle

if TYPE_CHECKING:
    from rest_framework.views import APIView

KB = 1024
_LARGEST = {"/api/v1/games/import/": 32 * KB * KB, "/api/v1/jobs/": 16 * KB * KB}
_PHOTOS = re.compile(r"/api/v1/games/[^/]+/photos/")


def largest_body(path: str) -> int:
    return 12 * KB * KB if _PHOTOS.fullmatch(path) else _LARGEST.get(path, 256 * KB)


class Throttle(SimpleRateThrottle):
    """Counts by token where there is one, so that a hall behind one address is not one client."""

    def get_cache_key(self, request: Request, view: "APIView") -> str | None:
        if not settings.RATE_LIMITS:
            return None
        return f"{type(self).__name__}:{request.auth.pk if request.auth else self.get_ident(request)}"


class Requests(Throttle):
    rate = "600/minute"


class NewGames(Throttle):
    rate = "120/hour"


class Odds(Throttle):
    """Apart from other requests, because the calculator asks at every tap."""

    rate = "1200/minute"


class NewJobs(Throttle):
    rate = "300/hour"


class NewPhotos(Throttle):
    rate = "60/hour"


class WrongJoinCodes(Throttle):
    """Only a miss is counted, but past the limit even the right code is refused."""

    rate = "20/minute"

    def throttle_success(self) -> bool:
        return True

    def count_miss(self) -> None:
        if self.key is not None:
            super().throttle_success()
