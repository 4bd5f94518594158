"""Fleet combat (22.5), and the sheet of all attacks on ships."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Literal

from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, SheetSection
from games.awaw.chapters.combat.air import air_over_ships_form
from games.awaw.chapters.combat.levels import NAVAL_DRMS, Strength, level_section, naval_drm
from games.awaw.chapters.combat.opponents import asking, engage, kamikazes_possible, opponents
from games.awaw.chapters.naval import air_strikes as air
from games.awaw.chapters.naval import submarines
from games.awaw.chapters.naval.common import EDGE_LABELS, EDGES, TacticalEdge
from games.awaw.chapters.naval.damage import (
    TARGETS,
    MoreOfTheTarget,
    OtherNavalDrm,
    Target,
    TargetKind,
    ship_drm,
)
from games.awaw.chapters.naval.tables import fleet_hits
from games.awaw.orders import Order, Rolls
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower
from games.core.forms import Form, form, titled
from games.core.values import Value
from games.core.working import Term

Firing = Literal["other", "capital-5", "cve"]
LABELS = {
    "target": TARGETS,
    "more.tactical": EDGE_LABELS,
    "more.firing": {"other": "Ordinary", "capital-5": "All five-factor battleships", "cve": "With CVEs"},
}


class MoreOfFleetFire(Value, frozen=True):
    firing: Annotated[Firing, titled("The firing ships are")] = "other"
    cargo: Annotated[bool, titled("They have cargo, or guard supply or transports")] = False
    enemy_cargo: Annotated[bool, titled("The enemy group does")] = False
    tactical: TacticalEdge = "none"
    drm: OtherNavalDrm | None = None


class FireOnShips(Order, frozen=True, tag="fire_on_ships"):
    """All the fire of a round against one target."""

    power: Annotated[MajorPower, titled("Firing")]
    factors: Annotated[Strength, titled("Fleet factors")]
    enemy: Annotated[MajorPower, titled("Fired on")]
    target: TargetKind = "light"
    more: Annotated[MoreOfFleetFire, titled("Cargo, cards and the firing DRM")] | None = None
    ships: Annotated[MoreOfTheTarget, titled("The target's damage, numbers and DRM")] | None = None
    rolls: Rolls | None = None


def fire_terms(ours: int, theirs: int, card: int, activities: int) -> list[Term]:
    """`activities` is 1 if only the target's group is encumbered, and -1 if only the firing group is."""
    return [
        Term(f"DRM {ours} against {theirs}", ours - theirs, "22.552A"),
        Term("Tactical card", card, "48.51B"),
        Term("Naval activities", activities, "22.552B"),
    ]


def fire_on_ships(game: Play, action: FireOnShips) -> None:
    more, target = action.more or MoreOfFleetFire(), Target(action.target, action.ships or MoreOfTheTarget())
    engage(game, "sea", action.power, action.enemy)
    aim = f"{NAMES[action.enemy]} ({TARGETS[action.target]})"
    game.say(f"{NAMES[action.power]} fires with {action.factors} on {aim}")
    own = ship_drm(game, action.power, action.enemy, more.firing, more.drm)
    ours = game.add_up("attacker-drm", "Firing DRM", "22.552A", own)
    theirs = game.add_up(
        "target-drm", "Target's DRM", "22.552A", target.drm(game, action.enemy, action.power)
    )
    terms = fire_terms(ours, theirs, EDGES[more.tactical], more.enemy_cargo - more.cargo)
    modifier = game.add_up("modifier", "Dice modifier", "22.552", terms)
    target.suffer(game, partial(fleet_hits, action.factors), modifier)


def forms(game: Campaign) -> Iterator[Form]:
    asked = asking(opponents(game, "sea"), LABELS)
    yield form(FireOnShips, "Fleet fire", "22.55", **asked)
    yield form(air.RollSurprise, "Surprise", "23.741", **asked)
    yield from (air_over_ships_form(game), air.air_defense_form(game), air.strike_form(game))
    title = "Submarine's or kamikaze's target" if kamikazes_possible(game) else "Submarine's target"
    yield form(submarines.PickTargetCategory, title, "22.93E")
    yield form(submarines.AttackBySubmarine, "Submarine attack", "22.94", **asked)


def sheet(game: Campaign) -> Iterator[SheetSection]:
    note = "Sweden and Australia start at 2; other minor countries at 0."
    yield level_section(game, "Naval Nationality DRM", "22.552", naval_drm, NAVAL_DRMS, note)


CHAPTER = Chapter(
    "naval-combat",
    "Attacks on ships",
    "20.5, 22, 23",
    actions={
        FireOnShips: fire_on_ships,
        air.RollSurprise: air.roll_surprise,
        air.RollAirDefense: air.roll_air_defense,
        air.StrikeShips: air.strike_ships,
        submarines.PickTargetCategory: submarines.pick_target,
        submarines.AttackBySubmarine: submarines.attack_by_submarine,
    },
    forms=forms,
    sheet=sheet,
)
