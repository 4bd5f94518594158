"""The rulebook's examples of ground, attrition and air combat and of winter, through the rules."""

from collections.abc import Callable
from typing import Any

from checks.awaw.economy import Case, Example
from games.awaw.calendar import GameTurn
from games.awaw.chapters.combat.battle import AttackHex, Battle, isolation_dm
from games.awaw.chapters.combat.ground import next_rounds, size_up
from games.awaw.chapters.combat.tables import (
    AirLosses,
    air_combat_result,
    attrition_result,
    combat_odds,
    combat_result,
    share_losses,
)
from games.awaw.chapters.combat.weather import winter_effect, winter_preparation, winter_zones
from games.awaw.play import Play
from games.core.codec import checked
from games.core.dice import NoDice


def _attrition_modifier(factors: int, **fields: Any) -> int:
    example = Example("summer 1941", "axis")
    found = example.do(
        "roll_attrition", enemy="russia", front="eastern", factors=factors, rolls=[1], **fields
    )
    return int(found["modifier"])


def mixed_attrition(given: Case) -> Case:
    germans, *others = given["attackers"]
    defenders = {"ctl": given["defender_ctl"]}
    return {
        "die_modifier": _attrition_modifier(
            germans["factors"], power="germany", others=others, defenders=defenders
        )
    }


def attrition(given: Case) -> Case:
    roll = given["die"] + given["modifier"] + _attrition_modifier(given["factors"], power="italy")
    counters, hexes = attrition_result(given["factors"], roll, given["theater"] == "Pacific")
    return {"counters_lost": counters, "hexes_lost": hexes}


def _battle(**fields: Any) -> Battle:
    action = checked({"type": "attack_hex", "power": "germany", **fields}, AttackHex)
    return size_up(Play(Example("summer 1941", "axis").game, action, NoDice(), 1), action)


def defense(given: Case) -> Case:
    reasons = ["exploited", "abroad"]
    groups = [
        {"factors": unit["factors"], "reasons": reasons[: unit["dms"].count(-1)]} for unit in given["units"]
    ]
    factors = sum(unit["factors"] for unit in given["units"])
    return {"defense_strength": _battle(ground=1, defenders=factors, weaker=groups).defense}


def _features(dm: int) -> list[str]:
    return {2: [], 3: ["fortification"], 4: ["fortress"]}[dm]


def mixed_assault(given: Case) -> Case:
    battle = _battle(
        ground=given["ctl2_factors"] + given["ctl1_factors"],
        defenders=given["defender_factors"],
        features=_features(given["defender_dm"]),
        attack={"lower_ctl": given["ctl1_factors"]},
    )
    odds = combat_odds(battle.attack, battle.defense)
    result = combat_result(odds, given["die"])
    losses = battle.held(result)[1]
    return {
        "odds": list(odds),
        "table_result": result,
        "attacker_factors_lost": losses.attacker,
        "defender_factors_lost": losses.defender,
    }


def naval_air_support(given: Case) -> Case:
    battle = _battle(
        ground=given["ground_factors"],
        defenders=given["defense"] // 3,
        features=["invasion"],
        attack={"nas": given["nas"]},
    )
    odds = combat_odds(battle.attack, battle.defense)
    result = combat_result(odds, given["die"])
    lost = battle.outcome(result)[1].attacker
    return {
        "attack": battle.attack,
        "odds": list(odds),
        "table_result": result,
        "attacker_factors_lost": lost,
        "nas_lost_if_ground_units_spared": 3 * lost,
    }


def second_round(given: Case) -> Case:
    example, features = Example("summer 1941", "axis"), _features(given["defender_dm"])
    first = {"ground": given["attack"], "defenders": given["defender_factors"], "features": features}
    battle, result = _battle(**first), given["round_one_result"]
    odds, lost = combat_odds(battle.attack, battle.defense), battle.losses(result)
    die = next(die for die in range(1, 7) if combat_result(odds, die) == result)
    example.do("attack_hex", power="germany", rolls=[die], **first)
    permitted = "germany" in next_rounds(example.game)
    found = example.do(
        "attack_hex",
        power="germany",
        ground=given["attack"] - lost.attacker,
        defenders=given["defender_factors"] - lost.defender,
        features=features,
        attack={"round": 2},
        rolls=[1],
        override="To see its figures",
    )
    return {
        "round_two_attack": found["attack"],
        "round_two_defense": found["defense"],
        "round_two_die_modifier": found["modifier"],
        "odds_permit_round_two": permitted,
    }


def air_losses(given: Case) -> Case:
    groups = given["groups"]
    shares = share_losses(list(groups.values()), AirLosses(given["eliminated"], given["aborted"]))
    return {
        effect: {name: getattr(share, effect) for name, share in zip(groups, shares, strict=True)}
        for effect in AirLosses._fields
    }


def winter_level(given: Case) -> Case:
    example = Example("winter 1941" if given["zone_modifier"] == 5 else "fall 1941", "axis")
    zone = "russia" if given["zone_modifier"] == 5 else "siberia"
    example.do("set_winter_preparation", prepared="european-axis", level=given["winter_preparation"])
    example.do("roll_winter", zone=zone, rolls=[given["die"]])
    level = next(level for name, level in winter_zones(example.game).items() if name == zone)
    return {"winter_level": winter_effect(example.game, "european-axis", level or 0)}


def automatic_preparation(given: Case) -> Case:
    example = Example(f"winter {given['first_winter_in_russia']}", "allies")
    example.do("set_state_of_war", power="germany", enemy="russia", declared=True)
    example.do("set_winter_preparation", prepared="european-axis", level=given["produced_levels"])
    example.until("allies")
    while example.game.date != GameTurn("winter", given["winter_of"]):
        if example.game.date.season == "winter":
            example.do("endure_winter", invader="european-axis")
        example.until("allies")
    return {"winter_preparation": winter_preparation(example.game, "european-axis").value}


def isolated_center(given: Case) -> Case:
    dates = (given[key].lower().split() for key in ("encircled", "turn"))
    encircled, now = (GameTurn(season, int(year)).number for season, year in dates)
    return {"dm_change": isolation_dm(now - encircled, given["ic_value"])}


EXAMPLES: dict[str, Callable[[Case], Case]] = {
    "awaw-02": mixed_attrition,
    "awaw-03": attrition,
    "awaw-04": attrition,
    "awaw-05": defense,
    "awaw-06": lambda given: {"odds": list(combat_odds(given["attack"], given["defense"]))},
    "awaw-07": mixed_assault,
    "awaw-08": naval_air_support,
    "awaw-09": second_round,
    "awaw-10": lambda given: air_combat_result(
        given["strength"], given["roll"] + given["modifier"]
    )._asdict(),
    "awaw-11": air_losses,
    "awaw-24": winter_level,
    "awaw-25": automatic_preparation,
    "awaw-31": isolated_center,
}
