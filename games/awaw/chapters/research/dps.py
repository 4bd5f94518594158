"""Placing a year's DPs, checked unseen (49.2, 49.3), and triggering those in USAT (49.82)."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from games.awaw.calendar import SEASONS, Year
from games.awaw.campaign import Campaign
from games.awaw.chapters.research.allocation import allotment, placed_by_category
from games.awaw.chapters.research.projects import IN_EUROPE, RUSSIA
from games.awaw.chapters.research.records import (
    Embassy,
    Points,
    known,
    may_allocate,
    own_dps,
    secret_form,
    this_year,
)
from games.awaw.chapters.research.spies import rings_in, sign
from games.awaw.chapters.research.targets import COUNTRIES, DP_TARGETS, RUSSIAN_TARGETS, target_name
from games.awaw.chapters.tensions.levels import change_tension
from games.awaw.orders import Few, SecretOrder
from games.awaw.play import Play
from games.awaw.powers import FACTION_NAMES, FACTIONS, NAMES, Faction, alliance_of
from games.core.forms import Form, titled
from games.core.records import Record
from games.core.values import Id
from games.core.words import counted
from games.core.working import Term, Working, added


class ShownDps(Record, frozen=True):
    """The DPs of `year` that have been revealed, by target."""

    key = "shown-dps"

    year: Year | None = None
    targets: Annotated[dict[Id, dict[Faction, Few]], Meta(max_length=60)] = {}


class AllocateDps(SecretOrder, frozen=True, tag="allocate_dps"):
    """A faction's whole allocation for the year, in place of any that it has entered."""

    dps: Annotated[Points, titled("DPs")] = {}


class TriggerUsatDp(SecretOrder, frozen=True, tag="trigger_usat_dp"):
    """Use one of the DPs placed in USAT."""


def shown_dps(game: Campaign) -> dict[str, dict[Faction, int]]:
    shown = game.read(ShownDps)
    return shown.targets if shown.year == game.date.year else {}


def _show(game: Play, target: str, dps: dict[Faction, int]) -> None:
    shown = shown_dps(game)
    game.put(ShownDps(game.date.year, shown | {target: shown.get(target, {}) | dps}))
    game.say(f"DPs in {DP_TARGETS[target]}: " + ", ".join(f"{FACTION_NAMES[f]} {n}" for f, n in dps.items()))


def reveal_dps(game: Play, target: str, factions: tuple[Faction, ...] = IN_EUROPE) -> dict[Faction, int]:
    dps = {faction: this_year(game, game.umpire(Embassy, faction)).dps.get(target, 0) for faction in factions}
    _show(game, target, dps)
    return dps


def dp_allotment(game: Campaign, faction: Faction) -> Working:
    terms = (Term(NAMES[power], game.standing(power).dps, "49.1") for power in FACTIONS[faction])
    return added("dps", "DPs", "49.31", terms)


def open_targets(game: Campaign, faction: Faction) -> dict[str, str]:
    closed = {
        "usat": game.date.year > 1941,
        "vichy-france": not game.has_surrendered("france"),
        "france": game.has_surrendered("france"),
    }
    return {
        key: name
        for key, name in DP_TARGETS.items()
        if not closed.get(key) and (faction != RUSSIA or key in (*RUSSIAN_TARGETS, "intelligence"))
    }


def spied_on(game: Campaign, faction: Faction) -> list[str]:
    return [key for key in COUNTRIES if any(sign(r.owner) != sign(faction) for r in rings_in(game, key))]


def _check(game: Play, faction: Faction, dps: dict[str, int]) -> None:
    allotted = game.figure(dp_allotment(game, faction))
    third, turns = (allotted + 2) // 3, len(SEASONS) - SEASONS.index(game.date.season)
    if sum(dps.values()) > allotted:
        game.forbid(
            "too-many-dps", f"That takes {counted(sum(dps.values()), 'DP')}, and you have {allotted}.", "49.1"
        )
    for key, count in dps.items():
        name, most = target_name(game, DP_TARGETS, key), min(third, turns) if key == "usat" else third
        if key not in open_targets(game, faction):
            game.forbid("target-not-open", f"You may not place DPs in {name} this year.", "49.3")
        if count > most:
            game.forbid("target-limit", f"At most {counted(most, 'DP')} may go to {name}.", "49.31")
    for key, shown in shown_dps(game).items():
        if faction in shown and shown[faction] != dps.get(key, 0):
            game.forbid("dps-revealed", f"Your DPs in {DP_TARGETS.get(key, key)} are revealed.", "46.411A")
    sums, rps = placed_by_category(game, faction), int(allotment(game, faction).value)
    relied_on = max(sums.total() - rps, sums["intelligence"] - (rps + 1) // 2)
    if dps.get("intelligence", 0) < min(relied_on, own_dps(game, faction).dps.get("intelligence", 0)):
        game.forbid("dps-in-use", "Your RP allocation uses DPs in intelligence: change it first.", "41.24")
    game.say(", ".join(f"{DP_TARGETS[key]} {count}" for key, count in dps.items()) or "None placed")
    game.say(f"Left unplaced: {allotted - sum(dps.values())} of {counted(allotted, 'DP')}")


def allocate_dps(game: Play, action: AllocateDps) -> None:
    faction, dps = action.faction, {key: count for key, count in action.dps.items() if count}
    game.say(f"{FACTION_NAMES[faction]}: DPs allocated for {game.date.year}")
    if faction not in IN_EUROPE:
        game.refuse("no-dps", "Japan has no DPs.", "49.12")
    if not may_allocate(game, known(game, faction).dps_placed):
        game.forbid("not-year-start", "DPs are allocated at set-up and in a Year Start Sequence.", "49.21")
    with game.unseen(action):
        _check(game, faction, dps)
        game.put(replace(own_dps(game, faction), dps=dps), faction)
    known.change(game, faction, dps_placed=game.date.year)
    for key in spied_on(game, faction):
        _show(game, key, {faction: dps.get(key, 0)})


def require_diplomatic_phase(game: Play, faction: Faction) -> None:
    if game.now.part != alliance_of(faction):
        game.forbid("not-your-turn", "Diplomacy is done as your own player turn starts.", "49.41")


def has_usat_dp(game: Campaign, faction: Faction) -> bool:
    its = own_dps(game, faction)
    return its.dps.get("usat", 0) > its.triggered and its.last_triggered != game.date


def trigger_usat_dp(game: Play, action: TriggerUsatDp) -> None:
    faction, its = action.faction, own_dps(game, action.faction)
    require_diplomatic_phase(game, faction)
    with game.unseen(action):
        if not has_usat_dp(game, faction):
            game.forbid("no-usat-dp", "One DP placed in USAT may be triggered each turn.", "49.82")
        game.put(replace(its, triggered=min(its.triggered + 1, 99), last_triggered=game.date), faction)
    change_tension(game, "usat", -sign(faction), f"a DP ({FACTION_NAMES[faction]})", "49.83")


def dp_form(game: Campaign, faction: Faction) -> Form:
    dps = int(dp_allotment(game, faction).value)
    return secret_form(
        game,
        faction,
        AllocateDps,
        "Allocate DPs",
        "49.2",
        hint=(
            f"{counted(dps, 'DP')}, at most {(dps + 2) // 3} in a target. "
            "Those in intelligence add to your RPs."
        ),
        choices={"dps": open_targets(game, faction)},
        defaults={"dps": own_dps(game, faction).dps},
    )
