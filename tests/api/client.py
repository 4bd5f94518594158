"""Phones at a game, through Django's test client.

Mark a test `django_db`. With `transaction=True`, what waits for a commit (the victory job, bulk combat) runs
at once, within the request.

    host = new_game(research=True)
    guest = host.join(seat=2)
    host.act("purchase", units={"tank": 2})
    assert guest.refused("purchase", units={"tank": 9})["code"] == "not-enough-ipcs"
    assert guest.call("DELETE").status_code == 403
"""

import json

from django.test.client import Client

from api import laptop_key

API = "/api/v1/"


def call(method, path, body=None, token=None, headers=None, content_type="application/json", **environ):
    """Django's response. `body` is bytes, or else sent as JSON."""
    headers = {**({"Authorization": f"Bearer {token}"} if token else {}), **(headers or {})}
    data = b"" if body is None else body if isinstance(body, bytes) else json.dumps(body).encode()
    return Client().generic(method, path, data, content_type, headers=headers, **environ)


def on_laptop():
    """The headers that open the routes under `laptop/`."""
    return {"Host": "localhost", laptop_key.HEADER: laptop_key.current()}


def answer(response, status=200):
    """The JSON of a response that must have this status."""
    assert response.status_code == status, response.content
    return response.json()


def problem(response, status=None):
    """The JSON of a response that must be a refusal."""
    assert response["Content-Type"] == "application/problem+json", response.content[:500]
    assert 400 <= response.status_code < 500, response.content
    return answer(response, status or response.status_code)


def new_game(scenario="anniversary-1941", seats=None, seat=None, name=None, **options):
    """The host's phone at a new game."""
    body = {"scenario": scenario, "options": options, "seats": seats, "seat": seat, "name": name}
    return Phone(answer(call("POST", API + "games/", body), 201))


def import_game(export, query=""):
    """The host's phone at a game made from an export."""
    return Phone(answer(call("POST", API + "games/import/" + query, export), 201))


class Phone:
    """A token to a game. Routes are relative to the game, as in `get("ledger/?power=germany")`."""

    def __init__(self, admission):
        self.id, self.token, self.join_code = admission["id"], admission["token"], admission["join_code"]
        self.path = f"{API}games/{self.id}/"

    def call(self, method, route="", body=None, key=None, **more):
        """Django's response, whatever its status. `key` is an Idempotency-Key."""
        if key is not None:
            more["headers"] = {"Idempotency-Key": key, **more.get("headers", {})}
        return call(method, self.path + route, body, self.token, **more)

    def get(self, route=""):
        return answer(self.call("GET", route))

    def post(self, route, body=None, status=200, key=None):
        return answer(self.call("POST", route, body, key), status)

    def put(self, route, body):
        return answer(self.call("PUT", route, body))

    def send(self, type, key=None, **fields):
        """Django's response to an action."""
        return self.call("POST", "actions/", {"type": type, **fields}, key)

    def act(self, type, **fields):
        """The answer to an action that must be accepted."""
        return answer(self.send(type, **fields))

    def refused(self, type, **fields):
        """The problem document for an action that must be refused."""
        return problem(self.send(type, **fields))

    @property
    def state(self):
        return self.get()["state"]

    @property
    def version(self):
        return self.get()["version"]

    def ipcs(self, power):
        return self.state["powers"][power]["ipcs"]

    def pass_until(self, power):
        while self.act("end_turn")["state"]["turn"] != power:
            pass

    def join(self, seat=None):
        """Another player's phone."""
        return Phone(answer(call("POST", f"{API}join/{self.join_code}/", {"seat": seat}), 201))

    def spectator(self):
        token = self.post("spectators/", status=201)["token"]
        return Phone({"id": self.id, "token": token, "join_code": None})
