"""Requests that read or write all of a long game: corrections, pictures, and its file."""

import json
from functools import cache
from typing import Any

from benchmarks.actions import Line, Player
from benchmarks.serving import ServedGame
from benchmarks.stalls.stage import Stage, Work, case

ENTRIES = 7_500
TURNS = ("germany", "ussr", "japan", "uk", "italy", "usa")
FORGOTTEN = {"type": "adjust", "power": "germany", "ipcs": 1, "reason": "Miscounted"}


@cache
def _long_game(stage: Stage) -> ServedGame:
    return Player(Line(stage.service)).skip(ENTRIES).game


def _reading(stage: Stage, game: ServedGame, *routes: str) -> Work:
    return lambda: [stage.send("GET", game.path + route, token=game.token) for route in routes]


def _correcting(stage: Stage, game: ServedGame, preview: bool) -> Work:
    enter = FORGOTTEN | {"ipcs": 1 + preview}  # or entering would find the preview's answer waiting
    action = {"type": "correct", "turn": "t0", "enter": enter, "preview": preview}
    return lambda: stage.send("POST", game.path + "actions/", action, game.token)


@case
def game_preview(stage: Stage) -> Work:
    """A correction to the first turn of a game of 7,500 entries, previewed."""
    return _correcting(stage, _long_game(stage), preview=True)


@case
def game_correct(stage: Stage) -> Work:
    """Another, entered."""
    return _correcting(stage, _long_game(stage), preview=False)


@case
def game_pages(stage: Stage) -> Work:
    """That game's past, replay, biggest battles, luck and ledger."""
    routes = ("past/", "past/t0/", "check/", "replay/", "biggest-battles/", "luck/", "ledger/csv/")
    return _reading(stage, _long_game(stage), *routes, "log/?limit=500", "chart/?limit=500")


@case
def game_export(stage: Stage) -> Work:
    """Its file."""
    return _reading(stage, _long_game(stage), "export/")


@case
def game_import(stage: Stage) -> Work:
    """That file, imported."""
    game = _long_game(stage)
    file = stage.send("GET", game.path + "export/", token=game.token)
    return lambda: stage.send("POST", "games/import/", file)


@case
def game_delete(stage: Stage) -> Work:
    """The game."""
    game = _long_game(stage)
    _long_game.cache_clear()
    return lambda: stage.send("DELETE", game.path, token=game.token)


def _empty_turn(like: dict[str, Any], version: int) -> dict[str, Any]:
    rounds, turn = divmod(version, len(TURNS))
    began = {"type": "turn_began", "turn_id": f"t{version}", "round": rounds + 1, "power": TURNS[turn]}
    return like | {"version": version, "events": [began], "lines": ["A turn"]}


@case
def game_empty_turns(stage: Stage) -> Work:
    """A file of 49,999 turns in which nothing happens, imported."""
    game = stage.service.new_game()
    game.act("end_turn")
    export = game.get("export/")
    setup, like = export["entries"][:2]
    export["entries"] = [setup, *(_empty_turn(like, version) for version in range(1, 50_000))]
    file = json.dumps(export).encode()
    return lambda: stage.send("POST", "games/import/", file)
