"""What a conquest costs the loser, each surrender, and who has won (6.3 to 6.5, 7.8, 8.2, 8.4, 9.7, 14.0)."""

import math

from games.editions.world_at_war import capitals, vichy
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
from games.rules.model.decision import Decision, ipcs
from games.rules.model.module import RuleModule
from games.rules.model.notices import GameStarted, TerritoryCorrected, TerritoryTaken, TurnEnded
from games.rules.model.position import Position
from games.rules.model.state import Winner
from games.rules.turn.victory import winner_after_any_turn

ECONOMIC_LEAD = 20


def _hand_over(game: Decision, loser: str, winner: str, most: int, text: str) -> None:
    """A conqueror's due, as far as the treasury holds it."""
    paid = min(most, max(0, game.ipcs(loser)))
    game.pay(loser, paid, "plunder", text)
    game.receive(winner, paid, "plunder", text)
    game.say(f"{text}: {game.name(loser)} pays {game.name(winner)} {ipcs(paid)}")


def _start(game: Decision, notice: GameStarted) -> None:
    """In a game begun on paper, what has fallen has been paid for."""
    for territory, owner in (("france", FRANCE), *((t, GERMANY) for t in ("germany", "italy", "romania"))):
        if game.occupied(owner, territory):
            capitals.first_fall(game, territory)


def _taken(game: Decision, taken: TerritoryTaken) -> None:
    if taken.power in AXIS:
        _by_the_axis(game, taken.power, taken.land, taken.loser)
    else:
        _by_the_allies(game, taken.power, taken.land)


def _by_the_axis(game: Decision, power: str, land: Territory, loser: str | None) -> None:
    if land.id == LONDON and loser == BRITAIN:
        _hand_over(game, BRITAIN, power, 10, f"{land.name} falls")
    if land.id == "france" and power == GERMANY and capitals.first_fall(game, land.id):
        _hand_over(game, FRANCE, power, 3, f"{land.name} falls")
        game.update(game.read(vichy.Vichy), roll_due=True)
        game.say("Italy's forces are free to move. Britain now rolls for the French fleets and colonies")


def _by_the_allies(game: Decision, power: str, land: Territory) -> None:
    penalties = {"italy": (4, 3), "germany": (math.ceil(game.ipcs(GERMANY) / 2), 4)}
    if game.at_war(GERMANY, RUSSIA):
        penalties["romania"] = (3, 2)
    if land.id in penalties and capitals.first_fall(game, land.id):
        money, infantry = penalties[land.id]
        _hand_over(game, GERMANY, power, max(0, money), f"{land.name} falls")
        game.note("infantry-lost", f"{game.name(GERMANY)} removes {infantry} infantry of its choice.")
    if land.id in ("germany", "italy") and capitals.conquered(game, GERMANY):
        _hand_over(game, GERMANY, power, max(0, game.ipcs(GERMANY)), f"{game.name(GERMANY)} surrenders")
    if land.id == "japan":
        game.say(f"{game.name(JAPAN)} surrenders unless it takes {land.name} back in its next turn")
    if land.id == "sweden":
        capitals.first_fall(game, land.id)


def _japan_surrenders(game: Decision, notice: TurnEnded) -> None:
    conqueror = game.controller("japan")
    if game.power == JAPAN and conqueror in ALLIES and not capitals.surrendered(game, JAPAN):
        game.update(game.read(capitals.Conquests), surrendered={JAPAN: game.round})
        _hand_over(game, JAPAN, conqueror, max(0, game.ipcs(JAPAN)), f"{game.name(JAPAN)} surrenders")
        game.note("forces-removed", "Remove all Japanese forces from the board.")


def _undo_surrender(game: Decision, notice: TerritoryCorrected) -> None:
    """Japan did not surrender if the Allies never held it."""
    was, now = game.state_before.territories["japan"].controller, game.controller("japan")
    if was in ALLIES and now not in ALLIES and capitals.surrendered(game, JAPAN):
        game.update(game.read(capitals.Conquests), surrendered={})
        game.say(f"{game.name(JAPAN)} has not surrendered")


def _winner(game: Position, played: int) -> Winner | None:
    axis, allies = game.board.power(GERMANY).side, game.board.power(BRITAIN).side
    if capitals.conquered(game, GERMANY) and capitals.surrendered(game, JAPAN):
        return Winner(allies, "capitals", played, "Germany and Japan are conquered")
    if all(game.occupied(USA, territory) for territory in MAINLAND_USA):
        return Winner(axis, "capitals", played, "The United States has surrendered")
    if capitals.conquered(game, BRITAIN) and capitals.partisan_state(game):
        return Winner(axis, "capitals", played, "Britain is conquered, and Russia is down to its partisans")
    ours = sum(game.production(power) for power in AXIS if not capitals.surrendered(game, power))
    theirs = sum(map(game.production, ALLIES))
    if ours >= theirs + ECONOMIC_LEAD:
        return Winner(
            axis, "production", played, f"The Axis have an income of {ours}, and the Allies {theirs}"
        )
    return None


CONQUEST = RuleModule(
    "conquest",
    notices={
        GameStarted: _start,
        TerritoryTaken: _taken,
        TurnEnded: _japan_surrenders,
        TerritoryCorrected: _undo_surrender,
    },
    replaces=[winner_after_any_turn.by(_winner)],
)
