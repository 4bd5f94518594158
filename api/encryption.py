"""Whether others on the network could read a request, and so a password in it."""

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

from games.system import network


def in_the_clear(request: HttpRequest) -> bool:
    """Plain HTTP from another device. It decides what to ask for, and never proves who is asking.

    A proxy can hide both the scheme and the host. A browser still tells, because it sends Sec-Fetch-Mode
    only over HTTPS or to its own machine.
    """
    if request.is_secure() or settings.PUBLIC_URL.startswith("https:") or "Sec-Fetch-Mode" in request.headers:
        return False
    from_browser = request.headers.get("User-Agent", "").startswith("Mozilla/")
    return from_browser or not network.is_local(split_domain_port(request.get_host())[0])
