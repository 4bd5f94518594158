"""What happens before the first round in some editions: morale, aiming the gun, and a kamikaze's dive."""

from games.combat.battle.board import Board
from games.combat.battle.casualties import Slot
from games.combat.battle.forces import Stack
from games.combat.battle.happenings import AttackerRetreated, GunAimed
from games.combat.battle.pieces import AIMS, kind_of
from games.combat.model import Aim, worth


def wavering(board: Board) -> list[Stack]:
    return [stack for stack in board.attacker.stacks if stack.type.morale]


def taking_part(infantry: int, face: int) -> int:
    """None on a 1, a fifth more for each pip up to 5, rounded up, and all but one on a 6."""
    return infantry - 1 if face == 6 else -(-infantry * (face - 1) // 5)


def check_morale(board: Board, face: int) -> None:
    """Those who fail leave the battle. On a 1 the whole attack does."""
    attacker = board.attacker
    if face == 1:
        leaving = {stack: stack.count for stack in attacker.stacks}
    else:
        infantry = sum(stack.count for stack in wavering(board))
        failed, leaving = infantry - taking_part(infantry, face), {}
        for stack in reversed(wavering(board)):
            if count := min(failed, stack.count):
                leaving[stack] = count
                failed -= count
    if leaving:
        board.happenings.append(AttackerRetreated(tuple(s.group(n) for s, n in leaving.items()), morale=True))
    for stack, count in leaving.items():
        attacker.set_aside(stack, count, "retreated")


def aims(board: Board) -> list[Aim]:
    """What the defender's field guns could be turned on, the usual choice first."""
    guns = [stack.type for stack in board.defender.stacks if stack.type.field_gun]
    if not guns:
        return []
    there = {kind_of(stack.type) for stack in board.attacker.stacks}
    rockets = any(gun.rockets for gun in guns)
    return [aim for aim, kind in AIMS.items() if kind in there and (rockets or aim != "infantry")]


def aim_gun(board: Board, at: Aim) -> None:
    board.aim = at
    board.happenings.append(GunAimed(at))


def kamikaze_plane(board: Board) -> Stack | None:
    kamikaze = board.tactics.kamikaze
    return next((s for s in board.attacker.stacks if kamikaze and s.type.id == kamikaze.plane), None)


def kamikaze_target(board: Board) -> Slot | None:
    """Of the type chosen, the one whose loss hurts most: a damaged ship, or the richest load."""
    kamikaze = board.tactics.kamikaze
    stacks = [
        stack
        for stack in board.defender.stacks
        if kamikaze and stack.type.id == kamikaze.target and kamikaze.target_power in (None, stack.power)
    ]
    if not stacks:
        return None
    types = board.types["defender"]
    stack = max(stacks, key=lambda s: (s.damaged > 0, worth(s.load, types[s.power]), sum(s.load.values())))
    return Slot(stack, damage=stack.type.hits > 1 and not stack.damaged)
