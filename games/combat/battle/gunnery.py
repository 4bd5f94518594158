"""Who fires, with which dice, and at what."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.combat.battle.board import Board
from games.combat.battle.forces import Side, Stack
from games.combat.battle.pieces import FireKind, Targets
from games.combat.fire import Pool, Shots
from games.combat.model import Role


class Battery(NamedTuple):
    """A pool and where its hits go. With `at`, they fall on that stack and nobody chooses."""

    pool: Pool
    targets: Targets
    at: Stack | None = None


def batteries(board: Board, side: Side, fire: FireKind) -> list[Battery]:
    """What a side rolls in this step. Units with nothing left to hit roll nothing."""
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
    for targets, stacks in _by_targets(board, side, firing, enemies).items():
        if shots := _shots(stacks, side.role):
            aimed.append(Battery(Pool(shots, board.rules.low_luck), targets))
    return aimed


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


def _shots(stacks: Sequence[Stack], role: Role) -> tuple[Shots, ...]:
    """The battle board's columns, lowest first."""
    if role == "defender":
        return _columns((stack.type.defence, 1, stack.count) for stack in stacks)
    support = sum(stack.type.supports * stack.count for stack in stacks)
    shots = []
    for stack in stacks:
        unit = stack.type
        dice, each = (unit.attack_dice, 1) if unit.best_die else (1, unit.attack_dice)
        supported = min(support, stack.count) if unit.supportable else 0
        if supported:
            support -= supported
            shots.append((min(6, unit.attack + 1), dice, supported * each))
        shots.append((unit.attack, dice, (stack.count - supported) * each))
    return _columns(shots)


def _columns(shots: Iterable[tuple[int, int, int]]) -> tuple[Shots, ...]:
    counts: dict[tuple[int, int], int] = {}
    for hits_on, dice, count in shots:
        if hits_on and count:
            counts[hits_on, dice] = counts.get((hits_on, dice), 0) + count
    return tuple([Shots(count, hits_on, dice) for (hits_on, dice), count in sorted(counts.items())])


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
    """The best gun fires, once at each plane."""
    planes = [stack for stack in board.attacker.stacks if stack.flies]
    if not (planes and board.engagement.land):
        return []
    hits_on = max(
        (
            defender.types[unit].anti_aircraft
            for defender in board.engagement.land.defenders
            for unit, count in defender.units.items()
            if count
        ),
        default=0,
    )
    if not hits_on:
        return []

    def battery(count: int, at: Stack | None) -> Battery:
        return Battery(Pool((Shots(count, hits_on),), board.rules.low_luck_aa), "only_planes", at)

    if board.rules.aa_fires_by_type:
        return [battery(stack.count, stack) for stack in planes]
    return [battery(sum(stack.count for stack in planes), None)]
