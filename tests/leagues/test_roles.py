"""Every route under a league, tried with every role."""

import re

import pytest
from django.db import transaction
from django.test.client import MULTIPART_CONTENT
from drf_spectacular.generators import SchemaGenerator

from tests.api.client import API, new_game
from tests.leagues.club import Club, Person, Tournament, game
from tests.leagues.uploads import form

ROLES = ["visitor", "outsider", "player", "referee", "organiser"]
SEASON = {"name": "S", "starts": "2024-01-01", "ends": "2024-12-31"}
EVENT = "events/{event}/"
ROUND, MATCH = EVENT + "rounds/{round}/", EVENT + "matches/{match}/"
# The least role that may use each route of a public league, and a body for it. "Nobody" here played.
ROUTES = {
    "GET ": ("visitor", None),
    "PUT ": ("organiser", {"name": "New"}),
    "POST delete/": ("organiser", {"name": "Club"}),
    "GET invitation/": ("organiser", None),
    "POST invitation/": ("organiser", None),
    "GET members/": ("organiser", None),
    "PUT members/{member}/": ("organiser", {"role": "referee", "player": None}),
    "DELETE members/{member}/": ("organiser", None),
    "GET audit/": ("player", None),
    "GET players/": ("visitor", None),
    "POST players/": ("player", {"name": "New"}),
    "GET players/{player}/": ("visitor", None),
    "PUT players/{player}/": ("organiser", {"name": "New"}),
    "DELETE players/{player}/": ("organiser", None),
    "POST players/{player}/claim/": ("player", None),
    "POST players/{player}/merge/": ("organiser", "duplicate"),
    "GET balance/": ("visitor", None),
    "GET results/": ("visitor", None),
    "POST results/": ("referee", game("A", "B")),
    "GET results/{result}/": ("visitor", None),
    "POST results/{result}/answer/": ("nobody", {"agree": True}),
    "POST results/{result}/ruling/": ("referee", {"counts": False, "reason": "No"}),
    "POST results/import/": ("organiser", "results"),
    "POST players/import/": ("organiser", "roster"),
    "GET imports/": ("organiser", None),
    "DELETE imports/{file}/": ("organiser", None),
    "GET results/export/": ("player", None),
    "GET players/export/": ("player", None),
    "POST games/": ("referee", "held"),
    "POST games/draft/": ("player", "held"),
    "POST seasons/": ("organiser", SEASON),
    "GET seasons/{season}/": ("visitor", None),
    "PUT seasons/{season}/": ("organiser", SEASON),
    "DELETE seasons/{season}/": ("organiser", None),
    "POST seasons/{season}/playoffs/": ("organiser", {"name": "P"}),
    "POST events/": ("organiser", {"name": "E"}),
    f"GET {EVENT}": ("visitor", None),
    f"PUT {EVENT}": ("organiser", {"name": "E"}),
    f"DELETE {EVENT}": ("organiser", None),
    f"GET {EVENT}setup/": ("visitor", None),
    f"GET {EVENT}wall/": ("visitor", None),
    f"POST {EVENT}entrants/": ("organiser", {"entrants": [{"players": [{"name": "Z"}]}]}),
    f"PUT {EVENT}entrants/{{entrant}}/": ("organiser", {"withdrawn": True}),
    f"DELETE {EVENT}entrants/{{entrant}}/": ("organiser", None),
    f"PUT {EVENT}entrants/{{entrant}}/disqualification/": ("referee", {"disqualified": True, "reason": "No"}),
    f"PUT {EVENT}seeds/": ("organiser", {}),
    f"POST {ROUND}": ("organiser", None),
    f"PUT {ROUND}": ("organiser", {"tables": []}),
    f"DELETE {ROUND}": ("organiser", None),
    f"POST {ROUND}publish/": ("organiser", None),
    f"PUT {ROUND}clock/": ("referee", {}),
    f"POST {ROUND}time/": ("referee", None),
    f"POST {ROUND}sheet/": ("referee", None),
    f"POST {MATCH}invite/": ("referee", None),
    f"POST {MATCH}referee/": ("referee", None),
    f"POST {MATCH}result/": ("referee", {"outcome": {"winner": "axis"}}),
}

pytestmark = pytest.mark.django_db


def test_the_table_lists_every_route():
    prefix = API + "leagues/{league}/"
    paths = SchemaGenerator().get_schema(public=True)["paths"]
    served = {
        f"{m.upper()} {path.removeprefix(prefix)}"
        for path in paths
        if path.startswith(prefix)
        for m in paths[path]
    }
    assert served == set(ROUTES)


def furnish(club):
    """One of everything, and the bodies that refer to it."""
    event = Tournament(club, "AB", scenario="classic")
    event.publish()
    seats = [{"name": "A", "powers": ["germany", "japan"]}, {"name": "B", "powers": ["ussr"]}]
    phone = new_game("classic", seats)
    phone.act("finish", by="draw")
    club.organiser.post("players/import/?apply=1", form("name\nXavier"), content_type=MULTIPART_CONTENT)
    ids = {
        "file": club.organiser.get("imports/")["results"][0]["id"],
        "event": event.now["id"],
        "entrant": event.entrant("A"),
        "round": 1,
        "match": event.matches[0]["id"],
        "member": club.member("someone").member,
        "player": club.player("Idle"),
        "result": club.record("A", "C"),
        "season": club.organiser.post("seasons/", SEASON)["id"],
    }
    return ids, {
        "held": {"game": phone.id, "token": phone.token},
        "duplicate": {"duplicate": club.player("Twin")},
        "results": form("date,axis,allies,winner"),
        "roster": form("name"),
    }


def status(person, route, ids, bodies):
    (method, path), body = route.split(" "), ROUTES[route][1]
    body = bodies[body] if isinstance(body, str) else body
    kind = {"content_type": MULTIPART_CONTENT} if isinstance(body, bytes) else {}
    with transaction.atomic():
        response = person.call(method, path.format(**ids), body, **kind)
        transaction.set_rollback(True)
    return response.status_code


@pytest.mark.parametrize("public", [True, False])
@pytest.mark.parametrize("role", ROLES)
def test_each_role_reaches_exactly_its_routes(role, public):
    club = Club(public=public)
    ids, bodies = furnish(club)
    outside = role in ("visitor", "outsider")
    person = (
        Person(None if role == "visitor" else role, club.path) if outside else club.member("me", role, False)
    )
    for route, (least, _) in ROUTES.items():
        allowed = least in ROLES[: ROLES.index(role) + 1] and (public or not outside)
        refusals = {401, 403} if public or not outside else {401, 404}
        found = status(person, route, ids, bodies)
        assert (found in (200, 201, 204, 409, 422)) if allowed else (found in refusals), (route, found)


def test_an_organiser_reaches_nothing_of_another_league_through_their_own():
    ids, bodies = furnish(Club(public=True))
    rival = Person("rival")
    rival.base = f"{API}leagues/{rival.post('leagues/', {'name': 'Rival'})['id']}/"
    for route in filter(re.compile(r".*\{").match, ROUTES):
        assert status(rival, route, ids, bodies) == 404, route


@pytest.mark.parametrize("huge", [10**12, 10**30])
def test_an_id_past_the_databases_integers_is_simply_not_found(huge):
    club = Club()
    ids, bodies = furnish(club)
    for route in filter(re.compile(r".*\{").match, ROUTES):
        last = re.findall(r"\{(\w+)\}", route)[-1]
        assert status(club.organiser, route, ids | {last: huge}, bodies) in (404, 409), route
