"""Strategic bombing raids, declared ahead or made at once, rockets, and AA fire outside a battle."""

from collections.abc import Sequence

from games.combat.fire import Pool, Shots, dice_in_words, fire
from games.combat.model import UnitType
from games.core.refusal import malformed
from games.core.words import listed
from games.rules.model.actions import AaFire, DeclareRaid, Raid, Rocket, WithdrawRaid
from games.rules.model.board import Territory
from games.rules.model.decision import Decision, ipcs
from games.rules.model.events import AaFired, DamageChanged, FactoryStruck, RaidDeclared, RaidWithdrawn
from games.rules.model.notices import FactoryAttacked
from games.rules.model.position import Position
from games.rules.model.state import DeclaredRaid
from games.rules.turn.factories import most_damage


def declare_raid(game: Decision, action: DeclareRaid) -> None:
    land = raid_target(game, action.territory)
    aa_owner(game, land, action.aa_power)
    bombers = bomber_of(game, action.unit).counted(action.bombers)
    game.record(
        RaidDeclared(DeclaredRaid(land.id, action.bombers, action.aa_gun, action.aa_power, action.unit))
    )
    game.say(f"{game.name(game.power)} sends {bombers} to raid {land.name}")


def withdraw_raid(game: Decision, action: WithdrawRaid) -> None:
    land = game.board.territory(action.territory)
    if land.id not in game.state.turn.raids:
        game.refuse("no-such-raid", f"No raid on {land.name} is waiting.", "raid")
    game.record(RaidWithdrawn(land.id))
    game.say(f"The raid on {land.name} is called off")


def raid(game: Decision, action: Raid) -> None:
    land = raid_target(game, action.territory)
    bomber = bomber_of(game, action.unit)
    aa_typed = action.aa_rolls is not None or action.aa_hits is not None
    if action.rolls is not None and action.damage is not None:
        raise malformed("Give the faces of the dice or the total damage, not both.")
    if not action.aa_gun and (action.aa_rolls or action.aa_hits):
        raise malformed("AA dice were given, but `aa_gun` is false.")
    if action.aa_gun and not aa_typed and (action.rolls is not None or action.damage is not None):
        message = "How many bombers roll depends on the AA fire: enter its dice too, or let it fire first."
        game.refuse("aa-fires-first", message, "raid")

    game.say(f"{game.name(game.power)} raids {land.name} with {bomber.counted(action.bombers)}")
    survivors = action.bombers
    if action.aa_gun:
        survivors -= _flak(game, land, action.aa_power, survivors, action.aa_rolls, action.aa_hits)
    faces, rolled = _bomb(game, bomber, survivors, action)
    real_dice = action.rolls is not None or action.damage is not None
    _strike(game, land, FactoryStruck(game.power, land.id, "bombers", faces, real_dice, rolled))


def _bomb(game: Decision, bomber: UnitType, bombers: int, action: Raid) -> tuple[tuple[int, ...], int]:
    each = bomber.attack_dice
    if action.damage is not None:
        counted = bombers if bomber.best_die else bombers * each
        if not counted <= action.damage <= 6 * counted:
            game.refuse("impossible-hits", f"{dice_in_words(counted)} cannot total {action.damage}.", "raid")
        return (), action.damage
    faces = game.roll(action.rolls, bombers * each, "raid")
    if bomber.best_die:
        return faces, sum(max(faces[at : at + each]) for at in range(0, len(faces), each))
    return faces, sum(faces)


def aa_fire(game: Decision, action: AaFire) -> None:
    land = game.board.territory(action.territory)
    if not game.occupied(game.power, land.id):
        game.refuse("not-hostile", f"No enemy holds {land.name}.", "aa-gun")
    if not (game.edition.aa_fires_on_overflight or game.state.territories[land.id].factory):
        game.forbid(
            "no-overflight-fire", "AA guns fire only at planes that attack their territory.", "aa-gun"
        )
    game.say(f"The AA gun in {land.name} fires at {action.planes} of {game.name(game.power)}'s planes")
    _flak(game, land, action.aa_power, action.planes, action.rolls, action.hits)


def _flak(
    game: Decision,
    land: Territory,
    owner: str | None,
    planes: int,
    faces: Sequence[int] | None,
    hits: int | None,
) -> int:
    owner = aa_owner(game, land, owner)
    hits_on = next(unit.anti_aircraft for unit in game.types(owner).values() if unit.anti_aircraft)
    pool = Pool((Shots(planes, hits_on),), game.state.options.low_luck_aa)
    game.check_dice(faces, pool.dice, "aa-gun")
    volley = fire(pool, game.dice, faces, hits)
    game.record(AaFired(land.id, owner, volley))
    rolled = f" rolls {listed(volley.faces)} and" if volley.faces else ""
    game.say(f"AA fire{rolled} shoots down {volley.hits or 'none'}")
    return volley.hits


def aa_owner(game: Decision, land: Territory, named: str | None) -> str:
    owner = game.board.power(named).id if named else game.controller(land.id)
    if owner is None or game.allied(owner, game.power):
        game.refuse("friendly", "Only an enemy's AA gun fires.", "aa-gun")
    return owner


def bomber_of(game: Position, kind: str | None = None) -> UnitType:
    """The ordinary bomber, unless another kind is named."""
    for unit in game.types(game.power).values():
        if unit.raids and kind in (None, unit.id):
            return unit
    raise malformed(f"{kind!r} is no unit that raids.", "unknown-unit")


def rocket_range(game: Position) -> int:
    return max((tech.rocket_range for tech in game.technologies(game.power)), default=0)


def rocket(game: Decision, action: Rocket) -> None:
    land = raid_target(game, action.territory)
    name, fired = game.name(game.power), game.state.turn.rockets
    if action.launched_from is not None:
        game.board.territory(action.launched_from)
    if not rocket_range(game) or game.edition.research is None:
        game.refuse("no-rockets", f"{name} has not developed rockets.", "rockets")
    if game.edition.research.one_rocket_a_turn:
        if fired:
            game.forbid("one-rocket", f"{name} has fired its rocket this turn.", "rockets")
    elif game.state.options.errata:
        if any(shot.target == land.id for shot in fired):
            game.forbid(
                "one-rocket", f"By the errata, {land.name} can be hit by one rocket a turn.", "rockets"
            )
        if action.launched_from and any(shot.launched_from == action.launched_from for shot in fired):
            message = f"By the errata, {game.place(action.launched_from)} launches one rocket a turn."
            game.forbid("one-rocket", message, "rockets")
    _check_launch_site(game, land, action.launched_from)

    game.say(f"{name} fires a rocket at {land.name}")
    faces = game.roll(None if action.roll is None else [action.roll], 1, "rockets")
    real_dice = action.roll is not None
    _strike(
        game,
        land,
        FactoryStruck(game.power, land.id, "rocket", faces, real_dice, faces[0], action.launched_from),
    )


def launch_sites(game: Position, target: str) -> list[str]:
    """The territories in range of a target that were friendly when the turn began, nearest first.

    Without borders, the range is left to the players.
    """
    in_range = (
        game.board.distances(target, rocket_range(game)) if game.board.has_borders else game.state.territories
    )
    return [
        space
        for space in in_range
        if space in game.state.territories and game.allied(game.power, game.controller_at_start(space))
    ]


def _check_launch_site(game: Decision, land: Territory, launched_from: str | None) -> None:
    sites = launch_sites(game, land.id)
    within = f"within {rocket_range(game)} spaces of {land.name}"
    if launched_from is not None and launched_from not in sites:
        game.forbid(
            "out-of-range", f"{game.place(launched_from)} is no friendly territory {within}.", "rockets"
        )
    elif not sites:
        game.forbid("out-of-range", f"No friendly territory is {within}.", "rockets")


def raid_target(game: Decision, territory: str) -> Territory:
    land = game.board.territory(territory)
    if not game.occupied(game.power, territory):
        game.refuse("not-hostile", f"No enemy holds {land.name}.", "raid")
    if not game.state.territories[territory].factory:
        game.refuse("no-factory", f"{land.name} has no factory.", "raid")
    return land


def _strike(game: Decision, land: Territory, strike: FactoryStruck) -> None:
    game.record(strike)
    if strike.faces:
        game.say(f"Rolls {listed(strike.faces)}")
    here = game.state.territories[land.id]
    if game.edition.factories.raids == "cash" and here.controller is not None:
        lost = min(strike.rolled, max(0, game.ipcs(here.controller)))
        game.pay(here.controller, lost, "raid", f"{land.name} was hit by {game.name(game.power)}")
        game.say(f"{game.name(here.controller)} pays the bank {ipcs(lost)}")
    else:
        most = most_damage(game, land.id)
        points = max(0, min(strike.rolled, most - here.damage))
        game.record(DamageChanged(land.id, points, here.damage + points))
        game.say(f"{land.name} takes {points} damage, and has {here.damage + points} of at most {most}")
    game.announce(FactoryAttacked(land.id))
