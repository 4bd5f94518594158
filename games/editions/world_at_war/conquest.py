"""What a conquest costs the loser, each surrender, and who has won (6.3 to 6.5, 7.8, 8.2, 8.4, 9.7, 14.0)."""

import math

from games.editions.world_at_war import capitals, russia, vichy, wars
from games.editions.world_at_war.marks import first_time, mark, marked
from games.editions.world_at_war.matters import hand_over
from games.editions.world_at_war.named import (
    ALLIES,
    AXIS,
    BRITAIN,
    FRANCE,
    GERMANY,
    JAPAN,
    LONDON,
    MAINLAND_USA,
    RUSSIA,
    USA,
)
from games.rules.model.board import Territory
from games.rules.model.decision import Decision
from games.rules.model.position import Position
from games.rules.model.state import Winner

ECONOMIC_LEAD = 20


def start(game: Decision) -> None:
    """In a game begun on paper, what has fallen has been paid for."""
    for territory, owner in (("france", FRANCE), *((t, GERMANY) for t in ("germany", "italy", "romania"))):
        if game.hostile(owner, territory):
            first_time(game, "fell", territory)
    capitals.settle(game)


def captured(game: Decision, power: str, land: Territory, loser: str | None) -> None:
    if marked(game, "vichy", land.id):
        vichy.release(game, land.id)
        game.say("A Vichy fleet off its coast turns Free French, unless it touches another Vichy territory")
    if power in AXIS:
        _by_the_axis(game, power, land, loser)
    else:
        _by_the_allies(game, power, land)
    capitals.settle(game)


def _by_the_axis(game: Decision, power: str, land: Territory, loser: str | None) -> None:
    if land.id == LONDON and loser == BRITAIN:
        hand_over(game, BRITAIN, power, 10, f"{land.name} falls")
    if land.id == "france" and power == GERMANY and first_time(game, "fell", land.id):
        hand_over(game, FRANCE, power, 3, f"{land.name} falls")
        mark(game, "due", "vichy")
        game.say("Italy's forces are free to move. Britain now rolls for the French fleets and colonies")


def _by_the_allies(game: Decision, power: str, land: Territory) -> None:
    penalties = {"italy": (4, 3), "germany": (math.ceil(game.ipcs(GERMANY) / 2), 4)}
    if wars.at_war(game, GERMANY, RUSSIA):
        penalties["romania"] = (3, 2)
    if land.id in penalties and first_time(game, "fell", land.id):
        money, infantry = penalties[land.id]
        hand_over(game, GERMANY, power, max(0, money), f"{land.name} falls")
        game.note("infantry-lost", f"{game.name(GERMANY)} removes {infantry} infantry of its choice.")
    if land.id in ("germany", "italy") and capitals.conquered(game, GERMANY):
        hand_over(game, GERMANY, power, max(0, game.ipcs(GERMANY)), f"{game.name(GERMANY)} surrenders")
    if land.id == "japan":
        game.say(f"{game.name(JAPAN)} surrenders unless it takes {land.name} back in its next turn")
    if land.id == "sweden":
        first_time(game, "fell", land.id)
    if power != RUSSIA and game.controller(land.id) == RUSSIA:
        russia.liberated(game, land.id)


def turn_ends(game: Decision) -> None:
    conqueror = game.controller("japan")
    if game.power == JAPAN and conqueror in ALLIES and first_time(game, "surrendered", JAPAN):
        hand_over(game, JAPAN, conqueror, max(0, game.ipcs(JAPAN)), f"{game.name(JAPAN)} surrenders")
        game.note("forces-removed", "Remove all Japanese forces from the board.")


def marker_corrected(game: Decision, territory: str) -> None:
    """Japan did not surrender if the Allies never held it."""
    was, now = game.state_before.territories.get(territory), game.controller(territory)
    wrongly_allied = territory == "japan" and was and was.controller in ALLIES and now not in ALLIES
    if wrongly_allied and marked(game, "surrendered", JAPAN):
        mark(game, "surrendered", JAPAN, value=0)
        game.say(f"{game.name(JAPAN)} has not surrendered")


def winner(game: Position, played: int) -> Winner | None:
    axis, allies = game.board.power(GERMANY).side, game.board.power(BRITAIN).side
    if capitals.conquered(game, GERMANY) and marked(game, "surrendered", JAPAN):
        return Winner(allies, "capitals", played, "Germany and Japan are conquered")
    if all(game.hostile(USA, territory) for territory in MAINLAND_USA):
        return Winner(axis, "capitals", played, "The United States has surrendered")
    if capitals.conquered(game, BRITAIN) and capitals.partisan_state(game):
        return Winner(axis, "capitals", played, "Britain is conquered, and Russia is down to its partisans")
    ours = sum(game.production(power) for power in AXIS if not marked(game, "surrendered", power))
    theirs = sum(map(game.production, ALLIES))
    if ours >= theirs + ECONOMIC_LEAD:
        return Winner(axis, "production", played, f"The Axis produce {ours} IPCs, and the Allies {theirs}")
    return None
