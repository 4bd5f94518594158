"""Settings that are URLs. One that is not understood is refused: a guess could send a password in clear."""

import os
from urllib.parse import SplitResult, urlsplit

from django.core.exceptions import ImproperlyConfigured

_ESCAPING = "In a name or password, write / as %2F, # as %23, ? as %3F, @ as %40 and % as %25."


def url(variable: str, *schemes: str) -> str:
    """The variable's value, or "" if it is not set. No message repeats any of it."""
    if text := os.environ.get(variable, "").strip():
        _check(variable, text, schemes)
    return text


def mail_server(variable: str) -> SplitResult:
    """smtp://USER:PASSWORD@HOST:587 with STARTTLS, or smtps:// with TLS from the start."""
    parts = urlsplit(url(variable, "smtp", "smtps"))
    if parts.scheme and not parts.hostname:
        raise ImproperlyConfigured(f"{variable} names no host.")
    return parts


def _check(variable: str, text: str, schemes: tuple[str, ...]) -> None:
    beginnings = tuple(f"{scheme}://" for scheme in schemes)
    if not text.lower().startswith(beginnings):
        raise ImproperlyConfigured(f"{variable} must begin with {' or '.join(beginnings)}")
    try:
        parts = urlsplit(text)
        parts.port  # noqa: B018 (raises unless it is a number)
        # An unescaped / or # in a password ends the address early, and the user's name passes for the host.
        is_whole = "@" not in parts.path + parts.fragment + parts.query.partition("=")[0]
    except ValueError:
        is_whole = False
    if not is_whole:
        raise ImproperlyConfigured(f"{variable} has no usable host and port. {_ESCAPING}")
