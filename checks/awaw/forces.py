"""The rulebook's shipbuilding times and costs, played through the rules."""

from collections.abc import Callable

from checks.awaw.economy import Case, Example
from games.awaw.chapters.forces.yards import LAUNCH, Shipyards, is_due, yard


def building_a_ship(given: Case) -> Case:
    example = Example("spring 1940", "axis")
    example.until("axis")
    began, hull = example.game.date, f"ship-{given['factors']}" if given["kind"] == "named" else given["kind"]
    brps = example.do("lay_down_ship", yard="kiel", hull=hull)["construction-cost"]
    points = yard(example.game, "kiel").used
    while ship := example.game.read(Shipyards).ships.get("ship-1"):
        example.until("axis")
        example.do("go_to_phase", phase="construction")
        if ship.row > LAUNCH and is_due(example.game, ship):
            brps += example.do("advance_ships", ships=["ship-1"])["construction-cost"]
        points += yard(example.game, "kiel").used
    return {"turns": example.game.date.number - began.number, "shipbuilding_points": points, "brps": brps}


EXAMPLES: dict[str, Callable[[Case], Case]] = {"awaw-21": building_a_ship}
