"""Django's stock middleware is for the admin alone. Under ASGI each costs two thread switches a request."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest
from django.urls import resolve

Handler = Callable[[HttpRequest], Any]


def skip_the_rest_unless_admin(the_rest: Handler) -> Handler:
    """The API needs no sessions or CSRF checks, and `referee.guard` sets its safety headers."""

    def middleware(request: HttpRequest) -> Any:
        if request.path_info.startswith("/admin/"):
            return the_rest(request)
        request.resolver_match = route = resolve(request.path_info)
        response = route.func(request, *route.args, **route.kwargs)
        return response.render() if hasattr(response, "render") else response

    return middleware
