"""Sheets through the API. Every figure here is test data, from no published board."""

import copy
from urllib.parse import urlencode

from tests.api.client import API, Phone, answer, call

BOARDS = API + "boards/"
ISLES = {
    "name": "TEST DATA: three isles",
    "edition": "classic",
    "powers": [
        {"id": "avalon", "name": "Avalon", "side": "crowns", "starting_ipcs": 20, "capital": "camelot"},
        {"id": "lyonesse", "name": "Lyonesse", "side": "crowns", "plays_with": "avalon", "starting_ipcs": 0},
        {"id": "thule", "name": "Thule", "side": "raiders", "starting_ipcs": 15, "capital": "frosthold"},
        {"id": "ys", "name": "Ys", "side": "guilds", "starting_ipcs": 9, "costs": {"tank": 4}},
    ],
    "territories": [
        {"id": "camelot", "name": "Camelot", "ipc": 8, "owner": "avalon", "factory": True},
        {"id": "marches", "name": "Marches", "ipc": 2, "owner": "avalon", "factory": False},
        {"id": "shoals", "name": "Shoals", "ipc": 1, "owner": "lyonesse", "factory": False},
        {"id": "frosthold", "name": "Frosthold", "ipc": 7, "owner": "thule", "factory": True},
        {"id": "quay", "name": "Quay", "ipc": 5, "owner": "ys", "factory": True, "victory_city": "Port Ys"},
        {"id": "moor", "name": "Moor", "ipc": 0, "owner": "neutral", "factory": False},
    ],
}


def isles(**changes):
    """The test sheet, with fields of powers and territories changed by id."""
    sheet = copy.deepcopy(ISLES)
    for line in sheet["powers"] + sheet["territories"]:
        line |= changes.get(line["id"], {})
    return sheet


def with_test_figures(sheet):
    """The World at War with the least that it needs."""
    figures = {"starting_ipcs": 30, "starting_income": 40}
    powers = [power | figures | {"costs": {"infantry": 3} | power["costs"]} for power in sheet["powers"]]
    return sheet | {"name": "TEST DATA", "powers": powers}


class Sheet:
    def __init__(self, sheet=None, scenario=None):
        made = answer(call("POST", BOARDS, {"sheet": sheet, "scenario": scenario}), 201)
        self.id, self.key, self.content = made["id"], made["edit_key"], made["sheet"]
        self.path, self.findings = f"{BOARDS}{self.id}/", made["findings"]

    def get(self, route=""):
        return answer(call("GET", self.path + route))

    def save(self, sheet, version=1, key=None):
        body = {"version": version, "sheet": sheet}
        return call("PUT", self.path, body, headers={"Edit-Key": key or self.key})

    def export(self, kind):
        return call("GET", f"{self.path}export/?as={kind}").content

    def start(self, scenario="classic", **options):
        return call("POST", API + "games/", {"scenario": scenario, "board": self.id, "options": options})

    def play(self, scenario="classic", **options):
        return Phone(answer(self.start(scenario, **options), 201))


def upload(data, into=None, *answers):
    data = data.encode() if isinstance(data, str) else data
    path = f"{BOARDS}import/?" + urlencode({"into": [into.id] if into else [], "answer": answers}, doseq=True)
    return call("POST", path, data, content_type="application/octet-stream")
