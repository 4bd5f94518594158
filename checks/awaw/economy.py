"""The rulebook's examples of the economy, played through the rules."""

from collections.abc import Callable
from typing import Any

from games.awaw.campaign import Campaign
from games.awaw.chapters.economy.limits import base_for_deficits, deficit_limit, growth_rate, may_spend
from games.awaw.chapters.economy.offensives import FULL_OFFENSIVE, faction_level
from games.awaw.engine import AWorldAtWar
from games.awaw.powers import NAMES
from games.awaw.setup import CampaignSetup
from games.awaw.state import CampaignEvent, Figured
from games.core.codec import checked
from games.core.dice import NoDice
from games.core.engine import Ruling
from games.core.refusal import Refusal, Refused

Case = dict[str, Any]


class Example:
    """A game in its set-up. A power has a base of 100 and 100 BRPs, unless given (BRPs, base)."""

    def __init__(self, date: str, opens_with: str, **powers: tuple[int, int]) -> None:
        season, year = date.lower().split()
        opening = {
            power: dict(zip(("brps", "base"), powers.get(power, (100, 100)), strict=True)) for power in NAMES
        }
        options = {"date": {"season": season, "year": int(year)}, "opens_with": opens_with, "powers": opening}
        self.engine = AWorldAtWar(checked({"edition": "a-world-at-war", "options": options}, CampaignSetup))
        self.state, ruling = self.engine.start()
        self._apply(ruling)

    @property
    def game(self) -> Campaign:
        return self.engine.campaign(self.state)

    def do(self, type: str, **fields: Any) -> dict[str, Any]:
        """Enter an action, and give its figures by id."""
        action = checked({"type": type, **fields}, self.engine.action_type)
        ruling = self.engine.decide(self.state, action, NoDice(), version=1)
        if isinstance(ruling, Refusal):
            raise Refused(ruling)
        self._apply(ruling)
        return {
            event.working.id: event.working.value for event in ruling.events if isinstance(event, Figured)
        }

    def until(self, part: str) -> None:
        self.do("next_turn", override="An example")
        while self.state.now.part != part:
            self.do("next_turn", override="An example")

    def _apply(self, ruling: Ruling[CampaignEvent]) -> None:
        for event in ruling.events:
            self.state = self.engine.evolve(self.state, event)


def limited_offensive(given: Case) -> Case:
    """Units that are carried, or that land unopposed, are not entered (9.52, 9.53)."""
    example = Example("fall 1940", "axis")
    example.until("axis")
    where = {"power": "germany", "front": "western"}
    example.do("pay_for_offensive", **where, naval=given["transport_destroyers"])
    example.do(
        "pay_for_offensive",
        **where,
        naval=given["invasion_destroyers"],
        ground=given["ground_factors_attacking"],
    )
    further = FULL_OFFENSIVE - 1 - faction_level(example.game, "germany", "western")
    return {"brps": 100 - example.game.brps("germany"), "further_brps_allowed_with_attrition": further}


def year_after_a_deficit(given: Case) -> Case:
    example = Example(
        f"spring {given['yss_year']}", "year-start", britain=(given["year_end_brps"], given["base"])
    )
    example.until("year-start")
    found = example.do("calculate_year_start")
    return {
        "growth_percent": found["growth-rate:britain"],
        "base_change": found["growth:britain"],
        "new_base": found["base:britain"],
        "deficit_carried": found["base:britain"] + given["colonies"] - found["total:britain"],
        "brp_total": found["total:britain"],
    }


def _invaded_britain(date: str, brps: int, base: int, lost: int) -> Example:
    example = Example(date, "allies", britain=(brps, base))
    example.do("set_area", name="London", value=lost, holder="germany")
    return example


def deficit_spending(given: Case) -> Case:
    year = given["next_yss_year"]
    game = _invaded_britain(f"winter {year - 1}", given["brps"], given["base"], given["key_areas_lost"]).game
    return {
        "growth_percent": growth_rate(game, "britain", year).value,
        "base_available": base_for_deficits(game, "britain").value,
        "maximum_deficit": deficit_limit(game, "britain").value,
        "may_spend": may_spend(game, "britain"),
    }


def ledger_through_a_turn(given: Case) -> Case:
    """It continues the example of deficit spending, whose position gives the maximum deficit."""
    example = _invaded_britain(f"{given['season']} 1941", given["brps"], base=117, lost=60)
    example.do(
        "set_area", name="Burma", value=given["colony_value_lost"], holder="japan", counted_by="britain"
    )
    example.do("set_state_of_war", power="germany", enemy="usa")
    example.until("allies")
    steps: list[tuple[str, Case]] = [
        (
            "pay_for_offensive",
            {"power": "britain", "front": "western", "ground": given["offensive_spending"]},
        ),
        ("go_to_phase", {"phase": "adjustments"}),
        ("grant_brps", {"giver": "usa", "route": "britain", "brps": given["grant_received"]}),
    ]
    totals = []
    for action, fields in steps:
        example.do(action, **fields)
        totals.append(example.game.brps("britain"))
    return {"running_totals": totals, "may_spend": may_spend(example.game, "britain")}


def american_rps(given: Case) -> Case:
    def basic(usat: int, at_war: bool) -> int:
        example = Example("fall 1939", "research")
        example.do("set_tension", scale="usat", level=usat)
        example.do("set_state_of_war", power="japan", enemy="usa", at_war=at_war)
        return example.game.standing("usa").rps

    usat, at_war = given["effective_usat"], given["at_war_with_japan"]
    return {
        "pacific_rps": basic(0, at_war),
        "europe_rps": basic(usat, False),
        "basic_rps": basic(usat, at_war),
    }


def chinese_year(given: Case) -> Case:
    """Japan opens with 20 BRPs of Chinese cities, Peking's 5 among them."""
    example = Example("spring 1940", "year-start", china=(0, given["base"]))
    example.do("set_area", name="Peking", value=given["key_areas_lost"] - 15, holder="japan")
    example.until("year-start")
    found = example.do("calculate_year_start")
    return {
        "brp_total": found["total:china"],
        "turn_spending_limit": found["spending-limit:china"],
        "construction_limit": found["construction-limit:china"],
    }


def lost_colony(given: Case) -> Case:
    example = Example(f"{given['season']} 1940", "axis")
    example.do("set_area", name="Tunisia", value=given["value"], holder="france")
    example.until("axis")
    example.do("capture_areas", power="italy", areas=["tunisia"])
    example.until("allies")
    return {"brps": -example.do("go_to_phase", phase="adjustments")["territory-loss:france"]}


EXAMPLES: dict[str, Callable[[Case], Case]] = {
    "awaw-01": limited_offensive,
    "awaw-26": year_after_a_deficit,
    "awaw-27": deficit_spending,
    "awaw-28": ledger_through_a_turn,
    "awaw-32": american_rps,
    "awaw-38": chinese_year,
    "awaw-39": lost_colony,
}
