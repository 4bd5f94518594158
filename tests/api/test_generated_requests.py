"""Schemathesis sends valid and invalid requests, drawn from the schema, to every route. None is a 500."""

import re
from urllib.parse import urlencode

import pytest
import schemathesis
from django.db import transaction
from drf_spectacular.generators import SchemaGenerator
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode

from tests.api.client import API, call, new_game, on_laptop
from tests.api.routes import ROUTES
from tests.leagues.club import Club
from tests.leagues.test_roles import furnish

EXAMPLES = 8  # of each kind, for a route with a body or a query
OPERATIONS = [route for route in ROUTES if route.pattern.startswith(API)]


@pytest.fixture(scope="module")
def schema():
    return schemathesis.openapi.from_dict(SchemaGenerator().get_schema(public=True))


@pytest.fixture
def world(db, settings):
    """Ids and tokens that exist, so that requests get past the door."""
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    settings.CELERY_TASK_ALWAYS_EAGER = False

    def make(route):
        if "/games/<" in route.pattern or "/join/<" in route.pattern:
            host = new_game(research=True)
            return {"id": host.id, "code": host.join_code}, host.token
        club = Club()
        return {
            "league": club.id,
            **(furnish(club)[0] if "<uuid:league>" in route.pattern else {}),
        }, club.organiser.token

    return make


@pytest.mark.parametrize("route", OPERATIONS, ids=str)
def test_no_request_is_answered_with_a_server_error(route, schema, world):
    ids, token = world(route)
    operation, statuses = schema[route.template][route.method], set()
    kinds = (
        [GenerationMode.POSITIVE, GenerationMode.NEGATIVE] if operation.body else [GenerationMode.POSITIVE]
    )
    for kind in kinds:

        @settings(
            max_examples=EXAMPLES if operation.body or operation.query else 1,
            derandomize=True,
            database=None,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(operation.as_strategy(generation_mode=kind))
        def send(case):
            parts = (case.path_parameters or {}) | ids
            path = re.sub(r"\{(\w+)\}", lambda part: str(parts[part[1]]), route.template)
            body = case.body if isinstance(case.body, bytes | dict | list | str | int | float) else None
            query = urlencode(case.query or {}, errors="replace")
            with transaction.atomic():
                response = call(route.method, f"{path}?{query}", body, token, headers=on_laptop())
                transaction.set_rollback(True)
                statuses.add(response.status_code)

        send()
    assert statuses
    assert max(statuses) < 500
