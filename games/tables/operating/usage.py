"""How much is stored."""

from django.core.cache import cache
from django.db import connection

_SIZE = {
    "sqlite": "SELECT (page_count - freelist_count) * page_size"
    " FROM pragma_page_count(), pragma_freelist_count(), pragma_page_size()",
    "postgresql": "SELECT pg_database_size(current_database())",
}


def megabytes() -> float:
    """The database's size, at most a minute ago."""
    size: float | None = cache.get("megabytes")
    if size is None:
        with connection.cursor() as cursor:
            cursor.execute(_SIZE[connection.vendor])
            size = cursor.fetchone()[0] / 1e6
        cache.set("megabytes", size, 60)
    return size
