"""Who may do what: tokens for a game's routes, and a key for the laptop's screen."""

from typing import Any
from uuid import UUID

from django.conf import settings
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from api import laptop_key
from games.core.refusal import Refusal, Refused, forbidden
from games.tables.models import Phone
from games.tables.seating import seats


def phone_at(game_id: UUID, token: str) -> Phone:
    """The phone that holds this token, if it is a token for this game."""
    phone = seats.find_phone(token) if token else None
    if phone is None:
        message = "This needs a token for the game. It may have been deleted; if not, join with its code."
        raise Refused(Refusal("no-token", message, ground="unauthenticated"))
    if phone.game_id != game_id:
        raise forbidden("other-game", "This token is for another game.")
    return phone


def bearer_token(request: Request) -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


class Authentication(BaseAuthentication):
    """`scheme_name` and `scheme` describe it in the OpenAPI schema."""

    scheme_name: str
    scheme: dict[str, str]


class BearerToken(Authentication):
    scheme_name = "token"
    scheme = {
        "type": "http",
        "scheme": "bearer",
        "description": "From creating, importing or joining a game.",
    }

    def authenticate(self, request: Request) -> tuple[Any, Phone]:
        game_id = (request.parser_context or {})["kwargs"]["id"]
        return None, phone_at(game_id, bearer_token(request))


class LaptopKey(Authentication):
    """Where a request comes from proves nothing: behind a proxy, every one comes from this machine."""

    scheme_name = "laptop"
    _meaning = f"The file {laptop_key.FILE} in the data folder."
    scheme = {"type": "apiKey", "in": "header", "name": laptop_key.HEADER, "description": _meaning}

    def authenticate(self, request: Request) -> None:
        if not settings.LAPTOP_SCREEN:
            raise forbidden("laptop-only", "The laptop's screen is turned off by REFEREE_LAPTOP_SCREEN.")
        if not laptop_key.fits(request.headers.get(laptop_key.HEADER, "")):
            raise forbidden(
                "laptop-only",
                "This needs the laptop's key. Open the link that `referee laptop-link` prints, or send"
                f" the data folder's file {laptop_key.FILE} as the header {laptop_key.HEADER}.",
            )
