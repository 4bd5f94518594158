"""The rulebook's examples of submarine warfare, bombing, transports and oil, played through the rules."""

from collections.abc import Callable

from checks.awaw.economy import Case, Example
from games.awaw.chapters.combat.tables import AirLosses, share_losses
from games.awaw.chapters.forces.yards import Shipyards
from games.awaw.chapters.strategic_warfare.raids import GROUPS
from games.awaw.chapters.strategic_warfare.reserves import market
from games.awaw.chapters.strategic_warfare.table import SwCombat
from games.awaw.chapters.strategic_warfare.transports import box, usable
from games.core.working import total

GROUP_NAMES = {
    "interceptors": "interceptors",
    "AAF": "escort_aaf",
    "jets": "jets",
    "bombing AAF": "bombing_aaf",
    "strategic bombers": "strategic_bombers",
}


def _dice(*rolls: int) -> list[int]:
    return [die for roll in rolls for die in (roll // 2, roll - roll // 2)]


def usable_transports(given: Case) -> Case:
    example = Example("fall 1941", "axis")
    example.do("set_transports", ocean="atlantic", undamaged=given["transports_at_end_of_own_turn"])
    example.do("lose_transports", ocean="atlantic", sunk=given["sunk"], damaged=given["damaged"])
    return {"usable": usable(example.game, "atlantic").value}


def submarine_warfare(given: Case) -> Case:
    example, rolls = Example("spring 1942", "axis"), (given["submarine_roll"], given["asw_roll"])
    example.until("axis")
    found = example.do(
        "wage_submarine_warfare",
        waters="atlantic",
        submarines=given["submarines"],
        asw=given["asw"],
        rolls=_dice(*rolls),
        figures={"sw-modifier": given["net_modifier"]},
        override="An example",
    )
    combat = SwCombat(given["submarines"], given["asw"], given["net_modifier"], *rolls)
    return {
        "submarine_result": list(combat.attack),
        "asw_result": list(combat.defense),
        "submarines_sunk": found["submarines-sunk"],
        "submarines_reaching_convoy": combat.through,
        "transports_sunk": box(example.game, "atlantic").sunk,
        "transports_damaged": box(example.game, "atlantic").damaged,
    }


def bomber_losses(given: Case) -> Case:
    names = (GROUP_NAMES[group] for group in GROUPS)
    force = {name: given["groups"][name] for name in names if name in given["groups"]}
    losses = AirLosses(given["eliminated"], given["aborted"])
    shares = dict(zip(force, share_losses(list(force.values()), losses), strict=True))
    return {
        "eliminated": {name: share.eliminated for name, share in shares.items()},
        "aborted": {name: share.aborted for name, share in shares.items()},
        "bombers_reaching_target": sum(force[name] - sum(shares[name]) for name in force if "bomb" in name),
    }


def bombed_ship(given: Case) -> Case:
    side, power, yard = ("allies", "britain", "kiel")
    if given["ship_side"] != "Axis":
        side, power, yard = ("axis", "germany", "glasgow")
    example, rolls = (
        Example(f"{given['current_season']} 1942", side),
        (given["bomber_roll"], given["defense_roll"]),
    )
    row = 1 if given["ship_row"] == "Launch" else given["ship_row"]
    example.do("place_ship_on_chart", yard=yard, hull="ship-3", row=row, column=given["ship_column"].lower())
    example.until(side)
    found = example.do(
        "bomb_target",
        power=power,
        target="ship-1",
        bombers=given["bombers"],
        defense=given["target_defense"],
        rolls=_dice(*rolls),
        override="An example",
    )
    combat = SwCombat(given["bombers"], given["target_defense"], 0, *rolls)
    ship = example.game.read(Shipyards).ships["ship-1"]
    return {
        "defense_result": list(combat.defense),
        "total_bomber_result": [total(combat.hits(1, "24.65")), combat.attack.turned_back],
        "columns_moved": found["bombing-effect"],
        "ship_row": ship.row,
        "ship_column": ship.due.season.capitalize(),
    }


def oil_market(given: Case) -> Case:
    example, (season, year) = Example(given["turn"], "axis"), given["embargo_turn"].lower().split()
    embargo = {"season": season, "year": int(year)}
    example.do("set_oil_sources", plants=2, damaged_plants=0, urals=1, embargo=embargo)
    return {"oil_counters": market(example.game)}


EXAMPLES: dict[str, Callable[[Case], Case]] = {
    "awaw-13": usable_transports,
    "awaw-18": submarine_warfare,
    "awaw-19": bomber_losses,
    "awaw-20": bombed_ship,
    "awaw-23": oil_market,
}
