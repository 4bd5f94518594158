"""The optional atom bomb (15.0 II). Which units it destroys is left to the board."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from games.core.engine import Command
from games.core.values import Id
from games.editions.world_at_war import attacks, wars
from games.editions.world_at_war.building import HEAVY_BOMBER, REARMING, bar_to_spending, in_play
from games.editions.world_at_war.marks import count, first_time, mark, marked, this_turn
from games.editions.world_at_war.matters import (
    Bar,
    Rolls,
    Rule,
    forbid,
    offer,
    places_by_name,
    powers_by_name,
    roll,
    senseless,
    spend,
)
from games.editions.world_at_war.named import BRITAIN, GERMANY, JAPAN, RUSSIA, USA
from games.editions.world_at_war.technology import bar_to_research, begin_research
from games.rules.model.briefing import Matter
from games.rules.model.decision import Decision, ipcs
from games.rules.model.position import Position
from games.rules.turn.missing_board_facts import know

_SECTION = "15.0 II"
_COSTS = {USA: (6, 6), BRITAIN: (7, 6), RUSSIA: (10, 9), GERMANY: (7, 7), JAPAN: (9, 10)}  # a roll, a weapon
_A_TURN = 3
_FALLOUT = (5, 4, 2)  # by full game turns since the bomb fell; the last is for good
_DAMAGE = "Destroy 20 IPCs' worth of units, and at least 3, shared equally between powers, in this order:"
_ON_LAND = (
    "infantry, marines and rangers, fighters, bombers, SS panzergrenadiers, guards, armored infantry, tanks, "
    "SS panzers, AA guns, U-boat pens, factories."
)
_AT_SEA = "transports, cruisers, fighters on carriers, carriers, battleships, submarines."


class ResearchAtom(Command, frozen=True, tag="research-atom"):
    rolls: Rolls = None


class BuildAtomBombs(Command, frozen=True, tag="build-atom-bombs"):
    weapons: Annotated[int, Meta(ge=1, le=_A_TURN)] = 1


class DropAtomBomb(Command, frozen=True, tag="drop-atom-bomb"):
    territory: Id


class DropAtomBombAtSea(Command, frozen=True, tag="drop-atom-bomb-at-sea"):
    enemy: Annotated[Id, Meta(title="On the ships of")]


def _turns_played(game: Position) -> int:
    return game.state.turn.round * len(game.board.turn_order) + game.state.turn.step


def _age(game: Position, territory: str) -> int:
    return max(0, _turns_played(game) - marked(game, "bombed-in", territory)) // len(game.board.turn_order)


def just_bombed(game: Position, territory: str) -> bool:
    return bool(marked(game, "bombs-on", territory)) and _age(game, territory) == 0


def fallout(game: Position, territory: str) -> int:
    """What a territory has lost of its value."""
    if not (bombs := marked(game, "bombs-on", territory)):
        return 0
    return _FALLOUT[min(_age(game, territory), len(_FALLOUT) - 1)] + _FALLOUT[-1] * (bombs - 1)


def _in_play(game: Position) -> bool:
    return "atom-bomb" in game.state.options.optional_rules and game.power in _COSTS


def _check_in_play(game: Decision) -> None:
    if not _in_play(game):
        raise senseless("no-atom-bomb", "This game is played without the atom bomb.", _SECTION)


def _developed(game: Position) -> bool:
    return bool(marked(game, "atomic-power", game.power))


def _successes_left(game: Position) -> int:
    return (
        1 if marked(game, "atom-bomb-dropped") else max(1, 3 - marked(game, "atomic-successes", game.power))
    )


def _bar_to_rolling(game: Position) -> Bar | None:
    if _developed(game) or this_turn(game, "researching", "atom"):
        return Bar("once-a-turn", "Atomic research is one roll a turn, until it is complete.", _SECTION)
    return bar_to_research(game, "atom", rolling=True)


def _research(game: Decision, matter: ResearchAtom) -> None:
    _check_in_play(game)
    power, left = game.power, _successes_left(game)
    forbid(game, _bar_to_rolling(game))
    begin_research(game, "atom", rolling=True)
    game.say(f"{game.name(power)} researches the atom bomb")
    spend(game, power, _COSTS[power][0], "research", "Atomic research", _SECTION)
    (face,) = roll(game, power, "research-atom", matter.rolls)
    if face == 6:
        mark(game, "atomic-successes", power, value=marked(game, "atomic-successes", power) + 1)
        left -= 1
    if not left:
        first_time(game, "atomic-power", power)
    game.say(f"Rolls {face}: " + (f"successes still needed, {left}" if left else "it can build the bomb"))


def _bar_to_building(game: Position, weapons: int) -> Bar | None:
    if not _developed(game):
        return Bar("no-technology", f"{game.name(game.power)} has not developed the atom bomb.", _SECTION)
    if this_turn(game, "weapons-bought") + weapons > _A_TURN:
        return Bar("over-the-cap", f"A power buys at most {_A_TURN} weapons a turn.", _SECTION)
    return bar_to_spending(game, game.power)


def _build(game: Decision, matter: BuildAtomBombs) -> None:
    _check_in_play(game)
    power, weapons = game.power, matter.weapons
    forbid(game, _bar_to_building(game, weapons))
    game.say(f"{game.name(power)} builds atomic weapons at a factory: {weapons}")
    spend(game, power, weapons * _COSTS[power][1], "purchase", "Atomic weapons", _SECTION)
    count(game, "weapons-bought", more=weapons)
    if first_time(game, "atomic-test", power):
        weapons -= 1
        game.say("The first is spent on a test")
    count(game, "weapons-unready", more=weapons)
    mark(game, "weapons", power, value=marked(game, "weapons", power) + weapons)


def _ready(game: Position) -> int:
    return marked(game, "weapons", game.power) - this_turn(game, "weapons-unready")


def _bar_to_dropping(game: Position) -> Bar | None:
    if _ready(game) < 1:
        return Bar("no-weapon", f"{game.name(game.power)} has no weapon from an earlier turn.", _SECTION)
    if this_turn(game, "weapons-dropped") >= in_play(game, game.power).get(HEAVY_BOMBER, 0):
        return Bar("no-heavy-bomber", "Each weapon needs a heavy bomber of its own.", _SECTION)
    return None


def _drop(game: Decision, where: str, victim: str | None, order: str) -> None:
    _check_in_play(game)
    power = game.power
    if victim is None or not wars.at_war(game, power, victim):
        forbid(
            game, Bar("not-at-war", "The bomb falls only on a power that is at war with its owner.", _SECTION)
        )
    forbid(game, _bar_to_dropping(game))
    game.say(f"{game.name(power)} drops an atom bomb {where}")
    count(game, "weapons-dropped")
    if this_turn(game, "rearmed") < this_turn(game, "weapons-dropped"):
        count(game, "rearmed")
        spend(game, power, REARMING, "repair", "Re-armed a heavy bomber", _SECTION)
    mark(game, "weapons", power, value=max(0, marked(game, "weapons", power) - 1))
    first_time(game, "atom-bomb-dropped")
    game.note("atom-bomb", f"{_DAMAGE} {order}")


def _drop_on_land(game: Decision, matter: DropAtomBomb) -> None:
    know(game, [matter.territory])
    game.end_prelude()
    land = game.board.territory(matter.territory)
    _drop(game, f"on {land.name}", game.controller(land.id), _ON_LAND)
    attacks.attack(game, game.power, land.id)
    mark(game, "bombs-on", land.id, value=marked(game, "bombs-on", land.id) + 1)
    mark(game, "bombed-in", land.id, value=_turns_played(game))
    game.say(f"{land.name} is worth {game.value(land)}. For a full turn no factory works there")
    game.say("Survivors stay put and defend at half; land units that enter attack at half")


def _drop_at_sea(game: Decision, matter: DropAtomBombAtSea) -> None:
    _drop(game, f"on ships of {game.name(matter.enemy)}", matter.enemy, _AT_SEA)


def offers(game: Position) -> Iterator[Matter]:
    if not _in_play(game):
        return
    a_roll, a_weapon = _COSTS[game.power]
    if not _bar_to_rolling(game):
        hint = f"{ipcs(a_roll)} for one die a turn. Sixes still needed: {_successes_left(game)}."
        yield offer(ResearchAtom, "Research the atom bomb", _SECTION, "Research", hint, dice=["Research"])
    if not _bar_to_building(game, 1):
        hint = f"{ipcs(a_weapon)} each, at a factory. A power's first is a test."
        yield offer(BuildAtomBombs, "Build atomic weapons", _SECTION, "Forces", hint)
    if not _bar_to_dropping(game):
        enemies = wars.enemies(game, game.power)
        targets = places_by_name(game, (t for t in game.state.territories if game.controller(t) in enemies))
        hint = (
            f"Weapons ready: {_ready(game)}. Re-arming the bomber is charged, unless it was paid this turn."
        )
        yield offer(DropAtomBomb, "Drop an atom bomb", _SECTION, "War", hint, choices={"territory": targets})
        choices = {"enemy": powers_by_name(game, enemies)}
        yield offer(DropAtomBombAtSea, "Drop an atom bomb at sea", _SECTION, "War", hint, choices=choices)


RULES = {
    ResearchAtom: Rule(_research),
    BuildAtomBombs: Rule(_build),
    DropAtomBomb: Rule(_drop_on_land),
    DropAtomBombAtSea: Rule(_drop_at_sea),
}
