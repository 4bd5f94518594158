"""Battles at the table: who may fight where, and what a won battle changes."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from games.combat.battle import Battle, Happening, advance, begin, check_declaration
from games.combat.model import Contingent, Engagement, Theatre, merged
from games.core.dice import NoDice
from games.core.module import Replaceable
from games.core.refusal import malformed, stale
from games.rules.fighting.battle_lines import forces_in_words, space_name, told, tolls_in_words, where
from games.rules.fighting.forces import in_battle, unit_types
from games.rules.fighting.neutral_armies import commanded, is_neutral_army
from games.rules.fighting.sea_zones import check_sea_zones, only_zone_left
from games.rules.model.actions import AbandonBattle, AnswerBattle, BeginBattle, LandAttack, SeaAttack
from games.rules.model.board import Territory
from games.rules.model.decision import Decision
from games.rules.model.events import BattleAdvanced, BattleBegan, BattleEnded, TakenWithoutBattle
from games.rules.model.notices import BattleDeclared, BattleFought
from games.rules.model.position import Position
from games.rules.model.state import BattleSite, OpenBattle
from games.rules.turn.capture import check_can_enter, take

MAX_OPEN_BATTLES = 40
Units = Mapping[str, int]


def engagement_of(game: Decision, power: str, land: LandAttack | None, sea: SeaAttack | None) -> Engagement:
    """The declared forces, with the values that they fight with at this table."""
    if land is None and sea is None:
        raise malformed("A battle needs `land`, `sea` or both.")
    return Engagement(
        game.edition.combat_rules(game.state.options),
        land=_on_land(game, power, land, sea) if land else None,
        sea=_at_sea(game, power, sea) if sea else None,
        seaborne=merged(land.seaborne) if land else {},
        bombard=merged(land.bombard) if land else {},
        paratroopers=merged(land.paratroopers) if land else {},
    )


def supposed(position: Position, action: BeginBattle) -> Engagement:
    """A battle that is not declared yet. Its forces must be possible, but not its place or its turn."""
    power = position.board.power(action.power or position.power).id
    engagement = engagement_of(Decision(position, NoDice(), version=0), power, action.land, action.sea)
    check_declaration(engagement)
    return engagement


def declared_site(game: Decision, action: BeginBattle, battle_id: str) -> BattleSite:
    power, land, sea = game.actor(action.power), action.land, action.sea
    engagement = engagement_of(game, power, land, sea)
    _check_attack(game, power, action)
    check_declaration(engagement)

    zone = sea.zone if sea else None
    if sea and land:
        zone = zone or only_zone_left(game, land.territory)
    site = BattleSite(battle_id, land.territory if land else None, zone, engagement)
    check_sea_zones(game, site)
    return site


def begin_battle(game: Decision, action: BeginBattle) -> None:
    if len(game.state.battles) >= MAX_OPEN_BATTLES:
        raise malformed(f"At most {MAX_OPEN_BATTLES} battles can be open at once.")
    site = declared_site(game, action, f"b{game.version}")
    board, happenings = begin(site.engagement)
    game.say(f"{game.name(site.power)} attacks {where(game, site)}")
    for line in forces_in_words(game, site):
        game.say(line)
    game.announce(BattleDeclared(site))
    game.record(BattleBegan(site, f"p{game.version}", board, happenings, action.in_bulk))
    tell_and_conclude(game, site.id, happenings)


def answer_battle(game: Decision, action: AnswerBattle) -> None:
    battle = open_battle(game, action.battle)
    check_prompt(battle, action.prompt_id)
    board, happenings = advance(battle.site.engagement, battle.board, action.answer, game.dice)
    first = told(game, battle.site, happenings[0]) if happenings else "the submarines stay"
    game.say(f"Battle, {space_name(game, battle.site, battle.board.stage)}: {first}")
    record_step(game, action.battle, board, happenings, untold=happenings[1:])


def check_prompt(battle: OpenBattle, prompt_id: str | None) -> None:
    if prompt_id not in (None, battle.prompt_id):
        raise stale("prompt-answered", "The battle has moved on: that was answered on another phone.")


def record_step(
    game: Decision, battle: str, board: Battle, happenings: tuple[Happening, ...], untold: Sequence[Happening]
) -> None:
    game.record(BattleAdvanced(battle, f"p{game.version}", board, happenings))
    tell_and_conclude(game, battle, untold)


def abandon_battle(game: Decision, action: AbandonBattle) -> None:
    site = open_battle(game, action.battle).site
    game.say(f"Battle, {where(game, site)}: taken off the battle board")
    game.record(BattleEnded(site.id, abandoned=True))


def open_battle(game: Position, battle: str) -> OpenBattle:
    if battle not in game.state.battles:
        raise stale("battle-over", "That battle is not on the battle board any more.")
    return game.state.battles[battle]


def tell_and_conclude(game: Decision, battle_id: str, happenings: Sequence[Happening]) -> None:
    battle = game.state.battles[battle_id]
    for happening in happenings:
        game.say(told(game, battle.site, happening))
    if outcome := battle.board.outcome:
        for line in tolls_in_words(game, battle):
            game.say(line)
        said = len(game.ruling().lines)
        territory, power = battle.site.territory, battle.site.power
        if outcome.captured and territory and not game.allied(power, game.controller(territory)):
            take(game, power, game.board.territory(territory))
            undefended = not any(toll.role == "defender" and toll.losses for toll in outcome.powers)
            if game.state.options.strict_seats and undefended:
                game.record(TakenWithoutBattle(game.power, territory))
        game.record(BattleEnded(battle_id, aftermath=game.ruling().lines[said:]))
        game.announce(BattleFought(battle.site, outcome, battle.history))


def _contingent(
    game: Decision, power: str, units: Units, cargo: Sequence[Units], *others: Units
) -> Contingent:
    types = unit_types(game, power)
    for force in (units, *cargo, *others):
        game.edition.check_units(force)
    present = {unit: types[unit] for unit in merged(units, *cargo, *others)}
    return Contingent(power, merged(units), present, cargo=tuple(filter(None, map(merged, cargo))))


def _on_land(game: Decision, power: str, land: LandAttack, sea: SeaAttack | None) -> Theatre:
    def contingent(owner: str, units: Units, rockets: Units, *others: Units) -> Contingent:
        force = _contingent(game, owner, units, (), rockets, *others)
        return in_battle(game, replace(force, rockets=merged(rockets)), power, land.territory)

    _check_owners(land.defender_rockets, land.defenders, "rockets", "units")
    landing = (land.seaborne, land.bombard, land.paratroopers, *(sea.cargo if sea else ()))
    defenders = [
        contingent(defender, units, land.defender_rockets.get(defender, {}))
        for defender, units in land.defenders.items()
    ]
    attacker = contingent(power, land.attacker, land.rockets, *landing)
    return commanded(game, power, Theatre(attacker, tuple(d for d in defenders if d.units), land.tactics))


def _at_sea(game: Decision, power: str, sea: SeaAttack) -> Theatre:
    def fleet(owner: str, units: Units, cargo: Sequence[Units], damaged: Units) -> Contingent:
        force = _contingent(game, owner, units, cargo, damaged)
        for unit in (force.types[id] for id in merged(damaged)):
            if not unit.stays_damaged:
                game.refuse("cannot-be-damaged", f"No {unit.name} comes to a battle damaged.", "combat")
        return in_battle(game, replace(force, damaged=merged(damaged)), power, None)

    _check_owners(sea.defender_cargo, sea.defenders, "cargo", "ships")
    _check_owners(sea.defender_damaged, sea.defenders, "damage", "ships")
    defenders = [
        fleet(defender, units, sea.defender_cargo.get(defender, ()), sea.defender_damaged.get(defender, {}))
        for defender, units in sea.defenders.items()
    ]
    attacker = fleet(power, sea.attacker, sea.cargo, sea.damaged)
    return commanded(game, power, Theatre(attacker, tuple(d for d in defenders if d.units), sea.tactics))


def _check_owners(extras: Mapping[str, object], forces: Mapping[str, object], has: str, lacks: str) -> None:
    if strangers := extras.keys() - forces.keys():
        raise malformed(f"{min(strangers)!r} has {has} in this battle but no {lacks}.")


def _check_attack(game: Decision, power: str, action: BeginBattle) -> None:
    land, sea = action.land, action.sea
    for defender in (*(land.defenders if land else ()), *(sea.defenders if sea else ())):
        if not is_neutral_army(game, defender) and game.allied(power, defender):
            game.refuse("friendly", f"{game.name(power)} cannot fight {game.name(defender)}.", "combat")
    if sea and sea.zone:
        game.board.sea_zone(sea.zone)
    if land:
        _check_land_attack(game, power, land, sea)


@Replaceable
def check_battlefield(game: Decision, power: str, land: Territory, defenders: Mapping[str, int]) -> None:
    check_can_enter(game, power, land)


def _check_land_attack(game: Decision, power: str, attack: LandAttack, sea: SeaAttack | None) -> None:
    land = game.board.territory(attack.territory)
    neutral = game.controller(land.id) is None
    if neutral and not game.edition.combat.doctrine.neutrals_defend:
        game.refuse("neutral", f"{land.name} is neutral: there is nobody to fight.", "neutrals")
    armies = {defender: units for defender, units in attack.defenders.items() if merged(units)}
    if not neutral and any(is_neutral_army(game, defender) for defender in armies):
        game.refuse("not-neutral", f"{land.name} is not neutral: name the power that defends it.", "neutrals")
    check_battlefield(game, power, land, merged(*armies.values()))
    if any(battle.site.territory == land.id for battle in game.state.battles.values()):
        game.refuse("battle-open", f"The battle for {land.name} is already on the battle board.", "combat")
    if land.id in game.state.turn.fought.get(power, ()):
        game.forbid("already-fought", f"{land.name} has been fought over this turn.", "combat")
    coast = game.board.coast(land.id)
    if (sea or merged(attack.seaborne, attack.bombard)) and not game.board.may_be_coastal(land.id):
        game.forbid("no-coast", f"{land.name} has no coast to land on.", "combat")
    elif sea and sea.zone and coast and sea.zone not in coast:
        game.forbid("no-coast", f"{game.place(sea.zone)} does not touch {land.name}.", "combat")
    drops = merged(attack.paratroopers) and not game.edition.combat.doctrine.bombers_only_carry
    if drops and not any(tech.paratroopers for tech in game.technologies(power)):
        game.forbid("no-paratroopers", f"{game.name(power)} has not developed paratroopers.", "research")
    for defender in (owner for owner in armies if owner in game.state.powers):
        bounds = game.board.power(defender).may_enter
        if bounds is not None and land.id not in bounds:
            game.forbid(
                "out-of-bounds", f"The forces of {game.name(defender)} cannot be in {land.name}.", "militia"
            )
