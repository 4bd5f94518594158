"""Every route, read from the URL table, so that a test over all of them covers the next one too."""

import re
from dataclasses import dataclass

from django.apps import apps
from django.urls import URLResolver, get_resolver
from rest_framework.views import APIView

from api.views.base import OpenView

UNDER_A_GAME = "/api/v1/games/<uuid:id>/"


@dataclass(frozen=True)
class Route:
    method: str
    pattern: str
    view: type

    def __str__(self):
        return f"{self.method} {self.pattern.removeprefix('/api/v1/')}"

    @property
    def template(self):
        """As OpenAPI writes it."""
        return re.sub(r"<\w+:(\w+)>", r"{\1}", self.pattern)

    def path(self, id, **values):
        """Parts that are not given are 1."""
        values = {"id": id, **values}
        return re.sub(r"<\w+:(\w+)>", lambda part: str(values.get(part[1], 1)), self.pattern)


def _routes(patterns, prefix="/"):
    for entry in patterns:
        pattern = prefix + str(entry.pattern)
        if isinstance(entry, URLResolver):
            yield from _routes(entry.url_patterns, pattern)
            continue
        view = getattr(entry.callback, "cls", object)
        if pattern.startswith("/api/v1/") or (issubclass(view, OpenView) and pattern != "/api/schema/"):
            assert issubclass(view, APIView), pattern
            methods = [name for name in ("get", "post", "put", "patch", "delete") if hasattr(view, name)]
            yield from (Route(method.upper(), pattern, view) for method in methods)


ROUTES = list(_routes(get_resolver().url_patterns))
GAME_ROUTES = [route for route in ROUTES if route.pattern.startswith(UNDER_A_GAME)]
LAPTOP_ROUTES = [route for route in ROUTES if route.pattern.startswith("/api/v1/laptop/")]


def database():
    """Every stored row, to show that nothing has changed."""
    return {model.__name__: list(model.objects.order_by("pk").values()) for model in apps.get_models()}
