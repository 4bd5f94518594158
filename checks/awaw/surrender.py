"""The rulebook's examples of Pearl Harbor and the French surrender, played through the rules."""

from collections.abc import Callable

from checks.awaw.economy import Case, Example
from games.awaw.chapters.surrender.pearl_harbor import PearlHarbor


def carrier_location(given: Case) -> Case:
    example = Example("winter 1941", "axis")
    example.do("set_tension", scale="usjt", level=given["usjt"])
    example.until("axis")
    example.do("declare_war_on", power="japan", target="usa")
    located = example.do(
        "locate_carriers",
        faction="western-allies",
        carriers=1,
        japanese_cards=given["japanese_strategic_cards"],
        american_cards=given["us_strategic_cards"],
        rolls=[given["roll"] // 2, (given["roll"] + 1) // 2],
    )
    surprise = example.do("roll_pearl_harbor_surprise", rolls=[1])["surprise"]
    example.do("end_pearl_harbor_strikes")
    (place,) = example.game.read(PearlHarbor).locations
    return {
        "adjusted_usjt": located["adjusted-usjt"],
        "carrier_location": int(place) if place.isdigit() else place,
        "surprise_modifier": surprise - 1,
    }


def french_surrender_level(given: Case) -> Case:
    example = Example(given["turn"], "allies")
    example.until("allies")
    counts = {"ground": given["french_ground_factors"], "fleet": 42}
    example.do(
        "check_resistance", power="france", ticks=[c.lower() for c in given["axis_holds"]], counts=counts
    )
    return {"surrender_level": example.do("settle_french_surrender", rolls=[6, 6])["surrender-level"]}


EXAMPLES: dict[str, Callable[[Case], Case]] = {"awaw-36": carrier_location, "awaw-37": french_surrender_level}
