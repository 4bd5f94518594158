"""Battles at the table: who may fight where, and what a won battle changes."""

from collections.abc import Mapping, Sequence

from games.combat.battle import Battle, Happening, advance, begin, check_engagement, narrate
from games.combat.model import Contingent, Engagement, Theatre, merged, spelled
from games.core.refusal import malformed, stale
from games.rules.actions import AbandonBattle, AnswerBattle, BeginBattle, LandAttack, SeaAttack
from games.rules.control import check_can_enter, take
from games.rules.decision import Decision
from games.rules.events import BattleAdvanced, BattleBegan, BattleEnded
from games.rules.state import BattleSite, OpenBattle
from games.rules.war import War

MAX_OPEN_BATTLES = 40
Forces = Mapping[str, int]


def begin_battle(game: Decision, action: BeginBattle) -> None:
    if action.land is None and action.sea is None:
        raise malformed("A battle needs `land`, `sea` or both.")
    if len(game.state.battles) >= MAX_OPEN_BATTLES:
        raise malformed(f"At most {MAX_OPEN_BATTLES} battles can be open at once.")
    power, land, sea = game.actor(action.power), action.land, action.sea
    engagement = Engagement(
        game.edition.combat_rules(game.state.options),
        land=_on_land(game, power, land, sea) if land else None,
        sea=_at_sea(game, power, sea) if sea else None,
        seaborne=merged(land.seaborne) if land else {},
        bombard=merged(land.bombard) if land else {},
        paratroopers=merged(land.paratroopers) if land else {},
    )
    _check_attack(game, power, action)
    check_engagement(engagement)

    battle_id = f"b{game.version}"
    site = BattleSite(battle_id, land.territory if land else None, sea.zone if sea else None, engagement)
    board, happenings = begin(engagement)
    game.say(f"{game.name(power)} attacks {where(game, site)}")
    _say_forces(game, engagement)
    game.record(BattleBegan(site, f"p{game.version}", board, happenings))
    _carry_on(game, battle_id, happenings)


def answer_battle(game: Decision, action: AnswerBattle) -> None:
    battle = open_battle(game, action.battle)
    if action.prompt_id not in (None, battle.prompt_id):
        raise stale("prompt-answered", "The battle has moved on: that was answered on another phone.")
    board, happenings = advance(battle.site.engagement, battle.board, action.answer, game.dice)
    told = narrate(battle.site.engagement, happenings[0]) if happenings else "the submarines stay"
    game.say(f"Battle, {where(game, battle.site)}: {told}")
    record_step(game, action.battle, board, happenings, untold=happenings[1:])


def record_step(
    game: Decision, battle: str, board: Battle, happenings: tuple[Happening, ...], untold: Sequence[Happening]
) -> None:
    game.record(BattleAdvanced(battle, f"p{game.version}", board, happenings))
    _carry_on(game, battle, untold)


def abandon_battle(game: Decision, action: AbandonBattle) -> None:
    site = open_battle(game, action.battle).site
    game.say(f"Battle, {where(game, site)}: taken off the battle board")
    game.record(BattleEnded(site.id, abandoned=True))


def where(war: War, site: BattleSite) -> str:
    space = site.territory or site.sea_zone
    return war.place(space) if space else "at sea"


def open_battle(game: War, battle: str) -> OpenBattle:
    if battle not in game.state.battles:
        raise stale("battle-over", "That battle is not on the battle board any more.")
    return game.state.battles[battle]


def _carry_on(game: Decision, battle_id: str, happenings: Sequence[Happening]) -> None:
    battle = game.state.battles[battle_id]
    for happening in happenings:
        game.say(narrate(battle.site.engagement, happening))
    if outcome := battle.board.outcome:
        said = len(game.ruling().lines)
        territory, power = battle.site.territory, battle.site.power
        if outcome.captured and territory and game.hostile(power, territory):
            take(game, power, game.board.territory(territory))
        game.record(BattleEnded(battle_id, aftermath=game.ruling().lines[said:]))


def _say_forces(game: Decision, engagement: Engagement) -> None:
    landing = merged(engagement.seaborne, engagement.paratroopers)
    for theatre, extra in ((engagement.sea, {}), (engagement.land, landing)):
        if theatre:
            attack = spelled(merged(theatre.attacker.units, extra), theatre.attacker.types)
            defence = "; ".join(
                f"{game.name(d.power)}: {spelled(d.units, d.types)}" for d in theatre.defenders
            )
            game.say(f"Attacks with {attack}, against {defence or 'nothing'}")


def _contingent(
    war: War, power: str, units: Forces, cargo: Sequence[Forces] = (), *others: Forces
) -> Contingent:
    war.board.power(power)
    for force in (units, *cargo, *others):
        war.edition.check_units(force)
    types = war.types(power)
    present = {unit: types[unit] for unit in merged(units, *cargo, *others)}
    return Contingent(power, merged(units), present, cargo=tuple(filter(None, map(merged, cargo))))


def _on_land(war: War, power: str, land: LandAttack, sea: SeaAttack | None) -> Theatre:
    landing = (land.seaborne, land.bombard, land.paratroopers, *(sea.cargo if sea else ()))
    defenders = [_contingent(war, defender, units) for defender, units in land.defenders.items()]
    return Theatre(
        _contingent(war, power, land.attacker, (), *landing), tuple(d for d in defenders if d.units)
    )


def _at_sea(war: War, power: str, sea: SeaAttack) -> Theatre:
    if strangers := sea.defender_cargo.keys() - sea.defenders.keys():
        raise malformed(f"{min(strangers)!r} has cargo in this battle but no ships.")
    defenders = [
        _contingent(war, defender, units, sea.defender_cargo.get(defender, ()))
        for defender, units in sea.defenders.items()
    ]
    return Theatre(_contingent(war, power, sea.attacker, sea.cargo), tuple(d for d in defenders if d.units))


def _check_attack(game: Decision, power: str, action: BeginBattle) -> None:
    land, sea = action.land, action.sea
    for defender in (*(land.defenders if land else ()), *(sea.defenders if sea else ())):
        if game.board.allied(power, defender):
            game.refuse("friendly", f"{game.name(power)} cannot fight {game.name(defender)}.", "combat")
    if sea and sea.zone:
        game.board.sea_zone(sea.zone)
    for defender, units in sea.defenders.items() if sea else ():
        if merged(units) and not game.has_treasury(defender):
            game.forbid("out-of-bounds", f"The forces of {game.name(defender)} never go to sea.", "militia")
    if not game.has_treasury(power) and (sea or (land and merged(land.seaborne, land.bombard))):
        game.forbid("out-of-bounds", f"The forces of {game.name(power)} never go to sea.", "militia")
    if land:
        _check_land_attack(game, power, land, sea)


def _check_land_attack(game: Decision, power: str, attack: LandAttack, sea: SeaAttack | None) -> None:
    land = game.board.territory(attack.territory)
    if game.controller(land.id) is None:
        game.refuse("neutral", f"{land.name} is neutral: there is nobody to fight.", "neutrals")
    check_can_enter(game, power, land)
    if any(battle.site.territory == land.id for battle in game.state.battles.values()):
        game.refuse("battle-open", f"The battle for {land.name} is already on the battle board.", "combat")
    if land.id in game.state.turn.fought.get(power, ()):
        game.forbid("already-fought", f"{land.name} has been fought over this turn.", "combat")
    coast = game.board.coast(land.id)
    if (sea or merged(attack.seaborne, attack.bombard)) and not coast:
        game.forbid("no-coast", f"{land.name} has no coast to land on.", "combat")
    elif sea and sea.zone and sea.zone not in coast:
        game.forbid("no-coast", f"{game.place(sea.zone)} does not touch {land.name}.", "combat")
    if merged(attack.paratroopers) and not any(tech.paratroopers for tech in game.technologies(power)):
        game.forbid("no-paratroopers", f"{game.name(power)} has not developed paratroopers.", "research")
    for defender, units in attack.defenders.items():
        bounds = game.board.power(defender).may_enter
        if bounds is not None and land.id not in bounds and merged(units):
            game.forbid(
                "out-of-bounds", f"The forces of {game.name(defender)} cannot be in {land.name}.", "militia"
            )
