"""An event of 256 entrants with a game at each table, and one of 64 that plays A World at War."""

from functools import cache
from typing import Any

from benchmarks.stalls.leagues import Club
from benchmarks.stalls.stage import Stage, Work, case
from games.awaw.powers import NAMES

# Made-up figures, which only the box's owner can supply.
TEMPLATE: dict[str, Any] = {
    "options": {"powers": {power: {"brps": 100, "base": 100} for power in NAMES}},
    "orders": [{"type": "enter_brps", "power": "germany", "brps": 1, "kind": "gain", "reason": "Test"}] * 500,
}


def _teams(count: int, size: int) -> dict[str, Any]:
    return {"entrants": [{"players": [{"name": f"P{n} {k}"} for k in range(size)]} for n in range(count)]}


@cache
def _event(stage: Stage) -> tuple[Club, str]:
    club = Club(stage)
    event = club.ask("POST", "events/", {"name": "Open", "scenario": "anniversary-1942"})["id"]
    return club, f"events/{event}/"


def _after(stage: Stage, steps: int, method: str, route: str, body: Any = None) -> Work:
    """The request, in an event that has been entered, paired and published, or the first `steps` of those."""
    club, path = _event(stage)
    now = club.ask("GET", path)
    done = bool(now["entrants"]) + bool(now["rounds"]) + (now["stage"] != "entries")
    for step in (event_enter, event_pair, event_publish)[done:steps]:
        step(stage)()
    return club.work(method, path + route, body)


@case
def event_enter(stage: Stage) -> Work:
    """256 teams of 16 new players."""
    return _after(stage, 0, "POST", "entrants/", _teams(256, 16))


@case
def event_pair(stage: Stage) -> Work:
    """Their Swiss round."""
    return _after(stage, 1, "POST", "rounds/1/")


@case
def event_publish(stage: Stage) -> Work:
    """Its 128 games."""
    return _after(stage, 2, "POST", "rounds/1/publish/")


@case
def event_sheet(stage: Stage) -> Work:
    """Their 128 QR codes."""
    return _after(stage, 3, "POST", "rounds/1/sheet/")


@case
def event_wall(stage: Stage) -> Work:
    """How the 128 games stand."""
    return _after(stage, 3, "GET", "wall/")


@case
def event_time(stage: Stage) -> Work:
    """Time, called at all of them."""
    return _after(stage, 3, "POST", "rounds/1/time/")


@case
def event_delete(stage: Stage) -> Work:
    """The event."""
    return _after(stage, 3, "DELETE", "")


@case
def campaign_start(stage: Stage) -> Work:
    """A game from a template of 500 entries."""
    return lambda: stage.send("POST", "games/", {"scenario": "a-world-at-war", **TEMPLATE})


@case
def campaign_template(stage: Stage) -> Work:
    """That game's template."""
    game = stage.ask("POST", "games/", {"scenario": "a-world-at-war", **TEMPLATE})
    return lambda: stage.send("GET", f"games/{game['id']}/template/", token=game["token"])


@case
def campaign_publish(stage: Stage) -> Work:
    """A round of 32 such games."""
    club = Club(stage)
    plan = {
        "name": "Open",
        "scenario": "a-world-at-war",
        "template": {"format": "referee-template", **TEMPLATE},
    }
    path = f"events/{club.ask('POST', 'events/', plan)['id']}/"
    club.ask("POST", path + "entrants/", _teams(64, 1))
    club.ask("POST", path + "rounds/1/")
    return club.work("POST", path + "rounds/1/publish/")
