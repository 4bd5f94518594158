"""Accounts and leagues made through the API, and phones signed in to them."""

import json
from itertools import count

from tests.leagues.club import PASSWORD, game

_numbers = count(1)


class Account:
    """The service is shared between tests, so each username gets a number."""

    def __init__(self, service, name, base="/api/v1/"):
        self.service, self.base, self.token = service, base, None
        self.username = f"{name.lower()}.{next(_numbers)}"
        self.token = self.call("/api/v1/accounts/", {"username": self.username, "password": PASSWORD})[
            "token"
        ]

    def call(self, route="", body=None, method=None):
        path = route if route.startswith("/") else self.base + route
        status, answer = self.service.call(path, body, self.token, method)
        assert status < 300, answer
        return answer

    def on(self, phone, path=None):
        phone.page.goto("/healthz")
        kept = json.dumps({"token": self.token, "username": self.username})
        phone.page.evaluate("kept => localStorage.setItem('referee.account', kept)", kept)
        if path:
            phone.page.goto(path)
        return phone


class League:
    def __init__(self, service, name="Tuesday Club", **rules):
        self.organiser = Account(service, "organiser")
        self.id = self.organiser.call("leagues/", {"name": name, **rules})["id"]
        self.page = f"/leagues/{self.id}"
        self.organiser.base = f"/api/v1{self.page}/"

    def admit(self, account, name):
        invitation = self.organiser.call("invitation/")["url"].partition("#")[2]
        account.call("/api/v1/leagues/join/", {"invitation": invitation})
        account.base = self.organiser.base
        account.call(f"players/{account.call('players/', {'name': name})['id']}/claim/", method="POST")
        return account

    def member(self, name):
        return self.admit(Account(self.organiser.service, name), name)

    def record(self, *args, **more):
        return self.organiser.call("results/", game(*args, **more))["result"]["id"]

    @property
    def results(self):
        return self.organiser.call("results/")["results"]
