"""A league of 5,000 players, filled from a file of 99,000 results."""

import random
import uuid
from datetime import date, timedelta
from functools import cache
from typing import Any

from benchmarks.stalls.stage import MB, Stage, Work, case, repeated

ROWS, PLAYERS = 99_000, 5000
HEADER = b"date,edition,axis,allies,winner,bid,rounds\n"
SEASON = {"name": "All time", "starts": "1980-01-01", "ends": "2999-01-01"}


class Club:
    """A new league, as its organiser uses it."""

    def __init__(self, stage: Stage) -> None:
        self.stage, self.token = stage, _account(stage)
        self.path = f"leagues/{stage.ask('POST', 'leagues/', {'name': 'Club'}, self.token)['id']}/"

    def ask(self, method: str, route: str, body: Any = None) -> Any:
        return self.stage.ask(method, self.path + route, body, self.token)

    def work(self, method: str, route: str, body: Any = None) -> Work:
        return lambda: self.stage.send(method, self.path + route, body, self.token)

    def upload(self, route: str, file: bytes, *statuses: int) -> Work:
        boundary = uuid.uuid4().hex
        head = f'--{boundary}\r\nContent-Disposition: form-data; name="file"; filename="file"\r\n\r\n'
        form = head.encode() + file + f"\r\n--{boundary}--\r\n".encode()
        media_type = f"multipart/form-data; boundary={boundary}"
        return lambda: self.stage.send(
            "POST", self.path + route, form, self.token, media_type, statuses or (200,)
        )


@cache
def _account(stage: Stage) -> str:
    token: str = stage.ask("POST", "accounts/", {"username": "organiser", "password": uuid.uuid4().hex})[
        "token"
    ]
    return token


@cache
def results_file(seed: int = 1) -> bytes:
    """Player 0 and Player 1 are in a quarter of the games each, and never meet."""
    rng, rows = random.Random(seed), [HEADER]
    for number in range(ROWS):
        axis, allies = rng.sample(range(2, PLAYERS), 2)
        day, axis = date(1990, 1, 1) + timedelta(days=number // 9), number % 4 if number % 4 < 2 else axis
        winner = rng.choice(["Axis", "Allies"])
        rows.append(f"{day},Anniversary,Player {axis},Player {allies},{winner},{number % 20},7\n".encode())
    return b"".join(rows)


@cache
def _club(stage: Stage) -> Club:
    return Club(stage)


def _filled(stage: Stage) -> Club:
    club = _club(stage)
    if not club.ask("GET", "results/?limit=1")["results"]:
        league_import(stage)()
    return club


def _player(club: Club, name: str) -> int:
    found: int = club.ask("POST", "players/", {"name": name})["id"]
    return found


@case
def league_import(stage: Stage) -> Work:
    """99,000 results and 5,000 new players, and their ratings."""
    return _club(stage).upload("results/import/?apply=1", results_file())


@case
def league_preview(stage: Stage) -> Work:
    """99,000 other results, compared with those."""
    return _filled(stage).upload("results/import/", results_file(seed=2))


@case
def league_export(stage: Stage) -> Work:
    """The 99,000 results as JSON, the largest form."""
    return _filled(stage).work("GET", "results/export/?format=json")


@case
def league_report(stage: Stage) -> Work:
    """One more result, of 16 against 16, after which all are rated again."""
    teams = {
        side: [{"name": f"Player {2 * n + odd}"} for n in range(1, 17)]
        for odd, side in enumerate(("axis", "allies"))
    }
    game = {"date": "1990-01-01", "edition": "anniversary", "winner": "axis", **teams}
    return _filled(stage).work("POST", "results/", game)


@case
def league_standings(stage: Stage) -> Work:
    """A season that takes every result."""
    return _filled(stage).work("POST", "seasons/", SEASON)


@case
def league_playoffs(stage: Stage) -> Work:
    """Its top 64, entered in an event."""
    club = _filled(stage)
    season = club.ask("POST", "seasons/", SEASON)["id"]
    return club.work("POST", f"seasons/{season}/playoffs/", {"name": "Playoffs", "cut": 64})


@case
def league_players(stage: Stage) -> Work:
    """The list of 5,000 players."""
    return _filled(stage).work("GET", "players/")


@case
def league_pages(stage: Stage) -> Work:
    """The record of a player of 25,000 games, the balance, the last page of 500 results, and the league."""
    club = _filled(stage)
    routes = (f"players/{_player(club, 'Player 0')}/", "balance/", "results/?limit=500&offset=98000", "")
    return lambda: [club.work("GET", route)() for route in routes]


@case
def league_merge(stage: Stage) -> Work:
    """Two records of 25,000 games each."""
    club = _filled(stage)
    kept, duplicate = _player(club, "Player 0"), _player(club, "Player 1")
    return club.work("POST", f"players/{kept}/merge/", {"duplicate": duplicate})


@case
def league_undo(stage: Stage) -> Work:
    """The import of 99,000 results, undone."""
    club = _filled(stage)
    return club.work("DELETE", f"imports/{club.ask('GET', 'imports/')['results'][0]['id']}/")


@case
def league_delete(stage: Stage) -> Work:
    """The whole league."""
    return _filled(stage).work("POST", "delete/", {"name": "Club"})


@case
def league_swollen_json(stage: Stage) -> Work:
    """8 MB of `[{},{},…]` as a file of results."""
    return Club(stage).upload("results/import/", repeated(b"[", b"{}", b"]", 8 * MB - 1000), 400, 413)


@case
def league_swollen_csv(stage: Stage) -> Work:
    """8 MB of two-letter cells as a file of results."""
    row = b",".join([b"ab"] * 100) + b"\n"
    return Club(stage).upload("results/import/", HEADER + row * (8 * MB // len(row) - 10), 400, 413)
