"""What these views share: an account's token, and the league it acts in."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from allauth.core.context import request_context
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

from api.access import Authentication, bearer_token
from api.views.base import OpenView
from games.core.refusal import Refusal, Refused
from games.leagues.access import roles
from games.leagues.access.roles import Actor, Row
from games.leagues.models import AccountToken
from games.leagues.people import accounts

PAGE, LARGEST_PAGE = 50, 500
PAGING = [
    OpenApiParameter("offset", int, description="The previous page's `next`."),
    OpenApiParameter("limit", int, description=f"1 to {LARGEST_PAGE}; {PAGE} unless given."),
]


class AccountBearer(Authentication):
    """No token makes a visitor; a wrong one is refused."""

    scheme_name = "account"
    scheme = {"type": "http", "scheme": "bearer", "description": "From signing in, or an API token."}

    def authenticate(self, request: Request) -> tuple[User, AccountToken] | None:
        if "Authorization" not in request.headers:
            return None
        if (token := accounts.find_token(bearer_token(request))) is None:
            raise Refused(
                Refusal("signed-out", "This token no longer works. Sign in.", ground="unauthenticated")
            )
        return token.user, token


class AllauthView(OpenView):
    """django-allauth reads the request from a context that its middleware, which is not run, would set."""

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        with request_context(request):
            return super().dispatch(request, *args, **kwargs)


class AccountView(AllauthView):
    authentication_classes = [AccountBearer]

    @property
    def visitor(self) -> User | None:
        return self.request.user if isinstance(self.request.user, User) else None

    @property
    def user(self) -> User:
        if self.visitor is None:
            raise Refused(roles.NOT_SIGNED_IN)
        return self.visitor

    def page(self, rows: QuerySet[Row]) -> tuple[list[Row], int | None]:
        """By offset, since these lists are not in the order of their ids."""
        offset, limit = self.number("offset", 0, 0, 10**9), self.number("limit", PAGE, 1, LARGEST_PAGE)
        found = list(rows[offset : offset + limit + 1])
        return found[:limit], offset + limit if len(found) > limit else None


class LeagueView(AccountView):
    """A route under a league. Anybody may read a public one."""

    @cached_property
    def actor(self) -> Actor:
        return roles.visiting(self.kwargs["league"], self.visitor)

    @contextmanager
    def writing(self) -> Iterator[Actor]:
        with roles.locked(self.kwargs["league"], self.user) as actor:
            actor.members_only()
            self.actor = actor
            yield actor

    @contextmanager
    def holding(self) -> Iterator[Actor]:
        """For work that is too long for the lock, and so opens its own short transactions."""
        with roles.held(self.kwargs["league"], self.user) as actor:
            self.actor = actor
            yield actor
