"""A league through the API, with a person of each role."""

from datetime import date

from tests.api.client import API, Phone, answer, call, new_game, problem

PASSWORD = "a long enough password"


class Person:
    """An account, or with no name a visitor. Routes are relative to `base`."""

    def __init__(self, name=None, base=API):
        self.name, self.base, self.token = name, base, None
        if name:
            body = {"username": name, "password": PASSWORD}
            self.token = answer(call("POST", API + "accounts/", body), 201)["token"]

    def call(self, method, route="", body=None, **more):
        return call(method, route if route.startswith("/") else self.base + route, body, self.token, **more)

    def do(self, method, route="", body=None, **more):
        response = self.call(method, route, body, **more)
        assert response.status_code < 300, response.content
        return response.json() if response.content else None

    def get(self, route=""):
        return self.do("GET", route)

    def post(self, route, body=None, **more):
        return self.do("POST", route, body, **more)

    def put(self, route, body):
        return self.do("PUT", route, body)

    def refused(self, route, body=None, method="POST"):
        return problem(self.call(method, route, body))["code"]


class Club:
    def __init__(self, organiser="organiser", **rules):
        self.organiser = Person(organiser)
        self.id = self.organiser.post("leagues/", {"name": "Club", **rules})["id"]
        self.path = self.organiser.base = f"{API}leagues/{self.id}/"

    def member(self, name, role="player", record=True):
        person = Person(name, self.path)
        invitation = self.organiser.get("invitation/")["url"].partition("#")[2]
        person.post(API + "leagues/join/", {"invitation": invitation})
        person.member = person.get()["me"]["id"]
        person.player = self.player(name) if record else None
        self.organiser.put(f"members/{person.member}/", {"role": role, "player": person.player})
        return person

    def player(self, name):
        return self.organiser.post("players/", {"name": name})["id"]

    def record(self, axis, allies, winner="axis", day=1, **more):
        """A result entered by the organiser, which counts at once."""
        return self.organiser.post("results/", game(axis, allies, winner, day, **more))["result"]["id"]

    @property
    def ratings(self):
        return {player["name"]: player["rating"] for player in self.organiser.get("players/")["results"]}


def game(axis, allies, winner="axis", day=1, **more):
    """Teams are names with spaces between. `day` is in March 2024."""
    teams = {"axis": axis, "allies": allies}
    return {
        "date": date(2024, 3, day).isoformat(),
        "edition": "anniversary",
        "winner": winner,
        "ended_by": "victory" if winner else "draw",
        **{side: [{"name": name} for name in team.split()] for side, team in teams.items()},
        **more,
    }


def played(*names, winner="axis"):
    """The host's phone at a finished game of Classic, in the Axis's seat."""
    powers = (["germany", "japan"], ["ussr", "uk", "usa"])
    seats = [{"name": name, "powers": held} for name, held in zip(names, powers, strict=True)]
    phone = new_game("classic", seats, seat=1)
    phone.act("finish", by="concession", winner=winner)
    return phone


def held(phone):
    return {"game": phone.id, "token": phone.token}


class Tournament:
    def __init__(self, club, teams, **rules):
        self.organiser = club.organiser
        self.path = f"events/{self.organiser.post('events/', {'name': 'Open', **rules})['id']}/"
        self.enter(*teams)

    def enter(self, *teams, **more):
        entrants = [{"players": [{"name": name} for name in team.split()], **more} for team in teams]
        self.organiser.post(self.path + "entrants/", {"entrants": entrants})

    @property
    def now(self):
        return self.organiser.get(self.path)

    @property
    def names(self):
        return {entrant["id"]: entrant["name"] for entrant in self.now["entrants"]} | {None: None}

    def entrant(self, name):
        return next(pk for pk, known in self.names.items() if known == name)

    @property
    def matches(self):
        return self.now["rounds"][-1]["matches"]

    @property
    def tables(self):
        names = self.names
        return [(names[match["axis"]], names[match["allies"]]) for match in self.matches]

    def pair(self):
        number = sum(each["published"] for each in self.now["rounds"]) + 1
        self.organiser.post(f"{self.path}rounds/{number}/")
        return number

    def publish(self):
        self.organiser.post(f"{self.path}rounds/{self.pair()}/publish/")
        return self.tables

    @property
    def champion(self):
        return self.names[self.now["champion"]]

    @property
    def order(self):
        return "".join(entrant["name"] for entrant in self.now["entrants"])

    def withdraw(self, name, withdrawn=True):
        self.organiser.put(f"{self.path}entrants/{self.entrant(name)}/", {"withdrawn": withdrawn})

    def disqualify(self, name, disqualified=True):
        route = f"{self.path}entrants/{self.entrant(name)}/disqualification/"
        self.organiser.put(route, {"disqualified": disqualified, "reason": "Loaded dice"})

    def sit(self, seat, table=1):
        """A phone at a table of the first round."""
        table = self.organiser.post(f"{self.path}rounds/1/sheet/")["results"][table - 1]
        return Phone(answer(call("POST", f"{API}join/{table['invite']['join_code']}/", {"seat": seat}), 201))

    def decide(self, choose=min):
        """The team that `choose` picks by name wins at each table."""
        for match, teams in zip(self.matches, self.tables, strict=True):
            if match["allies"] and not match["result"]:
                winner = "axis" if choose(teams) == teams[0] else "allies"
                self.organiser.post(
                    f"{self.path}matches/{match['id']}/result/", {"outcome": {"winner": winner}}
                )

    def play(self, choose=min):
        tables = self.publish()
        self.decide(choose)
        return tables
