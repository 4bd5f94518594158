"""The rulebook's examples of naval combat, through the rules."""

from collections.abc import Callable

from checks.awaw.economy import Case, Example
from games.awaw.chapters.naval.contact import search_results
from games.awaw.chapters.naval.damage import PLENTY, light_losses
from games.awaw.chapters.naval.tables import air_defense_result, air_hits, fleet_hits, submarine_hits


def search(given: Case) -> Case:
    found = Example("summer 1942", "axis").do(
        "search_at_sea",
        power="japan",
        round=given["round"],
        groups=given["own_groups"],
        carrier_groups=given["own_carrier_groups"],
        enemy_groups=given["enemy_groups"],
        rolls=given["dice"],
    )
    results = search_results(given["enemy_groups"], given["dice"])
    return {"dice_count": found["dice"], "search_results": {str(group): n for group, n in results.items()}}


def naval_attack(given: Case) -> Case:
    table = fleet_hits if given["kind"] == "fleet" else air_hits
    return {"hits": table(given["strength"], given["roll"] + given["modifier"])}


def submarine_attack(given: Case) -> Case:
    """The modifiers' sum is entered as the target's DRM, against a Russian submarine's of zero."""
    modifier = Example("summer 1942", "allies").do(
        "attack_by_submarine",
        power="russia",
        enemy="germany",
        ships={"drm": -given["modifier_sum"]},
        rolls=[1, 1],
    )["modifier"]
    hits = submarine_hits(given["roll"] + modifier)
    return {"net_modifier": modifier, "hits": hits or 0, "submarines_lost": int(hits is None)}


def air_defense(given: Case) -> Case:
    level = Example("summer 1942", "axis").do(
        "roll_air_defense",
        power="usa",
        factors=given["naval_factors"],
        attackers=10,
        more={"ground": given["other_levels"]},
        rolls=[1, 1],
    )["level"]
    return {"level": level, **air_defense_result(level, given["roll"])._asdict()}


EXAMPLES: dict[str, Callable[[Case], Case]] = {
    "awaw-12": lambda given: light_losses(given["hits"], PLENTY, 0, PLENTY)._asdict(),
    "awaw-14": search,
    "awaw-15": naval_attack,
    "awaw-16": submarine_attack,
    "awaw-17": air_defense,
}
