"""Who may do what: tokens for a game's routes, and the laptop's own screen."""

from ipaddress import ip_address
from typing import Any
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from games.core.refusal import Refusal, Refused, forbidden
from games.tables import seats
from games.tables.models import Phone

_LOCAL_NAMES = ("localhost", "127.0.0.1", "[::1]")
_PROXY_HEADERS = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP", "Via")


def phone_at(game_id: UUID, token: str) -> Phone:
    """The phone that holds this token, if it is a token for this game."""
    phone = seats.find_phone(token) if token else None
    if phone is None:
        message = "This needs a token for the game. It may have been deleted; if not, join with its code."
        raise Refused(Refusal("no-token", message, ground="unauthenticated"))
    if phone.game_id != game_id:
        raise forbidden("other-game", "This token is for another game.")
    return phone


class BearerToken(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Any, Phone]:
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        game_id = (request.parser_context or {})["kwargs"]["id"]
        return None, phone_at(game_id, token.strip() if scheme.lower() == "bearer" else "")


def names_this_machine(request: HttpRequest) -> bool:
    return split_domain_port(request.get_host())[0] in _LOCAL_NAMES


def on_the_laptop(request: HttpRequest) -> bool:
    """Whether a request comes from the service's own machine: no proxy, and no other site's page."""
    return (
        settings.LAPTOP_SCREEN
        and ip_address(request.META.get("REMOTE_ADDR") or "0.0.0.0").is_loopback
        and names_this_machine(request)
        and not any(header in request.headers for header in _PROXY_HEADERS)
        and request.headers.get("Origin") in (None, f"{request.scheme}://{request.get_host()}")
    )
