"""Links that work on a phone, wherever they are made."""

from contextlib import suppress
from urllib.parse import urlsplit

from django.conf import settings
from django.http.request import split_domain_port
from rest_framework.request import Request

from games.system import network
from games.tables.operating import address


def visitors_address(request: Request) -> str | None:
    """The address by which this visitor came, unless only the service's own machine could use it."""
    if not network.is_local(split_domain_port(request.get_host())[0]):
        return f"{request.scheme}://{request.get_host()}"
    # A proxy may have put its own target in Host. A browser still names the page that it has open.
    with suppress(ValueError):
        page = urlsplit(request.headers.get("Origin") or request.headers.get("Referer", ""))
        named = page.scheme in ("http", "https") and split_domain_port(page.netloc[:300])[0]
        if named and not network.is_local(named) and not settings.PUBLIC_URL:
            return f"{page.scheme}://{page.netloc[:300]}"
    return None


def address_for_phones(request: Request) -> str:
    return visitors_address(request) or address.for_phones()
