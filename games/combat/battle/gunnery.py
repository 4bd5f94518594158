"""Who fires, with which dice, and at what."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from games.combat.battle.board import Board
from games.combat.battle.casualties import Slot
from games.combat.battle.forces import Side, Stack
from games.combat.battle.pieces import AIMS, FireKind, Targets, kind_of
from games.combat.battle.tactics import kamikaze_plane, kamikaze_target, wavering
from games.combat.fire import Pool, Shots
from games.combat.model import Role, UnitType
from games.combat.transports import on_foot


class Battery(NamedTuple):
    """A pool and where its hits go. With `at`, they fall there and nobody chooses."""

    pool: Pool
    targets: Targets
    at: Slot | None = None
    casualties_each: int = 1


def batteries(board: Board, side: Side, fire: FireKind) -> list[Battery]:
    """What a side rolls in this step. Units with nothing left to hit roll nothing."""
    if fire == "morale":  # a die that hits nothing: its face is what counts
        return [Battery(Pool((Shots(1, 0),)), "any_unit")] if wavering(board) else []
    if fire == "kamikaze":
        return _kamikaze(board)
    if fire == "bombardment":
        return _bombardment(board)
    if fire == "anti-aircraft":
        return _anti_aircraft(board)
    first = strikes_first(board, side)
    if fire == "surprise-strike":
        return _aimed(board, side, side.submarines) if first else []
    return _aimed(board, side, [s for s in side.stacks if not s.type.submarine] if first else side.stacks)


def strikes_first(board: Board, side: Side) -> bool:
    """A destroyer is never lost to a surprise strike, so this holds for a whole round."""
    allowed = side.role == "attacker" or board.rules.defending_submarines_strike_first
    return board.stage == "sea" and allowed and not board.enemy(side).has_destroyer


def can_hit(board: Board, side: Side) -> bool:
    return bool(_aimed(board, side, side.stacks))


def _aimed(board: Board, side: Side, firing: Sequence[Stack]) -> list[Battery]:
    """One battery for each different set of legal targets."""
    enemies = [stack for stack in board.enemy(side).stacks if stack.count > stack.hit]
    if not enemies or not firing:
        return []
    aimed = []
    guns = [s for s in firing if s.type.field_gun or s.type.shelters]
    doubled = [s for s in firing if s.type.double_hits and s not in guns]
    others = [s for s in firing if s not in guns and s not in doubled] if guns or doubled else firing
    for units, casualties_each in ((others, 1), (doubled, 2)):
        for targets, stacks in _by_targets(board, side, units, enemies).items() if units else ():
            if shots := _shots(board, stacks, side.role):
                aimed.append(Battery(Pool(shots, board.rules.low_luck), targets, None, casualties_each))
    if guns and side.role == "defender":
        aimed += _flak(board, guns, enemies)
    return aimed + _artillery(board, side, guns, enemies) if board.stage == "land" else aimed


def _flak(board: Board, guns: Sequence[Stack], enemies: Sequence[Stack]) -> list[Battery]:
    """One gun, or a pen, rolls a die for each of the planes or tanks that it is aimed at."""
    aim = board.aim or "planes"
    count = sum(stack.standing for stack in enemies if kind_of(stack.type) == AIMS[aim])
    hits_on = max(gun.type.defence if gun.type.shelters else gun.type.anti_aircraft for gun in guns)
    if aim == "infantry" or not (count and hits_on):
        return []
    return [Battery(Pool((Shots(count, hits_on),), board.rules.low_luck_aa), AIMS[aim])]


def _artillery(board: Board, side: Side, guns: Sequence[Stack], enemies: Sequence[Stack]) -> list[Battery]:
    """Guns that fire at infantry, a die each. Those next door fire only while infantry attacks."""
    if side.role == "attacker":
        shots = [(gun.type.attack, 1, gun.count) for gun in guns]
    else:
        shots = [(gun.type.rockets, 1, gun.count) for gun in guns if board.aim == "infantry"]
    distant = [
        (c.types[unit].rockets, 1, n) for c in board.present(side.role) for unit, n in c.rockets.items() if n
    ]
    if distant and any(on_foot(stack.type) for stack in board.attacker.stacks):
        shots += distant
    if shots and any(on_foot(stack.type) for stack in enemies) and (columns := _columns(shots)):
        return [Battery(Pool(columns, board.rules.low_luck), "only_infantry")]
    return []


def _by_targets(
    board: Board, side: Side, firing: Sequence[Stack], enemies: Sequence[Stack]
) -> dict[Targets, Sequence[Stack]]:
    if board.stage == "land":
        return {"any_unit": firing}
    planes = sum(stack.flies for stack in enemies)
    hidden = sum(stack.type.submarine for stack in enemies)
    if hidden and (side.has_destroyer or not board.rules.planes_need_destroyer):
        hidden = 0
    free, submarines, blind = [], [], []
    for stack in firing:
        if planes and stack.type.submarine:
            submarines.append(stack)
        elif hidden and stack.flies:
            blind.append(stack)
        else:
            free.append(stack)
    return {
        "not_planes": submarines if planes < len(enemies) else (),
        "any_unit": free,
        "not_submarines": blind if hidden < len(enemies) else (),
    }


def _shots(board: Board, stacks: Sequence[Stack], role: Role) -> tuple[Shots, ...]:
    """The battle board's columns, lowest first."""
    if role == "defender":
        shots = [(stack.type.defence, 1, stack.count - stack.weakened) for stack in stacks]
        return _columns(shots + [(s.type.damaged_defence or 0, 1, s.weakened) for s in stacks if s.weakened])
    support = sum(stack.type.supports * stack.count for stack in stacks)
    shots = []
    for unit, attack, count in _attacks(board, stacks):
        dice, each = (unit.attack_dice, 1) if unit.best_die else (1, unit.attack_dice)
        supported = min(support, count) if unit.supportable else 0
        if supported:
            support -= supported
            shots.append((min(6, attack + 1), dice, supported * each))
        shots.append((attack, dice, (count - supported) * each))
    return _columns(shots)


def _attacks(board: Board, stacks: Sequence[Stack]) -> Iterator[tuple[UnitType, int, int]]:
    """Each type with what it attacks on this round, and how many do."""
    tactics, doctrine = board.tactics, board.rules.doctrine
    banzai = doctrine.banzai.hits_on if doctrine.banzai and 0 < board.round <= tactics.banzai else 0
    marines = tactics.marines
    for stack in stacks:
        unit, count = stack.type, stack.count - stack.weakened
        attack = max(unit.attack, banzai) if banzai and on_foot(unit) else unit.attack
        if stack.weakened:
            yield unit, unit.damaged_attack or 0, stack.weakened
        if doctrine.marines and stack.seaborne and on_foot(unit) and attack < doctrine.marines.hits_on:
            named = min(marines, count)
            marines, count = marines - named, count - named
            yield unit, doctrine.marines.hits_on, named
        yield unit, attack, count


def _columns(shots: Iterable[tuple[int, int, int]]) -> tuple[Shots, ...]:
    counts: dict[tuple[int, int], int] = {}
    for hits_on, dice, count in shots:
        if hits_on and count:
            counts[hits_on, dice] = counts.get((hits_on, dice), 0) + count
    return tuple([Shots(count, hits_on, dice) for (hits_on, dice), count in sorted(counts.items())])


def _kamikaze(board: Board) -> list[Battery]:
    allowance, target = board.rules.doctrine.kamikaze, kamikaze_target(board)
    if not (allowance and target and kamikaze_plane(board)):
        return []
    return [Battery(Pool((Shots(1, allowance.hits_on),)), "any_unit", target)]


def _bombardment(board: Board) -> list[Battery]:
    """Ships support only the units landed from their own sea zone, where no battle was fought."""
    engagement = board.engagement
    landed = sum(engagement.seaborne.values())
    if not (engagement.land and engagement.bombard and landed and board.defender.stacks):
        return []
    types = engagement.land.attacker.types
    ships = [types[unit].attack for unit, count in engagement.bombard.items() for _ in range(count)]
    ships.sort(reverse=True)
    firing = ships[:landed] if board.rules.bombardment_per_unit_landed else ships
    shots = _columns((attack, 1, 1) for attack in firing)
    return [Battery(Pool(shots, board.rules.low_luck), "any_unit")] if shots else []


def _anti_aircraft(board: Board) -> list[Battery]:
    """The best gun fires, once at each plane. A field gun fires with the other defenders instead."""
    planes = [stack for stack in board.attacker.stacks if stack.flies]
    if not (planes and board.engagement.land):
        return []
    hits_on = max(
        (
            defender.types[unit].anti_aircraft
            for defender in board.engagement.land.defenders
            for unit, count in defender.units.items()
            if count and not defender.types[unit].field_gun
        ),
        default=0,
    )
    if not hits_on:
        return []

    def battery(count: int, at: Slot | None) -> Battery:
        return Battery(Pool((Shots(count, hits_on),), board.rules.low_luck_aa), "only_planes", at)

    if board.rules.aa_fires_by_type:
        return [battery(stack.count, Slot(stack)) for stack in planes]
    return [battery(sum(stack.count for stack in planes), None)]
