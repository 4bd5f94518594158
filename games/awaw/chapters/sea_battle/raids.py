"""A raider group's sortie: two attempts to engage it, and the transports between them (21.53, 22.35)."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from games.awaw.campaign import Campaign
from games.awaw.chapters.combat.levels import fuelled_naval_drm
from games.awaw.chapters.combat.opponents import opponents
from games.awaw.chapters.economy.offensives import pay_offensive
from games.awaw.chapters.economy.tallies import Front
from games.awaw.chapters.naval.air_strikes import air_defense_words, strike_terms
from games.awaw.chapters.naval.attacks import fire_terms
from games.awaw.chapters.naval.cards import raider_card_unused
from games.awaw.chapters.naval.common import researched
from games.awaw.chapters.naval.contact import HuntRaiders, RaidedOcean, roll_for_pursuers
from games.awaw.chapters.naval.damage import CARRIERS, NamedKind
from games.awaw.chapters.naval.tables import air_defense_result, air_hits, fleet_hits
from games.awaw.chapters.naval.task_forces import markers
from games.awaw.chapters.sea_battle.air import air_drm
from games.awaw.chapters.sea_battle.fight import FLOW, BattleOrder, Fight, Owed, step_form
from games.awaw.chapters.sea_battle.fleets import FIGHTING, MOST_NAMED, Fleet
from games.awaw.chapters.sea_battle.forces import (
    SHORT_KINDS,
    Cruisers,
    Destroyers,
    Nas,
    ShipAtSea,
    ShipsAtSea,
    navies,
    new_battle,
    require_task_force,
    roster_of,
)
from games.awaw.chapters.sea_battle.gunnery import engagement_of, line_of
from games.awaw.chapters.sea_battle.losses import conclude
from games.awaw.chapters.sea_battle.records import (
    OCEAN_NAMES,
    SIDES,
    Group,
    GroupRound,
    Raid,
    SeaBattle,
    SeaBattles,
)
from games.awaw.chapters.sea_battle.search import begin_round
from games.awaw.chapters.sequence import reach
from games.awaw.chapters.strategic_warfare.submarines import escort_carriers, note_escort_carriers
from games.awaw.chapters.strategic_warfare.transports import afloat, strike
from games.awaw.orders import Few, Order, Rolls
from games.awaw.play import Play
from games.awaw.powers import NAMES, Alliance, MajorPower
from games.core.forms import Form, form, titled
from games.core.values import Id
from games.core.words import counted
from games.core.working import Term, total

MOST_RAIDERS = 3
# The named ship that each face of the Raider Table sends, and the light ships of the others.
SENT: dict[int, NamedKind] = {3: "capital-3", 4: "capital-4", 5: "capital-5", 6: "cv"}
DESTROYER, CRUISER, CARRIER = 1, 2, 6


class SendRaiders(Order, frozen=True, tag="send_raiders"):
    """A raider group enters an SW box and is paid for. The defender then rolls on the Raider Table."""

    power: Annotated[MajorPower, titled("Raider")]
    ocean: Annotated[RaidedOcean, titled("SW box")] = "atlantic"
    ships: ShipsAtSea = ()
    cruisers: Cruisers = 0
    enemy: Annotated[MajorPower, titled("Defender")] | None = None
    unopposed: Annotated[bool, titled("The defender does not oppose it")] = False
    paid: Annotated[bool, titled("These ships are paid for already")] = False
    cves: (
        Annotated[
            Few, titled("CVEs in the box", "With squadrons that count as such. If blank, as last entered.")
        ]
        | None
    ) = None
    nas: Nas | None = None
    singapore: Annotated[bool, titled("Japanese raiders from Singapore")] = False
    card_elsewhere: Annotated[bool, titled("The strategic card is for another SW box")] = False
    rolls: Rolls | None = None


class HuntRaidersHome(BattleOrder, frozen=True, tag="hunt_raiders_home"):
    """The second attempt to engage a raider group (21.538)."""

    rolls: Rolls | None = None


class EngageRaiders(BattleOrder, frozen=True, tag="engage_raiders"):
    """The ships that the defender sends. In the second engagement it may `decline` to fight."""

    ships: ShipsAtSea = ()
    cruisers: Cruisers = 0
    destroyers: Destroyers = 0
    decline: Annotated[bool, titled("The defender declines to fight")] = False
    task_force: Annotated[Id, titled("Their losses come off")] | None = None


class RaidTransports(BattleOrder, frozen=True, tag="raid_transports"):
    """The raiders' attack on transports. Real dice: any air defense, the air strike, then the ships' fire."""

    rolls: Rolls | None = None


def _raid(battle: SeaBattle) -> Raid:
    assert battle.raid
    return battle.raid


def _fleet(battle: SeaBattle, side: Alliance) -> Fleet:
    fleet = battle.groups[side].fleet
    assert fleet
    return fleet


def _front(power: MajorPower, ocean: RaidedOcean) -> Front:
    """21.531C."""
    if ocean == "indian":
        return "southeast-asian" if power == "japan" else "mediterranean"
    return "western" if ocean == "atlantic" else "pacific"


def _check(game: Play, action: SendRaiders) -> None:
    kinds = [ship.kind for ship in action.ships]
    if not len(kinds) + action.cruisers:
        game.prompt("nothing-entered", "Give the ships that raid.", "21.532")
    if len(kinds) + action.cruisers > MOST_RAIDERS or sum(kind in CARRIERS for kind in kinds) > 1:
        game.forbid("raider-group", "A raider group has up to three ships, and one fast carrier.", "21.532E")
    if "capital-5" in kinds or any(ship.slow for ship in action.ships):
        game.forbid("cannot-raid", "Five-factor battleships and slow ships may not raid.", "21.532A")
    if action.power != {"atlantic": "germany", "pacific": "japan"}.get(action.ocean, action.power):
        message = f"{NAMES[action.power]} may not raid in the {OCEAN_NAMES[action.ocean]}."
        game.forbid("not-these-waters", message, "21.532")


def send_raiders(game: Play, action: SendRaiders) -> Fight:
    power, ocean, ships = action.power, action.ocean, len(action.ships) + action.cruisers
    enemy = action.enemy or ("usa" if ocean == "pacific" else "britain")
    game.require_turn(power)
    _check(game, action)
    fight = new_battle(game, power, enemy, "allies", "convoy")
    battle, fleet = fight.battle, Fleet(power)
    fleet.take_in(roster_of(action.ships, action.cruisers, nas=action.nas))
    game.say(f"{NAMES[power]} raids in the {OCEAN_NAMES[ocean]}: {fleet}")
    reach(game, "combat")
    if not action.paid and (
        cost := pay_offensive(game, power, _front(power, ocean), [Term("Ships", ships, "9.51F")])
    ):
        game.say(f"{NAMES[power]} pays {counted(cost, 'BRP')}")
    place = min(game.read(SeaBattles).raids.get(ocean, 0) + 1, 20)
    game.merge(SeaBattles, raids={ocean: place})
    if action.cves is not None:
        note_escort_carriers(game, ocean, action.cves)
    cves, three = escort_carriers(game, ocean), ships >= MOST_RAIDERS
    battle.raid = Raid(ocean, place, cves, action.singapore, action.card_elsewhere, three, action.unopposed)
    for side, own in zip(SIDES, (fleet, Fleet(enemy)), strict=True):
        battle.groups[side] = Group(side, side, 1, GroupRound(), own)
    if action.unopposed or not _hunt(fight):
        _free_all(battle)
    return fight


def _hunt(fight: Fight) -> bool:
    """Whether any more ships engage."""
    game, battle, raid = fight.game, fight.battle, _raid(fight.battle)
    roll = HuntRaiders(
        battle.sides["axis"].power,
        battle.sides["allies"].power,
        ocean=raid.ocean,
        group=raid.place,
        three_ships=raid.three_ships,
        cves=raid.cves,
        singapore=raid.singapore,
        card_elsewhere=raid.card_elsewhere,
    )
    raid.sent = sorted(roll_for_pursuers(game, roll), reverse=True)
    ships = counted(len(raid.sent), "more ship" if battle.groups["allies"].present else "ship")
    game.headline(f"The raiders are engaged by {ships}" if raid.sent else "The raiders are not found")
    if raid.sent:
        battle.stage = "pursuers"
    return bool(raid.sent)


def hunt_home(fight: Fight, action: HuntRaidersHome) -> None:
    if _hunt(fight):
        return
    if fight.battle.groups["allies"].present:
        fight.game.lines[0] = "No more ships find the raiders"
        fight.battle.stage = "pursuers"
    else:
        _go_home(fight)


def _go_home(fight: Fight) -> None:
    survived = fight.battle.groups["axis"].present
    conclude(fight, "The raiders return to port" if survived else "The raid is over")


def engage_raiders(fight: Fight, action: EngageRaiders) -> None:
    game, battle, sent = fight.game, fight.battle, _raid(fight.battle).sent
    fleet, name = _fleet(battle, "allies"), battle.sides["allies"].name
    if action.decline:
        if battle.round == 1:
            game.forbid("must-engage", "The defender may not refuse to send out ships.", "21.5342D")
        game.say(f"{name} declines to fight")
        if battle.round == 1:
            battle.stage = "convoy"
            _free_all(battle)
        else:
            _go_home(fight)
        return
    roster = roster_of(action.ships, action.cruisers, action.destroyers)
    if not (roster.factors or fleet.afloat):
        game.prompt("nothing-entered", "Give the ships that engage.", "21.5342")
    if len(fleet.ships) + len(roster.ships) > MOST_NAMED:
        game.refuse("too-many-ships", f"A group holds at most {MOST_NAMED} named ships.", "21.5342")
    if len(roster.ships) + action.cruisers + action.destroyers > len(sent) + sum(roster.carriers):
        game.forbid("too-many-pursuers", f"The dice send {counted(len(sent), 'ship')}.", "21.5342")
    if any(ship.slow for ship in action.ships) and not _fleet(battle, "axis").damaged_factors:
        game.forbid("too-slow", "Slow ships engage only a raider group with damaged ships.", "21.5342B")
    if action.task_force:
        require_task_force(game, action.task_force, fleet.power)
        fleet.task_force = action.task_force
    fleet.take_in(roster)
    game.say(f"{name} engages the raiders with {fleet}")
    begin_round(fight)
    for group in battle.groups.values():
        group.now.results = 1  # 22.35B
    battle.stage = "strikes"


def _free_all(battle: SeaBattle) -> None:
    """No ship stands between the raiders and the transports (21.5361A)."""
    fleet, raid = _fleet(battle, "axis"), _raid(battle)
    raid.factors = sum(ship.size for ship in fleet.ships if not ship.carrier) + fleet.light_factors(FIGHTING)
    raid.nas = fleet.nas


def note_withheld(battle: SeaBattle) -> None:
    """Raiders that have not fired may attack transports, if all unscreened defenders are sunk (21.5361B)."""
    engagement, raiders, defenders = engagement_of(battle), line_of(battle, "axis"), line_of(battle, "allies")
    if defenders.capitals or defenders.light or "allies" in engagement.hurt:
        return
    kept = [*raiders.screened, *(unit for unit in raiders.capitals if unit.id in engagement.waiting)]
    guns = sum(unit.factors for unit in kept if unit.ship and unit.ship.sound and not unit.ship.carrier)
    light = raiders.fleet.light_factors(FIGHTING)
    held = light if "axis-light" in engagement.screened else min(engagement.held.get("axis", 0), light)
    nas = 0 if battle.sides["axis"].now.flown else min(raiders.fleet.nas, raiders.fleet.decks)
    _raid(battle).factors, _raid(battle).nas = guns + held, nas


def _air_strike(fight: Fight, nas: int, theirs: int) -> int:
    game, battle, fleet = fight.game, fight.battle, _fleet(fight.battle, "axis")
    if level := researched(game, "air-defense", battle.sides["allies"].power):
        losses = air_defense_result(
            level, game.resolve("Air defense", 2, air_defense_words(level, nas))
        ).among(nas)
        fleet.nas, nas = max(fleet.nas - losses.eliminated, 0), nas - sum(losses)
    if not nas:
        return 0
    terms = strike_terms(air_drm(game, battle, "axis", fleet.power), theirs, True, 0)
    modifier = game.add_up("air-modifier", "The air strike's modifier", "23.441", terms)
    return _sink(game, f"{nas} NAS on transports", partial(air_hits, nas), modifier)


def _sink(game: Play, label: str, hits: partial[int], modifier: int) -> int:
    return hits(game.resolve(label, 2, lambda pips: f"{hits(pips + modifier)} sunk", modifier) + modifier)


def raid_transports(fight: Fight, action: RaidTransports) -> None:
    game, battle, raid = fight.game, fight.battle, _raid(fight.battle)
    enemy = battle.sides["allies"].power
    theirs = total(fuelled_naval_drm(game, enemy))  # Western Allied units in an SW box need no oil (33.4715E)
    sunk = _air_strike(fight, raid.nas, theirs) if raid.nas else 0
    if raid.factors:
        terms = fire_terms(_fleet(battle, "axis").drm_of(game, enemy, "light"), theirs, 0, 1)
        modifier = game.add_up("modifier", "The ships' modifier", "21.5362C", terms)
        label = f"{counted(raid.factors, 'factor')} on transports"
        sunk += _sink(game, label, partial(fleet_hits, raid.factors), modifier)
    sunk = min(sunk, afloat(game, raid.ocean))
    game.headline(f"The raiders sink {counted(sunk, 'transport') if sunk else 'no transports'}")
    if sunk:
        strike(game, raid.ocean, sunk, 0)
    raid.factors = raid.nas = 0


def turn_for_home(fight: Fight) -> None:
    """Damaged defenders disengage, and the raiders run the second attempt (21.537)."""
    battle, raid = fight.battle, _raid(fight.battle)
    if battle.round > 1 or raid.unopposed or not battle.groups["axis"].present:
        _go_home(fight)
    else:
        _fleet(battle, "allies").retire_damaged()
        battle.round, battle.stage = 2, "hunt"


def hunt_owed(game: Campaign, battle: SeaBattle) -> list[Owed]:
    title = "Hunt the raiders again"
    return [Owed(title, partial(step_form, HuntRaidersHome, battle, title, "21.538"))]


def _engage_form(game: Campaign, battle: SeaBattle) -> Form:
    sent, fleet = _raid(battle).sent, _fleet(battle, "allies")
    # Only one carrier engages, so any other 6 sends a lesser ship (21.5342C).
    faces = [4 if face == CARRIER and index else face for index, face in enumerate(sent)]
    escort = CARRIER in faces  # a cruiser and a destroyer match a CV's three factors
    usual = {
        "ships": [ShipAtSea(SENT[face]) for face in faces if face in SENT][:20],
        "cruisers": faces.count(CRUISER) + escort,
        "destroyers": faces.count(DESTROYER) + escort,
    }
    forces = {} if fleet.task_force else markers(game, battle.sides["allies"].faction)
    hints = ["These are the dice's ships: put a lesser one for any that you lack"] * bool(sent)
    hints += [f"Still in pursuit: {fleet}"] * fleet.afloat
    without = ["decline"] * (battle.round == 1) + ["task_force"] * (not forces or not sent)
    without += ["ships.slow"] * (not _fleet(battle, "axis").damaged_factors)
    return step_form(
        EngageRaiders,
        battle,
        "Engage the raiders",
        "21.5342",
        hint=". ".join(hints),
        choices={"ships.kind": SHORT_KINDS, "task_force": forces},
        defaults=usual,
        without=without + ["ships", "cruisers", "destroyers"] * (not sent),
    )


def pursuers_owed(game: Campaign, battle: SeaBattle) -> list[Owed]:
    return [Owed(f"{battle.sides['allies'].name} engages the raiders", lambda: _engage_form(game, battle))]


def convoy_owed(game: Campaign, battle: SeaBattle) -> list[Owed]:
    raid, title = _raid(battle), "The raiders attack transports"
    if battle.round > 1 or not (raid.factors + raid.nas and afloat(game, raid.ocean)):
        return []
    hint = f"With {counted(raid.factors, 'fleet factor')}" + f" and {raid.nas} NAS" * bool(raid.nas)
    return [Owed(title, partial(step_form, RaidTransports, battle, title, "21.5362", hint=hint))]


def raid_form(game: Campaign) -> Iterator[Form]:
    raiders = navies(game, "axis")
    if game.now.part != "axis" or not raiders:
        return
    latest = opponents(game, "sea")["defaults"].get("power")
    power = "japan" if "germany" not in raiders or latest == "japan" else "germany"
    without = ["ships.slow"] + ["singapore"] * (not game.at_war("japan", "britain"))
    kinds = {kind: name for kind, name in SHORT_KINDS.items() if kind != "capital-5"}
    yield form(
        SendRaiders,
        "Raiders",
        "21.53",
        choices={
            "power": raiders,
            "enemy": navies(game, "allies"),
            "ships.kind": kinds,
            "ocean": OCEAN_NAMES,
        },
        defaults={"power": power, "ocean": "pacific" if power == "japan" else "atlantic"},
        without=without + ["card_elsewhere"] * (not raider_card_unused(game)),
        folded=["enemy", "unopposed", "paid", "cves", "nas", "singapore", "card_elsewhere"],
        remembered=[],
        flow=FLOW,
    )
