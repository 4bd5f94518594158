"""Pages of a list, by offset, since these lists are not in the order of their ids."""

from django.db.models import QuerySet
from drf_spectacular.utils import OpenApiParameter

from api.views.base import OpenView
from games.leagues.access.roles import Row

PAGE, LARGEST_PAGE = 50, 500
PAGING = [
    OpenApiParameter("offset", int, description="The previous page's `next`."),
    OpenApiParameter("limit", int, description=f"1 to {LARGEST_PAGE}; {PAGE} unless given."),
]


def page(view: OpenView, rows: QuerySet[Row]) -> tuple[list[Row], int | None]:
    offset, limit = view.number("offset", 0, 0, 10**9), view.number("limit", PAGE, 1, LARGEST_PAGE)
    found = list(rows[offset : offset + limit + 1])
    return found[:limit], offset + limit if len(found) > limit else None
