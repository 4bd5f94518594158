"""For views that enter actions, any of which may have to replay a long game first."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from django.http import HttpResponse
from rest_framework.request import Request

from games.tables.storage import long_reads

SHARED_THREAD = "referee.shared_thread"  # in a request's ASGI scope: other tables wait for its thread
NEEDS_OWN_THREAD = 102  # the status that hands such a request back. It never reaches a phone


def may_replay(method: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """The method is run again after each long read, so it must change nothing outside its lock."""

    @wraps(method)
    def patient(view: Any, request: Request, *args: Any, **kwargs: Any) -> HttpResponse:
        write = partial(method, view, request, *args, **kwargs)
        if SHARED_THREAD not in getattr(request, "scope", ()):
            return long_reads.retried(write)
        try:
            with long_reads.postponing():
                return write()
        except long_reads.Postponed:
            return HttpResponse(status=NEEDS_OWN_THREAD)

    return patient
